import type { MacroOrigin } from "../../ir/source.ts";
import type { Postponed, SourceFile, Token, TokenKind } from "../token.ts";

/**
 * A token with what only the preprocessor needs to know. Every token has this one shape, which keeps the parser's
 * property reads fast. Those of library files are shared between runs, so only a fresh copy may be changed.
 */
export interface Lexeme extends Token {
  kind: TokenKind;
  text: string;
  /** As written: `and` where the text is `&&`. */
  spelling: string;
  spaceBefore: boolean;
  postponed: Postponed | undefined;
  startsLine: boolean;
  /** Written in one of our headers, wherever it has been placed since: users' macros do not apply to it. */
  fromLibrary: boolean;
  /** It named a macro during that macro's own expansion, and so is never expanded. */
  frozen: boolean;
}

export interface Place {
  readonly file: SourceFile;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly macro: MacroOrigin | undefined;
}

export function createLexeme(kind: TokenKind, text: string, place: Place, spaceBefore: boolean): Lexeme {
  return {
    kind,
    text,
    file: place.file,
    line: place.line,
    column: place.column,
    endLine: place.endLine,
    endColumn: place.endColumn,
    spaceBefore,
    macro: place.macro,
    postponed: undefined,
    spelling: text,
    startsLine: false,
    fromLibrary: place.file.library,
    frozen: false,
  };
}

export function copyLexeme(token: Lexeme, place: Place = token, spaceBefore: boolean = token.spaceBefore): Lexeme {
  const copy = createLexeme(token.kind, token.text, place, spaceBefore);
  copy.spelling = token.spelling;
  copy.fromLibrary = token.fromLibrary;
  copy.frozen = token.frozen;
  copy.postponed = token.postponed;
  return copy;
}

/** The tokens as they were written, with one space wherever there was any. */
export function spell(tokens: readonly Lexeme[]): string {
  return tokens.map((token, index) => (index > 0 && token.spaceBefore ? " " : "") + token.spelling).join("");
}

export function quote(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
