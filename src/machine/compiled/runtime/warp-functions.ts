// Shuffles, votes and `__syncwarp`, where all the lanes that they name are there already. The first operand is the mask.
import { lanesLikeFirst } from "./access";
import { beginWarpEpoch, warp } from "./blocks";
import { giveUp } from "./callers";
import {
  HOLDING,
  OPERANDS,
  PLANE,
  REDUCE_ADD,
  REDUCE_AND,
  REDUCE_MAX,
  REDUCE_MAX_UNSIGNED,
  REDUCE_MIN,
  REDUCE_MIN_UNSIGNED,
  REDUCE_OR,
  SHUFFLE_DOWN,
  SHUFFLE_INDEX,
  SHUFFLE_UP,
  TRACED_FENCE,
  TRACED_SYNCWARP,
  UNUSUAL,
  VOTE_ALL,
  VOTE_ANY,
  VOTE_BALLOT,
  VOTE_UNIFORM,
  WARP_ALIVE,
  WARP_EXISTING,
} from "./layout";
import { addWarpEvent, isTracing } from "./trace";

function operand(index: u32, lane: u32): i32 {
  return load<i32>(index * PLANE + 4 * lane, OPERANDS);
}

function setOperand(index: u32, lane: u32, value: i32): void {
  store<i32>(index * PLANE + 4 * lane, value, OPERANDS);
}

/** The lanes that meet the first of these. */
function nextGroup(lanes: u32): u32 {
  const group = lanesLikeFirst(OPERANDS, lanes);
  if ((<u32>operand(0, ctz(lanes)) & load<u32>(warp, WARP_ALIVE)) !== group) giveUp(UNUSUAL);
  return group;
}

export function syncWarp(lanes: u32): void {
  for (let rest = lanes; rest;) {
    const group = nextGroup(rest);
    if (group === load<u32>(warp, WARP_EXISTING)) beginWarpEpoch();
    if (isTracing) addWarpEvent(TRACED_SYNCWARP, group, warp);
    rest &= ~group;
  }
}

/** Unless it is traced, a block shares memory only across barriers, and so a fence has nothing to order. */
export function fence(lanes: u32): void {
  if (isTracing) addWarpEvent(TRACED_FENCE, lanes, warp);
}

function sourceOf(mode: i32, lane: i32, by: i32, width: i32): i32 {
  const first = lane & -width;
  const last = first + width - 1;
  if (mode === SHUFFLE_INDEX) return first | (by & (width - 1));
  if (mode === SHUFFLE_UP) return lane - by >= first ? lane - by : lane;
  const source = mode === SHUFFLE_DOWN ? lane + by : lane ^ by;
  return source <= last ? source : lane;
}

/** The operands are the mask, the distance, the width and up to three words. */
export function shuffle(lanes: u32, mode: i32, words: u32): void {
  for (let rest = lanes; rest;) {
    const group = nextGroup(rest);
    rest &= ~group;
    for (let left = group; left; left &= left - 1) {
      const lane = ctz(left);
      const width = operand(2, lane);
      const source = sourceOf(mode, lane, operand(1, lane) & 31, width);
      if (popcnt(width) !== 1 || <u32>width > 32 || !((group >>> source) & 1)) giveUp(UNUSUAL);
      for (let word: u32 = 0; word < words; word++) setOperand(word, lane, operand(3 + word, source));
    }
  }
}

function lanesWhereTrue(index: u32, lanes: u32): u32 {
  let holding: u32 = 0;
  for (let lane: u32 = 0; lane < 32; lane += 4)
    holding |= i32x4.bitmask(i32x4.ne(v128.load(index * PLANE + 4 * lane, OPERANDS), i32x4.splat(0))) << lane;
  return holding & lanes;
}

function reduced(mode: i32, a: i32, b: i32): i32 {
  switch (mode) {
    case REDUCE_ADD:
      return a + b;
    case REDUCE_MIN:
      return min(a, b);
    case REDUCE_MAX:
      return max(a, b);
    case REDUCE_MIN_UNSIGNED:
      return min<u32>(a, b);
    case REDUCE_MAX_UNSIGNED:
      return max<u32>(a, b);
    case REDUCE_AND:
      return a & b;
    case REDUCE_OR:
      return a | b;
    default:
      return a ^ b;
  }
}

function resultFor(group: u32, mode: i32): i32 {
  if (mode === VOTE_BALLOT) return lanesWhereTrue(1, group);
  if (mode === VOTE_ANY) return i32(lanesWhereTrue(1, group) !== 0);
  if (mode === VOTE_ALL) return i32(lanesWhereTrue(1, group) === group);
  if (mode === VOTE_UNIFORM) return resultFor(group, VOTE_ALL) | (resultFor(group, VOTE_ANY) ^ 1);
  let result = operand(1, ctz(group));
  for (let left = group & (group - 1); left; left &= left - 1) result = reduced(mode, result, operand(1, ctz(left)));
  return result;
}

/** A vote or a reduction of the second operand. */
export function combine(lanes: u32, mode: i32): void {
  for (let rest = lanes; rest;) {
    const group = nextGroup(rest);
    rest &= ~group;
    const result = resultFor(group, mode);
    for (let left = group; left; left &= left - 1) setOperand(0, ctz(left), result);
  }
}

/** The operands are the mask and the two halves of a value. */
export function match(lanes: u32, needsAll: bool): void {
  for (let rest = lanes; rest;) {
    const group = nextGroup(rest);
    rest &= ~group;
    for (let unmatched = group; unmatched;) {
      const peers = lanesLikeFirst(OPERANDS + PLANE, unmatched) & lanesLikeFirst(OPERANDS + 2 * PLANE, unmatched);
      unmatched &= ~peers;
      for (let left = peers; left; left &= left - 1) setOperand(0, ctz(left), needsAll && peers !== group ? 0 : peers);
    }
  }
}

/** Counts the predicates of a barrier such as `__syncthreads_count`. */
export function countHolding(lanes: u32): void {
  store<u32>(HOLDING, load<u32>(HOLDING) + popcnt(lanesWhereTrue(0, lanes)));
}
