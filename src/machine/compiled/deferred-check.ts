import type { CheckSubject } from "../../ir/value-checks.ts";
import { reportValue } from "../value-checks.ts";
import { lowestLane, WARP_SIZE } from "../views.ts";
import type { MachineWarp } from "../warp.ts";

/** A check that the lanes make one after another. Its failures are noted, and reported for all lanes afterwards. */
export class DeferredCheck {
  readonly index: number;
  /** By round of a loop, the lanes for which it failed. */
  readonly failed: Int32Array;
  private readonly subject: CheckSubject;
  private values: Float64Array | undefined;

  constructor(index: number, subject: CheckSubject, rounds: number) {
    this.index = index;
    this.subject = subject;
    this.failed = new Int32Array(rounds);
  }

  note(round: number, lane: number, a: number, b: number): void {
    this.values ??= new Float64Array(2 * WARP_SIZE * this.failed.length);
    this.failed[round] |= 1 << lane;
    this.values.set([a, b], 2 * (round * WARP_SIZE + lane));
  }

  /** For a round in which it failed, with the warp standing at the check. */
  report(warp: MachineWarp, round: number): void {
    const lanes = this.failed[round];
    const first = 2 * (round * WARP_SIZE + lowestLane(lanes));
    this.failed[round] = 0;
    reportValue(warp, this.subject, lanes, this.values![first], this.values![first + 1]);
  }
}
