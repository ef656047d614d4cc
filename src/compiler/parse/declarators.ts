import { attributes, noSpecifiers, startsAttribute } from "./attributes.ts";
import { QUALIFIER_WORDS, SPECIFIER_WORDS } from "./keywords.ts";
import { NameScope, namesType } from "./names.ts";
import type { Parser } from "./parser.ts";
import { type KnownName, qualifiedName, startsName } from "./qualified-names.ts";
import { specifierSequence, startsType } from "./specifiers.ts";
import type { ExpressionSyntax, FunctionTypeSyntax, ParameterSyntax, Specifiers, TypeSyntax } from "./syntax.ts";

/**
 * `abstract` has no name, and `parameter` may have one. After a `variable` a parenthesis may open an initializer;
 * after a `function` it opens parameters.
 */
export type DeclaratorForm = "abstract" | "parameter" | "variable" | "function";

export interface Declarator {
  readonly known?: KnownName;
  readonly type: TypeSyntax;
  readonly pack: boolean;
  /** The names that a function's body sees. */
  readonly bodyNames?: NameScope;
}

type Wrap = (inner: TypeSyntax) => TypeSyntax;
type Shape = Omit<Declarator, "type"> & { readonly wrap: Wrap };

const unwrapped: Wrap = (inner) => inner;

export function declarator(
  p: Parser,
  base: TypeSyntax,
  form: DeclaratorForm,
  specifiers: Specifiers = noSpecifiers(),
): Declarator {
  const { wrap, known, pack, bodyNames } = shape(p, form, specifiers);
  return { known, pack, bodyNames, type: wrap(base) };
}

// declarator = pointer-operator* "..."? (name | "(" declarator ")")? suffix*
function shape(p: Parser, form: DeclaratorForm, specifiers: Specifiers): Shape {
  const pointers = pointerOperators(p, specifiers);
  const pack = form === "parameter" && p.accept("...");
  let inner: Shape | undefined;
  let known: KnownName | undefined;
  if (p.at("(") && opensDeclarator(p, form)) {
    p.next();
    inner = p.nested("none", () => shape(p, form, specifiers));
    p.expect(")");
  } else if (form !== "abstract" && (startsName(p) || p.at("~"))) known = qualifiedName(p);
  else if (form === "variable" || form === "function") p.identifier();
  attributes(p, specifiers);
  if (!inner && !p.at("(") && !p.at("[")) return { known, pack, bodyNames: undefined, wrap: pointers };

  const names = new NameScope(p.names);
  if (known?.qualifier) names.extends.push(known.qualifier);
  const suffixes: Wrap[] = [];
  const mayInitialize = form === "variable" && !inner;
  p.within(names, () => {
    for (let next = suffix(p, mayInitialize, specifiers); next; next = suffix(p, mayInitialize, specifiers))
      suffixes.push(next);
  });
  return {
    known: known ?? inner?.known,
    pack: pack || (inner?.pack ?? false),
    bodyNames: inner?.bodyNames ?? (suffixes.length > 0 ? names : undefined),
    wrap: (base) => {
      const type = suffixes.reduceRight((wrapped, wrap) => wrap(wrapped), pointers(base));
      return inner ? inner.wrap(type) : type;
    },
  };
}

function opensDeclarator(p: Parser, form: DeclaratorForm): boolean {
  const next = p.peek();
  if (next.text === "*" || next.text === "&" || next.text === "&&") return true;
  if (p.peek(2).text === "::" && p.peek(3).text === "*") return true;
  if (form === "parameter")
    return p.atIdentifier(next) && p.peek(2).text === ")" && !namesType(p.names.find(next.text));
  return form !== "abstract" && p.atIdentifier(next);
}

/** The `C ::*` of a pointer to a member. */
function memberOwner(p: Parser): TypeSyntax | undefined {
  if (!p.atIdentifier() || (p.peek().text !== "::" && p.peek().text !== "<")) return undefined;
  return p.attempt(() => {
    const { name } = qualifiedName(p);
    return p.accept("::") && p.accept("*") ? { kind: "named", first: name.first, last: name.last, name } : undefined;
  });
}

// pointer-operator = (qualified-name "::")? "*" qualifier* | "&" | "&&"
export function pointerOperators(p: Parser, specifiers: Specifiers = noSpecifiers()): Wrap {
  const wraps: Wrap[] = [];
  for (;;) {
    const last = p.token;
    const owner = memberOwner(p);
    if (owner) wraps.push((inner) => ({ kind: "memberPointer", first: inner.first, last: owner.last, inner, owner }));
    else if (p.accept("*")) wraps.push((inner) => ({ kind: "pointer", first: inner.first, last, inner }));
    else if (p.accept("&") || p.accept("&&")) {
      wraps.push((inner) => ({ kind: "reference", first: inner.first, last, inner, rvalue: last.text === "&&" }));
    } else if (p.accept("const") || p.accept("volatile")) {
      const isConst = last.text === "const";
      wraps.push((inner) => ({
        kind: "qualified",
        first: inner.first,
        last,
        inner,
        const: isConst,
        volatile: !isConst,
      }));
    } else if (QUALIFIER_WORDS.has(last.text)) p.next();
    else if (SPECIFIER_WORDS.has(last.text)) specifiers.words.add(p.next().text);
    else if (startsAttribute(p)) attributes(p, specifiers);
    else return wraps.length === 0 ? unwrapped : (base) => wraps.reduce((type, wrap) => wrap(type), base);
  }
}

