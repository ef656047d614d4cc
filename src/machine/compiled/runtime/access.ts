// A warp's stores and atomics, and those of its loads that the generated code does not make itself.
import { update } from "./atomics";
import { giveUp, lend } from "./callers";
import { checkAccess, checkLoad, linkedLanes, runLength, withoutRun } from "./checks";
import {
  ACCESS_IDS,
  ACCESS_OFFSETS,
  ACCESS_VALUES,
  IS_SHARED,
  IS_WRITABLE,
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
import { remember } from "./undo";

export function loanOf(id: i32): usize {
  const entry = LOAN_INDEX + ((id & LOAN_INDEX_MASK) << 3);
  if (load<i32>(entry) !== id) {
    store<usize>(entry, lend(id), 4);
    store<i32>(entry, id);
  }
  return load<usize>(entry, 4);
}

function checkBounds(loan: usize, lanes: u32, linked: u32, size: u32, align: u32): void {
  const room = load<u32>(loan, LOAN_SIZE);
  for (let rest = lanes; rest;) {
    const lane = ctz(rest);
    const length = runLength(linked, lane);
    rest = withoutRun(rest, lane, length);
    const offset = load<u32>(4 * lane, ACCESS_OFFSETS);
    if (offset > room || length * size > room - offset || offset & (align - 1)) giveUp(UNUSUAL);
  }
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

function storeLanes(base: usize, lanes: u32, linked: u32, size: u32, mayBeUndone: bool): void {
  for (let rest = lanes; rest;) {
    const lane = ctz(rest);
    const length = runLength(linked, lane);
    rest = withoutRun(rest, lane, length);
    let address = base + load<u32>(4 * lane, ACCESS_OFFSETS);
    let value = ACCESS_VALUES + 4 * lane;
    const end = address + length * size;
    if (mayBeUndone) inline.always(remember(address, length * size));
    if (size === 4) for (; address + 16 <= end; address += 16, value += 16) v128.store(address, v128.load(value));
    for (; address < end; address += size, value += 4) {
      if (size === 1) store<u8>(address, load<u8>(value));
      else if (size === 2) store<u16>(address, load<u16>(value));
      else for (let at: u32 = 0; at < size; at += 4) store<i32>(address + at, load<i32>(value + at * (PLANE / 4)));
    }
  }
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
    if (load<i32>(loan, LOAN_CHECKS_LOADS)) checkLoad(loan, ACCESS_OFFSETS, lanes, size, align);
    loadLanes(base, lanes, size);
    return;
  }
  if (!(flags & IS_WRITABLE)) giveUp(UNUSUAL);
  const kind = action === STORE ? WRITES : UPDATES;
  checkAccess(loan, ACCESS_OFFSETS, lanes, linked, size, align, kind, isBlockScoped ? WRITES : kind);
  if (action === STORE) storeLanes(base, lanes, linked, size, !(flags & IS_SHARED));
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
