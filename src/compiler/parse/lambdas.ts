import { attributes, noSpecifiers } from "./attributes.ts";
import { functionSuffix, functionTail } from "./declarators.ts";
import { initializer } from "./lists.ts";
import { NameScope } from "./names.ts";
import type { Parser } from "./parser.ts";
import { simpleName } from "./syntax.ts";
import type { CaptureSyntax, ExpressionSyntax, FunctionSyntax } from "./syntax.ts";
import { templateParameters, withInventedParameters } from "./templates.ts";

// lambda = "[" capture,* "]" execution-space* template-parameters? function-suffix? block
export function lambda(p: Parser): ExpressionSyntax {
  return p.within(new NameScope(p.names), () => {
    const first = p.expect("[");
    const hasDefault = (p.at("=") || p.at("&")) && (p.peek().text === "," || p.peek().text === "]");
    const defaultCapture = hasDefault ? (p.next().text as "=" | "&") : undefined;
    const captures: CaptureSyntax[] = [];
    if (hasDefault) p.accept(",");
    while (!p.at("]")) {
      captures.push(capture(p));
      if (!p.accept(",")) break;
    }
    p.expect("]");

    const specifiers = noSpecifiers();
    while (p.at("__device__") || p.at("__host__")) specifiers.words.add(p.next().text);
    if (p.at("<")) p.needsCpp20("[]<...>", p.token, "warning");
    const declared = p.at("<") ? templateParameters(p) : [];
    while (p.at("__device__") || p.at("__host__")) specifiers.words.add(p.next().text);
    attributes(p, specifiers);
    const signature = p.nested("none", () =>
      p.at("(") ? functionSuffix(p, specifiers) : functionTail(p, specifiers, [], false),
    );
    const written = signature({ kind: "auto", first, last: first, decltype: false });
    const { type, invented } = withInventedParameters(p, { ...written, const: !specifiers.words.has("mutable") });
    const heads = declared.length + invented.length > 0 ? [[...declared, ...invented]] : [];

    const start = p.position;
    const body = { initializers: [], block: p.grammar.block(p) };
    const last = p.previous;
    const mentions = mentionedNames(p, start);
    for (const { name } of type.parameters) if (name) mentions.delete(name.text);
    const name = simpleName(first, "operator()");
    const call: FunctionSyntax = { kind: "function", first, last, name, specifiers, heads, type, body: () => body };
    return { kind: "lambda", first, last, defaultCapture, captures, mentions, call };
  });
}

// capture = "this" | "*" "this" | "&"? "..."? identifier "..."? initializer?
function capture(p: Parser): CaptureSyntax {
  if (p.accept("*")) return { name: p.expect("this"), byReference: false };
  if (p.at("this")) return { name: p.next(), byReference: true };
  const byReference = p.accept("&");
  const pack = p.accept("...");
  const since = p.packUses.length;
  const name = p.identifier();
  p.accept("...");
  const written = initializer(p)?.args[0];
  if (written) p.names.declare(name.text, { kind: "value", pack });
  const packs = pack ? [...new Set(p.packUses.splice(since))] : undefined;
  return { name, byReference, packs, value: written?.kind === "braces" ? written.items[0] : written };
}

function mentionedNames(p: Parser, start: number): Set<string> {
  const names = new Set<string>();
  for (let at = start; at < p.position; at++) {
    const isMember = [".", "->", "::"].includes(p.tokens[at - 1].text);
    if (p.tokens[at].kind === "identifier" && !isMember) names.add(p.tokens[at].text);
  }
  return names;
}
