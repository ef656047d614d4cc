/** The values that number, character and string tokens spell. */
import { fromDigits } from "../ir/long-double.ts";

export type NumberLiteral =
  | { readonly kind: "integer"; readonly value: bigint; readonly decimal: boolean; readonly suffix: string }
  | { readonly kind: "float"; readonly value: number; readonly suffix: string };

export interface CharacterLiteral {
  /** As the literal's own type holds it: `'\xff'` is -1, since `char` is signed. */
  readonly value: number;
  readonly prefix: string;
  /** `'ab'`, or a character that takes several bytes: its type is `int`. */
  readonly multi: boolean;
}

export interface StringLiteral {
  /** UTF-8, with no terminator. */
  readonly bytes: Uint8Array;
  /** "", "u8", "u", "U" or "L": without the `R` of a raw string. */
  readonly prefix: string;
  readonly suffix: string;
}

const INTEGER = /^(0x[\da-f]+|0b[01]+|\d+)([g-oq-wyz_]\w*|)$/i;
const DECIMAL_FLOAT = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?([a-df-z_]\w*|)$/i;
const HEX_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)([a-z_]\w*|)$/i;
/** `10f` is a mistake that the parser can name, given the suffix. */
const INTEGER_WITH_F = /^(\d+)(f)$/i;

interface FloatFormat {
  readonly precision: number;
  /** The power of two of the smallest subnormal. */
  readonly leastExponent: number;
}

const FLOAT: FloatFormat = { precision: 24, leastExponent: -149 };
const DOUBLE: FloatFormat = { precision: 53, leastExponent: -1074 };

/** Undefined for a malformed number. The suffix is as written, and may be one that nobody defined. */
export function decodeNumber(text: string): NumberLiteral | undefined {
  const plain = text.replaceAll("'", "");
  const integer = INTEGER.exec(plain) ?? INTEGER_WITH_F.exec(plain);
  if (integer) return decodeInteger(integer[1], integer[2]);
  const hex = HEX_FLOAT.exec(plain);
  if (hex) return decodeHexFloat(hex);
  const decimal = /^\d*[.e]/i.test(plain) ? DECIMAL_FLOAT.exec(plain) : null;
  return decimal ? decodeDecimalFloat(decimal) : undefined;
}

/** The bits of a floating literal as a `long double`. */
export function decodeLongDouble(text: string): bigint {
  const plain = text.replaceAll("'", "");
  const hex = HEX_FLOAT.exec(plain);
  const [, whole = "", fraction = "", exponent = "0"] = hex ?? DECIMAL_FLOAT.exec(plain) ?? [];
  return hex
    ? fromDigits(BigInt(`0x${whole}${fraction}`), 2n, Number(exponent) - 4 * fraction.length)
    : fromDigits(BigInt(whole + fraction), 10n, Number(exponent) - fraction.length);
}

function decodeInteger(digits: string, suffix: string): NumberLiteral | undefined {
  const octal = /^0\d/.test(digits);
  if (octal && /[89]/.test(digits)) return undefined;
  return { kind: "integer", value: BigInt(octal ? `0o${digits}` : digits), decimal: digits[0] !== "0", suffix };
}

function decodeHexFloat([, whole, fraction = "", exponent, suffix]: RegExpExecArray): NumberLiteral {
  const single = /^f$/i.test(suffix);
  const power = Number(exponent) - 4 * fraction.length;
  const value = roundRatio(BigInt(`0x${whole}${fraction}`), 1n, power, single ? FLOAT : DOUBLE);
  return { kind: "float", value: single ? Math.fround(value) : value, suffix };
}

function decodeDecimalFloat([, whole, fraction = "", exponent = "0", suffix]: RegExpExecArray): NumberLiteral {
  const value = Number(`${whole}.${fraction}e${exponent}`);
  if (!/^f$/i.test(suffix) || value === 0 || value === Infinity) return { kind: "float", value, suffix };
  if (Math.fround(value) === value) return { kind: "float", value, suffix };
  // Rounding to a double and then to a float can land on the wrong side of a tie.
  const power = Number(exponent) - fraction.length;
  const digits = BigInt(whole + fraction);
  const scale = 10n ** BigInt(Math.abs(power));
  const rounded = power < 0 ? roundRatio(digits, scale, 0, FLOAT) : roundRatio(digits * scale, 1n, 0, FLOAT);
  return { kind: "float", value: Math.fround(rounded), suffix };
}

