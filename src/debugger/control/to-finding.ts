// Finds the thread that is at fault for a finding, and stops the program just before the faulty instruction.
import type { Finding, Moment } from "../../checks/finding.ts";
import { isBarrier } from "../../ir/builtins.ts";
import { samePlace } from "../../ir/places.ts";
import type { MachineBlock } from "../../machine/block.ts";
import { type Attention, NOTHING } from "../../machine/debug-control.ts";
import { GRID_BARRIER } from "../../machine/intrinsics/barrier.ts";
import type { Allocation } from "../../machine/views.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";
import { activationsOf, idOf, innermost, isWarpOf, laneIn, leadingLane, residentBlock } from "../threads.ts";
import { toBlock, toInstructions } from "./attention.ts";
import { type ThreadMoment, earlyLeaver } from "./early-leaver.ts";
import { SCHEDULE, type Slices, warpAction } from "./history.ts";
import { type Arrival, findingKey, type Inferior } from "./inferior.ts";
import { endsBlock, nearestLiveThread, restart } from "./jumping.ts";
import { LATE_FINDINGS, type Motion, NO_GOAL, untilStopped } from "./motion.ts";
import { canRelease, runBlock } from "./resuming.ts";

/**
 * Of a race's two accesses, the one that the finding underlines is at fault. An access by the host or a copy has
 * no moment.
 */
function faultyMoment({ picture, range, moment }: Finding): Moment | undefined {
  if (picture?.kind !== "race") return moment;
  return samePlace(picture.second.range, range) ? picture.second.moment : picture.first.moment;
}

function waitsAtBarrier({ frame, pc }: MachineWarp, { launch }: MachineBlock): boolean {
  const next = frame.routine.source.code[pc];
  return next.op === "builtin" && isBarrier(next) && (next.name !== GRID_BARRIER || launch.cooperative);
}

/** Runs until the finding has been made, or to the end for one that is made only then. */
function* runUntilFound(motion: Motion, finding: Finding): Slices<Arrival> {
  const { findingsReached } = motion.inferior;
  const key = findingKey(finding);
  const isFound = (): boolean => findingsReached.has(key);
  const attention: Attention = { ...NOTHING, blocks: () => (isFound() ? "all" : []) };
  while (!(yield* motion.advance(SCHEDULE, isFound, { attention })));
  return { reason: { kind: "moment" }, focus: "host" };
}

function* toDeviceFinding(inferior: Inferior, finding: Finding, moment: Moment): Slices<Arrival> {
  const motion = restart(inferior);
  const { history } = inferior;
  yield* motion.advance(SCHEDULE, (warp) => isWarpOf(warp, moment) && warp.clock >= moment.clock - 1, {
    attention: toBlock(moment),
  });
  const block = residentBlock(history.machine, moment.block)!;
  const { warp } = laneIn(block, moment.thread);
  if (waitsAtBarrier(warp, block)) yield* runBlock(motion, block, endsBlock, Infinity, () => false);
  const mark = history.now;
  const focus = nearestLiveThread(block, moment.thread);

  if (finding.kind === "divergent-barrier") {
    const calls = [...activationsOf(inferior.symbols, laneIn(block, focus.thread))];
    // If the finding has one group of threads, the whole block waits at a grid barrier, and the blocks that leave may not have run yet.
    if (finding.groups.length === 1) yield* untilStopped(runUntilFound(motion, finding));
    const leaver = yield* earlyLeaver(inferior, finding, focus, calls);
    yield* inferior.goBack(leaver ? history.before(leaver.steps) : mark);
    if (leaver) return { reason: { kind: "finding", finding, leavesEarly: true }, focus: leaver.focus };
  }

  // One more instruction shows whether it ends the program, and marks the finding as reached, so that `continue` passes it.
  motion.atFinding = "stop";
  const present = residentBlock(history.machine, moment.block)!;
  const action = canRelease(present) ? ({ kind: "release", block: moment.block } as const) : warpAction(warp);
  const { fatal } = yield* untilStopped(
    (function* (): Slices<Arrival> {
      yield* motion.advance(action, NO_GOAL, { budget: 1 });
      return { reason: { kind: "moment" }, focus };
    })(),
  );
  yield* inferior.goBack(mark);
  return { reason: { kind: "finding", finding }, focus, fatal };
}

/**
 * The finding was made some time after its line ran, and the line may have run often. For a leak, this takes the run
 * whose allocation was never freed. For host code that races with queued work, it takes the first run while that work
 * was waiting. Otherwise it takes the last.
 */
function* faultyRunOfLine(
  { history, debuggee }: Inferior,
  { kind, range, picture }: Finding,
): Slices<ThreadMoment | undefined> {
  const allocations: [Allocation, ThreadMoment | undefined][] = [];
  let latest: ThreadMoment | undefined;
  let firstWhileQueued: ThreadMoment | undefined;
  let hasQueueEmptied = true;
  let isOnLine = false;
  const see = (warp: MachineWarp): void => {
    const { machine } = warp;
    const isQueueEmpty = machine.queue.backlog === 0;
    hasQueueEmptied ||= isQueueEmpty;
    const { code, index, begins } = pointBefore(warp);
    const instruction = code.code[index];
    if (instruction.range.library) return;
    const wasOnLine = isOnLine;
    isOnLine = samePlace(instruction.range, range);
    if (!isOnLine || (wasOnLine && !(begins && instruction.startsStatement))) return;
    latest = { steps: machine.instructions, focus: idOf(leadingLane(warp)) };
    if (isQueueEmpty || !hasQueueEmptied) return;
    firstWhileQueued = latest;
    hasQueueEmptied = false;
  };
  const allocate = (allocation: Allocation): void => {
    if (samePlace(allocation.range, range)) allocations.push([allocation, latest]);
  };
  const attention = toInstructions(debuggee.program.functions, ({ code }, index) =>
    samePlace(code[index].range, range),
  );
  yield* history.review({ attention, see, observers: [{ allocate }] });
  if (kind === "leak") return allocations.find(([{ live }]) => live)?.[1] ?? latest;
  return (picture?.kind === "race" && samePlace(picture.first.range, range) && firstWhileQueued) || latest;
}

function* toHostFinding(inferior: Inferior, finding: Finding): Slices<Arrival> {
  const ending = yield* untilStopped(runUntilFound(restart(inferior), finding));
  const { history, symbols } = inferior;
  const reason = { kind: "finding", finding } as const;
  const made = inferior.findingsReached.get(findingKey(finding));
  if (made !== undefined) {
    yield* inferior.goBack(history.before(made));
    const host = innermost(symbols, leadingLane(history.machine.host));
    if (samePlace(host, finding.range)) return { reason, focus: "host" };
  } else if (!LATE_FINDINGS.includes(finding.kind)) return ending;
  const faulty = yield* faultyRunOfLine(inferior, finding);
  if (!faulty) return made === undefined ? ending : { reason, focus: "host" };
  yield* inferior.goBack(history.before(faulty.steps));
  return { reason, focus: faulty.focus };
}

/** `finding` is one of an ordinary run with the same input and seed. */
export function toFinding(inferior: Inferior, finding: Finding): Slices<Arrival> {
  const moment = faultyMoment(finding);
  return moment ? toDeviceFinding(inferior, finding, moment) : toHostFinding(inferior, finding);
}
