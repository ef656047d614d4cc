import type { ExpressionSyntax, Span, TemplateHead, TemplateParameterSyntax } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { type Context, fail } from "../context.ts";
import { Scope } from "../model/scope.ts";
import { spellTemplateArguments, spellType } from "../model/spelling.ts";
import type { Entity, TemplateArgument } from "../model/symbols.ts";
import { decayed, type Type, withoutReference } from "../model/types.ts";
import { valueArgument } from "./values.ts";

export function argumentKey(argument: TemplateArgument): string {
  switch (argument.kind) {
    case "type":
      return argument.type.key;
    case "value":
      return spellTemplateArguments([argument]);
    case "template":
      return `template${argument.template.id}`;
    case "pack":
      return `{${argumentsKey(argument.items)}}`;
  }
}

export function argumentsKey(args: readonly TemplateArgument[]): string {
  return args.map(argumentKey).join(";");
}

export function flattened(args: readonly TemplateArgument[]): TemplateArgument[] {
  return args.flatMap((argument) => (argument.kind === "pack" ? argument.items : [argument]));
}

function entityFor(name: string, argument: TemplateArgument, at: Token): Entity {
  switch (argument.kind) {
    case "type":
      return { kind: "type", name, at, type: argument.type };
    case "value":
      return { kind: "expression", name, at, value: argument.value };
    case "template":
      return argument.template;
    case "pack":
      return { kind: "pack", name, at, elements: argument.items.map((item) => entityFor(name, item, at)) };
  }
}

/** A scope in which the parameters of `head` stand for `args`. */
export function bindArguments(outer: Scope, head: TemplateHead, args: readonly TemplateArgument[], at: Token): Scope {
  const scope = new Scope("template", outer);
  head.forEach(({ name }, index) => scope.add(name, entityFor(name, args[index], at)));
  return scope;
}

/** Pairs written arguments with parameters; a pack takes all that remain. Nothing where there are too many. */
export function byParameter(
  head: TemplateHead,
  written: readonly TemplateArgument[],
): Map<string, TemplateArgument> | undefined {
  const found = new Map<string, TemplateArgument>();
  for (const [index, { name, pack }] of head.slice(0, written.length).entries()) {
    if (pack) return found.set(name, { kind: "pack", items: written.slice(index) });
    found.set(name, written[index]);
  }
  return written.length > head.length ? undefined : found;
}

export interface Bound {
  readonly args: readonly TemplateArgument[];
  readonly scope: Scope;
}

/** Adds defaults, and converts each value to its parameter's type. `cx.scope` is the template's own. */
export function completeArguments(
  cx: Context,
  name: string,
  head: TemplateHead,
  found: ReadonlyMap<string, TemplateArgument>,
  span: Span,
): Bound {
  const inner = { ...cx, scope: new Scope("template", cx.scope) };
  const args = head.map((parameter) => {
    let argument = found.get(parameter.name);
    if (!argument && parameter.default) argument = cx.unit.check.templateArgument(inner, parameter.default);
    argument ??= parameter.pack
      ? { kind: "pack", items: [] }
      : fail(cx, span, "missingTemplateArgument", { name, parameter: parameter.name });
    const fitted = fit(inner, parameter, argument, span);
    inner.scope.add(parameter.name, entityFor(parameter.name, fitted, span.first));
    return fitted;
  });
  if (head.some(({ constraints }) => constraints) && !args.some(hasStandIn))
    requireConstraints(inner, constraintsOf(head), name, span);
  return { args, scope: inner.scope };
}

export const constraintsOf = (head: TemplateHead): ExpressionSyntax[] =>
  head.flatMap(({ constraints }) => constraints ?? []);

function hasStandIn(argument: TemplateArgument): boolean {
  if (argument.kind === "pack") return argument.items.some(hasStandIn);
  const isStandIn = (type: Type): boolean =>
    "to" in type
      ? isStandIn(type.to)
      : type.kind === "class" && Boolean(type.symbol.isStandIn ?? type.symbol.instanceOf?.args.some(hasStandIn));
  return argument.kind === "type" && isStandIn(argument.type);
}

function fit(
  cx: Context,
  parameter: TemplateParameterSyntax,
  argument: TemplateArgument,
  span: Span,
): TemplateArgument {
  if (argument.kind === "pack")
    return { kind: "pack", items: argument.items.map((item) => fit(cx, parameter, item, span)) };
  if (
    parameter.kind === "template" &&
    argument.kind === "type" &&
    argument.type.kind === "class" &&
    argument.type.symbol.instanceOf
  ) {
    return { kind: "template", template: argument.type.symbol.instanceOf.template };
  }
  if (argument.kind !== parameter.kind)
    fail(cx, span, "templateArgumentKind", { parameter: parameter.name, wanted: parameter.kind, given: argument.kind });
  if (argument.kind !== "value" || parameter.kind !== "value") return argument;
  const { value } = argument;
  const declared = cx.unit.check.parameterType(cx, parameter.type, value);
  const type =
    declared.kind === "reference" && declared.to.kind !== "function" ? declared : decayed(withoutReference(declared));
  const conversion = cx.unit.check.conversion({ ...cx, constant: true }, value, type, true);
  const converted =
    conversion?.apply() ?? fail(cx, value.span, "cannotConvert", { from: spellType(value.type), to: spellType(type) });
  return { kind: "value", value: valueArgument(cx, converted, type) };
}

const MAX_NOTES = 4;

/** Fails unless all hold. `name` is that of the template, which is used at `span`. */
export function requireConstraints(
  cx: Context,
  constraints: readonly ExpressionSyntax[],
  name: string,
  span: Span,
): void {
  for (const constraint of constraints) {
    const failure = cx.unit.check.constraint(cx, constraint);
    if (failure) fail(cx, span, "unsatisfied", { name }, failure.slice(0, MAX_NOTES));
  }
}
