import { NO_BYTES, type MachineAllocation } from "./allocation.ts";

const GRAIN_BYTES = 16;
const SMALL_BYTES = 4096;
const CHUNK_BYTES = 1 << 16;

/** Gives allocations their bytes. An ArrayBuffer costs hundreds of bytes itself, so small ones share chunks. */
export class Arena {
  private chunk = NO_BYTES;
  private used = 0;
  /** By size in grains. */
  private readonly spare: { view: DataView; start: number }[][] = [];

  provide(allocation: MachineAllocation): void {
    if (allocation.size > SMALL_BYTES) {
      allocation.view = new DataView(new ArrayBuffer(allocation.size));
      return;
    }
    const grains = Math.ceil(allocation.size / GRAIN_BYTES);
    const bytes = grains * GRAIN_BYTES;
    const reused = this.spare[grains]?.pop();
    if (reused) {
      for (let at = 0; at < bytes; at += 8) reused.view.setFloat64(reused.start + at, 0);
      allocation.view = reused.view;
      allocation.start = reused.start;
      return;
    }
    if (this.used + bytes > this.chunk.byteLength) {
      this.chunk = new DataView(new ArrayBuffer(CHUNK_BYTES));
      this.used = 0;
    }
    allocation.view = this.chunk;
    allocation.start = this.used;
    this.used += bytes;
  }

  reclaim(allocation: MachineAllocation): void {
    const { view, start, size } = allocation;
    if (size <= SMALL_BYTES) (this.spare[Math.ceil(size / GRAIN_BYTES)] ??= []).push({ view, start });
    allocation.view = NO_BYTES;
    allocation.start = 0;
  }
}
