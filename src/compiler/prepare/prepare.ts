// Runs at build time. A program uses little of the library, so the headers ship in a form that need not all be read.
import { postponedMacros } from "../preprocess/postponed.ts";
import { type Piece, expandHeaders } from "./expand.ts";
import { Outline } from "./outline.ts";

/** The code of all headers, in an order in which a program could include them. */
function codeInOrder(headers: ReadonlyMap<string, readonly Piece[]>, prelude: string): Piece[] {
  const seen = new Set<string>();
  const visit = (name: string): Piece[] => {
    if (seen.has(name)) return [];
    seen.add(name);
    return (headers.get(name) ?? []).flatMap((piece) => (piece.includes ? visit(piece.includes) : [piece]));
  };
  return [prelude, ...headers.keys()].flatMap(visit);
}

/**
 * The same C++, by path, with the library's own macros expanded, and with a marker (preprocess/postponed.ts) before
 * each declaration and body that can wait until it is needed.
 */
export function prepareHeaders(texts: ReadonlyMap<string, string>, prelude: string): Map<string, string> {
  const headers = expandHeaders(texts, prelude);
  const outline = new Outline(codeInOrder(headers, prelude).flatMap(({ code }) => code ?? []));
  const textOf = ({ directive, code, macros }: Piece): string =>
    `${code ? outline.marked(code) : macros ? postponedMacros(macros) : directive}\n`;
  return new Map([...headers].map(([name, pieces]) => [name, pieces.map(textOf).join("")]));
}
