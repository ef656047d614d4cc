// x86-64's `long double`: a sign, 15 bits of exponent and 64 of mantissa, in 16 bytes. A value here is those 80 bits.
// Each operation is worked out exactly with integers and rounded once, as the processor does.

export const LONG_DOUBLE_BYTES = 16;
export const SIGN = 1n << 79n;
export const INFINITY = 0x7fff_8000_0000_0000_0000n;
export const NAN = 0x7fff_c000_0000_0000_0000n;
/** What the processor gives for 0 / 0 and its like. It prints as `-nan`. */
export const INVALID = SIGN | NAN;

/** `mantissa * 2 ** exponent`. The mantissa carries the sign. */
export interface Exact {
  readonly mantissa: bigint;
  readonly exponent: number;
}

const FORMATS = {
  f32: { precision: 24, leastExponent: -149 },
  f64: { precision: 53, leastExponent: -1074 },
  f80: { precision: 64, leastExponent: -16445 },
} as const;

const scratch = new DataView(new ArrayBuffer(8));

export const isNegative = (x: bigint): boolean => x >= SIGN;
export const magnitudeOf = (x: bigint): bigint => x & ~SIGN;
export const isFinite = (x: bigint): boolean => magnitudeOf(x) < INFINITY;
export const isNan = (x: bigint): boolean => magnitudeOf(x) > INFINITY;
/** Neither zero, nor infinite, nor NaN. */
export const isOrdinary = (x: bigint): boolean => isFinite(x) && magnitudeOf(x) !== 0n;
export const absolute = (n: bigint): bigint => (n < 0n ? -n : n);

export function bitLength(n: bigint): number {
  const digits = absolute(n).toString(16);
  return 4 * (digits.length - 1) + 32 - Math.clz32(Number.parseInt(digits[0], 16));
}

/** Of a finite value. */
export function exactOf(x: bigint): Exact {
  const mantissa = BigInt.asUintN(64, x);
  const biased = Number(magnitudeOf(x) >> 64n);
  return {
    mantissa: isNegative(x) ? -mantissa : mantissa,
    exponent: Math.max(biased - 1, 0) + FORMATS.f80.leastExponent,
  };
}

