import { ALL_BYTES_UNSET } from "../../ir/value-checks.ts";
import { COUNT_BYTES } from "../compiled/runtime/layout.ts";
import type { Storage } from "./linear-memory.ts";

const EVERY_BYTE = 0x01010101;

/** A copy in which marks have become their stored form, or the other way round. */
export function withBase(marks: Uint8Array, base: number): Uint8Array {
  const words = new Int32Array(Math.ceil(marks.length / 4));
  const copy = new Uint8Array(words.buffer, 0, marks.length);
  copy.set(marks);
  for (let at = 0, bases = Math.imul(base, EVERY_BYTE); at < words.length; at++) words[at] ^= bases;
  return copy;
}

/** One mark (ir/value-checks.ts) for each byte of an allocation, or of a frame's slots. */
export class Marks {
  readonly storage: Storage;
  bytes!: Uint8Array;
  /** Each byte holds its mark XOR this one, so that a large allocation costs no memory until it is written. */
  readonly base: number;
  private readonly start: number;
  private view!: DataView;
  private wasChanged = false;
  private count!: Int32Array;

  /** The marks fill the storage from `start`. Whoever owns the storage calls `makeViews` at first, and when it moves. */
  constructor(storage: Storage, start: number, base: number) {
    this.storage = storage;
    this.start = start;
    this.base = base;
  }

  /** Marks of `size` bytes that are all `base`, in a storage of `size + COUNT_BYTES` zeroed bytes. */
  static filling(storage: Storage, base: number): Marks {
    const marks = new Marks(storage, COUNT_BYTES, base);
    storage.onMove = () => marks.makeViews();
    marks.makeViews();
    marks.unsetBytes = base === 0 ? 0 : marks.bytes.length;
    return marks;
  }

  makeViews(): void {
    const bytes = (this.bytes = this.storage.bytes.subarray(this.start));
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.count = new Int32Array(bytes.buffer, bytes.byteOffset - COUNT_BYTES, 1);
  }

  release(): void {
    this.storage.release(!this.wasChanged);
  }

  /** In the linear memory, for compiled code to read and write. */
  lend(): number {
    this.wasChanged = true;
    return this.storage.address + this.start;
  }

  /** It means nothing for a frame, whose marks stay. */
  get unsetBytes(): number {
    return this.count[0];
  }

  set unsetBytes(count: number) {
    this.count[0] = count;
  }

  /** Whether all `size` bytes, which are 1, 2, 4 or 8, have the mark `mark`. */
  hold(at: number, size: number, mark: number): boolean {
    const { view } = this;
    const stored = mark ^ this.base;
    if (size < 4) return view.getUint8(at) === stored && view.getUint8(at + size - 1) === stored;
    const word = Math.imul(stored, EVERY_BYTE);
    return view.getInt32(at) === word && (size === 4 || view.getInt32(at + 4) === word);
  }

  /** The mark of a scalar, as a register holds it. */
  ofValue(at: number, size: number): number {
    if (this.hold(at, size, 0)) return 0;
    let mark = 0;
    for (let byte = size - 1; byte >= 0; byte--) {
      const own = this.bytes[at + byte] ^ this.base;
      if (own !== 0) mark = (mark & ALL_BYTES_UNSET) | (0x100 << byte) | own;
    }
    return mark;
  }

  setByte(at: number, mark: number): void {
    this.wasChanged = true;
    this.unsetBytes += Number(mark !== 0) - Number(this.bytes[at] !== this.base);
    this.bytes[at] = mark ^ this.base;
  }

  countUnset(start: number, size: number): number {
    const { bytes, view, base } = this;
    let [at, count] = [start, 0];
    for (const allSet = Math.imul(base, EVERY_BYTE); at + 4 <= start + size; at += 4) {
      // The top bit of each byte that differs, and then the sum of those bits.
      const differences = view.getInt32(at, true) ^ allSet;
      const topBits = (((differences & 0x7f7f7f7f) + 0x7f7f7f7f) | differences) & 0x80808080;
      count += Math.imul(topBits >>> 7, EVERY_BYTE) >>> 24;
    }
    for (; at < start + size; at++) if (bytes[at] !== base) count++;
    return count;
  }

  fill(at: number, size: number, mark: number): void {
    const { bytes, base } = this;
    this.wasChanged = true;
    this.unsetBytes += (mark === 0 ? 0 : size) - this.countUnset(at, size);
    bytes.fill(mark ^ base, at, at + size);
  }

  setAll(at: number, marks: Uint8Array): void {
    const before = this.countUnset(at, marks.length);
    this.wasChanged = true;
    this.bytes.set(withBase(marks, this.base), at);
    this.unsetBytes += this.countUnset(at, marks.length) - before;
  }

  setValue(at: number, size: number, mark: number): void {
    if (mark === 0 && this.hold(at, size, 0)) return;
    for (let byte = 0; byte < size; byte++) this.setByte(at + byte, mark & (0x100 << byte) ? mark & 0xff : 0);
  }
}
