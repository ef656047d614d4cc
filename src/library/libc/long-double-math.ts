// The functions of math.h for `long double`. They work in fixed point with far more bits than the result has, and so
// round correctly. glibc's own are off by one in the last of the 64 bits now and then.
import {
  absolute,
  bitLength,
  type Exact,
  exactOf,
  fromNumber,
  INVALID,
  isNan,
  isNegative,
  isOrdinary,
  magnitudeOf,
  NAN,
  nearest,
  nearestRatio,
  SIGN,
  toInteger,
  toNumber,
  aligned,
  isFinite,
  fromInteger,
  INFINITY,
} from "../../ir/long-double.ts";

/** The bits after the point. */
const POINT = 256;
const SHIFT = BigInt(POINT);
const ONE = 1n << SHIFT;

const times = (a: bigint, b: bigint): bigint => (a * b) / ONE;
const over = (a: bigint, b: bigint): bigint => (a << SHIFT) / b;
const fixedOf = ({ mantissa, exponent }: Exact): bigint => mantissa << BigInt(exponent + POINT);
const fixed = (x: bigint): bigint => fixedOf(exactOf(x));
const result = (mantissa: bigint, exponent: number = 0): bigint => nearest({ mantissa, exponent: exponent - POINT });

function integerRoot(n: bigint): bigint {
  if (n === 0n) return n;
  let root = 1n << BigInt(Math.ceil(bitLength(n) / 2));
  for (let next = (root + n / root) >> 1n; next < root; next = (root + n / root) >> 1n) root = next;
  return root;
}

const root = (a: bigint): bigint => integerRoot(a << SHIFT);

/** x + x * factor / 3 + x * factor ** 2 / 5 ...: atan for a factor of -x * x, and atanh for x * x. */
function oddSeries(x: bigint, factor: bigint): bigint {
  let sum = 0n;
  for (let power = x, n = 1n; power !== 0n; power = times(power, factor), n += 2n) sum += power / n;
  return sum;
}

function atan(x: bigint): bigint {
  if (absolute(x) > ONE / 8n) return 2n * atan(over(x, ONE + root(ONE + times(x, x))));
  return oddSeries(x, -times(x, x));
}

function logOfFraction(x: bigint): bigint {
  const ratio = over(x - ONE, x + ONE);
  return 2n * oddSeries(ratio, times(ratio, ratio));
}

function log({ mantissa, exponent }: Exact): bigint {
  const length = bitLength(mantissa) - 1;
  return logOfFraction(fixedOf({ mantissa, exponent: -length })) + BigInt(exponent + length) * constants().ln2;
}

let known: { pi: bigint; ln2: bigint; ln10: bigint } | undefined;

function constants(): NonNullable<typeof known> {
  if (known) return known;
  const ln2 = logOfFraction(2n * ONE);
  return (known = { pi: 4n * atan(ONE), ln2, ln10: 3n * ln2 + logOfFraction((5n * ONE) / 4n) });
}

/** The sums of the Taylor terms of e ** x whose degrees leave 0, 1, 2 and 3 when divided by four. */
function taylor(x: bigint): bigint[] {
  const sums = [0n, 0n, 0n, 0n];
  for (let term = ONE, n = 0; term !== 0n; term = times(term, x) / BigInt(++n)) sums[n % 4] += term;
  return sums;
}

/** e to this power overflows. */
const HUGE = 12_000n * ONE;

function exp(x: bigint): Exact {
  const bounded = x > HUGE ? HUGE : x < -HUGE ? -HUGE : x;
  const { ln2 } = constants();
  return { mantissa: taylor(bounded % ln2).reduce((a, b) => a + b), exponent: Number(bounded / ln2) - POINT };
}

const fixedExp = (x: bigint): bigint => fixedOf(exp(x));

function sineAndCosine(x: bigint): [bigint, bigint] {
  const [zero, one, two, three] = taylor(x % (2n * constants().pi));
  return [one - three, zero - two];
}

function angle(y: bigint, x: bigint): bigint {
  const { pi } = constants();
  const half = y < 0n ? -pi / 2n : pi / 2n;
  if (absolute(y) > absolute(x)) return half - atan(over(x, y));
  return atan(over(y, x)) + (x < 0n ? 2n * half : 0n);
}

function squareRoot({ mantissa, exponent }: Exact): bigint {
  const shift = 2 * POINT + (exponent & 1);
  return nearest({ mantissa: integerRoot(mantissa << BigInt(shift)), exponent: (exponent - shift) / 2 });
}

const cosineOf = (sine: bigint): bigint => root(ONE - times(sine, sine));

