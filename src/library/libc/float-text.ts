/** Doubles as text. JavaScript's own methods round ties upwards, where C rounds the exact value half to even. */

export interface FloatStyle {
  /** One of "aefgAEFG". */
  readonly conversion: string;
  readonly precision: number | undefined;
  /** The `#` flag: keep the point, and for `g` the trailing zeros. */
  readonly alternate: boolean;
}

const scratch = new DataView(new ArrayBuffer(8));
const FRACTION_BITS = 52n;
const FRACTION_DIGITS = 13;
/** No double has a non-zero decimal digit further than this from its first, or from the point. */
const EXACT_DIGITS = 1100;

export function doubleFromBits(bits: bigint): number {
  scratch.setBigUint64(0, bits);
  return scratch.getFloat64(0);
}

/** A finite magnitude as `mantissa * 2 ** exponent`. */
export function decompose(magnitude: number): { mantissa: bigint; exponent: number } {
  scratch.setFloat64(0, magnitude);
  const bits = scratch.getBigUint64(0);
  const biased = Number(bits >> FRACTION_BITS) & 0x7ff;
  const fraction = BigInt.asUintN(52, bits);
  return biased === 0
    ? { mantissa: fraction, exponent: -1074 }
    : { mantissa: fraction | (1n << FRACTION_BITS), exponent: biased - 1075 };
}

export function divideHalfEven(numerator: bigint, denominator: bigint): bigint {
  const quotient = numerator / denominator;
  const twiceRest = (numerator % denominator) * 2n;
  return twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

/** The digits of `magnitude * 10 ** power`, rounded to an integer. */
function scaledDigits(magnitude: number, power: number): string {
  if (power > EXACT_DIGITS) return scaledDigits(magnitude, EXACT_DIGITS) + "0".repeat(power - EXACT_DIGITS);
  const { mantissa, exponent } = decompose(magnitude);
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

function fixed(magnitude: number, precision: number, alternate: boolean): string {
  const digits = scaledDigits(magnitude, precision).padStart(precision + 1, "0");
  const point = digits.length - precision;
  return withPoint(digits.slice(0, point), digits.slice(point), alternate);
}

function significant(magnitude: number, count: number): { digits: string; exponent: number } {
  if (magnitude === 0) return { digits: "0".repeat(count), exponent: 0 };
  // The logarithm is inexact, so start from below.
  for (let exponent = Math.floor(Math.log10(magnitude) - 1e-9); ; exponent++) {
    const digits = scaledDigits(magnitude, count - 1 - exponent);
    if (digits.length <= count) return { digits, exponent };
  }
}

function scientific(magnitude: number, precision: number, alternate: boolean): string {
  const { digits, exponent } = significant(magnitude, precision + 1);
  return `${withPoint(digits[0], digits.slice(1), alternate)}e${signed(exponent, 2)}`;
}

function general(magnitude: number, precision: number, alternate: boolean): string {
  const count = Math.max(precision, 1);
  const { digits, exponent } = significant(magnitude, count);
  const join = (whole: string, fraction: string): string =>
    withPoint(whole, alternate ? fraction : fraction.replace(/(?<!0)0+$/, ""), alternate);
  // Where only the rounding calls for an exponent, glibc has already settled on no digits after the point.
  if (exponent === count && magnitude < 10 ** count) return `${join(digits[0], "")}e${signed(exponent, 2)}`;
  if (exponent < -4 || exponent >= count) return `${join(digits[0], digits.slice(1))}e${signed(exponent, 2)}`;
  if (exponent < 0) return join("0", "0".repeat(-exponent - 1) + digits);
  return join(digits.slice(0, exponent + 1), digits.slice(exponent + 1));
}

function hexadecimal(magnitude: number, precision: number | undefined, alternate: boolean): string {
  const { mantissa, exponent } = decompose(magnitude);
  const kept = Math.min(precision ?? FRACTION_DIGITS, FRACTION_DIGITS);
  const rounded = divideHalfEven(mantissa, 16n ** BigInt(FRACTION_DIGITS - kept));
  const digits = rounded.toString(16).padStart(kept + 1, "0");
  const fraction =
    precision === undefined ? digits.slice(1).replace(/0+$/, "") : digits.slice(1).padEnd(precision, "0");
  return `${withPoint(digits[0], fraction, alternate)}p${signed(magnitude === 0 ? 0 : exponent + 52, 1)}`;
}

const DECIMAL_FORMS: Readonly<Record<string, typeof fixed>> = { f: fixed, e: scientific, g: general };

/** In lower case, without a sign or `0x`. */
export function magnitudeText(magnitude: number, { conversion, precision, alternate }: FloatStyle): string {
  if (!Number.isFinite(magnitude)) return Number.isNaN(magnitude) ? "nan" : "inf";
  const decimal = DECIMAL_FORMS[conversion.toLowerCase()];
  return decimal ? decimal(magnitude, precision ?? 6, alternate) : hexadecimal(magnitude, precision, alternate);
}
