// What the running block has overwritten outside itself, so that the block can be taken back.
// An entry is the old bytes, padded to 16, then their address and their number.
import { growUndoLog } from "./callers";

let start: usize = 0;
let end: usize = 0;
let next: usize = 0;
let isComplete = true;

/** The entries move there. */
export function provideUndoLog(address: usize, size: usize): void {
  memory.copy(address, start, next - start);
  next = address + (next - start);
  start = address;
  end = address + size;
}

function makeRoom(bytes: usize): bool {
  if (isComplete) growUndoLog(next - start + bytes);
  isComplete = isComplete && end - next >= bytes;
  return isComplete;
}

export function copy64(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

export function remember(address: usize, size: usize): void {
  const padded = (size + 15) & ~15;
  if (end - next < padded + 8 && !makeRoom(padded + 8)) return;
  const entry = next;
  let at: usize = 0;
  for (; at + 64 <= padded; at += 64) inline.always(copy64(entry + at, address + at));
  for (; at < padded; at += 16) v128.store(entry + at, v128.load(address + at));
  store<usize>(entry + padded, address);
  store<usize>(entry + padded, size, 4);
  next = entry + padded + 8;
}

export function forget(): void {
  next = start;
  isComplete = true;
}

/** Whether memory may now differ from what the block found. */
export function hasChangedMemory(): bool {
  for (let entry = next; entry > start;) {
    const size = load<usize>(entry - 4);
    const address = load<usize>(entry - 8);
    entry -= ((size + 15) & ~15) + 8;
    for (let at: usize = 0; at < size; at += 16) {
      const differing = i8x16.bitmask(i8x16.ne(v128.load(entry + at), v128.load(address + at)));
      if (differing & ((1 << (<i32>min<usize>(size - at, 16))) - 1)) return true;
    }
  }
  return !isComplete;
}

/** False if the block wrote more than the log holds. */
export function undo(): bool {
  if (!isComplete) return false;
  while (next > start) {
    const size = load<usize>(next - 4);
    const address = load<usize>(next - 8);
    next -= ((size + 15) & ~15) + 8;
    memory.copy(address, next, size);
  }
  return true;
}
