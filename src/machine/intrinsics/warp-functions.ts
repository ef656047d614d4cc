import type { BuiltinSite, Intrinsics } from "../builtin-site.ts";
import { isWide } from "../frame-layout.ts";
import { lanesOf, lowestLane, WARP_SIZE, type LaneMask } from "../views.ts";
import { callWarpFunction, reportBadMask, type IntrinsicWaiter, type WarpFunction } from "./warp-meeting.ts";

// The second argument of every lane that takes part.
const lows = new Int32Array(WARP_SIZE);
const highs = new Int32Array(WARP_SIZE);
const marks = new Int32Array(WARP_SIZE);

function gather(callers: readonly IntrinsicWaiter[]): void {
  for (const { frame, lanes, site } of callers) {
    const { start, type } = site.args[1];
    const wide = isWide(type);
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const lane = lowestLane(rest);
      lows[lane] = frame.words[start + (wide ? 2 * lane : lane)];
      highs[lane] = wide ? frame.words[start + 2 * lane + 1] : 0;
      marks[lane] = site.handedMark === undefined ? 0 : frame.words[site.handedMark + lane];
    }
  }
}

function distribute(callers: readonly IntrinsicWaiter[], resultOf: (lane: number) => number): void {
  for (const { frame, lanes, site } of callers)
    for (let rest = lanes; rest !== 0; rest &= rest - 1)
      frame.words[site.result.start + lowestLane(rest)] = resultOf(lowestLane(rest));
}

function lanesWhere(present: LaneMask, holds: (lane: number) => boolean): LaneMask {
  let lanes = 0;
  for (let rest = present; rest !== 0; rest &= rest - 1) if (holds(lowestLane(rest))) lanes |= rest & -rest;
  return lanes;
}

/** A function whose result is the same for all that take part. */
function collective(intrinsic: WarpFunction["intrinsic"], resultOf: (present: LaneMask) => number): WarpFunction {
  return {
    intrinsic,
    complete(_, callers, present) {
      gather(callers);
      const result = resultOf(present);
      distribute(callers, () => result);
    },
  };
}

/** As in PTX: the lane that `lane` reads from, in a segment of the lanes from `first` to `last`. */
const SHUFFLE_SOURCES: Readonly<Record<string, (lane: number, by: number, first: number, last: number) => number>> = {
  idx: (_, by, first, last) => first | (by & (last - first)),
  up: (lane, by, first) => (lane - by >= first ? lane - by : lane),
  down: (lane, by, _, last) => (lane + by <= last ? lane + by : lane),
  xor: (lane, by, _, last) => ((lane ^ by) <= last ? lane ^ by : lane),
};

function shuffle(sourceOf: (typeof SHUFFLE_SOURCES)[string]): WarpFunction {
  const sources = new Int32Array(WARP_SIZE);
  return {
    intrinsic: "shuffle",
    complete(warp, callers, present) {
      gather(callers);
      for (const caller of callers) {
        const { words } = caller.frame;
        const { args, result, mark } = caller.site;
        const wide = isWide(args[1].type);
        let strays = 0;
        for (let rest = caller.lanes; rest !== 0; rest &= rest - 1) {
          const lane = lowestLane(rest);
          const segment = (WARP_SIZE - words[args[3].start + lane]) & 31;
          const first = lane & segment;
          const source = sourceOf(lane, words[args[2].start + lane] & 31, first, first | (31 & ~segment));
          const takesPart = (present >>> source) & 1;
          sources[lane] = source;
          if (!takesPart) strays |= 1 << lane;
          words[result.start + (wide ? 2 * lane : lane)] = takesPart ? lows[source] : 0;
          if (wide) words[result.start + 2 * lane + 1] = takesPart ? highs[source] : 0;
          if (mark !== undefined) words[mark + lane] = takesPart ? marks[source] : 0;
        }
        // A caller that is not in its own mask has been reported for that.
        const lanes = strays & caller.named;
        if (lanes === 0) continue;
        reportBadMask(warp, { ...caller, lanes }, { problem: "source-absent", present, sources: [...sources] });
      }
    },
  };
}

const VOTES: Readonly<Record<string, (ballot: LaneMask, present: LaneMask) => number>> = {
  ballot: (ballot) => ballot,
  any: (ballot) => Number(ballot !== 0),
  all: (ballot, present) => Number(ballot === present),
  uni: (ballot, present) => Number(ballot === 0 || ballot === present),
};

const REDUCTIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "add.i32": (a, b) => (a + b) | 0,
  "add.u32": (a, b) => (a + b) | 0,
  "min.i32": (a, b) => Math.min(a, b),
  "min.u32": (a, b) => Math.min(a >>> 0, b >>> 0),
  "max.i32": (a, b) => Math.max(a, b),
  "max.u32": (a, b) => Math.max(a >>> 0, b >>> 0),
  "and.u32": (a, b) => a & b,
  "or.u32": (a, b) => a | b,
  "xor.u32": (a, b) => a ^ b,
};

function peersOf(lane: number, present: LaneMask): LaneMask {
  return lanesWhere(present, (other) => lows[other] === lows[lane] && highs[other] === highs[lane]);
}

export function warpIntrinsics(): Intrinsics {
  const functions: Record<string, WarpFunction> = { syncwarp: { intrinsic: "syncwarp", complete() {} } };
  for (const [name, decide] of Object.entries(VOTES))
    functions[`vote.${name}`] = collective("vote", (present) =>
      decide(
        lanesWhere(present, (lane) => lows[lane] !== 0),
        present,
      ),
    );
  for (const [name, combine] of Object.entries(REDUCTIONS))
    functions[`reduce.${name}`] = collective("reduce", (present) =>
      lanesOf(present)
        .map((lane) => lows[lane])
        .reduce(combine),
    );
  for (const bits of [32, 64]) {
    for (const [name, sourceOf] of Object.entries(SHUFFLE_SOURCES))
      functions[`shfl.${name}.${bits}`] = shuffle(sourceOf);
    functions[`match.all.${bits}`] = collective("match", (present) =>
      peersOf(lowestLane(present), present) === present ? present : 0,
    );
    functions[`match.any.${bits}`] = {
      intrinsic: "match",
      complete(warp, callers, present) {
        gather(callers);
        distribute(callers, (lane) => peersOf(lane, present));
      },
    };
  }

  return Object.fromEntries(
    Object.entries(functions).map(([name, warpFunction]) => [
      name,
      (site: BuiltinSite) => callWarpFunction(warpFunction, site),
    ]),
  );
}
