import { samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";
import { type Activation, has, idOf, isWarpOf, laneNumber, laneOf, leadingLane, type ThreadId } from "../threads.ts";
import type { Breakpoint } from "./breakpoints.ts";
import { isAfter, SCHEDULE, type Slices, warpAction } from "./history.ts";
import { type Arrival, type Inferior, momentKey } from "./inferior.ts";
import { Motion, watchArrival } from "./motion.ts";
import { arrivalAt } from "./resuming.ts";
import { differs, type Sample, type Watch } from "./watch.ts";

export type BackStep = "step" | "next" | "finish";

/** An earlier moment at which a thread was about to run an instruction. */
interface EarlierMoment {
  readonly steps: number;
  readonly arrival: Arrival;
}

const later = (a: EarlierMoment | undefined, b: EarlierMoment | undefined): EarlierMoment | undefined =>
  !a || (b && b.steps > a.steps) ? b : a;

/** Follows one thread through a replay, and keeps where it last began a line. */
class LineStarts {
  latest: EarlierMoment | undefined;
  first: EarlierMoment | undefined;
  /** For each call that is under way, by depth: the start of its current line, and its last instruction. */
  private readonly calls: ({ line?: SourceLine; start?: EarlierMoment; steps: number } | undefined)[] = [];
  private readonly inferior: Inferior;
  private readonly focus: ThreadId;

  constructor(inferior: Inferior, focus: ThreadId) {
    this.inferior = inferior;
    this.focus = focus;
  }

  /** True if the instruction is the thread's. */
  see(warp: MachineWarp): boolean {
    if (!isWarpOf(warp, this.focus) || !has(warp.active, laneNumber(this.focus))) return false;
    const { calls } = this;
    const { machine } = warp;
    const point = pointBefore(warp);
    if (calls.length > point.depth + 1) calls.length = point.depth + 1;
    if (!this.inferior.symbols.of(point.code)) return true;
    const call = (calls[point.depth] ??= { steps: 0 });
    const line = this.inferior.symbols.statementAt(point);
    if (point.begins) call.steps = machine.instructions;
    if (!line || samePlace(line, call.line)) return true;
    call.line = line;
    this.latest = call.start = this.at(machine.instructions);
    this.first ??= this.latest;
    return true;
  }

  /** In the call at this depth or, if it has not begun a line, in a caller. */
  startWithin(depth: number): EarlierMoment | undefined {
    return this.calls.slice(0, depth + 1).findLast((call) => call?.start)?.start;
  }

  callInto(depth: number): EarlierMoment | undefined {
    const call = this.calls.slice(0, depth).findLast((each) => each !== undefined);
    return call && this.at(call.steps);
  }

  private at(steps: number): EarlierMoment {
    return { steps, arrival: { reason: { kind: "step" }, focus: this.focus } };
  }
}

function* arriveAt(inferior: Inferior, { steps, arrival }: EarlierMoment): Slices<void> {
  yield* inferior.goBack(inferior.history.before(steps));
  inferior.arrive(arrival);
}

function* returnToStop(inferior: Inferior, index: number): Slices<void> {
  yield* inferior.goBack(inferior.stops[index].mark, index + 1);
}

function* arriveAtStart(inferior: Inferior, host: LineStarts): Slices<void> {
  const steps = host.first?.steps ?? inferior.machine.instructions;
  yield* inferior.goBack(inferior.history.before(steps), 0);
  inferior.arrive({ reason: { kind: "history-start" }, focus: "host" });
}

function hitMoment(inferior: Inferior, warp: MachineWarp, lanes: number): EarlierMoment | undefined {
  const hit = inferior.breakpoints.hit(warp, lanes);
  return hit && { steps: warp.machine.instructions, arrival: arrivalAt(inferior, hit) };
}

/** Takes the focused thread back by a line or out of its call, and all other threads to where they were then. */
export function* stepBack(inferior: Inferior, from: Activation | undefined, how: BackStep): Slices<void> {
  const { stops, focus } = inferior;
  if (stops.length > 1 && stops.at(-1)?.via === how) return yield* returnToStop(inferior, stops.length - 2);
  const own = new LineStarts(inferior, focus);
  const host = focus === "host" ? own : new LineStarts(inferior, "host");
  let hit: EarlierMoment | undefined;
  yield* inferior.history.review((warp) => {
    if (own.see(warp)) hit = hitMoment(inferior, warp, 1 << laneNumber(focus)) ?? hit;
    else if (host !== own) host.see(warp);
  });
  const depth = from?.depth ?? Infinity;
  const sought = how === "step" || !from ? own.latest : how === "next" ? own.startWithin(depth) : own.callInto(depth);
  // Before a kernel's first line comes the host's line that let it run.
  const moment = sought ? (hit && hit.steps >= sought.steps ? hit : sought) : host === own ? undefined : host.latest;
  yield* moment ? arriveAt(inferior, moment) : arriveAtStart(inferior, host);
}

interface Change {
  readonly steps: number;
  readonly breakpoint: Breakpoint & { watch: Watch };
  readonly from: Sample;
  readonly to: Sample;
  readonly thread: ThreadId;
}

/** Follows the watchpoints through a replay, and keeps the last instruction that changed one. */
class WatchChanges {
  latest: Change | undefined;
  private readonly watchpoints: Change["breakpoint"][];
  private readonly samples: Sample[];
  private previous: ThreadId = "host";
  private mayHaveChanged = true;

  constructor({ breakpoints }: Inferior) {
    this.watchpoints = breakpoints.watchpoints;
    this.samples = this.watchpoints.map(() => "out-of-scope");
  }

  see(warp: MachineWarp): void {
    if (this.watchpoints.length === 0) return;
    const { machine } = warp;
    this.watchpoints.forEach((breakpoint, index) => {
      if (!this.mayHaveChanged) return;
      const [from, to] = [this.samples[index], breakpoint.watch.sample(machine)];
      this.samples[index] = to;
      if (typeof from === "string" || typeof to === "string" || !differs(from, to)) return;
      this.latest = { steps: machine.instructions - 1, breakpoint, from, to, thread: this.previous };
    });
    this.mayHaveChanged = this.watchpoints.some(({ watch }) => watch.mayBeChangedBy(warp));
    if (this.mayHaveChanged) this.previous = idOf(leadingLane(warp));
  }
}

/** Stops before the instruction that made the change. It is run once more, to learn which of its lanes wrote. */
function* arriveBeforeChange(inferior: Inferior, { steps, breakpoint, from, to, thread }: Change): Slices<void> {
  const { history } = inferior;
  yield* inferior.goBack(history.before(steps));
  const mark = history.now;
  const { warp } = laneOf(history.machine, thread)!;
  const lanes = warp.active;
  history.perform(warp.block ? warpAction(warp) : SCHEDULE, steps + 1);
  const writer = new Motion(inferior).writer(breakpoint.watch, to, { warp, lanes });
  yield* history.rewind(mark);
  inferior.arrive(watchArrival(inferior, breakpoint, to, from, isWarpOf(warp, writer) ? writer : thread));
}

/** Back to the last breakpoint, watchpoint or finding. */
export function* continueBack(inferior: Inferior): Slices<void> {
  const { stops, breakpoints, history } = inferior;
  const atBreakpoint = ({ breakpoints: hit }: Arrival): boolean =>
    hit?.some((each) => !each.watch && each.enabled && breakpoints.all.includes(each)) ?? false;
  const reported = new Set(stops.filter(atBreakpoint).flatMap((stop) => stop.reportedWarps));
  const host = new LineStarts(inferior, "host");
  const changes = new WatchChanges(inferior);
  let hit: EarlierMoment | undefined;
  yield* history.review((warp) => {
    if (!host.first) host.see(warp);
    changes.see(warp);
    if (breakpoints.ahead(warp) && !reported.has(momentKey(warp)))
      hit = later(hit, hitMoment(inferior, warp, warp.active));
  });
  if (inferior.isLive) changes.see(history.machine.host);

  const known = stops.slice(0, -1).findLastIndex((stop) => atBreakpoint(stop) || stop.reason.kind === "finding");
  const isLatest = (steps: number): boolean => known < 0 || !isAfter(stops[known].mark, history.before(steps));
  const change = changes.latest;
  if (change && isLatest(change.steps) && change.steps >= (hit?.steps ?? 0))
    yield* arriveBeforeChange(inferior, change);
  else if (hit && isLatest(hit.steps)) yield* arriveAt(inferior, hit);
  else yield* known < 0 ? arriveAtStart(inferior, host) : returnToStop(inferior, known);
}
