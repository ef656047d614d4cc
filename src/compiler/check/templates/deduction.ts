import {
  isQualified,
  lastPart,
  type Name,
  type Packs,
  type ParameterSyntax,
  plainIdentifier,
  type TemplateArgumentSyntax,
  type TypeSyntax,
} from "../../parse/syntax.ts";
import { type Context, trial } from "../context.ts";
import { withBases } from "../model/classes.ts";
import { constant } from "../model/nodes.ts";
import type { AliasTemplate, ClassSymbol, TemplateArgument } from "../model/symbols.ts";
import { type Argument, isExpression } from "../model/tree.ts";
import { bare, decayed, hasQualifiersOf, referenceTo, SIZE, type Type, withQualifiers } from "../model/types.ts";
import { completeClass } from "../names/lookup.ts";
import { findName, typeTemplateOf } from "../names/resolve.ts";
import { argumentKey, flattened } from "./arguments.ts";

/**
 * Finds template arguments by laying a type as it is written over a real one. It only collects what it can: whether
 * the whole fits is decided afterwards, by substituting them.
 */
export interface Deduction {
  /** Where the pattern is written. */
  readonly cx: Context;
  /** The parameters that may be deduced. */
  readonly open: ReadonlySet<string>;
  readonly found: Map<string, TemplateArgument>;
}

function bind(d: Deduction, name: string, argument: TemplateArgument): boolean {
  const earlier = d.found.get(name);
  if (!earlier) d.found.set(name, argument);
  return !earlier || argumentKey(earlier) === argumentKey(argument);
}

function openName(d: Deduction, name: Name): string | undefined {
  const id = plainIdentifier(name);
  return id !== undefined && d.open.has(id) ? id : undefined;
}

function mentionsArgument(d: Deduction, syntax: TemplateArgumentSyntax): boolean {
  return syntax.kind === "type"
    ? mentions(d, syntax.type)
    : syntax.value.kind === "name" && openName(d, syntax.value.name) !== undefined;
}

/** Whether the pattern has a parameter in a position that can be deduced. */
export function mentions(d: Deduction, pattern: TypeSyntax): boolean {
  switch (pattern.kind) {
    case "named": {
      const { parts } = pattern.name;
      const dependentQualifier = parts.slice(0, -1).some((part) => part.args || part.type || d.open.has(part.id));
      if (dependentQualifier) return false;
      return (
        (!isQualified(pattern.name) && d.open.has(parts[0].id)) ||
        (lastPart(pattern.name).args?.some((each) => mentionsArgument(d, each)) ?? false)
      );
    }
    case "array":
      return (
        mentions(d, pattern.inner) ||
        (pattern.length !== undefined && mentionsArgument(d, { kind: "value", value: pattern.length }))
      );
    case "function":
      return mentions(d, pattern.inner) || pattern.parameters.some((parameter) => mentions(d, parameter.type));
    case "memberPointer":
      return mentions(d, pattern.inner) || mentions(d, pattern.owner);
    case "qualified":
    case "pointer":
    case "reference":
      return mentions(d, pattern.inner);
    default:
      return false;
  }
}

/** `loosely`, as for a call's argument, the pattern may add qualifiers or name a base class. */
export function matchType(d: Deduction, pattern: TypeSyntax, type: Type, loosely: boolean): boolean {
  if (!mentions(d, pattern)) return true;
  switch (pattern.kind) {
    case "qualified":
      if (!loosely && !hasQualifiersOf(type, { ...type, const: pattern.const, volatile: pattern.volatile }))
        return false;
      return matchType(
        d,
        pattern.inner,
        withQualifiers(type, type.const && !pattern.const, type.volatile && !pattern.volatile),
        loosely,
      );
    case "pointer":
      return type.kind === "pointer" && matchType(d, pattern.inner, type.to, loosely);
    case "memberPointer":
      return (
        type.kind === "memberPointer" &&
        matchType(d, pattern.owner, bare(type.owner), false) &&
        matchType(d, pattern.inner, type.member, false)
      );
    case "reference":
      return type.kind === "reference" && type.rvalue === pattern.rvalue && matchType(d, pattern.inner, type.to, false);
    case "array": {
      if (type.kind !== "array" || typeof type.length === "object") return false;
      const length: TemplateArgument | undefined =
        type.length === undefined ? undefined : { kind: "value", value: constant(type.length, SIZE, pattern) };
      const lengthFits =
        pattern.length && length
          ? matchArgument(d, { kind: "value", value: pattern.length }, length)
          : !pattern.length && !length;
      return lengthFits && matchType(d, pattern.inner, type.element, loosely);
    }
    case "function":
      return (
        type.kind === "function" &&
        matchType(d, pattern.inner, type.result, false) &&
        matchParameters(d, pattern.parameters, type.parameters)
      );
    case "named": {
      const name = openName(d, pattern.name);
      return name === undefined
        ? matchTemplateId(d, pattern.name, type, loosely)
        : bind(d, name, { kind: "type", type });
    }
    default:
      return true;
  }
}

export function matchParameters(d: Deduction, patterns: readonly ParameterSyntax[], types: readonly Type[]): boolean {
  return matchList(d, patterns, types, (each, pattern, type) => matchType(each, asPassed(pattern.type), type, false));
}

/** A parameter's type without the top-level qualifiers and array bound that a signature drops. */
export function asPassed(pattern: TypeSyntax): TypeSyntax {
  if (pattern.kind === "qualified") return asPassed(pattern.inner);
  if (pattern.kind === "function") return { kind: "pointer", first: pattern.first, last: pattern.last, inner: pattern };
  return pattern.kind === "array"
    ? { kind: "pointer", first: pattern.first, last: pattern.last, inner: pattern.inner }
    : pattern;
}

