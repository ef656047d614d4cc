/** The number at the start of a text, as `strtol` and `strtod` read it. */
import { divideHalfEven, fromDigits, fromNumber, INFINITY, SIGN } from "../../ir/long-double.ts";
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance, isNull } from "../../machine/pointer.ts";
import { readText } from "./byte-strings.ts";
import { ERRNO } from "./errors.ts";

export interface Parsed<Value> {
  readonly value: Value;
  /** In characters. 0 where there is no number. */
  readonly length: number;
  readonly outOfRange?: boolean;
}

export type FloatType = "f32" | "f64";

const FLOAT_FORMATS = {
  f32: { precision: 24, leastExponent: -149, leastNormal: 2 ** -126 },
  f64: { precision: 53, leastExponent: -1074, leastNormal: 2 ** -1022 },
} as const;

/** How far into a string a number is sought, so that reading many from one long string stays linear. */
export const LONGEST_NUMBER = 1200;

const SPACE_AND_SIGN = /^[ \t-\r]*([-+]?)/;
const HEXADECIMAL_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([-+]?\d+))?/i;
const DECIMAL_FLOAT = /^(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d+))?/i;
const SPECIAL_FLOAT = /^(?:(inf(?:inity)?)|nan(?:\(\w*\))?)/i;

/** Exact, however large. A base of 0 is taken from the prefix. */
export function parseInteger(text: string, base: number): Parsed<bigint> {
  const [lead, sign] = SPACE_AND_SIGN.exec(text)!;
  const hasHexPrefix = (base === 0 || base === 16) && /^0x[\da-f]/i.test(text.slice(lead.length));
  const radix = hasHexPrefix ? 16 : base || (text[lead.length] === "0" ? 8 : 10);
  const start = lead.length + (hasHexPrefix ? 2 : 0);
  let value = 0n;
  let end = start;
  for (; end < text.length; end++) {
    const digit = parseInt(text[end], radix);
    if (Number.isNaN(digit)) break;
    value = value * BigInt(radix) + BigInt(digit);
  }
  return { value: sign === "-" ? -value : value, length: end === start ? 0 : end };
}

/** Saturates. An unsigned type takes a negative number, and wraps it. */
export function fitInteger({ value, length }: Parsed<bigint>, bytes: number, signed: boolean): Parsed<bigint> {
  const highest = (1n << BigInt(bytes * 8 - (signed ? 1 : 0))) - 1n;
  const lowest = signed ? -highest - 1n : -highest;
  if (value >= lowest && value <= highest) return { value, length };
  return { value: signed && value < 0n ? lowest : highest, length, outOfRange: true };
}

/** `digits * radix ** power`, rounded once. */
function nearestFloat(digits: bigint, radix: bigint, power: number, type: FloatType): number {
  const { precision, leastExponent } = FLOAT_FORMATS[type];
  // With few digits both operands are exact in the type, and then one division is rounded correctly.
  if (radix === 10n && digits <= 2 ** precision && power <= 0 && 5 ** -power <= 2 ** precision) {
    const quotient = Number(digits) / Number(`1e${-power}`);
    return type === "f32" ? Math.fround(quotient) : quotient;
  }
  const bounded = Math.max(-8 * LONGEST_NUMBER, Math.min(power, 8 * LONGEST_NUMBER));
  const fraction = (exponent: number): [bigint, bigint] => [
    (digits * radix ** BigInt(Math.max(bounded, 0))) << BigInt(Math.max(-exponent, 0)),
    (radix ** BigInt(Math.max(-bounded, 0))) << BigInt(Math.max(exponent, 0)),
  ];
  const [above, below] = fraction(0);
  const estimate = above.toString(2).length - below.toString(2).length - precision;
  const [numerator, denominator] = fraction(estimate);
  const exponent = Math.max(estimate + (numerator >= denominator << BigInt(precision) ? 1 : 0), leastExponent);
  const value = digits === 0n ? 0 : Number(divideHalfEven(...fraction(exponent))) * 2 ** exponent;
  return type === "f32" ? Math.fround(value) : value;
}

/** A finite number without its sign, as `digits * radix ** power`. */
function readDigits(text: string): { digits: bigint; radix: bigint; power: number; length: number } {
  const hexadecimal = HEXADECIMAL_FLOAT.exec(text);
  const [{ length }, whole, fraction, exponent = "0"] = hexadecimal ?? DECIMAL_FLOAT.exec(text) ?? ["", "", ""];
  const digits = BigInt((hexadecimal ? "0x" : "") + whole + fraction);
  const power = Number(exponent) - (hexadecimal ? 4 : 1) * fraction.length;
  return { digits, radix: hexadecimal ? 2n : 10n, power, length };
}

function parseMagnitude(text: string, type: FloatType): Parsed<number> {
  const special = SPECIAL_FLOAT.exec(text);
  if (special) return { value: special[1] ? Infinity : NaN, length: special[0].length };
  const { digits, radix, power, length } = readDigits(text);
  const value = nearestFloat(digits, radix, power, type);
  return { value, length, outOfRange: value === Infinity || (digits > 0n && value < FLOAT_FORMATS[type].leastNormal) };
}

export function parseLongDouble(text: string): Parsed<bigint> {
  const [lead, sign] = SPACE_AND_SIGN.exec(text)!;
  const { value: rough, length } = parseReal(text, "f64");
  const { digits, radix, power } = readDigits(text.slice(lead.length));
  const magnitude = digits > 0n ? fromDigits(digits, radix, power) : fromNumber(Math.abs(rough));
  const outOfRange = digits > 0n && (magnitude === INFINITY || magnitude >> 64n === 0n);
  return { value: sign === "-" && length > 0 ? SIGN | magnitude : magnitude, length, outOfRange };
}

export function parseReal(text: string, type: FloatType): Parsed<number> {
  const [lead, sign] = SPACE_AND_SIGN.exec(text)!;
  const { value, length, outOfRange } = parseMagnitude(text.slice(lead.length), type);
  if (length === 0) return { value, length };
  return { value: sign === "-" ? -value : value, length: lead.length + length, outOfRange };
}

/** The arguments are the text, where to store its end, and last where to store an error number. */
function strtoNative(parse: (text: string, call: NativeCall) => Parsed<number | bigint>): Native {
  return (call) => {
    const [start, end] = [call.pointer(0), call.pointer(1)];
    const { value, length, outOfRange } = parse(readText(call, start, LONGEST_NUMBER), call);
    if (!isNull(end)) call.storePointer(end, advance(start, length));
    if (outOfRange) call.store("i32", call.pointer(call.argumentCount - 1), ERRNO.ERANGE);
    return typeof value === "bigint" ? BigInt.asIntN(64, value) : value;
  };
}

export const numberParsingNatives: Readonly<Record<string, Native>> = {
  parse_long: strtoNative((text, call) => fitInteger(parseInteger(text, call.number(2)), 8, true)),
  parse_unsigned_long: strtoNative((text, call) => fitInteger(parseInteger(text, call.number(2)), 8, false)),
  parse_float: strtoNative((text) => parseReal(text, "f32")),
  parse_double: strtoNative((text) => parseReal(text, "f64")),
};
