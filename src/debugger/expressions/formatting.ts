import { withBases } from "../../compiler/check/model/classes.ts";
import { spellClass, spellType } from "../../compiler/check/model/spelling.ts";
import { type ClassSymbol, inLibrary } from "../../compiler/check/model/symbols.ts";
import {
  arrayOf,
  bare,
  CHAR,
  DOUBLE,
  FLOAT,
  integerOf,
  isBool,
  sizeOf,
  type Type,
} from "../../compiler/check/model/types.ts";
import { isInvented } from "../../compiler/parse/syntax.ts";
import { isNegative, magnitudeOf } from "../../ir/long-double.ts";
import { magnitudeText } from "../../library/libc/float-text.ts";
import { attempt, Refusal } from "../refusal.ts";
import { hex, type Probe } from "./probe.ts";
import { enumerators } from "./type-names.ts";
import { bitsOf, extractBits, isExtended, numberOf, partOf, scalar, type Value } from "./values.ts";

/** The letter of `print/x`, or "" for none. */
export type Format = string;

/** gdb's `print elements` and `print repeats`. */
export const MOST_ELEMENTS = 200;
const MOST_REPEATS = 10;

const ESCAPES: Readonly<Record<number, string>> = {
  7: "a",
  8: "b",
  9: "t",
  10: "n",
  11: "v",
  12: "f",
  13: "r",
  92: "\\",
};

const isCharacter = (type: Type): boolean => type.kind === "integer" && type.size === 1 && !isBool(type);

function quoted(bytes: Iterable<number>, quote: string): string {
  const escaped = Array.from(bytes, (byte) => {
    const character = String.fromCharCode(byte);
    if (character === quote || byte in ESCAPES) return `\\${ESCAPES[byte] ?? quote}`;
    return byte >= 32 && byte < 127 ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  });
  return quote + escaped.join("") + quote;
}

function floatText(value: Value): string {
  if (isExtended(value)) {
    const long = bitsOf(value.bytes.subarray(0, 10));
    const digits = magnitudeText(magnitudeOf(long), { conversion: "g", precision: 21, alternate: false });
    return isNegative(long) ? `-${digits}` : digits;
  }
  const number = Number(numberOf(value));
  const single = sizeOf(value.type) === 4;
  const bits = bitsOf(value.bytes.subarray(0, 8));
  const sign = bits >> (single ? 31n : 63n) ? "-" : "";
  if (Number.isNaN(number)) return `${sign}nan(${hex(BigInt.asUintN(single ? 23 : 52, bits))})`;
  if (!Number.isFinite(number)) return `${sign}inf`;
  return sign + magnitudeText(Math.abs(number), { conversion: "g", precision: single ? 9 : 17, alternate: false });
}

const characterText = (number: bigint): string => `${number} ${quoted([Number(BigInt.asUintN(8, number))], "'")}`;

/** All but `c` show the bits as they lie in memory, also those of a float. */
const FORMATS: Readonly<Record<Format, (value: Value) => string>> = {
  x: ({ bytes }) => hex(bitsOf(bytes)),
  a: ({ bytes }) => hex(bitsOf(bytes)),
  z: ({ bytes }) =>
    `0x${bitsOf(bytes)
      .toString(16)
      .padStart(2 * bytes.length, "0")}`,
  o: ({ bytes }) => `0${bitsOf(bytes).toString(8)}`.replace(/^00/, "0"),
  t: ({ bytes }) => bitsOf(bytes).toString(2),
  u: ({ bytes }) => `${bitsOf(bytes)}`,
  d: ({ bytes }) => `${BigInt.asIntN(8 * bytes.length, bitsOf(bytes))}`,
  c: (value) => {
    const number = numberOf(value);
    const whole = typeof number === "bigint" ? number : BigInt(Math.trunc(number) | 0);
    return characterText(
      (value.type.kind === "float" || integerOf(value.type).signed ? BigInt.asIntN : BigInt.asUintN)(8, whole),
    );
  },
  f: (value) => {
    const { length } = value.bytes;
    return length < 4 ? `${numberOf(value)}` : floatText({ type: length === 4 ? FLOAT : DOUBLE, bytes: value.bytes });
  },
};

