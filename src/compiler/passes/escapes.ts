import { resultOf } from "../../ir/flow.ts";
import type { Instruction, Operand } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { reachableBlocks } from "./blocks.ts";
import { RegisterSet } from "./register-set.ts";

/** The operands that an instruction may keep, or hand to code that may. On the device, no builtin keeps a pointer. */
function keptOperands(instruction: Instruction, { side }: IrFunction): readonly (Operand | undefined)[] {
  if (instruction.op === "store" || instruction.op === "return") return [instruction.value];
  return instruction.op === "call" || (instruction.op === "builtin" && side === "host") ? instruction.args : [];
}

/** Whether a pointer to one of the function's slots may outlast its call. Only a real return makes such a pointer stale. */
export function slotsMayEscape(source: IrFunction): boolean {
  const { code, slots } = source;
  if (slots.length === 0) return false;
  const blocks = reachableBlocks(code);
  const atStart = new Map(blocks.map((block) => [block, new RegisterSet()]));
  const waiting = new Set(blocks);
  for (const block of waiting) {
    waiting.delete(block);
    const pointers = atStart.get(block)!.copy();
    const isPointer = (operand: Operand | undefined): boolean =>
      operand?.kind === "slot" || (operand?.kind === "register" && pointers.has(operand.index));
    for (const instruction of code.slice(block.start, block.end)) {
      if (keptOperands(instruction, source).some(isPointer)) return true;
      const result = resultOf(instruction);
      const inputs = instruction.op === "offset" ? [instruction.base] : "args" in instruction ? instruction.args : [];
      if (result?.type === "i64" && inputs.some(isPointer)) pointers.add(result.index);
      else if (result) pointers.delete(result.index);
    }
    for (const next of block.next) if (atStart.get(next)!.addAll(pointers)) waiting.add(next);
  }
  return false;
}
