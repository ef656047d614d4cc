import type { Finding } from "../../checks/finding.ts";
import type { Statement } from "../../compiler/check/model/tree.ts";
import type { Instruction } from "../../ir/instructions.ts";
import { type Attention, NOTHING } from "../../machine/debug-control.ts";
import { lanesOf } from "../../machine/views.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { type Point, pointBefore } from "../points.ts";
import type { UserFunction } from "../symbols.ts";
import { type Activation, type DeviceThread, idOf, sameThread, type ThreadId } from "../threads.ts";
import { toBlock } from "./attention.ts";
import type { Slices } from "./history.ts";
import type { Inferior } from "./inferior.ts";

/** A thread that was about to run an instruction after this many steps of the run. */
export interface ThreadMoment {
  readonly steps: number;
  readonly focus: ThreadId;
}

/** Every thread comes to a `return` that is its function's last statement, with or without the barrier. */
function isFinalReturn({ symbol }: UserFunction, { range }: Instruction): boolean {
  let last: Statement | undefined = symbol.body!.statement;
  while (last?.kind === "block") last = last.statements.at(-1);
  return last?.kind === "return" && range.file === last.span.first.file.name && range.line >= last.span.first.line;
}

/** Whether an instruction is a `return`, `break`, `continue` or `goto` that takes a thread past the call's barrier. */
function skipsBarrier({ function: owner, index: barrier }: Activation, index: number): boolean {
  const { code } = owner.code;
  const instruction = code[index];
  if (instruction.op === "return") return instruction.explicit && !isFinalReturn(owner, instruction);
  if (instruction.op !== "jump" || !instruction.startsStatement || instruction.target <= index) return false;
  if (index < barrier) return barrier < instruction.target;
  // After the barrier, only leaving a loop around it makes a thread miss the next round.
  return code.slice(index, instruction.target).some((each) => each.op === "jump" && each.target <= barrier);
}

/**
 * The thread that misses a barrier because it left early: the kernel, a function on the way to the barrier, or a loop.
 * `waiter` waits at the barrier, within `calls`. An exit that `waiter` took just as often is not the cause.
 */
export function* earlyLeaver(
  { history }: Inferior,
  { groups }: Finding,
  waiter: DeviceThread,
  calls: readonly Activation[],
): Slices<ThreadMoment | undefined> {
  const isAbsent = ({ block, thread }: DeviceThread): boolean =>
    groups.length === 1
      ? block !== waiter.block
      : block === waiter.block &&
        groups.slice(1).some(({ threads }) => threads.some(({ first, last }) => first <= thread && thread <= last));

  const isEarlyExit = ({ code, index, begins }: Point): boolean =>
    begins && calls.some((call) => call.code === code && skipsBarrier(call, index));

  const byWaiter = new Map<Instruction, number>();
  const byOthers = new Map<string, { readonly instruction: Instruction; readonly runs: ThreadMoment[] }>();
  const see = (warp: MachineWarp): void => {
    const { block, active, machine } = warp;
    const point = pointBefore(warp);
    const instruction = point.code.code[point.index];
    if (block?.launch.index !== waiter.launch || !isEarlyExit(point)) return;
    for (const lane of lanesOf(active)) {
      const focus = idOf({ warp, lane }) as DeviceThread;
      if (sameThread(focus, waiter)) byWaiter.set(instruction, (byWaiter.get(instruction) ?? 0) + 1);
      if (!isAbsent(focus)) continue;
      const key = `${focus.block} ${focus.thread} ${point.code.name} ${point.index}`;
      if (!byOthers.has(key)) byOthers.set(key, { instruction, runs: [] });
      byOthers.get(key)!.runs.push({ steps: machine.instructions, focus });
    }
  };
  const attention: Attention =
    groups.length === 1
      ? { ...NOTHING, blocks: ({ index }) => (index === waiter.launch ? "all" : []) }
      : toBlock(waiter);
  yield* history.review({ attention, see });
  const leavers = [...byOthers.values()].flatMap(({ instruction, runs }) => runs[byWaiter.get(instruction) ?? 0] ?? []);
  const order = ({ focus }: ThreadMoment): DeviceThread => focus as DeviceThread;
  return leavers.sort((a, b) => order(a).block - order(b).block || order(a).thread - order(b).thread).at(0);
}
