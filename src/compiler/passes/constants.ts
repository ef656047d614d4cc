// Puts constants and addresses in the place of the registers that hold them, and drops the checks that then must pass.
import { resultOf } from "../../ir/flow.ts";
import { type Instruction, type Operand, operandsOf } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import type { IrFunction } from "../../ir/program.ts";
import { foldNumbers, type Known, smallInteger } from "./folding.ts";
import { withOperands } from "./operands.ts";
import { move, type OptimisedFunction, Rewriting } from "./rewriting.ts";
import { findValues } from "./values.ts";

type Check = Extract<Instruction, { op: "check" }>;

function mustPass({ test }: Check, args: readonly (Known | undefined)[]): boolean {
  const [a, b] = args.map(smallInteger);
  if (test === "move.i32") return a === 0;
  if (a === undefined || b === undefined) return false;
  if (test === "outside.i32" || test === "outside.i64") return a >= 0 && a < b;
  const operation = test === "overflows.add" ? "add.i32" : test === "overflows.sub" ? "sub.i32" : "mul.i32";
  return foldNumbers(operation, [a, b]) !== undefined;
}

/** The size and alignment of the access that an instruction makes through its operand at `position`, if any. */
export function accessAt(instruction: Instruction, position: number): { size: number; align: number } | undefined {
  if (instruction.op === "copy") return instruction;
  if (position !== 0) return undefined;
  if (instruction.op === "zero") return { size: instruction.size, align: 1 };
  if (instruction.op === "unset")
    return { size: instruction.size.kind === "constant" ? Number(instruction.size.value) : Infinity, align: 1 };
  if (instruction.op !== "load" && instruction.op !== "store") return undefined;
  return { size: MEMORY_SIZE[instruction.type], align: MEMORY_SIZE[instruction.type] };
}

/** The machine trusts an access that names a slot. A call through a pointer stays one, with its checks. */
export function mayStand({ slots }: IrFunction, instruction: Instruction, position: number, known: Known): boolean {
  if (instruction.op === "call" && position === 0) return false;
  const access = known.kind === "slot" && accessAt(instruction, position);
  return !access || (known.offset + access.size <= slots[known.index].layout.size && known.offset % access.align === 0);
}

export function useConstants(source: OptimisedFunction): OptimisedFunction {
  const { assignable } = source.optimised;
  const { operands, results } = findValues(source, (register) => (assignable.has(register) ? "opaque" : "plain"));
  const rewriting = new Rewriting(source);
  source.code.forEach((instruction, at) => {
    const args = operands[at]?.map(({ known }) => known) ?? [];
    const folded = results[at]?.known;
    if (instruction.op === "check" && mustPass(instruction, args)) rewriting.replace(at);
    else if (folded) rewriting.replace(at, move(resultOf(instruction)!, folded, instruction));
    else if (args.some((known, position) => known && known !== operandsOf(instruction)[position])) {
      let position = -1;
      const replace = (operand: Operand): Operand => {
        const known = args[++position];
        return known && mayStand(source, instruction, position, known) ? known : operand;
      };
      rewriting.replace(at, withOperands(instruction, replace));
    }
  });
  return rewriting.finish();
}
