import type { Observer, WarpAccess } from "../../machine/observer.ts";
import { type Allocation, type DeviceWarp, lanesOf, type MachineView, WARP_SIZE } from "../../machine/views.ts";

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

  access({ kind, warp, allocation, lanes, size, offsets }: WarpAccess): void {
    if (kind === "read") return;
    const at = this.count++ % KEPT;
    this.ring[at] = { steps: this.machine!.steps, warp, allocation, lanes, size };
    this.offsets.set(offsets, at * WARP_SIZE);
  }

  /** Those made after this many steps, oldest first. */
  since(steps: number, allocation: Allocation): Write[] {
    const writes: Write[] = [];
    for (let number = Math.max(this.count - KEPT, 0); number < this.count; number++) {
      const at = number % KEPT;
      const { warp, lanes, size, ...write } = this.ring[at];
      if (write.steps <= steps || write.allocation !== allocation) continue;
      for (const lane of lanesOf(lanes)) {
        const offset = this.offsets[at * WARP_SIZE + lane];
        writes.push({ block: warp.block.index, thread: warp.index * WARP_SIZE + lane, offset, size });
      }
    }
    return writes;
  }
}
