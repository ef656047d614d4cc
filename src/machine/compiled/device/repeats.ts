// A timing loop launches the same kernel on the same input again and again. Once such a launch has left memory exactly as
// it found it, a repeat would do just the same for as long as nothing else changes memory. So it is counted, and not run.
import type { IrFunction } from "../../../ir/program.ts";
import { LaunchCounts } from "../../counting/counts.ts";
import type { MachineLaunch } from "../../launch.ts";
import type { MachineAllocation } from "../../memory/allocation.ts";
import type { LaunchSample } from "../../timing/sample.ts";
import type { Position } from "../../views.ts";

/** A launch that was compiled from its first block to its last, and changed nothing. */
export interface IdleLaunch {
  readonly steps: number;
  readonly longestClock: number;
  readonly reached: readonly Position[];
  readonly allocations: readonly MachineAllocation[];
  readonly counts?: LaunchCounts;
  readonly sample?: LaunchSample;
}

const MOST_REMEMBERED = 64;

const keyOf = ({ key, outerPosition }: MachineLaunch): string => `${key} ${outerPosition?.id}`;

/** Those of one compiled kernel. */
export class IdleLaunches {
  private readonly known = new Map<string, IdleLaunch>();
  /** The version of memory that they hold for. */
  private version = -1;
  /** A kernel that takes a new seed in each launch never repeats itself. */
  private readonly isSeeded: boolean;

  constructor({ code }: IrFunction) {
    this.isSeeded = code.some((each) => each.op === "builtin" && each.name === "seed");
  }

  find(launch: MachineLaunch, version: number): IdleLaunch | undefined {
    return version === this.version && !this.isSeeded ? this.known.get(keyOf(launch)) : undefined;
  }

  add(launch: MachineLaunch, version: number, idle: IdleLaunch): void {
    // Its sample may be of other data.
    if (launch.hasBorrowedSample) return;
    if (version !== this.version || this.known.size === MOST_REMEMBERED) this.known.clear();
    this.version = version;
    this.known.set(keyOf(launch), {
      ...idle,
      sample: launch.sample,
      counts: launch.counts && new LaunchCounts(launch.counts),
    });
  }
}
