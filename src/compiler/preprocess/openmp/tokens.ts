// Reading and writing code as plain lists of tokens, with no knowledge of names or types.
import type { Token } from "../../token.ts";
import { copyLexeme } from "../lexeme.ts";
import { lex } from "../lexer.ts";

export type Code = readonly Token[];

const OPENERS = new Set(["(", "[", "{"]);
const CLOSERS = new Set([")", "]", "}"]);

/** The index after the token at `start`, or after the whole bracket that it opens. */
export function pastGroup(code: Code, start: number): number {
  let at = start;
  let depth = 0;
  do {
    if (OPENERS.has(code[at]?.text)) depth++;
    else if (CLOSERS.has(code[at]?.text)) depth--;
    at++;
  } while (depth > 0 && at < code.length);
  return at;
}

/** The first of these punctuators outside brackets, or else the code's length. */
export function find(code: Code, wanted: readonly string[], start = 0): number {
  let at = start;
  while (at < code.length && !wanted.includes(code[at].text)) at = pastGroup(code, at);
  return Math.min(at, code.length);
}

export function split(code: Code, separator: string): Code[] {
  const parts: Code[] = [];
  for (let start = 0; start <= code.length;) {
    const end = find(code, [separator], start);
    parts.push(code.slice(start, end));
    start = end + 1;
  }
  return parts;
}

export type Writer = (texts: TemplateStringsArray, ...parts: (Code | string | number)[]) => Code;

/** A template tag for code. Its own text is placed at `place`, and the tokens that are put into it keep their places. */
export function writerAt(place: Token): Writer {
  const written = (text: string): Token[] =>
    lex(text, place.file)
      .tokens.slice(0, -1)
      .map((token) => copyLexeme(token, place, true));
  return (texts, ...parts) =>
    texts.flatMap((text, index) => {
      const part = parts.at(index) ?? [];
      return [...written(text), ...(typeof part === "object" ? part : written(String(part)))];
    });
}