export const isFormat = (letter: string): boolean => Object.hasOwn(FORMATS, letter) || letter === "s";

/** The length of the run of equal elements that starts at `index`. */
function runAt(bytes: Uint8Array, size: number, index: number): number {
  let end = (index + 1) * size;
  while (end < bytes.length && bytes[end] === bytes[end - size]) end++;
  return Math.floor(end / size) - index;
}

function stringText(bytes: Uint8Array): string {
  const pieces: string[] = [];
  let plain: number[] = [];
  let at = 0;
  for (let shown = 0; at < bytes.length && shown < MOST_ELEMENTS; shown++) {
    const run = runAt(bytes, 1, at);
    if (run <= MOST_REPEATS) {
      plain.push(bytes[at++]);
      continue;
    }
    if (plain.length > 0) pieces.push(quoted(plain, '"'));
    pieces.push(`${quoted([bytes[at]], "'")} <repeats ${run} times>`);
    plain = [];
    at += run;
  }
  if (plain.length > 0 || pieces.length === 0) pieces.push(quoted(plain, '"'));
  return pieces.join(", ") + (at < bytes.length ? "..." : "");
}

/** Writes values as gdb does. It reads the program's memory only for what strings and containers point to. */
export class Formatter {
  private readonly probe: Probe;
  private readonly format: Format;
  /** Shared by nested arrays, so that a matrix is cut short as a whole. */
  private elementsLeft: number;

  constructor(probe: Probe, format: Format = "", mostElements: number = MOST_ELEMENTS) {
    this.elementsLeft = mostElements;
    this.probe = probe;
    this.format = format === "s" ? "" : format;
  }

  text(value: Value): string {
    const { type, bytes } = value;
    if (type.kind === "void") return "void";
    if (type.kind === "array") return this.array(type.element, bytes);
    if (type.kind === "class") return this.container(value, type.symbol) ?? this.record(value, type.symbol);
    if (type.kind === "reference") return this.reference(bitsOf(bytes), type.to);
    if (this.format) return FORMATS[this.format](value);
    if (type.kind === "float") return floatText(value);
    const number = BigInt(numberOf(value));
    if (type.kind === "enum") {
      const name = enumerators(type.symbol).find((each) => each.value === number)?.name;
      return name === undefined ? `${number}` : type.symbol.scoped ? `${spellType(bare(type))}::${name}` : name;
    }
    if (type.kind === "integer")
      return isBool(type)
        ? (["false", "true"][Number(number)] ?? `${number}`)
        : isCharacter(type)
          ? characterText(number)
          : `${number}`;
    return type.kind === "pointer" && isCharacter(type.to) && number !== 0n
      ? `${hex(number)} ${this.string(number).text}`
      : hex(number);
  }

  /** A C string, and the bytes that it takes. */
  string(address: bigint): { readonly text: string; readonly size: number } {
    const rest = attempt(() => this.probe.rest(address));
    if (rest instanceof Refusal) return { text: `<error: ${rest.text}>`, size: 0 };
    const end = rest.indexOf(0);
    return { text: stringText(end < 0 ? rest : rest.subarray(0, end)), size: end < 0 ? rest.length : end + 1 };
  }

  private pointee(address: bigint, type: Type, show: (bytes: Uint8Array) => string): string {
    const bytes = sizeOf(type) === 0 ? new Uint8Array() : attempt(() => this.probe.read(address, sizeOf(type)));
    return bytes instanceof Refusal ? `<error: ${bytes.text}>` : show(bytes);
  }

  private reference(address: bigint, type: Type): string {
    if (type.kind === "function" || this.elementsLeft-- <= 0) return `@${hex(address)}`;
    return `@${hex(address)}: ${this.pointee(address, type, (bytes) => this.text({ type, bytes }))}`;
  }

