import type { IrFunction } from "../../ir/program.ts";

/**
 * What a run has learnt about which kernels to compile. Compiled blocks keep too little of the past to explain a race
 * with them, and cannot always be taken back. When that turns out to matter, the machine notes it here and throws `Rerun`.
 * Its owner then starts a new machine with the same plan. A machine is deterministic, so the new one comes to the same place.
 */
export class KernelPlan {
  /** Whether racecheck may hear of a block's accesses only once the block has ended. A debugger wants to stop at them. */
  readonly mayTrace: boolean;
  /** Their blocks share memory with one another, or with other work that is not ordered with them. */
  readonly traced = new Set<IrFunction>();
  /** As `traced`, for just the allocation with this id: often a flag that many threads set. */
  readonly partlyTraced = new Map<IrFunction, number>();
  /** They have written memory that their first blocks only read. */
  readonly recordsAllReads = new Set<IrFunction>();
  readonly interpreted = new Set<IrFunction>();
  /** These looked too small to be worth compiling, and were not. */
  readonly hot = new Set<IrFunction>();
  /** An observer wanted to see a block of these, and lost interest because it was so long. Such wishes are now ignored. */
  readonly tooLongToWatch = new Set<IrFunction>();
  /** The ids of the allocations that the host has used while queued work might race with it, and some of that work then did use them. */
  readonly sharedWithQueue = new Set<number>();

  constructor(mayTrace = false) {
    this.mayTrace = mayTrace;
  }
}

export class Rerun extends Error {}
