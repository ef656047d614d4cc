// A warp's stores and atomics, and those of its loads that the generated code does not make itself.
import { update } from "./atomics";
import { giveUp, lend, refuseWrite } from "./callers";
import { checkChange, checkLoad, linkedLanes, runLength, traceAccess, withoutRun } from "./checks";
import {
  ACCESS_IDS,
  ACCESS_OFFSETS,
  ACCESS_VALUES,
  ATOMIC_CAS,
  ATOMIC_LOAD,
  EVENT_BYTES,
  EVENT_FAILED,
  EVENT_UNCHANGED,
  IS_SHARED,
  IS_TRACED,
  IS_WRITABLE,
  LANE_FOUND,
  LANE_LEFT,
  LANE_RECORD_BYTES,
  LOAD,
  LOAN_ADDRESS,
  LOAN_CHECKS_LOADS,
  LOAN_FLAGS,
  LOAN_INDEX,
  LOAN_INDEX_MASK,
  LOAN_SIZE,
  PLANE,
  STORE,
  UNUSUAL,
  UPDATES,
  WRITES,
} from "./layout";
import { copy64, remember } from "./undo";

export function loanOf(id: i32): usize {
  const entry = LOAN_INDEX + ((id & LOAN_INDEX_MASK) << 3);
  if (load<i32>(entry) !== id) {
    store<usize>(entry, lend(id), 4);
    store<i32>(entry, id);
  }
  return load<usize>(entry, 4);
}

function checkBounds(loan: usize, lanes: u32, linked: u32, size: u32, align: u32): void {
  const last = load<i32>(loan, LOAN_SIZE) - size;
  if (last < 0) giveUp(UNUSUAL);
  const first = ctz(lanes);
  const length = runLength(linked, first);
  if (withoutRun(lanes, first, length) === 0) {
    const offset = load<u32>(4 * first, ACCESS_OFFSETS);
    if (offset > <u32>last || offset + (length - 1) * size > <u32>last || offset & (align - 1)) giveUp(UNUSUAL);
    return;
  }
  const highest = i32x4.splat(last & -align);
  const aligned = i32x4.splat(-align);
  let valid: u32 = 0;
  for (let lane = 0; lane < 32; lane += 4) {
    const offsets = v128.load(4 * lane, ACCESS_OFFSETS);
    valid |= i32x4.bitmask(i32x4.eq(i32x4.min_u(v128.and(offsets, aligned), highest), offsets)) << lane;
  }
  if (lanes & ~valid) giveUp(UNUSUAL);
}

/** The lanes that have the same word as the first of them in this plane. */
export function lanesLikeFirst(plane: usize, lanes: u32): u32 {
  const first = v128.load32_splat(plane + 4 * ctz(lanes));
  let alike: u32 = 0;
  for (let lane = 0; lane < 32; lane += 4) alike |= i32x4.bitmask(i32x4.eq(v128.load(plane + 4 * lane), first)) << lane;
  return alike & lanes;
}

function loadLanes(base: usize, lanes: u32, size: u32): void {
  for (let rest = lanes; rest; rest &= rest - 1) {
    const lane = ctz(rest) << 2;
    const address = base + load<u32>(lane, ACCESS_OFFSETS);
    for (let at: u32 = 0; at < size; at += 4)
      store<i32>(lane + at * (PLANE / 4), load<i32>(address + at), ACCESS_VALUES);
  }
}

/** For `length` lanes that lie side by side from `address` on. */
export function storeRun(address: usize, lane: u32, length: u32, size: u32, mayBeUndone: bool): void {
  let value = ACCESS_VALUES + 4 * lane;
  const end = address + length * size;
  if (mayBeUndone) inline.always(remember(address, length * size));
  if (size === 4) {
    for (; address + 64 <= end; address += 64, value += 64) inline.always(copy64(address, value));
    for (; address + 16 <= end; address += 16, value += 16) v128.store(address, v128.load(value));
  }
  for (; address < end; address += size, value += 4) {
    if (size === 1) store<u8>(address, load<u8>(value));
    else if (size === 2) store<u16>(address, load<u16>(value));
    else for (let at: u32 = 0; at < size; at += 4) store<i32>(address + at, load<i32>(value + at * (PLANE / 4)));
  }
}

function storeLanes(base: usize, lanes: u32, linked: u32, size: u32, mayBeUndone: bool): void {
  for (let rest = lanes; rest;) {
    const lane = ctz(rest);
    const length = runLength(linked, lane);
    rest = withoutRun(rest, lane, length);
    inline.always(storeRun(base + load<u32>(4 * lane, ACCESS_OFFSETS), lane, length, size, mayBeUndone));
  }
}

/** As `WarpAccess` gives the bytes of a value. Of a struct it gives only the first. */
function valueAt(address: usize, size: u32): u64 {
  return size === 1
    ? load<u8>(address)
    : size === 2
      ? load<u16>(address)
      : size === 4
        ? load<u32>(address)
        : load<u64>(address);
}

