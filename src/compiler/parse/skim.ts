// A program uses little of the library, so its declarations and bodies are passed over until they are needed.
import type { Token } from "../token.ts";
import type { NameScope } from "./names.ts";
import type { Parser, Place } from "./parser.ts";
import { addDeclaration } from "./recovery.ts";
import type { DeclarationSyntax } from "./syntax.ts";

/** The tokens from `start` to `end`, with a postponed body among them spelt out. */
function skipped(tokens: readonly Token[], start: number, end: number): Token[] {
  const own = tokens.slice(start, end);
  const at = own.length - 2;
  const body = own[at]?.postponed;
  const spelt = body?.names.length === 0 ? own.slice(0, at).concat(body.tokens(0).slice(0, -1), own[at + 1]) : own;
  spelt.push(tokens[tokens.length - 1]);
  return spelt;
}

/** Moves past a library's body with `skip`, and gives what parses it when first called. */
export function skimBody<T>(p: Parser, names: NameScope, skip: (p: Parser) => void, parse: () => T): () => T {
  const { tokens, position: start } = p;
  skip(p);
  const end = p.position;
  let parsed: T | undefined;
  return () => (parsed ??= p.aside(skipped(tokens, start, end), names, undefined, parse));
}

function declarations(p: Parser, place: Place): DeclarationSyntax[] {
  const all: DeclarationSyntax[] = [];
  while (!p.atEnd) addDeclaration(p, place, all);
  return all;
}

/** At a postponed token. A piece is parsed once the checker needs one of its names, or the parser a type's members. */
export function skimDeclarations(p: Parser, place: Place): DeclarationSyntax[] {
  const { names: scope, className } = p;
  const first = p.next();
  const postponed = first.postponed!;
  const { names } = postponed;
  // The parser must know a member template before it knows its class, to read `x.f<T>()`.
  if (postponed.kindOf(0) === "other") {
    for (const id of names) p.memberTemplates.add(id);
    return [];
  }
  const parsed: (DeclarationSyntax[] | undefined)[] = [];
  const read = (id: string): DeclarationSyntax[] => {
    const piece = postponed.pieceOf(id);
    if (parsed[piece]) return parsed[piece];
    parsed[piece] = [];
    return (parsed[piece] = p.aside(postponed.tokens(piece), scope, className, () => declarations(p, place)));
  };
  scope.announce(postponed, read);
  const parse = (id: string): DeclarationSyntax[] => {
    // A type's earlier declarations come first.
    void scope.own(id)?.members;
    return read(id);
  };
  return place === "block"
    ? [...new Set(names.flatMap(parse))]
    : [{ kind: "skimmed", first, last: first, names, parse }];
}
