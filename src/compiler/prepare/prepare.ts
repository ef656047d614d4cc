// Runs at build time. A program uses little of the library, so the headers ship in a form that need not all be read.
import { postponedMacros } from "../preprocess/postponed.ts";
import { type Piece, expandHeaders } from "./expand.ts";
import { Outline } from "./outline.ts";

type Headers = ReadonlyMap<string, readonly Piece[]>;

/** The header with those that it includes in their places, but for the ones in `seen`, which they then join. */
function spelledOut(headers: Headers, name: string, seen: Set<string>): Piece[] {
  if (seen.has(name)) return [];
  seen.add(name);
  return (headers.get(name) ?? []).flatMap((piece) =>
    piece.includes ? spelledOut(headers, piece.includes, seen) : [piece],
  );
}

/**
 * The same C++, by path, with the library's own macros expanded, and with a marker (preprocess/postponed.ts) before
 * each declaration and body that can wait until it is needed.
 */
export function prepareHeaders(texts: ReadonlyMap<string, string>, prelude: string): Map<string, string> {
  const headers = expandHeaders(texts, prelude);
  const seen = new Set<string>();
  const inOrder = [prelude, ...headers.keys()].flatMap((name) => spelledOut(headers, name, seen));
  const outline = new Outline(inOrder.flatMap(({ code }) => code ?? []));
  const textOf = ({ directive, code, macros }: Piece): string =>
    `${code ? outline.marked(code) : macros ? postponedMacros(macros) : directive}\n`;
  return new Map([...headers].map(([name, pieces]) => [name, pieces.map(textOf).join("")]));
}