function matchTemplateId(d: Deduction, name: Name, type: Type, loosely: boolean): boolean {
  const { id, args = [] } = lastPart(name);
  const isParameter = !isQualified(name) && d.open.has(id);
  const template = isParameter ? undefined : typeTemplateOf(trial(() => findName(d.cx, name))?.[0]);
  if (template?.kind === "aliasTemplate") return matchAlias(d, template, args, type, loosely);
  if (type.kind !== "class") return false;
  const attempt = ({ instanceOf }: ClassSymbol, open: ReadonlySet<string> = d.open): boolean => {
    if (!instanceOf || (!isParameter && instanceOf.template !== template)) return false;
    const tentative = { ...d, open, found: new Map(d.found) };
    if (isParameter && !bind(tentative, id, { kind: "template", template: instanceOf.template })) return false;
    if (!matchArguments(tentative, args, flattened(instanceOf.args))) return false;
    for (const [parameter, argument] of tentative.found) d.found.set(parameter, argument);
    return true;
  };
  if (attempt(type.symbol)) return true;
  const bases = loosely ? withBases(completeClass(d.cx, type.symbol, name)).slice(1) : [];
  // Of several bases from one template, the arguments that were given choose one, as the 1 of `get<1>(all)` does.
  const withGiven = new Set([...d.open, ...d.found.keys()]);
  return bases.some((base) => attempt(base, withGiven)) || bases.some((base) => attempt(base));
}

/** Deduces the alias's own parameters, and then ours from those. */
function matchAlias(
  d: Deduction,
  alias: AliasTemplate,
  args: readonly TemplateArgumentSyntax[],
  type: Type,
  loosely: boolean,
): boolean {
  const inner: Deduction = {
    cx: { ...d.cx, scope: alias.scope },
    open: new Set(alias.head.map(({ name }) => name)),
    found: new Map(),
  };
  if (!matchType(inner, alias.syntax.type, type, loosely)) return false;
  return alias.head.every(({ name }, index) => {
    const argument = inner.found.get(name);
    if (argument?.kind === "pack") return matchArguments(d, args.slice(index), argument.items);
    return !argument || index >= args.length || matchArgument(d, args[index], argument);
  });
}

function matchArgument(d: Deduction, pattern: TemplateArgumentSyntax, argument: TemplateArgument): boolean {
  const written = pattern.kind === "type" ? pattern.type : pattern.value;
  const name = written.kind === "name" || written.kind === "named" ? openName(d, written.name) : undefined;
  if (name !== undefined) return bind(d, name, argument);
  if (pattern.kind === "value") return true;
  return argument.kind === "type" ? matchType(d, pattern.type, argument.type, false) : !mentions(d, pattern.type);
}

export function matchArguments(
  d: Deduction,
  patterns: readonly TemplateArgumentSyntax[],
  args: readonly TemplateArgument[],
): boolean {
  return matchList(d, patterns, args, matchArgument);
}

/** A pattern with `...` takes all remaining items. Whether the counts agree is left to substitution. */
export function matchList<Pattern extends { readonly packs?: Packs }, Item>(
  d: Deduction,
  patterns: readonly Pattern[],
  items: readonly Item[],
  match: (d: Deduction, pattern: Pattern, item: Item) => boolean,
): boolean {
  for (const [index, pattern] of patterns.entries()) {
    if (!pattern.packs) {
      if (index < items.length && !match(d, pattern, items[index])) return false;
      continue;
    }
    const packs = new Map(
      pattern.packs.filter((name) => d.open.has(name)).map((name): [string, TemplateArgument[]] => [name, []]),
    );
    const rest = items.slice(index);
    for (const item of rest) {
      const element = { ...d, found: new Map([...d.found].filter(([name]) => !packs.has(name))) };
      if (!match(element, pattern, item)) return false;
      for (const [name, argument] of element.found) {
        if (packs.has(name)) packs.get(name)?.push(argument);
        else d.found.set(name, argument);
      }
    }
    return [...packs].every(
      ([name, deduced]) => deduced.length < rest.length || bind(d, name, { kind: "pack", items: deduced }),
    );
  }
  return true;
}

/** Deduction from what is passed to a parameter, or what initialises an `auto` variable. */
export function matchPassed(d: Deduction, written: TypeSyntax, argument: Argument): boolean {
  const pattern = asPassed(written);
  if (!mentions(d, pattern)) return true;
  if (argument.kind === "braces")
    return matchBraces(d, pattern.kind === "reference" ? pattern.inner : pattern, argument.items);
  if (!isExpression(argument)) return true;
  if (pattern.kind !== "reference") return matchType(d, pattern, decayed(argument.type), true);
  const forwards = pattern.rvalue && pattern.inner.kind === "named" && openName(d, pattern.inner.name) !== undefined;
  return matchType(
    d,
    pattern.inner,
    forwards && argument.category === "lvalue" ? referenceTo(argument.type) : argument.type,
    true,
  );
}

function matchBraces(d: Deduction, pattern: TypeSyntax, items: readonly Argument[]): boolean {
  if (pattern.kind === "qualified") return matchBraces(d, pattern.inner, items);
  if (pattern.kind === "array") {
    const length: TemplateArgument = { kind: "value", value: constant(items.length, SIZE, pattern) };
    if (pattern.length && !matchArgument(d, { kind: "value", value: pattern.length }, length)) return false;
    return items.every((item) => matchPassed(d, pattern.inner, item));
  }
  const part = pattern.kind === "named" ? lastPart(pattern.name) : undefined;
  const element = part?.id === "initializer_list" ? part.args?.[0] : undefined;
  return element?.kind !== "type" || items.every((item) => matchPassed(d, element.type, item));
}
