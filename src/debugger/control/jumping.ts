import type { Moment } from "../../checks/finding.ts";
import { hasPlace } from "../../ir/places.ts";
import type { MachineBlock } from "../../machine/block.ts";
import { GRID_BARRIER } from "../../machine/intrinsics/barrier.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { refuse } from "../refusal.ts";
import type { TimelineMoment } from "../state.ts";
import { type DeviceThread, has, idOf, innermost, isWarpOf, laneIn, leadingLane, residentBlock } from "../threads.ts";
import { SCHEDULE, type Slices, warpAction } from "./history.ts";
import { type Arrival, findingKey, type Inferior } from "./inferior.ts";
import { LATE_FINDINGS, Motion, NO_GOAL, resting, Stopped } from "./motion.ts";
import { canRelease, runBlock } from "./resuming.ts";

function heedless(inferior: Inferior): Motion {
  const motion = new Motion(inferior);
  motion.manner = "heedless";
  return motion;
}

/** A run from the start under the machine's own schedule, which is the one that findings and the timeline come from. */
function afresh(inferior: Inferior): Motion {
  inferior.reset();
  return heedless(inferior);
}

export function nearestLiveThread(block: MachineBlock, wanted: number): DeviceThread {
  const live = Array.from({ length: block.launch.threadsPerBlock }, (_, thread) => thread).filter((thread) => {
    const { warp, lane } = laneIn(block, thread);
    return has(warp.alive, lane);
  });
  const thread = live.reduce((best, each) => (Math.abs(each - wanted) < Math.abs(best - wanted) ? each : best));
  return { launch: block.launch.index, block: block.index, thread };
}

/** The block would be gone after this instruction. */
function endsBlock(warp: MachineWarp): boolean {
  const { frame, pc, active, alive, block } = warp;
  const isExit = !frame.parent && frame.routine.source.code[pc].op === "return";
  return isExit && active === alive && block!.warps.every((other) => other === warp || other.alive === 0);
}

export function* toTimeline(
  inferior: Inferior,
  { launch, block: index, clock, thread }: TimelineMoment,
): Slices<Arrival> {
  // While the playhead is dragged, a plain replay gets back to the block sooner than a search for it.
  const known = inferior.stops[0]?.blockStart;
  if (known?.launch === launch && known.block === index) yield* inferior.goBack(known.mark, 0);
  else
    yield* afresh(inferior).advance(SCHEDULE, ({ block }) => block?.index === index && block.launch.index === launch);
  const { history } = inferior;
  const blockStart = { launch, block: index, mark: history.now };
  const motion = heedless(inferior);
  const block = residentBlock(history.machine, index)!;
  const passes = (): boolean => block.warps.every((warp) => warp.clock < clock);
  let stepsBefore = history.machine.steps;
  const goal = (warp: MachineWarp): boolean => {
    stepsBefore = history.machine.steps;
    return warp.clock >= clock || endsBlock(warp);
  };
  try {
    const { machine } = history;
    for (;;) {
      yield* runBlock(motion, block, goal, Infinity, passes);
      if (machine.queue.running !== block.launch || !passes() || block.warps.some(({ active }) => active !== 0)) break;
      // It waits for another block.
      yield* motion.advance(SCHEDULE, (warp) => warp.block === block || warp.block?.launch !== block.launch);
    }
  } catch (thrown) {
    if (!(thrown instanceof Stopped) || thrown.arrival.reason.kind !== "ended") throw thrown;
  }
  // Its kernel was killed or hangs, so the last moment is the one before that.
  const { outcome, queue } = history.machine;
  if (outcome?.ending === "deadlock" && block.warps.every(({ sleepers }) => sleepers.length === 0))
    yield* inferior.goBack({ actions: history.now.actions - 1, steps: history.now.steps });
  else if (outcome || queue.running !== block.launch) yield* inferior.goBack(history.before(stepsBefore));
  return {
    reason: { kind: "moment" },
    focus: nearestLiveThread(residentBlock(history.machine, index)!, thread),
    blockStart,
  };
}

export function* toFinding(inferior: Inferior, { launch, block: index, thread, clock }: Moment): Slices<Arrival> {
  const motion = afresh(inferior);
  const { history } = inferior;
  const focus = { launch, block: index, thread };
  yield* motion.advance(SCHEDULE, (warp) => isWarpOf(warp, focus) && warp.clock >= clock - 1);
  const block = residentBlock(history.machine, index)!;
  const { warp } = laneIn(block, thread);
  const next = warp.frame.routine.source.code[warp.pc];
  const waits =
    next.op === "builtin" &&
    next.name.startsWith("barrier") &&
    (next.name !== GRID_BARRIER || block.launch.cooperative);
  if (waits) yield* runBlock(motion, block, endsBlock, Infinity, () => false);
  const mark = history.now;
  const here: Arrival = { reason: { kind: "moment" }, focus: nearestLiveThread(block, thread) };

  // One more instruction shows whether the finding is made here, and the stop can then explain it.
  motion.manner = "stopping";
  const action = canRelease(block) ? ({ kind: "release", block: index } as const) : warpAction(warp);
  const peeked = yield* resting(
    (function* (): Slices<Arrival> {
      yield* motion.advance(action, NO_GOAL, 1);
      return here;
    })(),
  );
  yield* inferior.goBack(mark);
  return peeked.reason.kind === "finding" ? { ...peeked, focus: here.focus } : here;
}

/** Such a finding is known by its place among all of them, so the whole run is needed first. */
export function* toHostFinding(inferior: Inferior, id: number): Slices<Arrival> {
  const ending = yield* resting(
    (function* (): Slices<Arrival> {
      for (const motion = afresh(inferior); ;) yield* motion.advance(SCHEDULE);
    })(),
  );
  const finding = inferior.history.process.checks.findings().find((each) => each.id === id);
  if (!finding) return ending;
  const reason = { kind: "finding", finding } as const;
  if (!LATE_FINDINGS.includes(finding.kind)) {
    yield* inferior.goBack(inferior.history.before(inferior.met.get(findingKey(finding)) ?? 0));
    const { symbols, machine } = inferior;
    if (hasPlace(finding.locations, innermost(symbols, leadingLane(machine.host)))) return { reason, focus: "host" };
  }
  // It came to light only later, so the first run of its line has to do.
  const { file, line } = finding.range;
  let found = undefined as MachineWarp | undefined;
  yield* afresh(inferior).advance(SCHEDULE, (warp) => {
    const { range } = (found = warp).frame.routine.source.code[warp.pc];
    return range.line === line && range.file === file;
  });
  return { reason, focus: idOf(leadingLane(found!)) };
}

export const INVALID_COORDINATES = "Invalid coordinates requested. CUDA focus unchanged.";

/** A block of the running launch that has not had its turn is started, and stands at its first line. */
export function blockToFocus({ history }: Inferior, index: number): MachineBlock | undefined {
  const launch = history.machine.queue.running;
  if (!launch || !Number.isInteger(index) || index < 0 || index >= launch.blockCount) refuse(INVALID_COORDINATES);
  if (!history.process.blocks.hasStarted(index)) history.perform({ kind: "start", block: index });
  return residentBlock(history.machine, index);
}
