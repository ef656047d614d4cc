// `a * b + c` with one rounding, for processors and browsers that have no instruction for it. The methods are those of
// ir/operations/float-support.ts.
import { fusedExactly } from "./callers";

function errorOfSum(a: v128, b: v128, sum: v128): v128 {
  const bPart = f64x2.sub(sum, a);
  return f64x2.add(f64x2.sub(a, f64x2.sub(sum, bPart)), f64x2.sub(b, bPart));
}

function addToOdd(a: v128, b: v128): v128 {
  const sum = f64x2.add(a, b);
  const error = inline.always(errorOfSum(a, b, sum));
  const inexact = i64x2.shr_u(f64x2.gt(f64x2.abs(error), f64x2.splat(0)), 63);
  // Where the exact sum is nearer to zero, step toward zero first. Setting the last bit then gives the odd neighbour.
  const towardZero = v128.and(i64x2.shr_u(v128.xor(sum, error), 63), inexact);
  return v128.or(i64x2.sub(sum, towardZero), inexact);
}

function fusedLowFloats(a: v128, b: v128, c: v128): v128 {
  const product = f64x2.mul(f64x2.promote_low_f32x4(a), f64x2.promote_low_f32x4(b));
  return f32x4.demote_f64x2_zero(inline.always(addToOdd(product, f64x2.promote_low_f32x4(c))));
}

function upperHalf(vector: v128): v128 {
  return v128.shuffle<u64>(vector, vector, 1, 1);
}

export function fusedFloats(a: v128, b: v128, c: v128): v128 {
  const low = inline.always(fusedLowFloats(a, b, c));
  return v128.shuffle<u64>(low, inline.always(fusedLowFloats(upperHalf(a), upperHalf(b), upperHalf(c))), 0, 2);
}

function upperBits(value: v128): v128 {
  const scaled = f64x2.mul(value, f64x2.splat(134217729));
  return f64x2.sub(scaled, f64x2.sub(scaled, value));
}

/** Zero, or far from both ends of the range of doubles. */
function isModerate(value: v128): v128 {
  const size = f64x2.abs(value);
  const between = v128.and(f64x2.gt(size, f64x2.splat(1e-120)), f64x2.lt(size, f64x2.splat(1e120)));
  return v128.or(between, f64x2.eq(size, f64x2.splat(0)));
}

export function fusedDoubles(a: v128, b: v128, c: v128): v128 {
  if (
    !i64x2.all_true(
      v128.and(v128.and(inline.always(isModerate(a)), inline.always(isModerate(b))), inline.always(isModerate(c))),
    )
  ) {
    const first = fusedExactly(f64x2.extract_lane(a, 0), f64x2.extract_lane(b, 0), f64x2.extract_lane(c, 0));
    const second = fusedExactly(f64x2.extract_lane(a, 1), f64x2.extract_lane(b, 1), f64x2.extract_lane(c, 1));
    return f64x2.replace_lane(f64x2.splat(first), 1, second);
  }
  const product = f64x2.mul(a, b);
  const aUpper = inline.always(upperBits(a));
  const bUpper = inline.always(upperBits(b));
  const aLower = f64x2.sub(a, aUpper);
  const bLower = f64x2.sub(b, bUpper);
  let error = f64x2.add(f64x2.sub(f64x2.mul(aUpper, bUpper), product), f64x2.mul(aUpper, bLower));
  error = f64x2.add(f64x2.add(error, f64x2.mul(aLower, bUpper)), f64x2.mul(aLower, bLower));
  const sum = f64x2.add(product, c);
  const rest = inline.always(addToOdd(inline.always(errorOfSum(product, c, sum)), error));
  return v128.bitselect(sum, f64x2.add(sum, rest), f64x2.eq(rest, f64x2.splat(0)));
}
