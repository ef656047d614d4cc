import type { Parser } from "./parser.ts";
import type { ExpressionSyntax, InitializerSyntax } from "./syntax.ts";

// list-item = ("." identifier "=")? assignment "..."?
export function listItem(p: Parser): ExpressionSyntax {
  const first = p.token;
  if (p.at(".") && p.atIdentifier(p.peek())) {
    p.next();
    const field = p.next();
    p.accept("=");
    return { kind: "designated", first, field, value: p.grammar.assignment(p), last: p.previous };
  }
  if (p.at("[") && p.peek().kind === "number") p.lack("designated initializers for arrays");
  const since = p.packUses.length;
  const pattern = p.grammar.assignment(p);
  const packs = p.expansion(since);
  return packs ? { kind: "expansion", first, last: p.previous, pattern, packs } : pattern;
}

// arguments = "(" list-item,* ")"
export function callArguments(p: Parser): ExpressionSyntax[] {
  p.expect("(");
  const items: ExpressionSyntax[] = [];
  p.nested("none", () => {
    if (p.at(")")) return;
    do items.push(listItem(p));
    while (p.accept(","));
  });
  p.expect(")");
  return items;
}

// braces = "{" list-item,* ","? "}"
export function braces(p: Parser): ExpressionSyntax {
  const first = p.expect("{");
  const items: ExpressionSyntax[] = [];
  p.nested("none", () => {
    while (!p.at("}")) {
      items.push(listItem(p));
      if (!p.accept(",")) break;
    }
  });
  return { kind: "braces", first, last: p.expect("}"), items };
}

// direct-initializer = arguments | braces
export function directInitializer(p: Parser): InitializerSyntax | undefined {
  const first = p.token;
  if (p.at("(")) return { style: "parentheses", first, args: callArguments(p), last: p.previous };
  return p.at("{") ? { style: "braces", first, args: [braces(p)], last: p.previous } : undefined;
}

// initializer = "=" assignment | direct-initializer
export function initializer(p: Parser): InitializerSyntax | undefined {
  if (!p.accept("=")) return directInitializer(p);
  const value = p.grammar.assignment(p);
  return { style: "equals", first: value.first, last: value.last, args: [value] };
}
