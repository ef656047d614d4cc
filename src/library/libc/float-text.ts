/** Doubles as text. JavaScript's own methods round ties upwards, where C rounds the exact value half to even. */
import { divideHalfEven, type Exact, exactOf, isFinite, isNan } from "../../ir/long-double.ts";

export interface FloatStyle {
  /** One of "aefgAEFG". */
  readonly conversion: string;
  readonly precision: number | undefined;
  /** The `#` flag: keep the point, and for `g` the trailing zeros. */
  readonly alternate: boolean;
}

const scratch = new DataView(new ArrayBuffer(8));
const FRACTION_BITS = 52n;

export function doubleFromBits(bits: bigint): number {
  scratch.setBigUint64(0, bits);
  return scratch.getFloat64(0);
}

/** A finite magnitude as `mantissa * 2 ** exponent`. */
export function decompose(magnitude: number): Exact {
  scratch.setFloat64(0, magnitude);
  const bits = scratch.getBigUint64(0);
  const biased = Number(bits >> FRACTION_BITS) & 0x7ff;
  const fraction = BigInt.asUintN(52, bits);
  return biased === 0
    ? { mantissa: fraction, exponent: -1074 }
    : { mantissa: fraction | (1n << FRACTION_BITS), exponent: biased - 1075 };
}

/** The digits of `magnitude * 10 ** power`, rounded to an integer. */
function scaledDigits(magnitude: Exact, power: number): string {
  const { mantissa, exponent } = magnitude;
  // Each bit after the point adds one decimal place, and only zeros follow.
  const places = Math.max(-exponent, 0);
  if (power > places) return scaledDigits(magnitude, places) + "0".repeat(power - places);
  const numerator = (mantissa << BigInt(Math.max(exponent, 0))) * 10n ** BigInt(Math.max(power, 0));
  const denominator = (1n << BigInt(Math.max(-exponent, 0))) * 10n ** BigInt(Math.max(-power, 0));
  return divideHalfEven(numerator, denominator).toString();
}

function withPoint(whole: string, fraction: string, alternate: boolean): string {
  return fraction !== "" || alternate ? `${whole}.${fraction}` : whole;
}

function signed(exponent: number, digits: number): string {
  return (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(digits, "0");
}

function fixed(magnitude: Exact, precision: number, alternate: boolean): string {
  const digits = scaledDigits(magnitude, precision).padStart(precision + 1, "0");
  const point = digits.length - precision;
  return withPoint(digits.slice(0, point), digits.slice(point), alternate);
}

function significant(magnitude: Exact, count: number): { digits: string; exponent: number } {
  if (magnitude.mantissa === 0n) return { digits: "0".repeat(count), exponent: 0 };
  // The logarithm is inexact, so start from below.
  const logarithm = Math.log10(Number(magnitude.mantissa)) + magnitude.exponent * Math.log10(2);
  for (let exponent = Math.floor(logarithm - 1e-9); ; exponent++) {
    const digits = scaledDigits(magnitude, count - 1 - exponent);
    if (digits.length <= count) return { digits, exponent };
  }
}

function scientific(magnitude: Exact, precision: number, alternate: boolean): string {
  const { digits, exponent } = significant(magnitude, precision + 1);
  return `${withPoint(digits[0], digits.slice(1), alternate)}e${signed(exponent, 2)}`;
}

function general(magnitude: Exact, precision: number, alternate: boolean): string {
  const count = Math.max(precision, 1);
  const { digits, exponent } = significant(magnitude, count);
  const join = (whole: string, fraction: string): string =>
    withPoint(whole, alternate ? fraction : fraction.replace(/(?<!0)0+$/, ""), alternate);
  // Where only the rounding calls for an exponent, glibc has already settled on no digits after the point.
  if (exponent === count && magnitude.mantissa << BigInt(magnitude.exponent) < 10n ** BigInt(count))
    return `${join(digits[0], "")}e${signed(exponent, 2)}`;
  if (exponent < -4 || exponent >= count) return `${join(digits[0], digits.slice(1))}e${signed(exponent, 2)}`;
  if (exponent < 0) return join("0", "0".repeat(-exponent - 1) + digits);
  return join(digits.slice(0, exponent + 1), digits.slice(exponent + 1));
}

/** A double has one bit before the point, and a `long double` four. */
function hexadecimal({ mantissa, exponent }: Exact, places: number, { precision, alternate }: FloatStyle): string {
  const kept = Math.min(precision ?? places, places);
  const rounded = divideHalfEven(mantissa, 16n ** BigInt(places - kept));
  const all = rounded.toString(16).padStart(kept + 1, "0");
  const digits = all.slice(0, kept + 1);
  const power = exponent + 4 * (places + all.length - digits.length);
  const fraction =
    precision === undefined ? digits.slice(1).replace(/0+$/, "") : digits.slice(1).padEnd(precision, "0");
  return `${withPoint(digits[0], fraction, alternate)}p${signed(mantissa === 0n ? 0 : power, 1)}`;
}

const DECIMAL_FORMS: Readonly<Record<string, typeof fixed>> = { f: fixed, e: scientific, g: general };

/** In lower case, without a sign or `0x`. A bigint is the bits of a `long double`. */
export function magnitudeText(magnitude: number | bigint, style: FloatStyle): string {
  const isLong = typeof magnitude === "bigint";
  if (isLong ? !isFinite(magnitude) : !Number.isFinite(magnitude))
    return (isLong ? isNan(magnitude) : Number.isNaN(magnitude)) ? "nan" : "inf";
  const exact = isLong ? exactOf(magnitude) : decompose(magnitude);
  const decimal = DECIMAL_FORMS[style.conversion.toLowerCase()];
  return decimal ? decimal(exact, style.precision ?? 6, style.alternate) : hexadecimal(exact, isLong ? 15 : 13, style);
}
