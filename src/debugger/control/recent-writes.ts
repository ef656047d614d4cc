import type { Observer, WarpAccess } from "../../machine/observer.ts";
import {
  type Allocation,
  type Block,
  type DeviceWarp,
  lanesOf,
  type MachineView,
  WARP_SIZE,
} from "../../machine/views.ts";

const KEPT = 1024;

interface WarpWrite {
  readonly steps: number;
  readonly warp: DeviceWarp;
  readonly allocation: Allocation;
  readonly lanes: number;
  readonly size: number;
}

export interface Write {
  readonly block: number;
  readonly thread: number;
  readonly offset: number;
  readonly size: number;
}

/** The last instructions by which device threads wrote to shared or global memory. */
export class RecentWrites implements Observer {
  private machine: MachineView | undefined;
  private readonly ring: WarpWrite[] = [];
  private readonly offsets = new Int32Array(KEPT * WARP_SIZE);
  private count = 0;

  start(machine: MachineView): void {
    this.machine = machine;
  }

  /** No thread of a compiled block is ever in focus. */
  cleanBlocks(): void {}

  access({ kind, warp, allocation, lanes, size, offsets }: WarpAccess): void {
    if (kind === "read") return;
    const at = this.count++ % KEPT;
    this.ring[at] = { steps: this.machine!.instructions, warp, allocation, lanes, size };
    this.offsets.set(offsets, at * WARP_SIZE);
  }

  /** Those made after this many steps, oldest first. */
  since(steps: number, allocation: Allocation): Write[] {
    return this.to(allocation)
      .filter((at) => this.ring[at].steps > steps)
      .flatMap((at) => this.writesAt(at));
  }

  /** The last by each warp of a block. */
  latestIn(block: Block, allocation: Allocation): Write[] {
    const byWarp = new Map(this.to(allocation).map((at) => [this.ring[at].warp, at]));
    return [...byWarp].flatMap(([warp, at]) => (warp.block === block ? this.writesAt(at) : []));
  }

  /** Places in the ring, oldest first. */
  private to(allocation: Allocation): number[] {
    const oldest = Math.max(this.count - KEPT, 0);
    return this.ring.map((_, later) => (oldest + later) % KEPT).filter((at) => this.ring[at].allocation === allocation);
  }

  private writesAt(at: number): Write[] {
    const { warp, lanes, size } = this.ring[at];
    return lanesOf(lanes).map((lane) => ({
      block: warp.block.index,
      thread: warp.index * WARP_SIZE + lane,
      offset: this.offsets[at * WARP_SIZE + lane],
      size,
    }));
  }
}
