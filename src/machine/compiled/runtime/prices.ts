// The rules of counting/request-costs.ts once more, for the common requests only. Where every warp has a new pattern, as
// in a gather, asking JavaScript each time would take several times as long as the kernel itself.
import { LANE_VECTORS, MEMO_BANKS, MEMO_KEYS, PLANE, SIMPLE_ATOMIC, SIMPLE_EXCESS_SHIFT, SIMPLE_WIDTH } from "./layout";

/**
 * Puts the start of each lane's aligned piece of `bytes` into the plane `keys`, and gives one lane for each different
 * piece. Idle lanes take the piece of an active one.
 */
function distinctLanes(keys: usize, offsets: usize, lanes: u32, bytes: i32): u32 {
  const spare = v128.load32_splat(offsets + 4 * ctz(lanes));
  let repeated: u32 = 0;
  for (let at = 0; at < PLANE; at += 16) {
    const active = v128.load(((lanes >>> (at >> 2)) & 15) << 4, LANE_VECTORS);
    const a = v128.and(v128.bitselect(v128.load(offsets + at), spare, active), i32x4.splat(-bytes));
    v128.store(keys + at, a);
    // Lane n of these has the key of the lane that is 1, 2 or 3 before it, going round.
    const b = i32x4.shuffle(a, a, 3, 0, 1, 2);
    const c = i32x4.shuffle(a, a, 2, 3, 0, 1);
    const d = i32x4.shuffle(a, a, 1, 2, 3, 0);
    let seen = i32x4.splat(0);
    let seenB = seen;
    let seenC = seen;
    let seenD = seen;
    for (let earlier = 0; earlier < at; earlier += 16) {
      const others = v128.load(keys + earlier);
      seen = v128.or(seen, i32x4.eq(a, others));
      seenB = v128.or(seenB, i32x4.eq(b, others));
      seenC = v128.or(seenC, i32x4.eq(c, others));
      seenD = v128.or(seenD, i32x4.eq(d, others));
    }
    seen = v128.or(seen, i32x4.shuffle(seenB, seenB, 1, 2, 3, 0));
    seen = v128.or(seen, i32x4.shuffle(seenC, seenC, 2, 3, 0, 1));
    seen = v128.or(seen, i32x4.shuffle(seenD, seenD, 3, 0, 1, 2));
    const withinFour =
      (i32x4.bitmask(i32x4.eq(a, b)) & 14) | (i32x4.bitmask(i32x4.eq(a, c)) & 12) | (i32x4.bitmask(i32x4.eq(a, d)) & 8);
    repeated |= (i32x4.bitmask(seen) | withinFour) << (at >> 2);
  }
  return ~repeated;
}

function fullestBank(memo: usize, words: u32): u32 {
  v128.store(memo, i32x4.splat(0), MEMO_BANKS);
  v128.store(memo + 16, i32x4.splat(0), MEMO_BANKS);
  let most: u32 = 0;
  for (let rest = words; rest; rest &= rest - 1) {
    const bank = memo + ((load<u32>(memo + 4 * ctz(rest), MEMO_KEYS) >>> 2) & 31);
    const count = <u32>load<u8>(bank, MEMO_BANKS) + 1;
    store<u8>(bank, count, MEMO_BANKS);
    most = max(most, count);
  }
  return most;
}

/** As `priceRequest`, which gave `simple`. False if that must be asked after all, since this request is the worst so far. */
export function priceSimply(memo: usize, simple: i32, isShared: i32, offsets: usize, lanes: u32, answer: usize): bool {
  const keys = memo + MEMO_KEYS;
  const width = simple & SIMPLE_WIDTH;
  let cost = 0;
  let pieces = 0;
  if (!(simple & SIMPLE_ATOMIC)) {
    const distinct = distinctLanes(keys, offsets, lanes, isShared ? 4 : 32);
    pieces = popcnt(distinct);
    cost = isShared ? fullestBank(memo, distinct) : pieces;
  }
  const arePiecesElements = pieces === <i32>popcnt(lanes) || (pieces > 0 && isShared !== 0 && width === 4);
  const bytes = width * (arePiecesElements ? pieces : <i32>popcnt(distinctLanes(keys, offsets, lanes, width)));
  const least = simple & SIMPLE_ATOMIC ? 0 : isShared ? 1 : (bytes + 31) >> 5;
  store<i32>(answer, 1);
  store<i32>(answer, cost, 4);
  store<i32>(answer, least, 8);
  store<i32>(answer, bytes, 12);
  return cost - least <= simple >> SIMPLE_EXCESS_SHIFT;
}