/** Each takes an ordinary value within its domain. Those marked `odd` give a tiny argument back as it is. */
const FUNCTIONS = {
  sqrt: { of: (x) => squareRoot(exactOf(x)) },
  cbrt: { of: (x) => (x & SIGN) | nearest(exp(log(exactOf(magnitudeOf(x))) / 3n)) },
  exp: { of: (x) => nearest(exp(fixed(x))) },
  expm1: { odd: true, of: (x) => result(fixedExp(fixed(x)) - ONE) },
  log: { of: (x) => result(log(exactOf(x))) },
  log2: { of: (x) => nearestRatio(log(exactOf(x)), constants().ln2, 0) },
  log10: { of: (x) => nearestRatio(log(exactOf(x)), constants().ln10, 0) },
  log1p: { odd: true, of: (x) => result(log({ mantissa: ONE + fixed(x), exponent: -POINT })) },
  sin: { odd: true, of: (x) => result(sineAndCosine(fixed(x))[0]) },
  cos: { of: (x) => result(sineAndCosine(fixed(x))[1]) },
  tan: { odd: true, of: (x) => nearestRatio(...sineAndCosine(fixed(x)), 0) },
  asin: { odd: true, of: (x) => result(angle(fixed(x), cosineOf(fixed(x)))) },
  acos: { of: (x) => result(angle(cosineOf(fixed(x)), fixed(x))) },
  atan: { odd: true, of: (x) => result(angle(fixed(x), ONE)) },
  sinh: { odd: true, of: (x) => result(fixedExp(fixed(x)) - fixedExp(-fixed(x)), -1) },
  cosh: { of: (x) => result(fixedExp(fixed(x)) + fixedExp(-fixed(x)), -1) },
  tanh: { odd: true, of: (x) => nearestRatio(fixedExp(2n * fixed(x)) - ONE, fixedExp(2n * fixed(x)) + ONE, 0) },
} satisfies Record<string, { odd?: boolean; of: (x: bigint) => bigint }>;

export type FunctionName = keyof typeof FUNCTIONS;
export const FUNCTION_NAMES = Object.keys(FUNCTIONS) as FunctionName[];

const TINY = fromNumber(2 ** -70);
const UNIT = fromInteger(1n);
/** Past this, too few bits of pi are left to bring an angle into one turn. */
export const LARGEST_ANGLE = fromNumber(2 ** 100);

/** A double that lies on the same side of -1, 0 and 1 as `x` does. */
function standIn(x: bigint): number {
  const size = magnitudeOf(x);
  if (!isOrdinary(x) || size === UNIT) return toNumber(x);
  return (isNegative(x) ? -1 : 1) * (size < UNIT ? 0.5 : 1.5);
}

const eighthsOfTurn = (radians: number): bigint =>
  radians === 0 ? fromNumber(radians) : result(BigInt(Math.round((4 * radians) / Math.PI)) * constants().pi, -2);

export function applyFunction(name: FunctionName, x: bigint): bigint {
  if (isNan(x)) return x;
  const rough = Math[name](standIn(x));
  if (Number.isNaN(rough)) return /^(?:a|log$|log2|log10)/.test(name) ? NAN : INVALID;
  if (!isOrdinary(x) || !Number.isFinite(rough)) return name[0] === "a" ? eighthsOfTurn(rough) : fromNumber(rough);
  const entry: { odd?: boolean; of: (x: bigint) => bigint } = FUNCTIONS[name];
  return entry.odd && magnitudeOf(x) < TINY ? x : entry.of(x);
}

export function power(x: bigint, y: bigint): bigint {
  if (x === UNIT || magnitudeOf(y) === 0n || (x === (SIGN | UNIT) && magnitudeOf(y) === INFINITY)) return UNIT;
  if (isNan(x) || isNan(y)) return isNan(x) ? x : y;
  const whole = isFinite(y) && fromInteger(toInteger(y)) === y ? toInteger(y) : undefined;
  const sign = whole !== undefined && whole % 2n !== 0n ? x & SIGN : 0n;
  if (!isOrdinary(x) || !isFinite(y)) return sign | fromNumber(Math.abs(standIn(x)) ** standIn(y));
  if (isNegative(x) && whole === undefined) return INVALID;
  const { mantissa, exponent } = exactOf(magnitudeOf(x));
  // A small whole power can be a tie, which only the exact product rounds as it should.
  if (whole !== undefined && whole > 0n && whole <= 64n)
    return sign | nearest({ mantissa: mantissa ** whole, exponent: exponent * Number(whole) });
  return sign | nearest(exp(times(log({ mantissa, exponent }), fixed(y))));
}

export function atan2(y: bigint, x: bigint): bigint {
  if (isNan(x) || isNan(y)) return isNan(y) ? y : x;
  if (!isOrdinary(x) || !isOrdinary(y)) return eighthsOfTurn(Math.atan2(standIn(y), standIn(x)));
  const { a, b } = aligned(y, x);
  return b > absolute(a) << 70n ? nearestRatio(a, b, 0) : result(angle(a, b));
}

export function hypot(x: bigint, y: bigint): bigint {
  if (!isFinite(x) || !isFinite(y)) return fromNumber(Math.hypot(standIn(x), standIn(y)));
  const { a, b, exponent } = aligned(x, y);
  return squareRoot({ mantissa: a * a + b * b, exponent: 2 * exponent });
}
