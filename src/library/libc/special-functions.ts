/** The error and gamma functions. Not correctly rounded as doubles, but far closer than a float needs. */

const ROOT_PI = Math.sqrt(Math.PI);
/** From here on Stirling's series is as exact as a double. */
const STIRLING_START = 12;
/** B(2k) / (2k (2k - 1)), for the Bernoulli numbers B. */
const STIRLING_TERMS = [1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156];
const LARGEST_GAMMA_ARGUMENT = 171.7;

/** exp(-x²). The square of the high half is exact, so the rounding of x² is not magnified. */
function gaussian(x: number): number {
  const high = Math.fround(x);
  return Math.exp(-high * high) * Math.exp((high - x) * (high + x));
}

/** Maclaurin's series, for |x| < 1. */
function smallErf(x: number): number {
  let tail = 0;
  for (let n = 20; n > 0; n--) tail = ((-x * x) / n) * (1 / (2 * n + 1) + tail);
  return (2 / ROOT_PI) * (x + x * tail);
}

/** Laplace's continued fraction, for x ≥ 1. */
function largeErfc(x: number): number {
  if (x > 28) return 0;
  let denominator = x;
  for (let n = Math.ceil(200 / (x * x)) + 16; n > 0; n--) denominator = x + n / 2 / denominator;
  return gaussian(x) / (ROOT_PI * denominator);
}

export function erf(x: number): number {
  return Math.abs(x) >= 1 ? Math.sign(x) * (1 - largeErfc(Math.abs(x))) : smallErf(x);
}

export function erfc(x: number): number {
  return x >= 1 ? largeErfc(x) : 1 - erf(x);
}

function stirlingCorrection(x: number): number {
  return STIRLING_TERMS.reduceRight((sum, term) => term + sum / (x * x), 0) / x;
}

function sinPi(x: number): number {
  const nearest = Math.round(x);
  return Math.sin(Math.PI * (x - nearest)) * (nearest % 2 === 0 ? 1 : -1);
}

const factorials = [1n];

function factorial(n: number): number {
  for (let next = factorials.length; next <= n; next++) factorials.push(factorials[next - 1] * BigInt(next));
  return Number(factorials[n]);
}

export function tgamma(x: number): number {
  if (x === 0) return 1 / x;
  if (x > LARGEST_GAMMA_ARGUMENT) return Infinity;
  if (Number.isInteger(x)) return x < 0 ? NaN : factorial(x - 1);
  if (x < 0) return Math.PI / (sinPi(x) * tgamma(1 - x));
  if (x < STIRLING_START) return tgamma(x + 1) / x;
  // The power alone would overflow before the result does.
  const halfPower = x ** (x / 2 - 0.25);
  return Math.SQRT2 * ROOT_PI * Math.exp(stirlingCorrection(x)) * (halfPower * Math.exp(-x)) * halfPower;
}

export function lgamma(x: number): number {
  if (Math.abs(x) === Infinity || (x <= 0 && Number.isInteger(x))) return Infinity;
  if (x < 0) return Math.log(Math.PI / Math.abs(sinPi(x))) - lgamma(1 - x);
  if (x < 100) return Math.log(tgamma(x));
  return (x - 0.5) * Math.log(x) - x + Math.log(Math.SQRT2 * ROOT_PI) + stirlingCorrection(x);
}
