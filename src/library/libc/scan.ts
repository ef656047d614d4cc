/** `scanf`'s formats. */
import { textOf } from "./byte-strings.ts";
import { integerBytes } from "./format.ts";
import {
  fitInteger,
  type FloatType,
  LONGEST_NUMBER,
  parseInteger,
  parseLongDouble,
  parseReal,
} from "./number-parsing.ts";
import { EOF, isSpace, type OpenFile } from "./open-file.ts";

export type Scanned =
  | { readonly kind: "integer"; readonly value: bigint; readonly bytes: number }
  | { readonly kind: "float"; readonly value: number; readonly type: FloatType }
  | { readonly kind: "longDouble"; readonly value: bigint }
  | { readonly kind: "text"; readonly value: Uint8Array; readonly terminated: boolean };

const DIRECTIVE = /([ \t-\r]+)|%(\*?)(\d*)(hh|ll|[hlLqjzt])?(\[\^?\]?[^\]]*\]|[^])|[^]/g;
const BASES: Readonly<Record<string, number>> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16, p: 16 };

/** `set` is what stands between the brackets. */
function memberTest(set: string): (byte: number) => boolean {
  const negated = set.startsWith("^");
  const ranges = [...set.slice(negated ? 1 : 0).matchAll(/([^])(?:-([^]))?/g)];
  return (byte) =>
    ranges.some(([, low, high = low]) => byte >= low.charCodeAt(0) && byte <= high.charCodeAt(0)) !== negated;
}

function scanNumber(input: OpenFile, letter: string, width: number, modifier: string | undefined): Scanned | undefined {
  const text = textOf(input.numberAhead(Math.min(width, LONGEST_NUMBER)));
  if (letter in BASES) {
    const { value, length } = fitInteger(parseInteger(text, BASES[letter]), 8, "di".includes(letter));
    input.readToken(length || Number(/^[-+]/.test(text)));
    return length > 0 ? { kind: "integer", value, bytes: letter === "p" ? 8 : integerBytes(modifier) } : undefined;
  }
  if (!"aefgAEFG".includes(letter)) return undefined;
  const type = modifier === undefined ? "f32" : "f64";
  const { value, length } = parseReal(text, type);
  input.readToken(length || Number(/^[-+]/.test(text)));
  if (length === 0) return undefined;
  const isLong = modifier === "L" || modifier === "ll";
  return isLong ? { kind: "longDouble", value: parseLongDouble(text).value } : { kind: "float", value, type };
}

function scanField(input: OpenFile, letter: string, width: number, modifier: string | undefined): Scanned | undefined {
  const text = (value: Uint8Array, terminated: boolean): Scanned | undefined =>
    value.length > 0 ? { kind: "text", value, terminated } : undefined;
  if (letter === "c") return text(input.read(width === Infinity ? 1 : width), false);
  if (letter.length > 1) return text(input.readToken(input.count(memberTest(letter.slice(1, -1)), width)), true);
  input.skipSpace();
  if (letter === "s") return text(input.readToken(input.count((byte) => !isSpace(byte), width)), true);
  return scanNumber(input, letter, width, modifier);
}

/** Gives the number of fields assigned, or EOF if the input ended before the first. */
export function scan(input: OpenFile, format: string, assign: (field: Scanned) => void): number {
  const start = input.position;
  let assigned = 0;
  const failure = (): number => (assigned === 0 && input.peek() === EOF ? EOF : assigned);
  for (const [whole, space, suppressed, width, modifier, letter] of format.matchAll(DIRECTIVE)) {
    if (space || letter === "%") input.skipSpace();
    if (space) continue;
    if (letter === undefined || letter === "%") {
      if (input.peek() !== whole.charCodeAt(0)) {
        input.readToken(0);
        return failure();
      }
      input.read(1);
    } else if (letter === "n") {
      if (!suppressed)
        assign({ kind: "integer", value: BigInt(input.position - start), bytes: integerBytes(modifier) });
    } else {
      const field = scanField(input, letter, Number(width) || Infinity, modifier);
      if (!field) return failure();
      if (suppressed) continue;
      assign(field);
      assigned++;
    }
  }
  return assigned;
}
