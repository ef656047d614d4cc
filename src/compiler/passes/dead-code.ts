// Drops the arithmetic and the moves whose results nothing reads. No access to memory is dropped.
import { resultOf } from "../../ir/flow.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { reachableBlocks } from "./blocks.ts";
import { liveAtEnd, liveRegisters, stepBack } from "./live-registers.ts";
import type { RegisterSet } from "./register-set.ts";
import { type OptimisedFunction, Rewriting } from "./rewriting.ts";
import { isMove } from "./unset-flow.ts";

/** As an integer division may, on the host. */
function mayTrap({ operation, args: [, divisor] }: Extract<Instruction, { op: "compute" }>): boolean {
  return /^(div|rem)\.[iu]/.test(operation) && !(divisor.kind === "constant" && divisor.value > 0);
}

/** A debugger's `finish` shows the result of a call, even if the program ignores it. */
const givesResult = ({ stop, written }: Instruction): boolean =>
  stop?.body === written!.body && stop.body.function.code[written!.index].op === "return";

export function dropDeadCode(source: OptimisedFunction): OptimisedFunction {
  const { code, optimised } = source;
  const { shown, spare } = optimised;
  const isDead = (each: Instruction, live: RegisterSet): boolean => {
    if (each.op !== "offset" && (each.op !== "compute" || mayTrap(each))) return false;
    const { index } = each.result;
    return !live.has(index) && !shown.has(index) && (index === spare.index || !givesResult(each));
  };
  const blocks = reachableBlocks(code);
  const atStart = liveRegisters(code, blocks, (each, live) => void (isDead(each, live) || stepBack(each, live)));
  const rewriting = new Rewriting(source);
  for (const block of blocks) {
    const live = liveAtEnd(block, atStart);
    for (let at = block.end - 1; at >= block.start; at--) {
      const [instruction] = rewriting.at(at);
      if (isDead(instruction, live)) rewriting.replace(at);
      else if (at > block.start && onlyHandsOn(code[at - 1], instruction, live, shown)) {
        rewriting.replace(at - 1, { ...code[at - 1], result: resultOf(instruction) } as Instruction);
        rewriting.replace(at);
      } else stepBack(instruction, live);
    }
  }
  return rewriting.finish();
}

/** Whether `second` is a move of the result of `first`, which might as well have been written there at once. */
function onlyHandsOn(first: Instruction, second: Instruction, live: RegisterSet, shown: ReadonlySet<number>): boolean {
  if (second.op !== "compute" || !isMove(second) || second.stop || first.op === "call") return false;
  const [value] = second.args;
  const isResult = value.kind === "register" && value.index === resultOf(first)?.index;
  return isResult && !live.has(value.index) && !shown.has(value.index) && !givesResult(first);
}
