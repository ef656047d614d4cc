import type { Token } from "../token.ts";
import { declarator, pointerOperators } from "./declarators.ts";
import type { Parser } from "./parser.ts";
import { specifierSequence } from "./specifiers.ts";
import { simpleName, type Specifiers, type TypeSyntax, type VariableSyntax } from "./syntax.ts";

// lone-variable = specifiers (declarator | bindings)
export function loneVariable(p: Parser): VariableSyntax {
  const first = p.token;
  const { specifiers, type: written } = specifierSequence(p);
  const base = written ?? p.fail("expectedType", { found: p.found });
  if (startsBindings(p)) return bindings(p, first, base, specifiers);
  const { type, known } = declarator(p, base, "variable", specifiers);
  const name = known?.name ?? p.fail("expectedName", { found: p.found });
  p.names.declare(name.last.text, { kind: "value" });
  return { kind: "variable", first, last: p.previous, name, specifiers, heads: [], type };
}

export function startsBindings(p: Parser): boolean {
  const ahead = p.at("&") || p.at("&&") ? 1 : 0;
  return p.peek(ahead).text === "[" && p.atIdentifier(p.peek(ahead + 1)) && [",", "]"].includes(p.peek(ahead + 2).text);
}

// bindings = ("&" | "&&")? "[" identifier,+ "]"
export function bindings(p: Parser, first: Token, base: TypeSyntax, specifiers: Specifiers): VariableSyntax {
  const type = pointerOperators(p)(base);
  const open = p.expect("[");
  const names: Token[] = [];
  do names.push(p.identifier());
  while (p.accept(","));
  for (const name of names) p.names.declare(name.text, { kind: "value" });
  const name = simpleName(open, p.inventName(open));
  return { kind: "variable", first, last: p.expect("]"), name, specifiers, heads: [], type, bindings: names };
}
