// The host's accesses that its generated code does not make itself. Where these give 0, nothing has been changed, and
// the interpreter makes the access.
import { lendToHost } from "./callers";
import {
  COUNT_BYTES,
  HOST_ADDRESS,
  HOST_IS_WRITABLE,
  HOST_LOAN_MASK,
  HOST_LOAN_SHIFT,
  HOST_LOANS,
  HOST_MARKS,
  HOST_POINTER,
  HOST_SET_MARK,
  HOST_SIZE,
  HOST_UNSET_COUNT,
  HOST_WRITTEN,
} from "./layout";
import { areWritten, countUnset, fillBytes, setWritten } from "./values";

function idOf(loan: usize): i32 {
  return load<i32>(loan, HOST_POINTER + 4);
}

function entryOf(id: i32): usize {
  return HOST_LOANS + ((id & HOST_LOAN_MASK) << HOST_LOAN_SHIFT);
}

export function borrowForHost(id: i32, writes: bool): void {
  if (idOf(entryOf(id)) !== id || (writes && !load<i32>(entryOf(id), HOST_IS_WRITABLE))) lendToHost(id, writes);
}

function loanFor(id: i32, offset: u32, size: u32, writes: bool): usize {
  inline.always(borrowForHost(id, writes));
  const loan = entryOf(id);
  const room = load<u32>(loan, HOST_SIZE);
  if (idOf(loan) !== id || id === 0 || offset > room || size > room - offset) return 0;
  if (writes) return load<i32>(loan, HOST_IS_WRITABLE) ? loan : 0;
  const bits = load<usize>(loan, HOST_WRITTEN);
  return bits && !areWritten(bits, offset, offset + size) ? 0 : loan;
}

function unsetIn(loan: usize, offset: u32, size: u32): i32 {
  const marks = load<usize>(loan, HOST_MARKS);
  return marks ? inline.always(countUnset(marks + offset, size, load<u8>(loan, HOST_SET_MARK))) : 0;
}

/** Once every byte has been written or has a value, the loan is renewed without its bits or its marks. */
function noteWrite(loan: usize, offset: u32, size: u32, newlyUnset: i32): void {
  const bits = load<usize>(loan, HOST_WRITTEN);
  const count = load<usize>(loan, HOST_UNSET_COUNT);
  if (bits) inline.always(setWritten(bits, offset, offset + size, false));
  if (count) store<i32>(count, load<i32>(count) + newlyUnset);
  if ((count && load<i32>(count) === 0) || (bits && load<i32>(bits - COUNT_BYTES) === 0)) lendToHost(idOf(loan), true);
}

/** Gives the address to load from. */
export function hostLoad(id: i32, offset: u32, size: u32, mustBeSet: bool): usize {
  const loan = loanFor(id, offset, size, false);
  return !loan || (mustBeSet && unsetIn(loan, offset, size)) ? 0 : load<usize>(loan, HOST_ADDRESS) + offset;
}

/** Gives the address to store a value at. */
export function hostStore(id: i32, offset: u32, size: u32): usize {
  const loan = inline.always(loanFor(id, offset, size, true));
  if (!loan) return 0;
  const unset = inline.always(unsetIn(loan, offset, size));
  if (unset) inline.always(fillBytes(load<usize>(loan, HOST_MARKS) + offset, size, load<u8>(loan, HOST_SET_MARK)));
  inline.always(noteWrite(loan, offset, size, -unset));
  return load<usize>(loan, HOST_ADDRESS) + offset;
}

export function hostZero(id: i32, offset: u32, size: u32): bool {
  const address = hostStore(id, offset, size);
  if (address) fillBytes(address, size, 0);
  return address !== 0;
}

export function hostUnset(id: i32, offset: u32, size: u32, mark: u8): bool {
  const loan = loanFor(id, offset, size, true);
  // Only a slot has marks and no count of them.
  if (!loan || !load<usize>(loan, HOST_MARKS) || load<usize>(loan, HOST_UNSET_COUNT)) return false;
  fillBytes(load<usize>(loan, HOST_MARKS) + offset, size, mark);
  return true;
}

export function hostCopy(toId: i32, toOffset: u32, fromId: i32, fromOffset: u32, size: u32): bool {
  const source = loanFor(fromId, fromOffset, size, false);
  if (!source) return false;
  // The target's loan may take the place of the source's.
  const from = load<usize>(source, HOST_ADDRESS) + fromOffset;
  const fromMarks = load<usize>(source, HOST_MARKS) + fromOffset;
  const fromSet = load<u8>(source, HOST_SET_MARK);
  const unset = unsetIn(source, fromOffset, size);
  let to: usize;
  if (unset) {
    const target = loanFor(toId, toOffset, size, true);
    if (!target || !load<usize>(target, HOST_MARKS)) return false;
    const before = unsetIn(target, toOffset, size);
    const toMarks = load<usize>(target, HOST_MARKS) + toOffset;
    const toSet = load<u8>(target, HOST_SET_MARK);
    for (let at: u32 = 0; at < size; at++) store<u8>(toMarks + at, load<u8>(fromMarks + at) ^ fromSet ^ toSet);
    to = load<usize>(target, HOST_ADDRESS) + toOffset;
    noteWrite(target, toOffset, size, unset - before);
  } else to = hostStore(toId, toOffset, size);
  if (!to) return false;
  let at: u32 = 0;
  for (; at + 4 <= size; at += 4) store<u32>(to + at, load<u32>(from + at));
  for (; at < size; at++) store<u8>(to + at, load<u8>(from + at));
  return true;
}
