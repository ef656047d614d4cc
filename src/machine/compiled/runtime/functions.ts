// The commonest `float` functions of kernels, for a whole warp, since a call of JavaScript for each lane is slow. They are
// worked out in doubles, to a few units in the last place. Mostly that settles which float the interpreter would give.
import { COSINE, EXPONENTIAL, LOGARITHM, OPERANDS, PLANE } from "./layout";

/** Adding this rounds to a whole number, and leaves that in the lowest bits. */
const SHIFTER = 6755399441055744.0;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

function times(a: v128, b: f64): v128 {
  return f64x2.mul(a, f64x2.splat(b));
}

/** `a + b x + c x^2 + d x^3` */
function cubic(x: v128, square: v128, a: f64, b: f64, c: f64, d: f64): v128 {
  const upper = f64x2.add(f64x2.splat(c), inline.always(times(x, d)));
  return f64x2.add(f64x2.add(f64x2.splat(a), inline.always(times(x, b))), f64x2.mul(square, upper));
}

/** For `x` between -87 and 87. */
function exponential(x: v128): v128 {
  const shifted = f64x2.add(times(x, 1.4426950408889634), f64x2.splat(SHIFTER));
  const whole = f64x2.sub(shifted, f64x2.splat(SHIFTER));
  const rest = f64x2.sub(f64x2.sub(x, times(whole, LN2_HIGH)), times(whole, LN2_LOW));
  const square = f64x2.mul(rest, rest);
  const fourth = f64x2.mul(square, square);
  const low = inline.always(cubic(rest, square, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24));
  const middle = inline.always(cubic(rest, square, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320));
  const high = inline.always(cubic(rest, square, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600));
  const series = f64x2.add(low, f64x2.mul(fourth, f64x2.add(middle, f64x2.mul(fourth, high))));
  return i64x2.add(f64x2.add(f64x2.mul(rest, series), f64x2.splat(1)), i64x2.shl(shifted, 52));
}

/** For normal numbers above 0. With `x = m 2^e` and `s = (m - 1) / (m + 1)`, it is `e ln 2 + 2 (s + s^3 / 3 + ...)`. */
function logarithm(x: v128): v128 {
  const exponent = i64x2.shr_s(i64x2.sub(x, f64x2.splat(0.7071067811865476)), 52);
  const whole = f64x2.sub(i64x2.add(exponent, f64x2.splat(SHIFTER)), f64x2.splat(SHIFTER));
  const mantissa = i64x2.sub(x, i64x2.shl(exponent, 52));
  const s = f64x2.div(f64x2.sub(mantissa, f64x2.splat(1)), f64x2.add(mantissa, f64x2.splat(1)));
  const z = f64x2.mul(s, s);
  const square = f64x2.mul(z, z);
  const fourth = f64x2.mul(square, square);
  const low = inline.always(cubic(z, square, 2, 2.0 / 3, 2.0 / 5, 2.0 / 7));
  const middle = inline.always(cubic(z, square, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15));
  const high = inline.always(cubic(z, square, 2.0 / 17, 2.0 / 19, 2.0 / 21, 0));
  const series = f64x2.add(low, f64x2.mul(fourth, f64x2.add(middle, f64x2.mul(fourth, high))));
  return f64x2.add(times(whole, LN2_HIGH), f64x2.add(f64x2.mul(s, series), times(whole, LN2_LOW)));
}

/** The sine of `x` plus this many quarter turns, for `x` up to a few million. A quarter turn is taken in three exact parts. */
function sine(x: v128, quarters: i64): v128 {
  const shifted = f64x2.add(times(x, 0.6366197723675814), f64x2.splat(SHIFTER));
  const whole = f64x2.sub(shifted, f64x2.splat(SHIFTER));
  let rest = f64x2.sub(f64x2.sub(x, times(whole, 1.570796325802803)), times(whole, 9.920935739593517e-10));
  rest = f64x2.sub(rest, times(whole, 5.721188726109832e-18));
  const z = f64x2.mul(rest, rest);
  const square = f64x2.mul(z, z);
  const fourth = f64x2.mul(square, square);
  const oddHigh = inline.always(
    cubic(z, square, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000),
  );
  const odd = f64x2.add(
    inline.always(cubic(z, square, 1, -1.0 / 6, 1.0 / 120, -1.0 / 5040)),
    f64x2.mul(fourth, oddHigh),
  );
  const evenHigh = inline.always(cubic(z, square, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200));
  const even = f64x2.add(
    inline.always(cubic(z, square, 1, -1.0 / 2, 1.0 / 24, -1.0 / 720)),
    f64x2.mul(fourth, evenHigh),
  );
  const turns = i64x2.add(shifted, i64x2.splat(quarters));
  const value = v128.bitselect(even, f64x2.mul(rest, odd), i64x2.neg(v128.and(turns, i64x2.splat(1))));
  return v128.xor(value, i64x2.shl(i64x2.shr_u(turns, 1), 63));
}

function apply(which: i32, x: v128): v128 {
  if (which === EXPONENTIAL) return inline.always(exponential(x));
  return which === LOGARITHM ? inline.always(logarithm(x)) : inline.always(sine(x, i64(which === COSINE)));
}

function isInRange(which: i32, x: v128): v128 {
  const size = which === LOGARITHM ? x : f32x4.abs(x);
  const most: f32 = which === EXPONENTIAL ? 87 : which === LOGARITHM ? 3e38 : 8e6;
  return v128.and(f32x4.gt(size, f32x4.splat(which === EXPONENTIAL ? -1 : 1e-30)), f32x4.lt(size, f32x4.splat(most)));
}

/** Replaces the first plane of the operands. Gives the lanes that it has left alone, because it cannot be sure of their rounding. */
export function applyFunction(lanes: u32, which: i32): u32 {
  let unsure: u32 = 0;
  for (let at = 0; at < PLANE; at += 16) {
    const x = v128.load(at, OPERANDS);
    const first = inline.always(apply(which, f64x2.promote_low_f32x4(x)));
    const second = inline.always(apply(which, f64x2.promote_low_f32x4(v128.shuffle<u64>(x, x, 1, 1))));
    // A float has 29 bits fewer than a double. Halfway between two floats, those are a 1 and then zeros.
    const dropped = v128.and(v128.shuffle<u32>(first, second, 0, 2, 4, 6), i32x4.splat(0x1fffffff));
    const isClear = i32x4.gt_s(i32x4.abs(i32x4.sub(dropped, i32x4.splat(0x10000000))), i32x4.splat(4096));
    const isSure = v128.and(isClear, inline.always(isInRange(which, x)));
    const floats = v128.shuffle<u64>(f32x4.demote_f64x2_zero(first), f32x4.demote_f64x2_zero(second), 0, 2);
    v128.store(at, v128.bitselect(floats, x, isSure), OPERANDS);
    unsure |= (i32x4.bitmask(isSure) ^ 15) << (at >>> 2);
  }
  return unsure & lanes;
}