function wouldChange(address: usize, lane: u32, size: u32): bool {
  const value = ACCESS_VALUES + 4 * lane;
  if (size < 4) return valueAt(address, size) !== valueAt(value, size);
  for (let at: u32 = 0; at < size; at += 4)
    if (load<u32>(address + at) !== load<u32>(value + at * (PLANE / 4))) return true;
  return false;
}

/** One lane at a time, to see what each finds and changes. */
function changeTraced(loan: usize, lanes: u32, size: u32, action: i32): void {
  const base = load<usize>(loan, LOAN_ADDRESS);
  const event = traceAccess(loan, ACCESS_OFFSETS, lanes);
  let unchanged: u32 = 0;
  let failed: u32 = 0;
  let record = event + EVENT_BYTES;
  for (let rest = lanes; rest; rest &= rest - 1, record += LANE_RECORD_BYTES) {
    const lane = ctz(rest);
    const address = base + load<u32>(record);
    const found = valueAt(address, size);
    store<u64>(record, found, LANE_FOUND);
    if (action === STORE) {
      if (!wouldChange(address, lane, size)) unchanged |= 1 << lane;
      storeLanes(base, 1 << lane, 0, size, true);
      continue;
    }
    const expected = ACCESS_VALUES + 2 * PLANE + 4 * lane;
    const differs =
      <u32>found !== load<u32>(expected) || (size === 8 && <u32>(found >>> 32) !== load<u32>(expected, PLANE));
    if (action === ATOMIC_LOAD || (action === ATOMIC_CAS && differs)) failed |= 1 << lane;
    update(base, 1 << lane, size, action, true);
    if (valueAt(address, size) === found) unchanged |= 1 << lane;
  }
  for (let each = event + EVENT_BYTES; each < record; each += LANE_RECORD_BYTES)
    store<u64>(each, valueAt(base + load<u32>(each), size), LANE_LEFT);
  store<u32>(event, unchanged, EVENT_UNCHANGED);
  store<u32>(event, failed, EVENT_FAILED);
}

/**
 * Makes an access to one allocation, with its operands in the `ACCESS` planes. `size` is 1, 2 or a multiple of 4. A load
 * of less than a word leaves other bytes above its own. `isBlockScoped` is for atomics such as `atomicAdd_block`.
 */
export function access(id: i32, lanes: u32, size: u32, align: u32, action: i32, isBlockScoped: bool): void {
  const loan = inline.always(loanOf(id));
  const base = load<usize>(loan, LOAN_ADDRESS);
  const flags = load<i32>(loan, LOAN_FLAGS);
  const linked = inline.always(linkedLanes(ACCESS_OFFSETS, lanes, size));
  checkBounds(loan, lanes, linked, size, align);
  if (action === LOAD) {
    if (load<i32>(loan, LOAN_CHECKS_LOADS)) checkLoad(loan, ACCESS_OFFSETS, lanes, size, align, 0);
    loadLanes(base, lanes, size);
    return;
  }
  if (!(flags & IS_WRITABLE)) refuseWrite(loan);
  const kind = action === STORE ? WRITES : UPDATES;
  checkChange(loan, ACCESS_OFFSETS, lanes, linked, size, align, kind, isBlockScoped ? WRITES : kind);
  if (flags & IS_TRACED) changeTraced(loan, lanes, size, action);
  else if (action === STORE) inline.always(storeLanes(base, lanes, linked, size, !(flags & IS_SHARED)));
  else update(base, lanes, size, action, !(flags & IS_SHARED));
}

/** As `access`, where each lane has an id of its own in `ACCESS_IDS`. */
export function accessEach(lanes: u32, size: u32, align: u32, action: i32, isBlockScoped: bool): void {
  for (let rest = lanes; rest;) {
    const together = lanesLikeFirst(ACCESS_IDS, rest);
    access(load<i32>(4 * ctz(rest), ACCESS_IDS), together, size, align, action, isBlockScoped);
    rest &= ~together;
  }
}

/** Gives the word that all the lanes have in the first plane of the operands, or abandons the block. */
export function commonValue(lanes: u32): i32 {
  if (lanesLikeFirst(ACCESS_IDS, lanes) !== lanes) giveUp(UNUSUAL);
  return load<i32>(4 * ctz(lanes), ACCESS_IDS);
}

/** Sets whole words of a local array, for some lanes. */
export function fillPlanes(lanes: u32, first: usize, count: u32, word: i32): void {
  for (let plane = first; plane < first + count * PLANE; plane += PLANE) {
    if (lanes === u32.MAX_VALUE) for (let at = 0; at < PLANE; at += 16) v128.store(plane + at, i32x4.splat(word));
    else for (let rest = lanes; rest; rest &= rest - 1) store<i32>(plane + 4 * ctz(rest), word);
  }
}
