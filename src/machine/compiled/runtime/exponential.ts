// `expf` for a whole warp. It is the commonest function in kernels, and a call of JavaScript for each lane is slow.
import { OPERANDS, PLANE } from "./layout";

/** For doubles between -87 and 88. The error is a few units in the last place. */
function exponential(x: v128): v128 {
  // Adding this rounds to a whole number, and leaves that in the lowest bits.
  const shifter = f64x2.splat(6755399441055744);
  const shifted = f64x2.add(f64x2.mul(x, f64x2.splat(1.4426950408889634)), shifter);
  const whole = f64x2.sub(shifted, shifter);
  const high = f64x2.sub(x, f64x2.mul(whole, f64x2.splat(0.6931471803691238)));
  const rest = f64x2.sub(high, f64x2.mul(whole, f64x2.splat(1.9082149292705877e-10)));
  const square = f64x2.mul(rest, rest);
  // Taylor's series, as two chains that can run side by side.
  let even = f64x2.add(f64x2.mul(square, f64x2.splat(1.0 / 479001600)), f64x2.splat(1.0 / 3628800));
  let odd = f64x2.add(f64x2.mul(square, f64x2.splat(1.0 / 39916800)), f64x2.splat(1.0 / 362880));
  even = f64x2.add(f64x2.mul(square, even), f64x2.splat(1.0 / 40320));
  odd = f64x2.add(f64x2.mul(square, odd), f64x2.splat(1.0 / 5040));
  even = f64x2.add(f64x2.mul(square, even), f64x2.splat(1.0 / 720));
  odd = f64x2.add(f64x2.mul(square, odd), f64x2.splat(1.0 / 120));
  even = f64x2.add(f64x2.mul(square, even), f64x2.splat(1.0 / 24));
  odd = f64x2.add(f64x2.mul(square, odd), f64x2.splat(1.0 / 6));
  even = f64x2.add(f64x2.mul(square, even), f64x2.splat(0.5));
  const above = f64x2.add(rest, f64x2.mul(square, f64x2.add(even, f64x2.mul(rest, odd))));
  return i64x2.add(f64x2.add(above, f64x2.splat(1)), i64x2.shl(shifted, 52));
}

/** Replaces the first plane of the operands. Gives the lanes that it has left alone, because it cannot be sure of their rounding. */
export function exponentials(lanes: u32): u32 {
  let unsure: u32 = 0;
  for (let at = 0; at < PLANE; at += 16) {
    const x = v128.load(at, OPERANDS);
    const first = inline.always(exponential(f64x2.promote_low_f32x4(x)));
    const second = inline.always(exponential(f64x2.promote_low_f32x4(v128.shuffle<u64>(x, x, 1, 1))));
    // A float has 29 bits fewer than a double. Halfway between two floats, those are a 1 and then zeros.
    const dropped = v128.and(v128.shuffle<u32>(first, second, 0, 2, 4, 6), i32x4.splat(0x1fffffff));
    const isClear = i32x4.gt_s(i32x4.abs(i32x4.sub(dropped, i32x4.splat(0x10000000))), i32x4.splat(64));
    const isSure = v128.and(isClear, f32x4.lt(f32x4.abs(x), f32x4.splat(87)));
    const floats = v128.shuffle<u64>(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(second), 0, 2);
    v128.store(at, v128.bitselect(floats, x, isSure), OPERANDS);
    unsure |= (i32x4.bitmask(isSure) ^ 15) << (at >>> 2);
  }
  return unsure & lanes;
}