  private array(element: Type, bytes: Uint8Array): string {
    if (isCharacter(element) && !this.format) return stringText(bytes.at(-1) === 0 ? bytes.subarray(0, -1) : bytes);
    const size = sizeOf(element);
    const items: string[] = [];
    let index = 0;
    while (index * size < bytes.length && this.elementsLeft > 0) {
      const run = runAt(bytes, size, index);
      const text = this.text({ type: element, bytes: bytes.subarray(index * size, (index + 1) * size) });
      const repeated = run > MOST_REPEATS;
      items.push(repeated ? `${text} <repeats ${run} times>` : text);
      index += repeated ? run : 1;
      if (element.kind !== "array") this.elementsLeft -= repeated ? MOST_REPEATS : 1;
    }
    return `{${items.join(", ")}${index * size < bytes.length ? "..." : ""}}`;
  }

  private record(value: Value, symbol: ClassSymbol): string {
    if (symbol.state !== "complete") return "<incomplete type>";
    const bases = symbol.bases.map(
      (base) => `<${spellClass(base.symbol)}> = ${this.text(partOf(value, base.offset, base.symbol.type))}`,
    );
    const fields = symbol.fields.map(({ name, type, offset, bits }) => {
      const field = bits
        ? scalar(type, extractBits(value.bytes.subarray(offset, offset + bits.unit), bits, type))
        : partOf(value, offset, type);
      return (isInvented(name) || name === "" ? "" : `${name} = `) + this.text(field);
    });
    return `{${[...bases, ...(fields.length > 0 ? fields : ["<No data fields>"])].join(", ")}}`;
  }

  /** As libstdc++'s pretty printers would. */
  private container(value: Value, symbol: ClassSymbol): string | undefined {
    const elements = containerElements(value, symbol);
    if (!elements) return undefined;
    const { element, address, length, capacity } = elements;
    const show = (bytes: Uint8Array): string =>
      capacity === undefined ? stringText(bytes) : this.array(element, bytes);
    const contents = this.pointee(address, arrayOf(element, Math.max(length, 0)), show);
    if (capacity === undefined) return contents;
    const name = symbol.name === "vector" ? "std::vector" : `thrust::${symbol.name}`;
    return `${name} of length ${length}, capacity ${capacity}${length === 0 ? "" : ` = ${contents}`}`;
  }
}

interface Elements {
  readonly element: Type;
  readonly address: bigint;
  readonly length: number;
  /** Absent for a string. */
  readonly capacity?: number;
}

/** Where our own vectors and `std::string` keep their elements. */
function containerElements(value: Value, symbol: ClassSymbol): Elements | undefined {
  if (!inLibrary(symbol)) return undefined;
  const field = (name: string): Value | undefined => {
    const found = withBases(symbol)
      .flatMap(({ fields }) => fields)
      .find((each) => each.name === name);
    return found && partOf(value, found.offset, found.type);
  };
  const [characters, used, first, last, limit] = ["characters", "used", "__first", "__last", "__limit"].map(field);
  if (symbol.name.startsWith("string") && characters && used && symbol.name !== "stringstream")
    return { element: CHAR, address: bitsOf(characters.bytes), length: Number(bitsOf(used.bytes)) };
  const [size, room] = ["__size", "__capacity"].map((name) => field(name));
  if (first?.type.kind === "pointer" && size && room) {
    const [length, capacity] = [size, room].map(({ bytes }) => Number(bitsOf(bytes)));
    return { element: first.type.to, address: bitsOf(first.bytes), length, capacity };
  }
  if (symbol.name !== "vector" || first?.type.kind !== "pointer" || !last || !limit) return undefined;
  const element = first.type.to;
  const address = bitsOf(first.bytes);
  const count = (end: Value): number => Number((bitsOf(end.bytes) - address) / BigInt(sizeOf(element)));
  return { element, address, length: count(last), capacity: count(limit) };
}
