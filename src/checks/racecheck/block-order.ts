import type { Scope } from "../../machine/observer.ts";
import { lanesOf, lowestLane, WARP_SIZE } from "../../machine/views.ts";
import type { Block, LaneMask, Warp } from "../../machine/views.ts";
import { clocksOfWarp, join, joinLanes, NO_LANE_CLOCKS } from "./clocks.ts";
import type { Clocks, LaneClocks } from "./clocks.ts";
import type { HeldLocks } from "./locks.ts";
import type { Fenced } from "./sites.ts";

/** The accesses that a flag publishes: whoever reads the flag comes after them. Atomic updates of the flag add to them. */
export class Handover {
  /** For readers in any block. What is only for the writer's own block is kept by that block. */
  toDevice: Clocks = undefined;
}

/** A vector clock for each thread, made when the first is set. */
class ThreadClocks {
  byThread: Clocks[] | undefined;
  /** The threads' clocks may differ from one another. */
  private differs = false;
  private readonly threads: number;

  constructor(threads: number) {
    this.threads = threads;
  }

  of(thread: number): Clocks {
    return this.byThread?.[thread];
  }

  add(thread: number, clocks: Clocks): void {
    if (!clocks) return;
    this.byThread ??= Array.from({ length: this.threads }, () => undefined);
    this.byThread[thread] = join(this.byThread[thread], clocks);
    this.differs = true;
  }

  shareInBlock(): void {
    if (this.differs) this.byThread?.fill(this.byThread.reduce(join));
    this.differs = false;
  }

  shareInWarp(firstThread: number, lanes: LaneMask): void {
    const { byThread } = this;
    if (!byThread || !this.differs) return;
    const threads = lanesOf(lanes).map((lane) => firstThread + lane);
    const shared = threads.reduce<Clocks>((all, thread) => join(all, byThread[thread]), undefined);
    for (const thread of threads) byThread[thread] = shared;
  }
}

export function warpKey(serial: number, warp: number): number {
  return serial * WARP_SIZE + warp;
}

/** What each thread of a running block knows to have happened, from barriers, `__syncwarp` and hand-overs. */
export class BlockOrder {
  /** Counts the run's blocks from 1. */
  readonly serial: number;
  /** A barrier sets the clocks of all the block's warps to one value. This is that value at the last barrier. */
  barrierClock = 0;
  /** By thread: how far it has synchronised with each lane of its own warp. */
  warpClocks: LaneClocks[] | undefined;
  /** The accesses that each thread has come after by reading flags. */
  readonly acquired: ThreadClocks;
  /** What each thread has seen by relaxed loads. Its next fence acquires that. */
  private readonly awaitingFence: ThreadClocks;
  /** Made when a thread of the block first does something that may take a lock. */
  locks: HeldLocks | undefined;
  /** The accesses that a thread would publish by writing a flag, to its own block and to all blocks. */
  private readonly fencedInBlock: ThreadClocks;
  private readonly fencedInDevice: ThreadClocks;
  private handedInBlock: Map<Handover, Clocks> | undefined;
  private beforeBarrier: Clocks;
  private readonly block: Block;

  constructor(block: Block, serial: number) {
    const threads = block.launch.threadsPerBlock;
    this.block = block;
    this.serial = serial;
    this.acquired = new ThreadClocks(threads);
    this.awaitingFence = new ThreadClocks(threads);
    this.fencedInBlock = new ThreadClocks(threads);
    this.fencedInDevice = new ThreadClocks(threads);
  }

  barrier(clock: number): void {
    this.barrierClock = clock;
    this.beforeBarrier = undefined;
    this.locks?.barrier(clock);
    this.acquired.shareInBlock();
    this.awaitingFence.shareInBlock();
    this.fencedInBlock.shareInBlock();
    this.fencedInDevice.shareInBlock();
  }

  syncwarp(warp: Warp, lanes: LaneMask): void {
    const first = warp.index * WARP_SIZE;
    const rows = (this.warpClocks ??= Array.from({ length: this.block.launch.threadsPerBlock }, () => NO_LANE_CLOCKS));
    let known = NO_LANE_CLOCKS;
    if (lanes !== warp.existing) {
      for (let rest = lanes; rest !== 0; rest &= rest - 1) known = joinLanes(known, rows[first + lowestLane(rest)]);
    }
    const row = known.map((clock, lane) => (lanes & (1 << lane) ? warp.clock : clock));
    for (let rest = lanes; rest !== 0; rest &= rest - 1) rows[first + lowestLane(rest)] = row;
    this.locks?.syncwarp(warp.index, warp.clock, lanes);
    this.acquired.shareInWarp(first, lanes);
    this.fencedInBlock.shareInWarp(first, lanes);
    this.fencedInDevice.shareInWarp(first, lanes);
  }

  fence(warp: Warp, scope: Scope): void {
    this.locks?.fence(warp.index, warp.clock, scope !== "block");
    for (const lane of lanesOf(warp.active)) {
      const thread = warp.index * WARP_SIZE + lane;
      this.acquired.add(thread, this.awaitingFence.of(thread));
      const known = this.pastOf(warp, lane);
      this.fencedInBlock.add(thread, known);
      if (scope !== "block") this.fencedInDevice.add(thread, known);
    }
  }

  /** All that happens before a thread's current instruction. */
  pastOf(warp: Warp, lane: number): Clocks {
    const thread = warp.index * WARP_SIZE + lane;
    this.beforeBarrier ??= this.clocksAtBarrier();
    const own = (this.warpClocks?.[thread] ?? NO_LANE_CLOCKS).with(lane, warp.clock);
    const inBlock = join(this.beforeBarrier, clocksOfWarp(warpKey(this.serial, warp.index), own));
    return join(inBlock, this.acquired.of(thread));
  }

  /** Just after a barrier, when all its threads know the same. */
  pastOfBlock(): Clocks {
    return join(this.clocksAtBarrier(), this.acquired.of(0));
  }

  acquireInAll(past: Clocks): void {
    this.acquired.add(0, past);
    this.acquired.shareInBlock();
  }

  private clocksAtBarrier(): Clocks {
    const lanes = NO_LANE_CLOCKS.map(() => this.barrierClock);
    return this.block.warps.map(({ index }) => clocksOfWarp(warpKey(this.serial, index), lanes)).reduce(join);
  }

  widestFenceBefore(thread: number): Fenced {
    return this.fencedInDevice.of(thread) ? "device" : this.fencedInBlock.of(thread) ? "block" : "none";
  }

  release(handover: Handover, thread: number, scope: Scope): void {
    this.handedInBlock ??= new Map();
    this.handedInBlock.set(handover, join(this.handedInBlock.get(handover), this.fencedInBlock.of(thread)));
    if (scope !== "block") handover.toDevice = join(handover.toDevice, this.fencedInDevice.of(thread));
  }

  acquire(handover: Handover, thread: number, scope: Scope, isRelaxed: boolean): void {
    const clocks = isRelaxed ? this.awaitingFence : this.acquired;
    clocks.add(thread, this.handedInBlock?.get(handover));
    if (scope !== "block") clocks.add(thread, handover.toDevice);
  }
}
