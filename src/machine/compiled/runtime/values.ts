// Initcheck's bits of written bytes, and the marks of unset bytes (ir/value-checks.ts), over a range of offsets.
import { COUNT_BYTES } from "./layout";
import { remember } from "./undo";

/** Within the group of 64 that holds `from`. */
function bitsBetween(from: u32, to: u32): u64 {
  return (<u64>-1 >>> <u64>(64 - min(to - from, 64))) << (<u64>(from & 63));
}

export function areWritten(bits: usize, from: u32, to: u32): bool {
  for (let at = from; at < to; at = (at | 63) + 1)
    if (inline.always(bitsBetween(at, to)) & ~load<u64>(bits + ((at >>> 6) << 3))) return false;
  return true;
}

export function setWritten(bits: usize, from: u32, to: u32, mayBeUndone: bool): void {
  let count = 0;
  for (let at = from; at < to; at = (at | 63) + 1) {
    const word = bits + ((at >>> 6) << 3);
    const fresh = inline.always(bitsBetween(at, to)) & ~load<u64>(word);
    if (!fresh) continue;
    if (mayBeUndone) inline.always(remember(word, 8));
    store<u64>(word, load<u64>(word) | fresh);
    count += <i32>popcnt(fresh);
  }
  if (count === 0) return;
  if (mayBeUndone) inline.always(remember(bits - COUNT_BYTES, 4));
  store<i32>(bits - COUNT_BYTES, load<i32>(bits - COUNT_BYTES) - count);
}

/** `set` is the byte that stands for having a value. */
export function countUnset(marks: usize, size: u32, set: u8): i32 {
  let count = 0;
  for (let at: u32 = 0; at < size; at += 16) {
    const unset = i8x16.bitmask(i8x16.ne(v128.load(marks + at), i8x16.splat(set)));
    count += popcnt(unset & ((1 << min(size - at, 16)) - 1));
  }
  return count;
}

export function fillBytes(address: usize, size: u32, byte: u8): void {
  let at: u32 = 0;
  for (; at + 4 <= size; at += 4) store<u32>(address + at, <u32>byte * 0x01010101);
  for (; at < size; at++) store<u8>(address + at, byte);
}
