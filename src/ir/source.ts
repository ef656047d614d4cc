/** A stretch of source text. Lines and columns count from 1, columns in UTF-16 units; the end is exclusive. */
export interface SourceRange {
  readonly file: string;
  /** Inside one of our own headers. Users are shown the line of theirs that led there instead. */
  readonly library: boolean;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** Set where the text came from the body of a macro: the range is then the place where the macro is used. */
  readonly macro?: MacroOrigin;
}

export interface MacroOrigin {
  readonly name: string;
  readonly definition: SourceRange;
}

/** A line of one of the user's files. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
}

/** For a message about a whole file. */
export function startOfFile(file: string): SourceRange {
  return { file, library: false, line: 1, column: 1, endLine: 1, endColumn: 1 };
}
