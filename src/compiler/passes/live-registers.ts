import { registersWritten } from "../../ir/flow.ts";
import { type Instruction, operandsOf } from "../../ir/instructions.ts";
import type { BasicBlock } from "./blocks.ts";
import { RegisterSet } from "./register-set.ts";

/** Changes `live` from what is read after the instruction to what is read from it on. */
export function stepBack(instruction: Instruction, live: RegisterSet): void {
  // A call that throws leaves its result as it was.
  if (instruction.op !== "call" || instruction.unwind === undefined)
    for (const { index } of registersWritten(instruction)) live.delete(index);
  for (const operand of operandsOf(instruction)) if (operand.kind === "register") live.add(operand.index);
}

/** For each block, the registers whose values may yet be read when it starts. */
export function liveRegisters(
  code: readonly Instruction[],
  blocks: readonly BasicBlock[],
  step: typeof stepBack = stepBack,
): Map<BasicBlock, RegisterSet> {
  const atStart = new Map(blocks.map((block) => [block, new RegisterSet()]));
  const waiting = new Set(blocks);
  while (waiting.size > 0) {
    for (const block of blocks.toReversed()) {
      if (!waiting.delete(block)) continue;
      const live = liveAtEnd(block, atStart);
      for (let index = block.end - 1; index >= block.start; index--) step(code[index], live);
      if (atStart.get(block)!.addAll(live)) for (const earlier of block.previous) waiting.add(earlier);
    }
  }
  return atStart;
}

export function liveAtEnd({ next }: BasicBlock, atStart: ReadonlyMap<BasicBlock, RegisterSet>): RegisterSet {
  const live = new RegisterSet();
  for (const block of next) live.addAll(atStart.get(block)!);
  return live;
}
