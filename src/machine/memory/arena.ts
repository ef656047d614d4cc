import { bytesOf, NO_BYTES, type MachineAllocation } from "./allocation.ts";
import { type LinearMemory, Storage } from "./linear-memory.ts";

const GRAIN_BYTES = 16;
const SMALL_BYTES = 4096;
const CHUNK_BYTES = 1 << 16;

function keepIn(allocation: MachineAllocation, storage: Storage): void {
  allocation.storage = storage;
  storage.onMove = () => (allocation.view = storage.view());
  storage.onMove();
}

/** Gives allocations their bytes. An ArrayBuffer costs hundreds of bytes itself, so small ones share chunks. */
export class Arena {
  private chunk = NO_BYTES;
  private used = 0;
  /** By size in grains. */
  private readonly spare: { view: DataView; start: number }[][] = [];

  private readonly linear: LinearMemory;

  constructor(linear: LinearMemory) {
    this.linear = linear;
  }

  /** Moves its bytes into the linear memory. Gives their address, or 0 if there is no room. */
  adopt(allocation: MachineAllocation): number {
    if (!allocation.storage) {
      const storage = new Storage(allocation.size, bytesOf(allocation, 0, allocation.size).slice());
      this.reclaim(allocation);
      keepIn(allocation, storage);
    }
    const address = this.linear.adopt(allocation.storage!);
    return address && address + allocation.start;
  }

  provide(allocation: MachineAllocation): void {
    if (allocation.size > SMALL_BYTES) {
      return keepIn(allocation, this.linear.create(allocation.size));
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
    const { view, start, size, storage } = allocation;
    if (storage) storage.release();
    else (this.spare[Math.ceil(size / GRAIN_BYTES)] ??= []).push({ view, start });
    allocation.storage = undefined;
    allocation.view = NO_BYTES;
    allocation.start = 0;
  }
}
