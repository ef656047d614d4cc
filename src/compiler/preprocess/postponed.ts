// Our headers ship with markers that let the lexer pass over code. Each is on one line:
//
//   @ LEVEL KINDS ; NAME ; NAME @ PIECE `LEVEL PIECE `LETTER
//
// LEVEL is one digit, higher than that of any marker inside, and LETTER goes with it. KINDS has a digit for each name.
// Each name has its own piece of code, unless there is only one piece.
import type { Postponed, PostponedKind, Token } from "../token.ts";

export const MARKER_OPENER = "@";
const SEPARATOR = ";";
const KINDS: readonly PostponedKind[] = [
  "type",
  "typeTemplate",
  "value",
  "function",
  "valueTemplate",
  "other",
  "concept",
];
const CLOSERS = ["`a", "`b", "`c", "`d", "`e", "`f", "`g", "`h", "`i", "`j"];
const ZERO = "0".charCodeAt(0);

export interface DeclaredName {
  readonly id: string;
  readonly kind: PostponedKind;
}

export function withMarker(names: readonly DeclaredName[], pieces: readonly string[]): string {
  const code = pieces.join("");
  const level = CLOSERS.findLastIndex((closer) => code.includes(closer)) + 1;
  const heading = [names.map(({ kind }) => KINDS.indexOf(kind)).join(""), ...names.map(({ id }) => id)].join(SEPARATOR);
  return MARKER_OPENER + level + heading + MARKER_OPENER + pieces.join(`\`${level}`) + CLOSERS[level];
}

/** One directive for many `#define`s. `text` starts at the macro's name. */
export function postponedMacros(macros: readonly { readonly name: string; readonly text: string }[]): string {
  const names = macros.map(({ name }): DeclaredName => ({ id: name, kind: "other" }));
  return `#${withMarker(
    names,
    macros.map(({ text }) => text),
  )}`;
}

export class Marker implements Postponed {
  readonly names: readonly string[];
  /** Where the text goes on. */
  readonly after: number;
  private readonly text: string;
  private readonly at: number;
  private readonly start: number;
  private readonly lex: (start: number, end: number) => readonly Token[];
  private starts: number[] | undefined;
  private readonly lexed: (readonly Token[] | undefined)[] = [];

  constructor(text: string, at: number, lex: Marker["lex"]) {
    this.text = text;
    this.at = at;
    this.lex = lex;
    this.start = text.indexOf(MARKER_OPENER, at + 1) + 1;
    this.after = text.indexOf(CLOSERS[text.charCodeAt(at + 1) - ZERO], this.start) + 2;
    this.names = text
      .slice(at, this.start - 1)
      .split(SEPARATOR)
      .slice(1);
  }

  kindOf(index: number): PostponedKind {
    return KINDS[this.text.charCodeAt(this.at + 2 + index) - ZERO];
  }

  pieceOf(name: string): number {
    return this.pieceStarts().length > 2 ? this.names.indexOf(name) : 0;
  }

  tokens(piece: number): readonly Token[] {
    const starts = this.pieceStarts();
    return (this.lexed[piece] ??= this.lex(starts[piece], starts[piece + 1] - 2));
  }

  /** With one more for the end. */
  private pieceStarts(): readonly number[] {
    if (this.starts) return this.starts;
    const starts = [this.start];
    const pieces = this.text.slice(this.start, this.after - 2).split(`\`${this.text[this.at + 1]}`);
    for (let index = 0; index < pieces.length; index++) starts.push(starts[index] + pieces[index].length + 2);
    return (this.starts = starts);
  }
}
