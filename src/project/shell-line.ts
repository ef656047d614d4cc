// A line of the terminal, of a Makefile's recipe or of a build script, in the part of sh's language that builds use.
import type { Message } from "../ir/message.ts";
import { buildTexts as text } from "./messages.ts";
import { matchingPaths } from "./wildcards.ts";

/** A variable gets its value only when its command's turn comes, since an earlier command may set it. */
type Piece = { readonly text: string; readonly quoted: boolean; readonly isVariable?: boolean };
export type Word = readonly Piece[];

export interface Redirection {
  readonly operator: "<" | ">" | ">>" | "2>" | "2>>" | "&>" | "2>&1";
  /** Empty for `2>&1`. */
  readonly target: Word;
}

export interface ShellCommand {
  /** What stands between the command before and this one. */
  readonly connector: ";" | "&&" | "||";
  /** The `NAME=value` before the command's name. */
  readonly assignments: readonly Word[];
  readonly words: readonly Word[];
  readonly redirections: readonly Redirection[];
}

export type ShellLine = { readonly commands: readonly ShellCommand[] } | { readonly problem: Message };

const TOKEN = /(?:\s|\\\n)*(?:(#.*)|(&&|\|\||;|2>&1|&>|[12]?>>|[12]?>(?!&)|<(?!<))|(<<|[12]?>&|[|&()])|(?=\S))/y;
const PIECE = /'([^']*)'|"((?:\\[^]|[^"\\])*)"|((?:\\[^]|\\$|\$\(|[^\s'"\\;&|<>()])+)/y;
const PART = /\\([^])|\$(?:\{(\w+|\?)\}|([A-Za-z_]\w*|[?\d]))|(\$[({]|`)|[^\\$`]+|[^]/g;

function piecesOf(source: string, quoted: boolean): Piece[] | Message {
  const pieces: Piece[] = [{ text: "", quoted }];
  for (const [whole, escaped, braced, bare, lacked] of source.matchAll(PART)) {
    if (lacked) return text.message("unsupportedOperator", { operator: lacked === "`" ? "$(" : lacked });
    if (braced ?? bare) pieces.push({ text: braced ?? bare, quoted, isVariable: true });
    else if (escaped === undefined || (quoted && !'"\\$`\n'.includes(escaped))) pieces.push({ text: whole, quoted });
    else if (escaped !== "\n") pieces.push({ text: escaped, quoted: true });
  }
  return pieces.length > 1 ? pieces.slice(1) : pieces;
}

function readWord(line: string, start: number): { word: Word; end: number } | Message {
  const word: Piece[] = [];
  let end = start;
  for (let match; (PIECE.lastIndex = end), (match = PIECE.exec(line)); end += match[0].length) {
    const [, single, double, bare] = match;
    const pieces = single === undefined ? piecesOf(double ?? bare, !bare) : [{ text: single, quoted: true }];
    if ("key" in pieces) return pieces;
    word.push(...pieces);
  }
  return /['"]/.test(line[end] ?? "") ? text.message("openQuote", { mark: line[end] }) : { word, end };
}

const isAssignment = ([first]: Word): boolean => !first.quoted && /^[A-Za-z_]\w*=/.test(first.text);

export function readShellLine(line: string): ShellLine {
  const commands: {
    connector: ShellCommand["connector"];
    assignments: Word[];
    words: Word[];
    redirections: Redirection[];
  }[] = [];
  const begin = (connector: ShellCommand["connector"]): void =>
    void commands.push({ connector, assignments: [], words: [], redirections: [] });
  begin(";");
  let awaitsTarget: Redirection["operator"] | undefined;
  for (let at = 0, token; (TOKEN.lastIndex = at), (token = TOKEN.exec(line));) {
    const [whole, comment, operator, lacked] = token;
    const { assignments, words, redirections } = commands[commands.length - 1];
    at += whole.length;
    if (lacked) return { problem: text.message("unsupportedOperator", { operator: lacked }) };
    if (comment || (operator && awaitsTarget)) break;
    if (operator === ";" || operator === "&&" || operator === "||") begin(operator);
    else if (operator === "2>&1") redirections.push({ operator, target: [] });
    else if (operator) awaitsTarget = operator.replace(/^1/, "") as Redirection["operator"];
    else {
      const read = readWord(line, at);
      if ("key" in read) return { problem: read };
      if (awaitsTarget) redirections.push({ operator: awaitsTarget, target: read.word });
      else (words.length === 0 && isAssignment(read.word) ? assignments : words).push(read.word);
      awaitsTarget = undefined;
      at = read.end;
    }
  }
  return awaitsTarget ? { problem: text.message("needsFile", { operator: awaitsTarget }) } : { commands };
}

type Variables = ReadonlyMap<string, string>;

const valueOf = (piece: Piece, variables: Variables): string =>
  piece.isVariable ? (variables.get(piece.text) ?? "") : piece.text;

/** For an assignment or a redirection, where a word stays one word. */
export function textOfWord(word: Word, variables: Variables): string {
  return word.map((piece) => valueOf(piece, variables)).join("");
}

export function assignmentsOf({ assignments }: ShellCommand, variables: Variables): [name: string, value: string][] {
  return assignments.map((word) => {
    const [name, ...value] = textOfWord(word, variables).split("=");
    return [name, value.join("=")];
  });
}

/** Outside quotation marks, a variable's value splits at spaces, and `*` and `?` match among `paths`. */
export function expandWords(words: readonly Word[], variables: Variables, paths: readonly string[]): string[] {
  return words.flatMap((word) => {
    const fields = [{ value: "", quoted: false, isPattern: false }];
    for (const piece of word) {
      const value = valueOf(piece, variables);
      for (const [index, part] of (piece.quoted ? [value] : value.split(/\s+/)).entries()) {
        if (index > 0) fields.push({ value: "", quoted: false, isPattern: false });
        const field = fields[fields.length - 1];
        field.value += part;
        field.quoted ||= piece.quoted;
        field.isPattern ||= !piece.quoted && /[*?]/.test(part);
      }
    }
    return fields.flatMap(({ value, quoted, isPattern }) => {
      const matches = isPattern ? matchingPaths(value, paths) : [];
      return matches.length > 0 ? matches : value !== "" || quoted ? [value] : [];
    });
  });
}
