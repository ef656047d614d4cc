/** `printf`'s formats, as glibc prints them. Strings here hold one byte a character. */
import { isNegative, magnitudeOf } from "../../ir/long-double.ts";
import { doubleFromBits, magnitudeText } from "./float-text.ts";

/** Each call takes the next argument. */
export interface FormatArguments {
  /** An integer or a pointer, of which the format wants this many bytes. Higher bits are ignored. */
  integer(bytes: 4 | 8): bigint;
  /** A double as its bits, since a number need not keep the sign of a NaN. */
  doubleBits(): bigint;
  /** `%Lf`, which only the host knows. */
  longDouble?(): bigint;
  /** A string of at most `limit` bytes, or null for a null pointer. */
  string(limit: number): string | null;
  /** `%2$d`: the next argument is the one at this position, from 1. */
  moveTo?(position: number): void;
  /** Ends the run, for a conversion that glibc knows and we do not. */
  refuse?(feature: string): never;
  /** `%n`. */
  storeCount?(count: number, bytes: number): void;
}

export interface Conversion {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  /** The size of an integer argument, from the length modifier. */
  readonly bytes: number;
  readonly letter: string;
  /** The argument is a `long double`. */
  readonly isLong?: boolean;
}

/** A number's text in two parts, because padding may go between them. */
export interface NumberText {
  readonly prefix: string;
  readonly digits: string;
}

/** Past the limit on output, so a wider field could not be seen anyway. */
export const WIDEST_FIELD = 1 << 24;

const SPECIFICATION = /%(\d+\$)?([-+ #0']*)(\*(?:\d+\$)?|\d+)?(?:\.(\*(?:\d+\$)?|\d*))?(hh|ll|[hlLqjzt])?([^])?/g;
const RADIX: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16, b: 2 };

export function integerBytes(modifier: string | undefined): number {
  if (modifier === undefined) return 4;
  return { hh: 1, h: 2 }[modifier] ?? 8;
}

function signText(negative: boolean, flags: string): string {
  if (negative) return "-";
  return ["+", " "].find((flag) => flags.includes(flag)) ?? "";
}

function inCase(text: NumberText, letter: string): NumberText {
  return letter < "a" ? { prefix: text.prefix.toUpperCase(), digits: text.digits.toUpperCase() } : text;
}

export function integerText(bits: bigint, { flags, precision, bytes, letter }: Conversion): NumberText {
  const isSigned = letter === "d" || letter === "i";
  const value = isSigned ? BigInt.asIntN(bytes * 8, bits) : BigInt.asUintN(bytes * 8, bits);
  const radix = RADIX[letter];
  const digits = (value === 0n ? "" : (value < 0n ? -value : value).toString(radix)).padStart(precision ?? 1, "0");
  if (isSigned) return { prefix: signText(value < 0n, flags), digits };
  if (!flags.includes("#") || radix === 10) return inCase({ prefix: "", digits }, letter);
  if (radix === 8) return { prefix: "", digits: digits.startsWith("0") ? digits : `0${digits}` };
  return inCase({ prefix: value === 0n ? "" : `0${letter}`, digits }, letter);
}

export function floatText(bits: bigint, { flags, precision, letter, isLong }: Conversion): NumberText {
  const magnitude = isLong ? magnitudeOf(bits) : Math.abs(doubleFromBits(bits));
  const digits = magnitudeText(magnitude, { conversion: letter, precision, alternate: flags.includes("#") });
  const base = "aA".includes(letter) && !isWord(digits) ? "0x" : "";
  const negative = isLong ? isNegative(bits) : BigInt.asIntN(64, bits) < 0n;
  return inCase({ prefix: signText(negative, flags) + base, digits }, letter);
}

const isWord = (digits: string): boolean => /^(?:inf|nan)$/i.test(digits);

function padText(text: string, { flags, width }: Conversion): string {
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

function padNumber({ prefix, digits }: NumberText, conversion: Conversion, mayUseZeros: boolean): string {
  const { flags, width } = conversion;
  const zeros = mayUseZeros && flags.includes("0") && !flags.includes("-");
  return zeros ? prefix + digits.padStart(width - prefix.length, "0") : padText(prefix + digits, conversion);
}

function convert(conversion: Conversion, args: FormatArguments): string | undefined {
  const { letter, precision, bytes } = conversion;
  if (letter in RADIX) {
    return padNumber(integerText(args.integer(bytes === 8 ? 8 : 4), conversion), conversion, precision === undefined);
  }
  if ("aefgAEFG".includes(letter)) {
    const text = floatText((conversion.isLong ? args.longDouble?.() : undefined) ?? args.doubleBits(), conversion);
    return padNumber(text, conversion, !isWord(text.digits));
  }
  switch (letter) {
    case "%":
      return "%";
    case "c":
      return padText(String.fromCharCode(Number(args.integer(4) & 0xffn)), conversion);
    case "s": {
      const limit = precision ?? Infinity;
      return padText(args.string(limit) ?? (limit < "(null)".length ? "" : "(null)"), conversion);
    }
    case "m":
      return args.refuse?.("printf's `%m`");
    case "p": {
      const address = args.integer(8);
      if (address === 0n) return padText("(nil)", conversion);
      return padNumber(integerText(address, { ...conversion, flags: "#", bytes: 8, letter: "x" }), conversion, true);
    }
    default:
      return undefined;
  }
}

export function formatPrintf(format: string, args: FormatArguments): string {
  const choose = (place: string | undefined): void => void (place && args.moveTo?.(Number.parseInt(place)));
  const amount = (text: string): number => {
    if (!text.startsWith("*")) return Number(text);
    choose(text.slice(1));
    return Number(BigInt.asIntN(32, args.integer(4)));
  };
  let output = "";
  let position = 0;
  for (const match of format.matchAll(SPECIFICATION)) {
    const [whole, place, flags, widthText, precisionText, modifier, letter] = match;
    output += format.slice(position, match.index);
    position = match.index + whole.length;
    if (letter === undefined || output.length > WIDEST_FIELD) return output;
    const width = widthText === undefined ? 0 : amount(widthText);
    const precision = precisionText === undefined ? -1 : amount(precisionText);
    const conversion: Conversion = {
      flags: width < 0 ? `${flags}-` : flags,
      width: Math.min(Math.abs(width), WIDEST_FIELD),
      precision: precision < 0 ? undefined : Math.min(precision, WIDEST_FIELD),
      bytes: integerBytes(modifier),
      isLong: args.longDouble && (modifier === "L" || modifier === "ll"),
      letter,
    };
    choose(place);
    if (letter === "n") args.storeCount?.(output.length, conversion.bytes);
    else output += convert(conversion, args) ?? whole;
  }
  return output + format.slice(position);
}
