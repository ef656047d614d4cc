/** The mathematical functions that CUDA adds to C's. Each is far closer to exact than a float needs. */
import { scalar, type NativeTable } from "../../machine/native.ts";
import { erf, erfc } from "../libc/special-functions.ts";

const ROOT_PI = Math.sqrt(Math.PI);
/** From here on `erfc` nears underflow, and the asymptotic series is as exact as a double. */
const ASYMPTOTIC_ERFC = 20;
const NEWTON_STEPS = 12;

function sinpi(x: number): number {
  const nearest = Math.round(x);
  if (Number.isInteger(x)) return x === 0 ? x : x < 0 ? -0 : 0;
  return Math.sin(Math.PI * (x - nearest)) * (nearest % 2 === 0 ? 1 : -1);
}

function cospi(x: number): number {
  return sinpi(0.5 - Math.abs(x % 2)) + 0;
}

/** exp(x²) erfc(x) */
function erfcx(x: number): number {
  if (!(x >= ASYMPTOTIC_ERFC)) return Math.exp(x * x) * erfc(x);
  let series = 1;
  for (let n = 10; n > 0; n--) series = 1 - ((2 * n - 1) / (2 * x * x)) * series;
  return series / (x * ROOT_PI);
}

/** For 0 ≤ y ≤ 1/2. Newton's method on the logarithm, which is nearly a parabola however small `y` is. */
function tailInverse(y: number): number {
  if (y === 0) return Infinity;
  let x = Math.sqrt(-Math.log(y));
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const scaled = erfcx(x);
    x += ((Math.log(scaled) - x * x - Math.log(y)) * scaled * ROOT_PI) / 2;
  }
  return x;
}

export function erfinv(y: number): number {
  if (Math.abs(y) > 0.5) return Math.sign(y) * tailInverse(1 - Math.abs(y));
  let x = y;
  for (let step = 0; step < NEWTON_STEPS; step++) x -= ((erf(x) - y) * Math.exp(x * x) * ROOT_PI) / 2;
  return x;
}

export function erfcinv(y: number): number {
  return y <= 0.5 ? tailInverse(y) : erfinv(1 - y);
}

/** The modified Bessel function of the first kind. Its series has no cancellation, and converges for every `x`. */
function besselI(order: 0 | 1, x: number): number {
  let term = order === 0 ? 1 : x / 2;
  let sum = term;
  for (let k = 1; Math.abs(term) > Math.abs(sum) * Number.EPSILON; k++) {
    term *= (x * x) / (4 * k * (k + order));
    sum += term;
  }
  return sum;
}

export const specialNatives = (): NativeTable => ({
  sinpi: scalar(sinpi),
  cospi: scalar(cospi),
  erfcx: scalar(erfcx),
  erfinv: scalar(erfinv),
  erfcinv: scalar(erfcinv),
  rcbrt: scalar((x) => 1 / Math.cbrt(x)),
  normcdf: scalar((x) => erfc(-x * Math.SQRT1_2) / 2),
  normcdfinv: scalar((p) => 0 - Math.SQRT2 * erfcinv(2 * p)),
  cyl_bessel_i0: scalar((x) => besselI(0, x)),
  cyl_bessel_i1: scalar((x) => besselI(1, x)),
  "cuda.norm": scalar(Math.hypot),
  "cuda.rnorm": scalar((...values) => 1 / Math.hypot(...values)),
});
