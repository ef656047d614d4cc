import { ALL_BYTES_UNSET } from "../../ir/value-checks.ts";
import { isWide } from "../frame-layout.ts";
import { type LaneMask, lowestLane, WARP_SIZE } from "../views.ts";
import type { MachineWarp } from "../warp.ts";
import { gather, highs, lows, marks } from "./gathered-values.ts";
import { describeCall, type IntrinsicWaiter, reportBadMask, type WarpFunction } from "./warp-meeting.ts";

/** As in PTX: the lane that `lane` reads from, in a segment of the lanes from `first` to `last`. */
type SourceRule = (lane: number, by: number, first: number, last: number) => number;

const SOURCE_RULES: Readonly<Record<string, SourceRule>> = {
  idx: (_, by, first, last) => first | (by & (last - first)),
  up: (lane, by, first) => (lane - by >= first ? lane - by : lane),
  down: (lane, by, _, last) => (lane + by <= last ? lane + by : lane),
  xor: (lane, by, _, last) => ((lane ^ by) <= last ? lane ^ by : lane),
};

/** By lane, the lane that it has read from. */
const sources = new Int32Array(WARP_SIZE);

const isValidWidth = (width: number): boolean => width >= 1 && width <= WARP_SIZE && (width & (width - 1)) === 0;

function reportIfLocal(warp: MachineWarp, caller: IntrinsicWaiter, lane: number, owner: number): void {
  const { memory, hooks } = warp.machine;
  const local = memory.entry(highs[owner]);
  if (local.space !== "local" || local.id !== highs[owner] || local.owner !== warp) return;
  hooks.report?.({ kind: "shuffled-local", local, owner, position: describeCall(warp, caller).position }, warp, lane);
}

/** What such lanes get is undefined. It is 0 here, with a mark, so that only its use is a fault. */
function readFromAbsent(warp: MachineWarp, caller: IntrinsicWaiter, present: LaneMask): void {
  const { frame, site, lanes } = caller;
  if (site.mark === undefined) return;
  const { range } = describeCall(warp, caller).position.user.instruction;
  const mark = warp.machine.unsetOrigins.markFor({ kind: "shuffle", range }) | ALL_BYTES_UNSET;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) frame.words[site.mark + lowestLane(rest)] = mark;
  reportBadMask(warp, caller, { problem: "source-absent", present, sources: [...sources] });
}

function receive(warp: MachineWarp, caller: IntrinsicWaiter, present: LaneMask, sourceOf: SourceRule): void {
  const { words } = caller.frame;
  const { args, result, mark } = caller.site;
  const wide = isWide(args[1].type);
  let unanswered = 0;
  let badWidths = 0;
  let badWidth = 0;
  for (let rest = caller.lanes; rest !== 0; rest &= rest - 1) {
    const lane = lowestLane(rest);
    const width = words[args[3].start + lane];
    if (!isValidWidth(width)) {
      if (badWidths === 0) badWidth = width;
      badWidths |= 1 << lane;
    }
    const segment = (WARP_SIZE - width) & 31;
    const first = lane & segment;
    const source = sourceOf(lane, words[args[2].start + lane] & 31, first, first | (31 & ~segment));
    const takesPart = (present >>> source) & 1;
    sources[lane] = source;
    if (!takesPart) unanswered |= 1 << lane;
    words[result.start + (wide ? 2 * lane : lane)] = takesPart ? lows[source] : 0;
    if (wide) words[result.start + 2 * lane + 1] = takesPart ? highs[source] : 0;
    if (mark !== undefined) words[mark + lane] = takesPart ? marks[source] : 0;
    if (args[1].type === "i64" && takesPart && source !== lane) reportIfLocal(warp, caller, lane, source);
  }
  if (badWidths !== 0)
    return reportBadMask(
      warp,
      { ...caller, lanes: badWidths },
      { problem: "bad-width", width: badWidth, present, sources: [] },
    );
  // A caller that is not in its own mask has been reported for that.
  const lanes = unanswered & caller.named;
  if (lanes !== 0) readFromAbsent(warp, { ...caller, lanes }, present);
}

/** By the middle part of their names. */
export function shuffles(): Record<string, WarpFunction> {
  const shuffle = (sourceOf: SourceRule): WarpFunction => ({
    intrinsic: "shuffle",
    complete(warp, callers, present) {
      gather(callers);
      for (const caller of callers) receive(warp, caller, present, sourceOf);
    },
  });
  return Object.fromEntries(Object.entries(SOURCE_RULES).map(([name, sourceOf]) => [name, shuffle(sourceOf)]));
}
