import type { MacroOrigin, SourceRange } from "../ir/source.ts";

export interface SourceFile {
  readonly name: string;
  /** Without a byte order mark. */
  readonly text: string;
  readonly library: boolean;
}

/**
 * Keywords are `identifier`s. `number`, `character` and `string` keep their spelling, prefix and suffix included.
 * Punctuators are C++'s own, longest first, with `and`, `not_eq` and the like turned into their symbols: the parser
 * makes `<<<` of `<<` and `<`. One `end` closes the stream.
 */
export type TokenKind = "identifier" | "number" | "character" | "string" | "punctuator" | "postponed" | "end";

export type NameKind = "type" | "typeTemplate" | "namespace" | "value" | "function" | "valueTemplate" | "concept";

/** Macros and member templates are `other`. */
export type PostponedKind = Exclude<NameKind, "namespace"> | "other";

/** Code of the library that one token stands for: declarations, macros, or what is between the braces of a body. */
export interface Postponed {
  /** Each stands once. None for a body. */
  readonly names: readonly string[];
  /** Of the name at this index. */
  kindOf(index: number): PostponedKind;
  pieceOf(name: string): number;
  /** They close with an `end`. */
  tokens(piece: number): readonly Token[];
}

/** A token out of a macro's body is placed on the whole use of the outermost macro; an argument keeps its own place. */
export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly file: SourceFile;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly spaceBefore: boolean;
  readonly macro: MacroOrigin | undefined;
  readonly postponed: Postponed | undefined;
}

/** The source from the start of `first` to the end of `last`. */
export function rangeOfTokens(first: Token, last: Token = first): SourceRange {
  const ordered =
    last.file === first.file &&
    (last.endLine > first.endLine || (last.endLine === first.endLine && last.endColumn >= first.endColumn));
  const end = ordered ? last : first;
  return {
    file: first.file.name,
    library: first.file.library,
    line: first.line,
    column: first.column,
    endLine: end.endLine,
    endColumn: end.endColumn,
    macro: first.macro,
  };
}