export function divideHalfEven(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const twiceRest = (numerator % denominator) * 2n;
  return twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** The magnitude, with as many bits as the format holds. Rounding up may add one. */
function rounded({ mantissa, exponent }: Exact, format: keyof typeof FORMATS): Exact {
  const { precision, leastExponent } = FORMATS[format];
  const length = bitLength(mantissa);
  const dropped = Math.max(length - precision, leastExponent - exponent);
  const size = absolute(mantissa);
  const kept =
    dropped > length ? 0n : dropped <= 0 ? size << BigInt(-dropped) : divideHalfEven(size, 1n << BigInt(dropped));
  return { mantissa: kept, exponent: exponent + dropped };
}

export function nearest(exact: Exact): bigint {
  const { mantissa, exponent } = rounded(exact, "f80");
  const carry = mantissa >> 64n;
  const biased = mantissa >> 63n ? BigInt(exponent - FORMATS.f80.leastExponent + 1) + carry : 0n;
  const magnitude = biased >= 0x7fffn ? INFINITY : (biased << 64n) | (mantissa >> carry);
  return exact.mantissa < 0n ? SIGN | magnitude : magnitude;
}

/** `numerator / denominator * 2 ** exponent`. The lowest bit notes a remainder, so that it is never taken for a tie. */
export function nearestRatio(numerator: bigint, denominator: bigint, exponent: number): bigint {
  const shift = Math.max(66 + bitLength(denominator) - bitLength(numerator), 0);
  const [above, below] = [absolute(numerator) << BigInt(shift), absolute(denominator)];
  const mantissa = ((above / below) << 1n) | BigInt(above % below !== 0n);
  return nearest({
    mantissa: numerator < 0n === denominator < 0n ? mantissa : -mantissa,
    exponent: exponent - shift - 1,
  });
}

/** Past this power, any number that a text can spell is zero or infinite. */
const LARGEST_POWER = 30_000;

/** `digits * radix ** power` */
export function fromDigits(digits: bigint, radix: bigint, power: number): bigint {
  const scale = radix ** BigInt(Math.min(Math.abs(power), LARGEST_POWER));
  return power < 0 ? nearestRatio(digits, scale, 0) : fromInteger(digits * scale);
}

export const fromInteger = (mantissa: bigint): bigint => nearest({ mantissa, exponent: 0 });

/** A double as its bits, since a number need not keep the sign of a NaN. */
export function fromDoubleBits(bits: bigint): bigint {
  const sign = BigInt.asIntN(64, bits) < 0n ? SIGN : 0n;
  const biased = Number((bits >> 52n) & 0x7ffn);
  const fraction = BigInt.asUintN(52, bits);
  if (biased === 0x7ff) return sign | (fraction ? NAN : INFINITY);
  if (biased === 0) return sign | nearest({ mantissa: fraction, exponent: FORMATS.f64.leastExponent });
  return sign | (BigInt(biased - 1023 + 16383) << 64n) | (1n << 63n) | (fraction << 11n);
}

export function fromNumber(value: number): bigint {
  scratch.setFloat64(0, value);
  return Number.isNaN(value) ? NAN : fromDoubleBits(scratch.getBigUint64(0));
}

export function toNumber(x: bigint, format: "f32" | "f64" = "f64"): number {
  const sign = isNegative(x) ? -1 : 1;
  if (!isFinite(x)) return isNan(x) ? NaN : sign * Infinity;
  const { mantissa, exponent } = rounded(exactOf(x), format);
  const value = sign * Number(mantissa) * 2 ** exponent;
  return format === "f32" ? Math.fround(value) : value;
}

export function toDoubleBits(x: bigint, format: "f32" | "f64" = "f64"): bigint {
  if (isNan(x)) return BigInt.asIntN(64, (isNegative(x) ? 0xfff8n : 0x7ff8n) << 48n);
  scratch.setFloat64(0, toNumber(x, format));
  return scratch.getBigInt64(0);
}

/** Of a finite value, towards zero. */
export function toInteger(x: bigint): bigint {
  const { mantissa, exponent } = exactOf(x);
  return exponent < 0 ? mantissa / (1n << BigInt(-exponent)) : mantissa << BigInt(exponent);
}

/** Two finite values as multiples of one power of two. */
export function aligned(x: bigint, y: bigint): { a: bigint; b: bigint; exponent: number } {
  const [a, b] = [exactOf(x), exactOf(y)];
  const exponent = Math.min((a.mantissa ? a : b).exponent, (b.mantissa ? b : a).exponent);
  const scaled = (each: Exact): bigint => each.mantissa << BigInt(each.exponent - exponent);
  return { a: scaled(a), b: scaled(b), exponent };
}

/** Where an operand is zero, infinite or NaN, the size of the other does not matter, and doubles give the same. */
function special(x: bigint, y: bigint, operate: (a: number, b: number) => number): bigint {
  const standIn = (z: bigint): number => (isOrdinary(z) ? (isNegative(z) ? -1 : 1) : toNumber(z));
  const result = operate(standIn(x), standIn(y));
  return Number.isNaN(result) ? ([x, y].find(isNan) ?? INVALID) : fromNumber(result);
}

function add(x: bigint, y: bigint): bigint {
  if (!isFinite(x) || !isFinite(y) || magnitudeOf(x | y) === 0n) return special(x, y, (a, b) => a + b);
  const { a, b, exponent } = aligned(x, y);
  return nearest({ mantissa: a + b, exponent });
}

function multiply(x: bigint, y: bigint): bigint {
  if (!isOrdinary(x) || !isOrdinary(y)) return special(x, y, (a, b) => a * b);
  const [a, b] = [exactOf(x), exactOf(y)];
  return nearest({ mantissa: a.mantissa * b.mantissa, exponent: a.exponent + b.exponent });
}

function divide(x: bigint, y: bigint): bigint {
  if (!isOrdinary(x) || !isOrdinary(y)) return special(x, y, (a, b) => a / b);
  const [a, b] = [exactOf(x), exactOf(y)];
  return nearestRatio(a.mantissa, b.mantissa, a.exponent - b.exponent);
}

export const ARITHMETIC: Readonly<Record<string, (x: bigint, y: bigint) => bigint>> = {
  "+": add,
  "-": (x, y) => add(x, isNan(y) ? y : y ^ SIGN),
  "*": multiply,
  "/": divide,
};

/** -1, 0 or 1 as `x` is less than, equal to or more than `y`; NaN where either is. */
export function compare(x: bigint, y: bigint): number {
  if (isNan(x) || isNan(y)) return NaN;
  const rank = (z: bigint): bigint => (isNegative(z) ? -magnitudeOf(z) : z);
  return Math.sign(Number(rank(x) - rank(y)));
}

/** The two 64-bit words in which it lies in memory, signed. */
export const wordsOf = (x: bigint): [bigint, bigint] => [BigInt.asIntN(64, x), x >> 64n];
