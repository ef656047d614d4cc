// Our headers ship with markers that let the lexer pass over code: @LEVEL NAMES@CODE`LEVEL, all on one line.
// LEVEL is one digit, higher than that of any marker inside. With no code, the names are of member templates.
import type { Postponed } from "../token.ts";

export const MARKER_OPENER = "@";
const CLOSER = "`";
const SEPARATOR = ";";
const NONE: readonly string[] = [];

export function withMarker(code: string, names: readonly string[]): string {
  const levels = [...code.matchAll(/`(\d)/g)].map(([, digit]) => Number(digit));
  const level = Math.max(-1, ...levels) + 1;
  return `${MARKER_OPENER}${level}${names.join(SEPARATOR)}${MARKER_OPENER}${code}${CLOSER}${level}`;
}

export interface Marker extends Pick<Postponed, "names" | "memberTemplates"> {
  /** Of the code. */
  readonly start: number;
  readonly end: number;
  /** Where the text goes on. */
  readonly after: number;
}

export function readMarker(text: string, at: number): Marker {
  const start = text.indexOf(MARKER_OPENER, at + 1) + 1;
  const end = text.indexOf(CLOSER + text[at + 1], start);
  const heading = text.slice(at + 2, start - 1);
  const listed = heading === "" ? NONE : heading.split(SEPARATOR);
  return start === end
    ? { start, end, after: end + 2, names: NONE, memberTemplates: listed }
    : { start, end, after: end + 2, names: listed, memberTemplates: NONE };
}
