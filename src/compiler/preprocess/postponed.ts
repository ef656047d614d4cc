// Our headers ship with markers that let the lexer pass over code: @LEVEL NAMES@CODE`LEVEL, all on one line.
// LEVEL is one digit, higher than that of any marker inside. Each name starts with the digit of its kind.
import type { DeclaredName, NameKind } from "../token.ts";

export const MARKER_OPENER = "@";
const CLOSER = "`";
const SEPARATOR = ";";
const KINDS: readonly (NameKind | "memberTemplate")[] = [
  "type",
  "typeTemplate",
  "value",
  "function",
  "valueTemplate",
  "memberTemplate",
];
const ZERO = "0".charCodeAt(0);

export function withMarker(code: string, names: readonly DeclaredName[]): string {
  const level = Math.max(-1, ...[...code.matchAll(/`(\d)/g)].map(([, digit]) => Number(digit))) + 1;
  const heading = names.map(({ id, kind }) => KINDS.indexOf(kind) + id).join(SEPARATOR);
  return `${MARKER_OPENER}${level}${heading}${MARKER_OPENER}${code}${CLOSER}${level}`;
}

interface Marker {
  readonly names: readonly DeclaredName[];
  /** Of the code. */
  readonly start: number;
  readonly end: number;
  /** Where the text goes on. */
  readonly after: number;
}

const readName = (written: string): DeclaredName => ({
  id: written.slice(1),
  kind: KINDS[written.charCodeAt(0) - ZERO],
});

export function readMarker(text: string, at: number): Marker {
  const start = text.indexOf(MARKER_OPENER, at + 1) + 1;
  const end = text.indexOf(CLOSER + text[at + 1], start);
  const heading = text.slice(at + 2, start - 1);
  return { names: heading === "" ? [] : heading.split(SEPARATOR).map(readName), start, end, after: end + 2 };
}
