import type { BuiltinSite, Intrinsics } from "../builtin-site.ts";
import { lanesOf, lowestLane, type LaneMask } from "../views.ts";
import { gather, highs, lows } from "./gathered-values.ts";
import { shuffles } from "./shuffles.ts";
import { callWarpFunction, type IntrinsicWaiter, type WarpFunction } from "./warp-meeting.ts";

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
    for (const [name, shuffle] of Object.entries(shuffles())) functions[`shfl.${name}.${bits}`] = shuffle;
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
