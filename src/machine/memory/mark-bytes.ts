import { ALL_BYTES_UNSET } from "../../ir/value-checks.ts";

const EVERY_BYTE = 0x01010101;

/** One mark (ir/value-checks.ts) for each byte of an allocation, or of a frame's slots. */
export class Marks {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** Each byte holds its mark XOR this one, so that a large allocation costs no memory until it is written. */
  readonly base: number;
  /** Nothing is counted for a frame, whose marks stay. */
  unsetBytes: number;

  constructor(bytes: Uint8Array, base: number, unsetBytes: number) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.base = base;
    this.unsetBytes = unsetBytes;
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
    this.unsetBytes += Number(mark !== 0) - Number(this.bytes[at] !== this.base);
    this.bytes[at] = mark ^ this.base;
  }

  setValue(at: number, size: number, mark: number): void {
    if (mark === 0 && this.hold(at, size, 0)) return;
    for (let byte = 0; byte < size; byte++) this.setByte(at + byte, mark & (0x100 << byte) ? mark & 0xff : 0);
  }
}
