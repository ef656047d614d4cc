import { type Attention, EVERYTHING } from "../../machine/debug-control.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";
import { type Activation, idOf, isWarpOf, laneNumber, laneOf, leadingLane, type ThreadId } from "../threads.ts";
import { toThread } from "./attention.ts";
import type { Breakpoint } from "./breakpoints.ts";
import { isAfter, SCHEDULE, type Slices, warpAction, WATCHED_STEPS } from "./history.ts";
import { type Arrival, type Inferior, momentKey } from "./inferior.ts";
import type { LastHit } from "./journal.ts";
import { type Earlier, LineStarts } from "./line-starts.ts";
import { Lookout } from "./lookout.ts";
import { Motion, watchArrival } from "./motion.ts";
import { arrivalAt } from "./resuming.ts";
import { differs, type Sample, type Watch } from "./watch.ts";

export type BackStep = "step" | "next" | "finish";

/** More than compiled host code runs at a time. */
const RECENT_HOST_STEPS = 1 << 21;

/** An earlier moment at which a thread was about to run an instruction. */
interface EarlierMoment {
  readonly steps: number;
  readonly arrival: Arrival;
}

const later = (a: EarlierMoment | undefined, b: EarlierMoment | undefined): EarlierMoment | undefined =>
  !a || (b && b.steps > a.steps) ? b : a;

function* arriveAt(inferior: Inferior, { steps, arrival }: EarlierMoment): Slices<void> {
  yield* inferior.goBack(inferior.history.before(steps));
  inferior.arrive(arrival);
}

function* returnToStop(inferior: Inferior, index: number): Slices<void> {
  yield* inferior.goBack(inferior.stops[index].mark, index + 1);
}

function* arriveAtStart(inferior: Inferior): Slices<void> {
  const { history, symbols } = inferior;
  let first: number | undefined;
  const see = (warp: MachineWarp): void => {
    if (!warp.block && symbols.statementAt(pointBefore(warp))) first ??= warp.machine.instructions;
  };
  yield* history.review({ attention: toThread("host"), see, isDone: () => first !== undefined });
  yield* inferior.goBack(history.before(first ?? inferior.machine.instructions), 0);
  inferior.arrive({ reason: { kind: "history-start" }, focus: "host" });
}

function hitMoment(inferior: Inferior, warp: MachineWarp, lanes: number): EarlierMoment | undefined {
  const hit = inferior.breakpoints.hit(warp, lanes);
  return hit && { steps: warp.machine.instructions, arrival: arrivalAt(inferior, hit) };
}

/** Where a step back ends. `atBreakpoint` means that one stands there, and that its condition holds. */
interface Target {
  readonly steps: Earlier;
  readonly focus: ThreadId;
  readonly atBreakpoint?: boolean;
}

/** Picks from the lines that the focused thread has begun. */
type Choice = (own: LineStarts) => Earlier;

/** `hit` is the thread's last stop at a breakpoint. `host` is asked only if the thread has no earlier line. */
function targetOf(focus: ThreadId, sought: Earlier, hit: number | undefined, host: () => LineStarts): Target {
  // Before a kernel's first line comes the host's line that let it run.
  if (sought === "none" && focus !== "host") return { steps: host().latest, focus: "host" };
  const atBreakpoint = typeof sought === "number" && hit !== undefined && hit >= sought;
  return { steps: atBreakpoint ? hit : sought, focus, atBreakpoint };
}

function targetInJournal({ history, machine, breakpoints, focus }: Inferior, choose: Choice): Target {
  const { journal } = history.process;
  const host = journal.ofHost(breakpoints);
  const { lines, lastHit } = focus === "host" ? host : journal.ofDevice(focus, breakpoints);
  const target = targetOf(focus, choose(lines), lastHit.steps, () => host.lines);
  // Compiled code notes a line before it knows whether it can run the line's first instruction.
  const isInDoubt = target.steps === machine.instructions || (target.atBreakpoint && !lastHit.isCertain);
  return isInDoubt ? { steps: "unknown", focus } : target;
}

/** Sees the focused thread's block, the host's breakpoints and its last `hostSteps`. */
function* targetByReview(inferior: Inferior, choose: Choice, hostSteps: number): Slices<Target> {
  const { history, symbols, breakpoints, focus } = inferior;
  const own = new LineStarts(symbols, focus, true);
  const host = focus === "host" ? own : new LineStarts(symbols, "host", true);
  let hit: number | undefined;
  const lookout = new Lookout({
    add(sighting) {
      if (own.add(sighting)) hit = breakpoints.hit(sighting.warp, 1 << laneNumber(focus)) ? sighting.steps : hit;
      else if (host !== own) host.add(sighting);
    },
    skipHost: (skipped) => host.skip(skipped),
  });
  const firstClock = history.machine.main.clock - hostSteps;
  let clock = 0;
  const see = (warp: MachineWarp): void => {
    clock = warp.machine.main.clock;
    lookout.see(warp);
  };
  const hostCode: Attention["hostCode"] = (...code) => clock >= firstClock || breakpoints.attention.hostCode(...code);
  lookout.catchUp(yield* history.review({ attention: { ...toThread(focus), hostCode }, see }));
  return targetOf(focus, choose(own), hit, () => host);
}

