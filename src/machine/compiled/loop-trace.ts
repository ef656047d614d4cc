import { jumpTargets, successors } from "../../ir/flow.ts";
import type { Routine } from "../routine.ts";
import { WARP_SIZE, type DeviceWarp, type LaneMask } from "../views.ts";
import type { MachineWarp } from "../warp.ts";
import { DeferredCheck } from "./deferred-check.ts";
import type { DeferredLoad } from "./lane-code.ts";

/** The most that lanes run of a loop before they are accounted for. */
export const ROUNDS = 64;

export interface LoopRange {
  readonly start: number;
  readonly end: number;
}

interface RoundsOfLoad extends DeferredLoad {
  readonly byRound: readonly Int32Array[];
}

/** Instructions that lanes enter only at the top and leave only at the bottom. */
interface Stretch extends LoopRange {
  /** In the order of the code. */
  readonly reports: readonly (RoundsOfLoad | DeferredCheck)[];
  /** Where its rounds start in `taken`, or -1 if it does not end in a branch. */
  readonly branch: number;
  readonly decidesBarrier: boolean;
  readonly whenTrue: number;
  readonly whenFalse: number;
}

/**
 * The way that each lane took through some rounds of a loop. From that, the warp's clock and all that observers hear
 * come out as if the lanes had run together.
 */
export class LoopTrace {
  /** By branch and then by round, the lanes for which it held. Replaying clears it. */
  readonly taken: Int32Array;
  private readonly range: LoopRange;
  private readonly stretches: Stretch[] = [];
  /** By instruction, counted from the loop's start: the lanes that will go on there. */
  private readonly arriving: Int32Array;

  constructor(
    { source: { code }, barrierBranches }: Routine,
    range: LoopRange,
    loads: readonly DeferredLoad[],
    checks: readonly DeferredCheck[],
  ) {
    const targets = new Set(code.slice(range.start, range.end).flatMap(jumpTargets));
    const withRounds = loads.map((load) => ({
      ...load,
      byRound: Array.from({ length: ROUNDS }, (_, round) =>
        load.offsets.subarray(round * WARP_SIZE, (round + 1) * WARP_SIZE),
      ),
    }));
    let branches = 0;
    for (let start = range.start, last = start; last < range.end; last++) {
      if (jumpTargets(code[last]).length === 0 && !targets.has(last + 1)) continue;
      const [whenTrue, whenFalse = whenTrue] = successors(code, last);
      this.stretches.push({
        start,
        end: last + 1,
        reports: [...withRounds, ...checks]
          .filter(({ index }) => index >= start && index <= last)
          .sort((a, b) => a.index - b.index),
        branch: code[last].op === "branch" ? ROUNDS * branches++ : -1,
        decidesBarrier: barrierBranches.has(last),
        whenTrue,
        whenFalse,
      });
      start = last + 1;
    }
    this.range = range;
    this.taken = new Int32Array(ROUNDS * branches);
    this.arriving = new Int32Array(range.end - range.start);
  }

  /** The step of the loop's first instruction has been counted. */
  replay(warp: MachineWarp, rounds: number): void {
    const { stretches, arriving, taken } = this;
    const { hooks } = warp.machine;
    const first = this.range.start;
    let clock = warp.clock - 1;
    arriving[0] = warp.active;
    for (let round = 0; round < rounds && arriving[0] !== 0; round++) {
      for (let at = 0; at < stretches.length; at++) {
        const stretch = stretches[at];
        const { start, end, reports, branch } = stretch;
        const lanes = arriving[start - first];
        if (lanes === 0) continue;
        arriving[start - first] = 0;
        if (lanes !== warp.active) {
          warp.active = lanes;
          warp.clock = clock;
          warp.pc = start;
          hooks.activeLanes?.(warp as DeviceWarp);
        }
        for (let n = 0; n < reports.length; n++) {
          const report = reports[n];
          const isCheck = report instanceof DeferredCheck;
          if (isCheck && report.failed[round] === 0) continue;
          warp.clock = clock + report.index - start + 1;
          warp.pc = report.index + 1;
          if (isCheck) {
            report.report(warp, round);
            continue;
          }
          const { access, plan, byRound } = report;
          access.lanes = lanes;
          access.offsets = byRound[round];
          access.publish(warp, plan, 0, 0);
        }
        clock += end - start;
        let holding = lanes;
        if (branch >= 0) {
          holding = taken[branch + round];
          taken[branch + round] = 0;
          warp.clock = clock;
          warp.pc = end;
          if (stretch.decidesBarrier) hooks.barrierBranch?.(warp as DeviceWarp, holding, lanes & ~holding);
          if (holding !== 0 && holding !== lanes) hooks.diverge?.(warp as DeviceWarp, holding, lanes & ~holding);
        }
        if (holding !== 0) this.send(warp, holding, stretch.whenTrue);
        if (holding !== lanes) this.send(warp, lanes & ~holding, stretch.whenFalse);
      }
    }
    warp.clock = clock;
    if (arriving[0] !== 0) warp.park(warp.frame, first, arriving[0]);
    warp.resume();
  }

  private send(warp: MachineWarp, lanes: LaneMask, target: number): void {
    if (target < this.range.end) this.arriving[target - this.range.start] |= lanes;
    else warp.park(warp.frame, target, lanes);
  }
}
