// Names the present moment in the program's own terms, and finds it again in another run. A "visit" to a line begins
// when a thread starts a statement on it, or comes to it from another line or another call.
import { placeKey, placeOf, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { type Point, pointBefore } from "../points.ts";
import type { NamedMoment } from "../state.ts";
import type { Symbols } from "../symbols.ts";
import { has, isWarpOf, laneNumber, laneOf, residentBlock, standingOf, type ThreadId } from "../threads.ts";
import { toThread } from "./attention.ts";
import { SCHEDULE, type Slices } from "./history.ts";
import type { Arrival, Inferior } from "./inferior.ts";
import { endsBlock, ignoringFindings, restart, toTimeline } from "./jumping.ts";
import { untilStopped } from "./motion.ts";
import { canRelease, runBlock } from "./resuming.ts";

/** Counts one thread's visits to each line. */
class Visits {
  /** The visit that is under way. */
  current: (SourceLine & { readonly occurrence: number }) | undefined;
  private readonly counts = new Map<string, number>();
  private depth = -1;
  private readonly symbols: Symbols;
  private readonly thread: ThreadId;

  constructor(symbols: Symbols, thread: ThreadId) {
    this.symbols = symbols;
    this.thread = thread;
  }

  /** Whether the warp's next instruction is the thread's, and begins a visit. */
  see(warp: MachineWarp): boolean {
    return isWarpOf(warp, this.thread) && has(warp.active, laneNumber(this.thread)) && this.note(pointBefore(warp));
  }

  note({ code, index, depth, begins }: Point): boolean {
    const { range, startsStatement } = code.code[index];
    if (range.library || !this.symbols.of(code)) return false;
    if (!(begins && startsStatement) && depth === this.depth && samePlace(range, this.current)) return false;
    const occurrence = this.counts.get(placeKey(range)) ?? 0;
    this.counts.set(placeKey(range), occurrence + 1);
    this.current = { ...placeOf(range), occurrence };
    this.depth = depth;
    return true;
  }
}

/** Returns nothing unless the focused thread is in the user's code. */
export function* nameMoment({ history, symbols, focus, isLive, machine }: Inferior): Slices<NamedMoment | undefined> {
  const lane = isLive ? laneOf(machine, focus) : undefined;
  const standing = lane && standingOf(lane);
  if (!standing) return undefined;
  const visits = new Visits(symbols, focus);
  yield* history.review({ attention: toThread(focus), see: (warp) => visits.see(warp) });
  const waiting = standing.status === "at-barrier";
  // A thread that waits has already begun the instruction at which it stands.
  const hasBegun = waiting || standing.status === "at-intrinsic" || (focus === "host" && machine.queue.running);
  if (!hasBegun) visits.note(standing.point);
  return (
    visits.current && { ...visits.current, ...(focus !== "host" && { thread: focus }), ...(waiting && { waiting }) }
  );
}

/** If the thread comes to the line less often in this run, its last visit is taken. Nothing if it never does. */
export function* toNamedMoment(inferior: Inferior, moment: NamedMoment): Slices<Arrival | undefined> {
  const { thread, occurrence, waiting } = moment;
  const motion = restart(inferior);
  const { history, symbols } = inferior;
  const visits = new Visits(symbols, thread ?? "host");
  let found = undefined as { readonly steps: number; readonly clock: number } | undefined;
  const isReached = (warp: MachineWarp): boolean => {
    if (!visits.see(warp) || !samePlace(visits.current, moment)) return false;
    found = { steps: warp.machine.instructions, clock: warp.clock };
    return visits.current!.occurrence >= occurrence;
  };
  const here: Arrival = { reason: { kind: "moment" }, focus: thread ?? "host" };
  yield* untilStopped(
    (function* (): Slices<Arrival> {
      while (!(yield* motion.advance(SCHEDULE, isReached, { attention: toThread(here.focus) })));
      return here;
    })(),
  );
  if (!found) return undefined;
  if (!thread) {
    yield* inferior.goBack(history.before(found.steps));
    return here;
  }
  // The ordinary schedule runs one warp far ahead of the next. `toTimeline` keeps the block's warps together.
  const arrival = yield* toTimeline(inferior, { ...thread, clock: found.clock });
  const block = residentBlock(inferior.machine, thread.block)!;
  if (waiting) yield* runBlock(ignoringFindings(inferior), block, endsBlock, Infinity, () => false);
  // The timeline holds threads at a barrier, and the first instruction after it has the same clock.
  else if (canRelease(block)) yield* ignoringFindings(inferior).advance({ kind: "release", block: block.index });
  return arrival;
}