/** Takes the focused thread back by a line or out of its call, and all other threads to where they were then. */
export function* stepBack(inferior: Inferior, from: Activation | undefined, how: BackStep): Slices<void> {
  const { stops } = inferior;
  if (stops.length > 1 && stops.at(-1)?.via === how) return yield* returnToStop(inferior, stops.length - 2);
  const choose: Choice = (own) =>
    how === "step" || !from ? own.latest : how === "next" ? own.startWithin(from.depth) : own.callInto(from.depth);
  let target = targetInJournal(inferior, choose);
  for (const hostSteps of [RECENT_HOST_STEPS, Infinity])
    if (target.steps === "unknown") target = yield* targetByReview(inferior, choose, hostSteps);
  const { steps, focus, atBreakpoint } = target;
  if (typeof steps !== "number") return yield* arriveAtStart(inferior);
  yield* inferior.goBack(inferior.history.before(steps));
  const hit = atBreakpoint && hitMoment(inferior, laneOf(inferior.machine, focus)!.warp, 1 << laneNumber(focus));
  inferior.arrive(hit ? hit.arrival : { reason: { kind: "step" }, focus });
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
  history.perform(warp.block ? warpAction(warp) : SCHEDULE, { instructions: steps + 1 });
  const writer = new Motion(inferior).writer(breakpoint.watch, to, { warp, lanes });
  yield* history.rewind(mark);
  inferior.arrive(watchArrival(inferior, breakpoint, to, from, isWarpOf(warp, writer) ? writer : thread));
}

interface Reasons {
  readonly hit?: EarlierMoment;
  readonly change?: Change;
}

/** The last reasons to stop from `earliest` on. None is after `latest`, so the steps just before that are looked at first. */
function* searchBack(
  inferior: Inferior,
  earliest: number,
  latest: number,
  reported: ReadonlySet<string>,
): Slices<Reasons> {
  const { breakpoints, history } = inferior;
  const attention = breakpoints.watchpoints.length > 0 ? EVERYTHING : breakpoints.attention;
  for (const from of new Set([Math.max(latest - WATCHED_STEPS, earliest), earliest])) {
    let hit = undefined as EarlierMoment | undefined;
    const changes = new WatchChanges(inferior);
    const see = (warp: MachineWarp): void => {
      changes.see(warp);
      if (breakpoints.ahead(warp) && !reported.has(momentKey(warp)))
        hit = later(hit, hitMoment(inferior, warp, warp.active));
    };
    yield* history.review({ attention, see, from });
    if (inferior.isLive) changes.see(history.machine.host);
    if (hit || changes.latest) return { hit, change: changes.latest };
  }
  return {};
}

/** The run has had no reason to stop since these steps. If that is certain, the host was at a breakpoint just then, or it is -1. */
function lastReasonInJournal({ history, breakpoints }: Inferior): LastHit {
  if (breakpoints.watchpoints.length > 0) return { steps: history.now.steps, isCertain: false };
  const { journal } = history.process;
  const [{ lastHit }, launched] = [journal.ofHost(breakpoints), journal.lastLaunched(breakpoints.attention)];
  return launched > lastHit.steps ? { steps: launched, isCertain: false } : lastHit;
}

/** Back to the last breakpoint, watchpoint or finding. */
export function* continueBack(inferior: Inferior): Slices<void> {
  const { stops, breakpoints, history } = inferior;
  const atBreakpoint = ({ breakpoints: hit }: Arrival): boolean =>
    hit?.some((each) => !each.watch && each.enabled && breakpoints.all.includes(each)) ?? false;
  const reported = new Set(stops.filter(atBreakpoint).flatMap((stop) => stop.reportedWarps));
  const known = stops.slice(0, -1).findLastIndex((stop) => atBreakpoint(stop) || stop.reason.kind === "finding");
  const earliest = known < 0 ? 0 : stops[known].mark.steps;
  const isLatest = (steps: number): boolean => known < 0 || !isAfter(stops[known].mark, history.before(steps));

  const last = lastReasonInJournal(inferior);
  const wasStop = stops.some((stop) => stop.mark.steps === last.steps && atBreakpoint(stop));
  if (last.isCertain && last.steps >= 0 && !wasStop && isLatest(last.steps)) {
    yield* inferior.goBack(history.before(last.steps));
    const arrival = hitMoment(inferior, history.machine.host, 1)?.arrival;
    return inferior.arrive(arrival ?? { reason: { kind: "step" }, focus: "host" });
  }
  const mayBeLater = last.isCertain ? last.steps > earliest : last.steps >= earliest;
  const { hit, change }: Reasons = mayBeLater ? yield* searchBack(inferior, earliest, last.steps, reported) : {};
  if (change && isLatest(change.steps) && change.steps >= (hit?.steps ?? 0))
    yield* arriveBeforeChange(inferior, change);
  else if (hit && isLatest(hit.steps)) yield* arriveAt(inferior, hit);
  else yield* known < 0 ? arriveAtStart(inferior) : returnToStop(inferior, known);
}
