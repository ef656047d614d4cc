// Runs at build time. A program uses little of the library, so the headers ship in a form that need not all be read.
import { postponedMacros } from "../preprocess/postponed.ts";
import { type Piece, expandHeaders, joined } from "./expand.ts";
import { Outline } from "./outline.ts";
import { regrouped } from "./regroup.ts";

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
 * Every program reads a prelude first, so each takes in all the headers that it includes, and they become empty. The
 * later prelude includes the earlier one.
 */
function withWholePreludes(headers: Headers, preludes: readonly string[]): Headers {
  const implicit = new Set<string>();
  const wholes = preludes.map((prelude, index): [string, Piece[]] => {
    const whole = spelledOut(headers, prelude, implicit).filter(({ directive }) => directive !== "#pragma once");
    const earlier = preludes.slice(0, index).map((name) => ({ directive: `#include "${name}"` }));
    const directives = [{ directive: "#pragma once" }, ...earlier, ...whole.filter(({ code }) => !code)];
    return [prelude, joined([...directives, ...whole.filter(({ code }) => code)])];
  });
  const isNeeded = ({ includes }: Piece): boolean =>
    !includes || !implicit.has(includes) || includes === preludes.at(-1);
  const rest = [...headers].map(([name, pieces]): [string, Piece[]] => [
    name,
    implicit.has(name) ? [] : pieces.filter(isNeeded),
  ]);
  return new Map([...rest, ...wholes]);
}

/**
 * The same C++, by path, with the library's own macros expanded, and with a marker (preprocess/postponed.ts) before
 * each declaration and body that can wait until it is needed.
 */
export function prepareHeaders(texts: ReadonlyMap<string, string>, preludes: readonly string[]): Map<string, string> {
  const prelude = preludes.at(-1)!;
  const headers = expandHeaders(texts, prelude);
  const seen = new Set<string>();
  const inOrder = [prelude, ...headers.keys()].flatMap((name) => spelledOut(headers, name, seen));
  const outline = new Outline(inOrder.flatMap(({ code }) => code ?? []));
  for (const { code = [] } of inOrder) outline.checkWhole(code);
  const textOf = ({ directive, code, macros }: Piece): string =>
    `${code ? outline.marked(regrouped(code)) : macros ? postponedMacros(macros) : directive}\n`;
  return new Map(
    [...withWholePreludes(headers, preludes)].map(([name, pieces]) => [name, pieces.map(textOf).join("")]),
  );
}
