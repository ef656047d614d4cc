import { FORMATS, fused, type Rounding } from "./exact.ts";

const doubles = new Float64Array(1);
const floats = new Float32Array(doubles.buffer);
const words = new Int32Array(doubles.buffer);

export function bitsOfFloat(value: number): number {
  floats[0] = value;
  return words[0];
}

export function floatOfBits(bits: number): number {
  words[0] = bits;
  return floats[0];
}

export function lowOfDouble(value: number): number {
  doubles[0] = value;
  return words[0];
}

export function highOfDouble(value: number): number {
  doubles[0] = value;
  return words[1];
}

export function doubleOfHalves(low: number, high: number): number {
  words[0] = low;
  words[1] = high;
  return doubles[0];
}

export function signBit(value: number): boolean {
  return highOfDouble(value) < 0;
}

/** The GPU's `float` arithmetic gives a positive NaN, where x86 gives one that prints as "-nan". */
export function deviceFloat(value: number): number {
  return value === value ? Math.fround(value) : NaN;
}

export function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** The neighbour of `value` that is further from zero (`step` 1) or nearer to it (-1). */
function neighbour(value: number, step: number, type: "f32" | "f64"): number {
  if (type === "f32") return floatOfBits(bitsOfFloat(value) + step);
  const low = (lowOfDouble(value) >>> 0) + step;
  return doubleOfHalves(low, highOfDouble(value) + Math.floor(low / 0x100000000));
}

/** Turns the float nearest to `exact` into the one that another rounding gives. */
export function redirect(nearest: number, exact: number | bigint, rounding: Rounding, type: "f32" | "f64"): number {
  const up = rounding === "ru" || (rounding === "rz" && exact < 0);
  if (rounding === "rn" || !(up ? nearest < exact : nearest > exact)) return nearest;
  return neighbour(nearest, up === signBit(nearest) ? -1 : 1, type);
}

export function errorOfSum(a: number, b: number, sum: number): number {
  const bPart = sum - a;
  return a - (sum - bPart) + (b - bPart);
}

/** An inexact sum gets an odd last bit, so that rounding it again to fewer bits is as good as rounding once. */
export function addToOdd(a: number, b: number): number {
  const sum = a + b;
  const error = errorOfSum(a, b, sum);
  if (!(Math.abs(error) > 0) || lowOfDouble(sum) & 1) return sum;
  return neighbour(sum, error > 0 === sum > 0 ? 1 : -1, "f64");
}

function upperBits(value: number): number {
  const scaled = value * (2 ** 27 + 1);
  return scaled - (scaled - value);
}

export function errorOfProduct(a: number, b: number, product: number): number {
  const [aUpper, bUpper] = [upperBits(a), upperBits(b)];
  const [aLower, bLower] = [a - aUpper, b - bUpper];
  return aUpper * bUpper - product + aUpper * bLower + aLower * bUpper + aLower * bLower;
}

const HUGE = 2 ** 995;
const TINY = 2 ** -900;

/** Boldo and Melquiond's emulation, except near the ends of the range, where its steps would overflow or lose bits. */
export function fusedMultiplyAdd(a: number, b: number, c: number): number {
  const product = a * b;
  if (a === 0 || b === 0) return product + c;
  const largest = Math.max(Math.abs(a), Math.abs(b), Math.abs(c), Math.abs(product));
  if (largest > HUGE || Math.abs(product) < TINY) return fused(a, b, c, FORMATS.f64, "rn");
  const productError = errorOfProduct(a, b, product);
  const sum = product + c;
  const rest = addToOdd(errorOfSum(product, c, sum), productError);
  return Math.abs(rest) > 0 ? sum + rest : sum;
}

/** `high` is already signed or unsigned. */
export function wideToFloat(low: number, high: number): number {
  return Math.fround(addToOdd(high * 0x100000000, low >>> 0));
}

const HALF_INFINITY = 0x7c00;

/** Many times as fast as `**`. */
export function powerOfTwo(exponent: number): number {
  return doubleOfHalves(0, (exponent + 1023) << 20);
}

export function toHalf(value: number, rounding: Rounding): number {
  if (Number.isNaN(value)) return 0x7fff;
  const sign = signBit(value) ? 0x8000 : 0;
  const size = Math.abs(value);
  if (size === Infinity) return sign | HALF_INFINITY;
  const exponent = Math.max((highOfDouble(size) >> 20) - 1023, -14);
  const outward = rounding === (sign ? "rd" : "ru");
  const round = rounding === "rn" ? roundToEven : outward ? Math.ceil : Math.floor;
  const bits = (exponent + 14) * 1024 + round(size / powerOfTwo(exponent - 10));
  return sign | Math.min(bits, rounding === "rn" || outward ? HALF_INFINITY : HALF_INFINITY - 1);
}

export function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31 && fraction !== 0) return NaN;
  const size = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * powerOfTwo(exponent - 25);
  return (bits & 0x8000 ? -1 : 1) * (exponent === 31 ? Infinity : size);
}

export function toBrainFloat(value: number): number {
  const bits = bitsOfFloat(value);
  return Number.isNaN(value) ? 0x7fff : (bits + 0x7fff + ((bits >>> 16) & 1)) >>> 16;
}
