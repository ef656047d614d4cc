// The checks of one warp's access. Lanes that follow one another in memory are checked as one range.
import { warp } from "./blocks";
import { giveUp, splitCells } from "./callers";
import {
  COUNT_BYTES,
  IS_SHARED,
  LOAN_CELL_SHIFT,
  LOAN_CHECKS_LOADS,
  LOAN_FLAGS,
  LOAN_MARKS,
  LOAN_OWNERS,
  LOAN_READ_RANGE,
  LOAN_SET_MARK,
  LOAN_UNWRITTEN_CELLS,
  LOAN_WRITE_RANGE,
  LOAN_WRITTEN,
  READS,
  RECORDS_READS,
  TRY_AGAIN,
  UNUSUAL,
  WARP_EPOCH,
  WARP_FIRST_THREAD,
  WAS_READ_UNRECORDED,
  WAS_WRITTEN,
  WRITES,
} from "./layout";
import { ownCell, ownerOf, ownFourCells } from "./owners";
import { doRacesMatter, ownFourSharedCells, ownSharedCell, sharedOwnerOf } from "./shared-owners";
import { remember } from "./undo";
import { areWritten, countUnset, fillBytes, setWritten } from "./values";

/** The lanes whose offset is `distance` less than the next lane's. Both lanes are in `lanes`. */
export function linkedLanes(offsets: usize, lanes: u32, distance: u32): u32 {
  const step = i32x4.splat(distance);
  let linked: u32 = 0;
  for (let lane = ctz(lanes) & 28; lane < 32 - clz(lanes); lane += 4) {
    const at = offsets + 4 * lane;
    linked |= i32x4.bitmask(i32x4.eq(i32x4.add(v128.load(at), step), v128.load(at, 4))) << lane;
  }
  return linked & lanes & (lanes >>> 1);
}

/** The number of lanes in the run that starts at `lane`. */
export function runLength(linked: u32, lane: u32): u32 {
  return ctz(~(linked >>> lane)) + 1;
}

export function withoutRun(lanes: u32, lane: u32, length: u32): u32 {
  return lanes & ((<u32>-2) << (lane + length - 1));
}

function cellShiftFor(loan: usize, size: u32, align: u32): u32 {
  if ((size | align) & 3 && load<u32>(loan, LOAN_CELL_SHIFT) !== 0) splitCells(loan);
  return load<u32>(loan, LOAN_CELL_SHIFT);
}

/** How many lanes four cells belong to, or 0 if they cannot be taken at once. */
function lanesInFourCells(cellsPerLane: u32): u32 {
  return cellsPerLane === 1 ? 4 : cellsPerLane === 2 ? 2 : cellsPerLane === 4 ? 1 : 0;
}

function laneOfEachCell(cellsPerLane: u32): v128 {
  return i32x4.shr_u(i32x4(0, 1, 2, 3), cellsPerLane >>> 1);
}

function checkShared(loan: usize, offsets: usize, lanes: u32, linked: u32, size: u32, align: u32, kind: u32): void {
  const shift = inline.always(cellShiftFor(loan, size, align));
  const cells = load<usize>(loan, LOAN_OWNERS);
  const perLane = size >>> shift;
  const together = inline.always(lanesInFourCells(perLane));
  const spread = i32x4.shl(inline.always(laneOfEachCell(perLane)), 5);
  const firstOwner = sharedOwnerOf(load<u32>(warp, WARP_EPOCH), load<u32>(warp, WARP_FIRST_THREAD));
  for (let rest = lanes; rest;) {
    let lane = ctz(rest);
    const end = lane + runLength(linked, lane);
    rest = withoutRun(rest, lane, end - lane);
    let cell = cells + ((load<u32>(offsets + 4 * lane) >>> shift) << 2);
    while (lane < end) {
      const owner = firstOwner + (lane << 5);
      if (
        together &&
        lane + together <= end &&
        inline.always(ownFourSharedCells(loan, cell, i32x4.add(i32x4.splat(owner), spread), kind))
      ) {
        lane += together;
        cell += 16;
        continue;
      }
      for (let count = perLane; count; count--, cell += 4) inline.always(ownSharedCell(loan, cell, owner, kind));
      lane++;
    }
  }
}

export function widenRange(loan: usize, from: u32, to: u32, kind: u32): void {
  const range = loan + (kind === READS ? LOAN_READ_RANGE : LOAN_WRITE_RANGE);
  store<u32>(range, min(load<u32>(range), from));
  store<u32>(range, max(load<u32>(range, 4), to), 4);
}

