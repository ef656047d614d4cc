import { countBits } from "../../ir/operations/support.ts";

/** Which bytes of an allocation have been written: one bit for each. */
export class WrittenBytes {
  readonly size: number;
  /** At 0 there is nothing left to find, and the bits need no look. */
  unwritten: number;
  /** The size of the last copy or memset into it, which hints at why a part was left out. */
  lastTransfer = 0;
  private readonly bits: Uint8Array;

  constructor(size: number) {
    this.size = size;
    this.unwritten = size;
    this.bits = new Uint8Array(Math.ceil(size / 8));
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
