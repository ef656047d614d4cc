import type { Token } from "../token.ts";
import { KEYWORDS } from "./keywords.ts";
import type { NameScope } from "./names.ts";
import type { Parser } from "./parser.ts";
import type { DeclarationSyntax } from "./syntax.ts";

// A program uses little of the library, so its functions and class bodies are only skimmed for their names at first.

/** What may stand among a function's specifiers with parentheses of its own. */
const TAKES_PARENTHESES = new Set(["__attribute__", "decltype", "alignas", "__align__", "__launch_bounds__"]);
const NOT_A_PLAIN_FUNCTION = new Set(
  "struct class union enum typedef using namespace static_assert operator = { } ; [ ,".split(" "),
);
const ANGLE_DEPTH = new Map([
  ["<", 1],
  [">", -1],
  [">>", -2],
]);

/** The position after the partner of the bracket at `at`. */
function past(tokens: readonly Token[], at: number, close: string): number {
  const open = tokens[at].text;
  for (let depth = 0; at < tokens.length - 1; at++) {
    const { text } = tokens[at];
    if (text === open) depth++;
    else if (text === close && --depth === 0) return at + 1;
  }
  return at;
}

/** The position of the name, if a function with a result and a plain name is declared from `start`. Otherwise -1. */
function functionName(tokens: readonly Token[], start: number): number {
  let angles = 0;
  let afterHead = start;
  for (let at = start; at < tokens.length - 1; at++) {
    const { text, kind } = tokens[at];
    if (text === "(") {
      const before = tokens[at - 1];
      if (angles === 0 && !TAKES_PARENTHESES.has(before.text)) {
        const isName = before.kind === "identifier" && !KEYWORDS.has(before.text) && tokens[at - 2].text !== "::";
        return isName && at - 1 > afterHead && !"*&".includes(tokens[at + 1].text) ? at - 1 : -1;
      }
      at = past(tokens, at, ")") - 1;
    } else if (angles === 0 ? NOT_A_PLAIN_FUNCTION.has(text) : text === ";") return -1;
    else if (kind === "punctuator" && ANGLE_DEPTH.has(text)) {
      angles += ANGLE_DEPTH.get(text)!;
      if (angles === 0 && afterHead === start && tokens[start].text === "template") afterHead = at + 1;
    }
  }
  return -1;
}

/** The position after the declaration whose parameters open at `at`, or -1 if it may declare several things. */
function functionEnd(tokens: readonly Token[], at: number): number {
  while (at < tokens.length - 1) {
    const { text } = tokens[at];
    if (text === ";") return at + 1;
    if (text === "{") return past(tokens, at, "}");
    if (text === "," || text === "try") break;
    at = text === "(" ? past(tokens, at, ")") : at + 1;
  }
  return -1;
}

/** Gives what runs `parse` later, as if the parser stood where it does now. */
function later<T>(p: Parser, names: NameScope, parse: () => T): () => T {
  const start = p.position;
  return () => {
    const mark = p.mark();
    const { className, deferredBodies } = p;
    p.className = p.deferredBodies = undefined;
    p.seek(start);
    try {
      return p.within(names, () => p.nested("none", parse));
    } finally {
      p.reset(mark);
      p.className = className;
      p.deferredBodies = deferredBodies;
    }
  };
}

/** Passes over a declaration in a namespace of the library, if it is plainly that of one function. */
export function skimFunction(p: Parser): DeclarationSyntax | undefined {
  const { tokens, token: first, names } = p;
  const name = first.file.library ? functionName(tokens, p.position) : -1;
  const end = name < 0 ? -1 : functionEnd(tokens, name + 1);
  if (end < 0) return undefined;
  const id = tokens[name].text;
  const parse = later(p, names, () => p.grammar.declaration(p, "namespace"));
  names.declare(id, { kind: first.text === "template" ? "valueTemplate" : "function" });
  p.seek(end);
  return { kind: "skimmed", first, last: p.previous, id, parse };
}

/** Passes over the braces of a library class. `parse` reads them once a member is looked up, or the result is called. */
export function skimMembers<T>(p: Parser, members: NameScope, parse: () => T): () => T {
  const { tokens } = p;
  const end = past(tokens, p.position, "}");
  for (let at = p.position; at < end; at++) {
    const name = tokens[at].text === "template" && tokens[at + 1].text === "<" ? functionName(tokens, at) : -1;
    if (name >= 0) p.memberTemplates.add(tokens[name].text);
  }
  const parseLater = later(p, p.names, parse);
  let parsed: T | undefined;
  const result = (): T => {
    members.fill = undefined;
    return (parsed ??= parseLater());
  };
  members.fill = result;
  p.seek(end);
  return result;
}
