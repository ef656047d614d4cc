// `std::max(a, b)` chooses between two addresses, and its caller loads from the one chosen. That would keep `a` and `b`
// in memory. With the load in each arm of the choice instead, they can live in registers.
import type { Instruction } from "../../ir/instructions.ts";
import { type BasicBlock, reachableBlocks } from "./blocks.ts";
import { type OptimisedFunction, Rewriting } from "./rewriting.ts";
import { isMove } from "./unset-flow.ts";

/** The index of the block's last instruction but for a jump, if the block leads nowhere else. */
function lastOf(code: readonly Instruction[], { start, end, next }: BasicBlock): number | undefined {
  const last = code[end - 1].op === "jump" ? end - 2 : end - 1;
  return next.length === 1 && last >= start ? last : undefined;
}

/** For host code only. In a warp, it would make two accesses of one. */
export function loadBeforeChoosing(source: OptimisedFunction): OptimisedFunction {
  const { code } = source;
  const rewriting = new Rewriting(source);
  for (const { start, previous } of reachableBlocks(code)) {
    const load = code[start];
    if (load.op !== "load" || load.address.kind !== "register" || load.stop || previous.length !== 2) continue;
    const pointer = load.address.index;
    const arms = previous.map((block) => lastOf(code, block)).filter((at) => at !== undefined);
    const choosesSlot = (each: Instruction): boolean =>
      each.op === "compute" && isMove(each) && each.result.index === pointer && each.args[0].kind === "slot";
    const areEarlier = arms.length === 2 && arms.every((at) => at < start && code[at].op !== "load");
    if (!areEarlier || !arms.some((at) => choosesSlot(code[at]))) continue;
    for (const at of arms) rewriting.replace(at, code[at], load);
    rewriting.replace(start);
  }
  return rewriting.finish();
}