// suffix = "[" expression? "]" | function-suffix
function suffix(p: Parser, mayInitialize: boolean, specifiers: Specifiers): Wrap | undefined {
  if (p.at("[")) return startsAttribute(p) ? undefined : arraySuffix(p);
  if (!p.at("(")) return undefined;
  if (!mayInitialize) return functionSuffix(p, specifiers);
  return p.attempt(() => {
    p.next();
    const hasParameters = p.at(")") || p.at("...") || startsParameter(p);
    p.seek(p.position - 1);
    return hasParameters ? functionSuffix(p, specifiers, true) : undefined;
  });
}

function startsParameter(p: Parser): boolean {
  return startsType(p) || startsAttribute(p) || SPECIFIER_WORDS.has(p.token.text);
}

export function arraySuffix(p: Parser): Wrap {
  p.expect("[");
  const length = p.at("]") ? undefined : p.nested("none", () => p.grammar.expression(p));
  const last = p.expect("]");
  return (inner) => ({ kind: "array", first: inner.first, last, inner, length });
}

// function-suffix = "(" parameter,* "..."? ")" qualifier* ("&" | "&&")? exception-specification? ("->" type-id)?
//   ("requires" constraint)?
export function functionSuffix(
  p: Parser,
  specifiers: Specifiers,
  tentative: boolean = false,
): (result: TypeSyntax) => FunctionTypeSyntax {
  const parameters: ParameterSyntax[] = [];
  let variadic = false;
  p.expect("(");
  if (p.at("void") && p.peek().text === ")") p.next();
  p.nested("none", () => {
    while (!p.at(")") && !(variadic = p.accept("..."))) {
      if (tentative && !startsParameter(p)) p.fail("expectedType", { found: p.found });
      parameters.push(parameter(p));
      if (!p.accept(",")) break;
    }
  });
  p.expect(")");
  return functionTail(p, specifiers, parameters, variadic);
}

export function functionTail(
  p: Parser,
  specifiers: Specifiers,
  parameters: readonly ParameterSyntax[],
  variadic: boolean,
): (result: TypeSyntax) => FunctionTypeSyntax {
  const words = new Set<string>();
  let trailing: TypeSyntax | undefined;
  for (;;) {
    const word = p.token.text;
    if (QUALIFIER_WORDS.has(word) || (p.closer !== "angle" && (word === "&" || word === "&&")))
      words.add(p.next().text);
    else if (["override", "final", "mutable", "constexpr", "__device__", "__host__"].includes(word))
      specifiers.words.add(p.next().text);
    else if (word === "noexcept" || word === "throw") specifiers.noexcept = exceptionSpecification(p);
    else if (startsAttribute(p)) attributes(p, specifiers);
    else if (p.accept("->")) trailing = typeId(p);
    else if (p.acceptCpp20("consteval")) specifiers.words.add("consteval").add("constexpr");
    else if (p.acceptCpp20("requires")) specifiers.constraint = p.grammar.constraint(p);
    else break;
  }
  const last = p.previous;
  const reference = words.has("&") ? "&" : words.has("&&") ? "&&" : undefined;
  return (result) => ({
    kind: "function",
    first: result.first,
    last,
    inner: trailing ?? result,
    parameters,
    variadic,
    const: words.has("const"),
    volatile: words.has("volatile"),
    reference,
  });
}

// parameter = specifiers declarator ("=" initializer-clause)?
export function parameter(p: Parser): ParameterSyntax {
  const first = p.token;
  const since = p.packUses.length;
  const dependentBefore = p.dependentUses;
  const base = requiredType(p);
  const dependent = p.dependentUses > dependentBefore;
  const { type, known, pack } = declarator(p, base, "parameter");
  const packs = pack ? [...new Set(p.packUses.splice(since))] : undefined;
  const name = known?.name.last;
  if (name) p.names.declare(name.text, { kind: "value", pack, dependent });
  const fallback: ExpressionSyntax | undefined = p.accept("=") ? p.grammar.assignment(p) : undefined;
  return { first, last: p.previous, name, type, default: fallback, packs };
}

export function requiredType(p: Parser): TypeSyntax {
  return specifierSequence(p).type ?? p.fail("expectedType", { found: p.found });
}

// type-id = specifiers abstract-declarator
export function typeId(p: Parser): TypeSyntax {
  return declarator(p, requiredType(p), "abstract").type;
}

// conversion-type = specifiers pointer-operator*
export function conversionType(p: Parser): TypeSyntax {
  const base = requiredType(p);
  return pointerOperators(p)(base);
}

// exception-specification = "noexcept" ("(" conditional ")")? | "throw" "(" ")"
function exceptionSpecification(p: Parser): ExpressionSyntax {
  const first = p.next();
  if (first.text === "throw" && p.at("(")) p.skipBrackets();
  if (!p.accept("(")) return { kind: "true", first, last: first };
  const condition = p.nested("none", () => p.grammar.conditional(p));
  p.expect(")");
  return condition;
}