function checkOwners(loan: usize, offsets: usize, lanes: u32, linked: u32, size: u32, align: u32, kind: u32): void {
  const shift = inline.always(cellShiftFor(loan, size, align));
  const cells = load<usize>(loan, LOAN_OWNERS);
  const perLane = size >>> shift;
  const together = inline.always(lanesInFourCells(perLane));
  const spread = inline.always(laneOfEachCell(perLane));
  const firstOwner = inline.always(ownerOf(load<u32>(warp, WARP_FIRST_THREAD)));
  let lowest: u32 = u32.MAX_VALUE;
  let highest: u32 = 0;
  for (let rest = lanes; rest;) {
    let lane = ctz(rest);
    const end = lane + runLength(linked, lane);
    rest = withoutRun(rest, lane, end - lane);
    const offset = load<u32>(offsets + 4 * lane);
    lowest = min(lowest, offset);
    highest = max(highest, offset + (end - lane) * size);
    let cell = cells + ((offset >>> shift) << 2);
    while (lane < end) {
      const owner = firstOwner + lane;
      if (
        together &&
        lane + together <= end &&
        inline.always(ownFourCells(cell, i32x4.add(i32x4.splat(owner), spread), kind))
      ) {
        lane += together;
        cell += 16;
        continue;
      }
      for (let count = perLane; count; count--, cell += 4) inline.always(ownCell(cell, owner, kind));
      lane++;
    }
  }
  inline.always(widenRange(loan, lowest, highest, kind));
}

/** What is read must have been written and must have a value. What is written has both from now on. */
function checkValues(loan: usize, offsets: usize, lanes: u32, linked: u32, size: u32, kind: u32): void {
  const bits = load<usize>(loan, LOAN_WRITTEN);
  const marks = load<usize>(loan, LOAN_MARKS);
  const set = load<u8>(loan, LOAN_SET_MARK);
  for (let rest = lanes; rest;) {
    const lane = ctz(rest);
    const length = runLength(linked, lane);
    rest = withoutRun(rest, lane, length);
    const from = load<u32>(offsets + 4 * lane);
    const bytes = length * size;
    const unset = marks ? countUnset(marks + from, bytes, set) : 0;
    if (kind !== WRITES) {
      if (unset || (bits && !inline.always(areWritten(bits, from, from + bytes)))) giveUp(UNUSUAL);
      continue;
    }
    if (bits) inline.always(setWritten(bits, from, from + bytes, true));
    if (!unset) continue;
    remember(marks + from, bytes);
    remember(marks - COUNT_BYTES, 4);
    fillBytes(marks + from, bytes, set);
    store<i32>(marks - COUNT_BYTES, load<i32>(marks - COUNT_BYTES) - unset);
  }
  if (bits && load<i32>(bits - COUNT_BYTES) === 0) store<usize>(loan, 0, LOAN_WRITTEN);
}

/** For an access that is within bounds. `record` is `kind`, or `WRITES` where nobody else may access the same bytes. */
export function checkAccess(
  loan: usize,
  offsets: usize,
  lanes: u32,
  linked: u32,
  size: u32,
  align: u32,
  kind: u32,
  record: u32,
): void {
  const flags = load<i32>(loan, LOAN_FLAGS);
  if (flags & IS_SHARED) {
    if (kind !== READS) {
      if (flags & WAS_READ_UNRECORDED) {
        store<i32>(loan, flags | RECORDS_READS, LOAN_FLAGS);
        giveUp(TRY_AGAIN);
      }
      store<i32>(loan, flags | WAS_WRITTEN, LOAN_FLAGS);
    }
    checkShared(loan, offsets, lanes, linked, size, align, kind);
    return;
  }
  if (load<usize>(loan, LOAN_OWNERS)) checkOwners(loan, offsets, lanes, linked, size, align, record);
  if (load<usize>(loan, LOAN_WRITTEN) | load<usize>(loan, LOAN_MARKS))
    checkValues(loan, offsets, lanes, linked, size, kind);
}

/** For loads that the generated code has made within bounds, from a loan that `LOAN_CHECKS_LOADS`. */
export function checkLoad(loan: usize, offsets: usize, lanes: u32, size: u32, align: u32): void {
  const flags = load<i32>(loan, LOAN_FLAGS);
  if (flags & IS_SHARED && load<i32>(loan, LOAN_UNWRITTEN_CELLS) === 0) {
    // Until the next barrier, reads of it can only race with a write that has not come yet, and mostly never does.
    if (!(flags & (WAS_WRITTEN | RECORDS_READS)) || !doRacesMatter()) {
      if (doRacesMatter()) store<i32>(loan, flags | WAS_READ_UNRECORDED, LOAN_FLAGS);
      store<i32>(loan, 0, LOAN_CHECKS_LOADS);
      return;
    }
  }
  const linked = inline.always(linkedLanes(offsets, lanes, size));
  let checked = lanes;
  if (!linked) {
    // Of lanes that read the same bytes, the first two stand for all.
    const repeated = linkedLanes(offsets, lanes, 0) << 1;
    checked &= ~(repeated & (repeated << 1));
  }
  checkAccess(loan, offsets, checked, linked, size, align, READS, READS);
}
