import { conversionType, arraySuffix, typeId } from "./declarators.ts";
import { CAST_WORDS, TRAITS, TYPE_INTRODUCERS, TYPE_WORDS } from "./keywords.ts";
import { lambda } from "./lambdas.ts";
import { braces, callArguments, directInitializer } from "./lists.ts";
import { namesType } from "./names.ts";
import type { Parser } from "./parser.ts";
import { argumentList, qualifiedName, startsName } from "./qualified-names.ts";
import { specifierSequence, startsType } from "./specifiers.ts";
import { type CastKind, type ExpressionSyntax, type Name, type TypeSyntax } from "./syntax.ts";

const WORD_LITERALS = new Map<string, "true" | "false" | "nullptr" | "null" | "this">([
  ["true", "true"],
  ["false", "false"],
  ["nullptr", "nullptr"],
  ["__null", "null"],
  ["this", "this"],
]);

export function parenthesized<T>(p: Parser, parse: () => T): T {
  p.expect("(");
  const inner = p.nested("none", parse);
  p.expect(")");
  return inner;
}

// primary = literal | name | lambda | "(" expression ")" | fold | type direct-initializer | named-cast | trait
//   | requires-expression
export function primary(p: Parser): ExpressionSyntax {
  const first = p.token;
  if (first.kind === "number" || first.kind === "character") return { kind: first.kind, first, last: p.next() };
  if (first.kind === "string") {
    const pieces = [];
    while (p.token.kind === "string") pieces.push(p.next());
    return { kind: "string", first, last: p.previous, pieces };
  }
  const literal = WORD_LITERALS.get(first.text);
  if (literal) return { kind: literal, first, last: p.next() };
  if (p.at("(")) return group(p);
  if (p.at("[")) return lambda(p);
  if (CAST_WORDS.has(first.text)) return namedCast(p);
  if (TRAITS.has(first.text)) {
    return {
      kind: "trait",
      first,
      trait: p.next().text,
      args: parenthesized(p, () => argumentList(p)),
      last: p.previous,
    };
  }
  if (p.accept("__builtin_offsetof")) {
    p.expect("(");
    const type = typeId(p);
    p.expect(",");
    return { kind: "offsetof", first, type, member: p.grammar.cast(p), last: p.expect(")") };
  }
  if (p.atCpp20("requires")) return p.grammar.requiresExpression(p);
  if (p.isCpp20Word(first) && first.text.startsWith("co_")) p.lack("coroutines");
  if (TYPE_WORDS.has(first.text) || TYPE_INTRODUCERS.has(first.text) || p.atCpp20("char8_t")) return typeExpression(p);
  if (p.at("&&") && p.atIdentifier(p.peek()) && ["{", ",", "="].includes(p.previous.text))
    p.lack("the address of a label");
  if (!startsName(p)) p.fail("expectedExpression", { found: p.found });
  const { name: written, entry, isDependentMember } = qualifiedName(p);
  const name: Name = isDependentMember && !p.isCpp20 ? { ...written, lacks: "typename" } : written;
  const constructs = namesType(entry) ? p.at("(") || p.at("{") : !entry && p.at("{");
  return constructs
    ? construction(p, { kind: "named", first, last: name.last, name })
    : { kind: "name", first, last: name.last, name };
}

function typeExpression(p: Parser): ExpressionSyntax {
  const first = p.token;
  const { type } = specifierSequence(p);
  if (type?.kind === "named" && first.text === "decltype" && !p.at("{"))
    return { kind: "name", first, last: type.last, name: type.name };
  if (type && (p.at("(") || p.at("{"))) return construction(p, type);
  p.seek(p.tokens.lastIndexOf(first, p.position));
  return p.fail("expectedExpression", { found: p.found });
}

function construction(p: Parser, type: TypeSyntax): ExpressionSyntax {
  const initializer = directInitializer(p) ?? p.fail("expectedExpression", { found: p.found });
  return { kind: "construct", first: type.first, last: initializer.last, type, initializer };
}

// named-cast = cast-word "<" type-id ">" "(" expression ")"
function namedCast(p: Parser): ExpressionSyntax {
  const first = p.next();
  p.expect("<");
  const type = p.nested("angle", () => typeId(p));
  p.closeAngle();
  const operand = parenthesized(p, () => p.grammar.expression(p));
  return { kind: "cast", first, last: p.previous, cast: first.text as CastKind, type, operand };
}

// group = "(" (block | expression | "..." operator cast | cast operator "..." (operator cast)?) ")"
function group(p: Parser): ExpressionSyntax {
  const first = p.expect("(");
  return p.nested("none", () => {
    if (p.at("{")) return { kind: "statements", first, block: p.grammar.block(p), last: p.expect(")") };
    const since = p.packUses.length;
    const left = p.at("...") ? undefined : p.grammar.expression(p);
    if (left && (p.at(")") || p.peek().text !== "..."))
      return { kind: "parenthesized", first, inner: left, last: p.expect(")") };

    const leftHasPack = p.packUses.length > since;
    let operator = left ? p.next().text : "";
    p.expect("...");
    if (!p.at(")")) operator = p.next().text;
    const right = p.at(")") ? undefined : p.grammar.cast(p);
    const packs = [...new Set(p.packUses.splice(since))];
    const pattern = (leftHasPack ? left : right) ?? p.fail("expectedExpression", { found: p.found });
    const initial = leftHasPack ? right : left;
    return { kind: "fold", first, operator, pattern, packs, initial, fromLeft: !leftHasPack, last: p.expect(")") };
  });
}

/** `(type-id)` at the cursor, or nothing. */
export function parenthesizedType(p: Parser): TypeSyntax | undefined {
  return p.attempt(() => {
    p.expect("(");
    const type = p.nested("none", () => (startsType(p) ? typeId(p) : undefined));
    return p.accept(")") ? type : undefined;
  });
}

// new = "::"? "new" arguments? ("(" type-id ")" | conversion-type array-suffix*) direct-initializer?
export function newExpression(p: Parser): ExpressionSyntax {
  const first = p.token;
  const global = p.accept("::");
  p.expect("new");
  let type = p.at("(") ? parenthesizedType(p) : undefined;
  const placement = !type && p.at("(") ? callArguments(p) : [];
  if (!type) {
    const element = conversionType(p);
    const dimensions = [];
    while (p.at("[")) dimensions.push(arraySuffix(p));
    type = dimensions.reduceRight((inner, wrap) => wrap(inner), element);
  }
  return { kind: "new", first, global, placement, type, initializer: directInitializer(p), last: p.previous };
}

/** C's `(Point){1, 2}`, which nvcc accepts. */
export function compoundLiteral(p: Parser, type: TypeSyntax): ExpressionSyntax {
  const list = braces(p);
  const initializer = { style: "braces", first: list.first, last: list.last, args: [list] } as const;
  return { kind: "construct", first: type.first, last: list.last, type, initializer };
}
