import { registersWritten } from "../../ir/flow.ts";
import { type Operand, operandsOf, type Register } from "../../ir/instructions.ts";
import { blocksOf } from "./blocks.ts";
import { withOperands } from "./operands.ts";
import { type OptimisedFunction, Rewriting } from "./rewriting.ts";
import { isMove } from "./unset-flow.ts";

/** Within each block, reads a register in the place of its copies, which leaves most moves unused. */
export function bypassMoves(source: OptimisedFunction): OptimisedFunction {
  const { code, optimised } = source;
  const rewriting = new Rewriting(source);
  for (const { start, end } of blocksOf(code)) {
    const originals = new Map<number, Register>();
    const forget = (changes: (register: number) => boolean): void => {
      for (const [copy, { index }] of originals) if (changes(copy) || changes(index)) originals.delete(copy);
    };
    const original = (operand: Operand): Operand =>
      (operand.kind === "register" && originals.get(operand.index)) || operand;
    for (let at = start; at < end; at++) {
      let instruction = code[at];
      if (instruction.stop) forget((register) => optimised.assignable.has(register));
      if (operandsOf(instruction).some((operand) => original(operand) !== operand))
        rewriting.replace(at, (instruction = withOperands(instruction, original)));
      for (const { index } of registersWritten(instruction)) forget((register) => register === index);
      if (instruction.op !== "compute" || !isMove(instruction)) continue;
      const { result, args } = instruction;
      if (args[0].kind === "register" && args[0].index !== result.index) originals.set(result.index, args[0]);
    }
  }
  return rewriting.finish();
}
