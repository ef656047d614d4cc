import { GRAMMAR, translationUnit } from "../parse/parse.ts";
import { Parser, type Place } from "../parse/parser.ts";
import { type DeclarationSyntax, lastPart } from "../parse/syntax.ts";
import { createLexeme, type Lexeme } from "../preprocess/lexeme.ts";
import { lex } from "../preprocess/lexer.ts";
import { type DeclaredName, withMarker } from "../preprocess/postponed.ts";
import type { Token } from "../token.ts";
import { namesToWaitFor } from "./waiting.ts";

/** A shorter body is read sooner than its marker and a second start of the lexer. */
const MIN_POSTPONED_BODY = 8;

interface Declaration {
  readonly last: Token;
  /** Empty if it cannot wait. */
  readonly names: readonly DeclaredName[];
  /** It ends with the body of a function or class. */
  readonly closingBrace: Token | undefined;
  readonly memberTemplates: readonly string[];
}

function closingBraceOf(syntax: readonly DeclarationSyntax[]): Token | undefined {
  return syntax.find((each) => (each.kind === "function" && each.body) || (each.kind === "class" && each.members))
    ?.last;
}

function memberTemplatesOf(syntax: readonly DeclarationSyntax[], place: Place): string[] {
  return syntax.flatMap((each) =>
    place === "class" && (each.kind === "function" || each.kind === "variable") && each.heads.length > 0
      ? lastPart(each.name).id
      : [],
  );
}

/** Tokens out of a macro may have no space between them, and yet must not run together. */
function spaceBetween(left: Lexeme, right: Lexeme): string {
  if (right.spaceBefore) return " ";
  const isWritten = left.file === right.file && left.endLine === right.line && left.endColumn === right.column;
  return isWritten || lex(left.spelling + right.spelling, left.file).tokens[0].spelling === left.spelling ? "" : " ";
}

/** Where the library's declarations start and end, and what they declare, as the parser finds it. */
export class Outline {
  /** By first token. */
  private readonly declarations = new Map<Token, Declaration>();

  constructor(tokens: readonly Lexeme[]) {
    const declaration = (p: Parser, place: Place): DeclarationSyntax[] => {
      const first = p.token;
      const syntax = GRAMMAR.declaration(p, place);
      if (place === "block" || this.declarations.has(first)) return syntax;
      this.declarations.set(first, {
        last: p.previous,
        names: namesToWaitFor(syntax, place, p.names),
        closingBrace: first.text === "extern" && syntax.length > 1 ? undefined : closingBraceOf(syntax),
        memberTemplates: memberTemplatesOf(syntax, place).filter((id) => p.memberTemplates.has(id)),
      });
      return syntax;
    };
    const parser = new Parser([...tokens, createLexeme("end", "", tokens[0], true)], { ...GRAMMAR, declaration });
    translationUnit(parser);
    if (parser.diagnostics.length > 0) throw new Error(JSON.stringify(parser.diagnostics, null, 1));
  }

  /** Whole declarations, as one line. */
  marked(code: readonly Lexeme[]): string {
    const memberTemplates = new Set(code.flatMap((token) => this.declarations.get(token)?.memberTemplates ?? []));
    const names = [...memberTemplates].map((id): DeclaredName => ({ id, kind: "other" }));
    return (names.length > 0 ? withMarker(names, []) : "") + this.sequence(code);
  }

  /** Neighbours that wait share a marker, with one piece for all that declare the same name. */
  private sequence(code: readonly Lexeme[]): string {
    let text = "";
    const waiting = new Map<string, { name: DeclaredName; text: string }>();
    const flush = (): void => {
      const pieces = [...waiting.values()];
      if (pieces.length > 0)
        text += withMarker(
          pieces.map(({ name }) => name),
          pieces.map((piece) => piece.text),
        );
      waiting.clear();
    };
    for (let at = 0; at < code.length;) {
      const declaration = this.declarations.get(code[at]);
      const end = declaration ? code.indexOf(declaration.last as Lexeme, at) + 1 : at + 1;
      if (end === 0) throw new Error(`${code[at].file.name}:${code[at].line}: a directive inside a declaration`);
      const space = at > 0 ? spaceBetween(code[at - 1], code[at]) : "";
      const own = declaration ? this.declaration(code.slice(at, end), declaration) : code[at].spelling;
      const { names = [] } = declaration ?? {};
      // With several names, a declaration would otherwise change places with another of one of them.
      if (names.length !== 1) flush();
      if (names.length === 0) text += space + own;
      else if (names.length > 1) text += withMarker(names, [own]);
      else waiting.set(names[0].id, { name: names[0], text: (waiting.get(names[0].id)?.text ?? "") + own });
      at = end;
    }
    flush();
    return text;
  }

  private declaration(code: readonly Lexeme[], { closingBrace }: Declaration): string {
    const [first] = code;
    const close = code.indexOf(closingBrace as Lexeme);
    const open = close < 0 ? 0 : openingBrace(code, close);
    const part = (from: number, to?: number): string =>
      (from < code.length ? spaceBetween(code[from - 1], code[from]) : "") + this.sequence(code.slice(from, to));
    if (close - open <= MIN_POSTPONED_BODY) return first.spelling + part(1);
    const body = withMarker([], [this.sequence(code.slice(open + 1, close))]);
    return first.spelling + part(1, open + 1) + body + this.sequence(code.slice(close));
  }
}

function openingBrace(code: readonly Lexeme[], close: number): number {
  let depth = 0;
  return code.findLastIndex(
    ({ text }, at) => at <= close && (depth += Number(text === "}") - Number(text === "{")) === 0,
  );
}