/** `numerator / denominator * 2 ** power`, rounded once to the format's precision, ties to even. */
function roundRatio(numerator: bigint, denominator: bigint, power: number, format: FloatFormat): number {
  if (numerator === 0n) return 0;
  const divide = (shift: number): [bigint, bigint] =>
    shift < 0 ? [numerator << BigInt(-shift), denominator] : [numerator, denominator << BigInt(shift)];
  let magnitude = numerator.toString(2).length - denominator.toString(2).length;
  const [leading, unit] = divide(magnitude);
  if (leading < unit) magnitude--;
  if (magnitude + power < format.leastExponent - 1) return 0;
  const lastPlace = Math.max(magnitude - format.precision + 1, format.leastExponent - power);
  const [dividend, divisor] = divide(lastPlace);
  const quotient = dividend / divisor;
  const twiceRest = 2n * (dividend % divisor);
  const up = twiceRest > divisor || (twiceRest === divisor && quotient % 2n === 1n);
  return Number(up ? quotient + 1n : quotient) * 2 ** (lastPlace + power);
}

const SIMPLE_ESCAPES: Readonly<Record<string, number>> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13, e: 27, E: 27 };
const PIECE = /\\([0-7]{1,3})|\\x([\da-fA-F]+)|\\u([\da-fA-F]{4})|\\U([\da-fA-F]{8})|\\(.)|([^\\]+)/gsu;
const encoder = new TextEncoder();

/** Replaces escapes. A numeric one is a code unit as it stands; all other text goes through `encode`. */
function codeUnits(body: string, encode: (text: string) => Iterable<number>): number[] {
  const units: number[] = [];
  for (const [, octal, hex, short, long, escaped, plain] of body.matchAll(PIECE)) {
    if (octal) units.push(parseInt(octal, 8));
    else if (hex) units.push(parseInt(hex.slice(-8), 16));
    else if (escaped in SIMPLE_ESCAPES) units.push(SIMPLE_ESCAPES[escaped]);
    else {
      const text = plain ?? escaped ?? String.fromCodePoint(Math.min(parseInt(short ?? long, 16), 0x10ffff));
      for (const unit of encode(text)) units.push(unit);
    }
  }
  return units;
}

function utf8(text: string): Uint8Array {
  return encoder.encode(text);
}

function codePoints(text: string): number[] {
  return Array.from(text, (character) => character.codePointAt(0) ?? 0);
}

/** Undefined for `''`, and for a user-defined suffix. */
export function decodeCharacter(text: string): CharacterLiteral | undefined {
  const [, prefix, body] = /^(\w*)'(.+)'$/s.exec(text) ?? [];
  if (body === undefined) return undefined;
  if (prefix !== "" && prefix !== "u8") return { value: codeUnits(body, codePoints).at(-1) ?? 0, prefix, multi: false };
  const bytes = codeUnits(body, utf8);
  if (bytes.length === 1) return { value: (bytes[0] << 24) >> 24, prefix, multi: false };
  return { value: bytes.reduce((value, byte) => (value << 8) | (byte & 0xff), 0), prefix, multi: true };
}

export function decodeString(text: string): StringLiteral {
  const open = text.indexOf('"');
  const close = text.lastIndexOf('"');
  const body = text.slice(open + 1, close);
  const suffix = text.slice(close + 1);
  if (text[open - 1] === "R") {
    const bytes = utf8(body.slice(body.indexOf("(") + 1, body.lastIndexOf(")")));
    return { bytes, prefix: text.slice(0, open - 1), suffix };
  }
  const bytes = body.includes("\\") ? Uint8Array.from(codeUnits(body, utf8)) : utf8(body);
  return { bytes, prefix: text.slice(0, open), suffix };
}
