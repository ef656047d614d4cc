import { countBits } from "../../ir/operations/support.ts";
import { COUNT_BYTES } from "../../machine/compiled/runtime/layout.ts";
import { Storage } from "../../machine/memory/linear-memory.ts";

/** Which bytes of an allocation have been written: one bit for each. */
export class WrittenBytes {
  readonly size: number;
  /** As `Loan.written` wants it. */
  readonly storage: Storage;
  /** The size of the last copy or memset into it, which hints at why a part was left out. */
  lastTransfer = 0;
  private bits!: Uint8Array;
  private count!: Int32Array;

  constructor(size: number, createStorage = (bytes: number): Storage => new Storage(bytes)) {
    const storage = createStorage(COUNT_BYTES + 8 * Math.ceil(size / 64));
    this.size = size;
    this.storage = storage;
    storage.onMove = () => {
      this.bits = storage.bytes.subarray(COUNT_BYTES);
      this.count = new Int32Array(storage.bytes.buffer, storage.bytes.byteOffset, 1);
    };
    storage.onMove();
    this.unwritten = size;
  }

  /** At 0 there is nothing left to find, and the bits need no look. */
  get unwritten(): number {
    return this.count[0];
  }

  private set unwritten(bytes: number) {
    this.count[0] = bytes;
  }

  mark(offset: number, size: number): void {
    const { bits } = this;
    if (size === this.size) {
      this.unwritten = 0;
      return void bits.fill(0xff);
    }
    for (let at = offset, end = offset + size; at < end; at = (at | 7) + 1) {
      const fresh = bitsBetween(at, end) & ~bits[at >> 3];
      bits[at >> 3] |= fresh;
      this.unwritten -= countBits(fresh);
    }
  }

  /** The first of `size` bytes at `offset` that is unwritten, or -1. */
  firstUnwritten(offset: number, size: number): number {
    for (let at = offset, end = offset + size; at < end; at = (at | 7) + 1) {
      const missing = bitsBetween(at, end) & ~this.bits[at >> 3];
      if (missing !== 0) return (at & ~7) + 31 - Math.clz32(missing & -missing);
    }
    return -1;
  }

  /** A copy leaves each byte as written or unwritten as its source. The two may overlap. */
  copyFrom(source: WrittenBytes, from: number, to: number, size: number): void {
    const { bits } = this;
    const given = source.bits.slice(from >> 3, ((from + size) >> 3) + 1);
    for (let at = to, end = to + size; at < end; at = (at | 7) + 1) {
      const first = (from & 7) + at - to;
      const eight = (given[first >> 3] | ((given[(first >> 3) + 1] ?? 0) << 8)) >> (first & 7);
      const before = bits[at >> 3];
      const changed = (before ^ (eight << (at & 7))) & bitsBetween(at, end);
      if (changed === 0) continue;
      bits[at >> 3] ^= changed;
      this.unwritten += countBits(before) - countBits(bits[at >> 3]);
    }
  }
}

/** Within the group of eight that holds `start`. */
function bitsBetween(start: number, end: number): number {
  return (((1 << Math.min(end - start, 8)) - 1) << (start & 7)) & 0xff;
}
