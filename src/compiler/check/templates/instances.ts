import type { ClassKey, Span } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { type Context, extendTrail, fail, type Unit } from "../context.ts";
import { Scope } from "../model/scope.ts";
import type { AliasTemplate, ClassSymbol, ClassTemplate, Template, TemplateArgument } from "../model/symbols.ts";
import { type Type, unqualified } from "../model/types.ts";
import { argumentsKey, type Bound, byParameter, completeArguments } from "./arguments.ts";

export function newClass(
  unit: Unit,
  name: string,
  at: Token,
  key: ClassKey,
  home: Scope,
  instanceOf?: ClassSymbol["instanceOf"],
): ClassSymbol {
  const type = {
    kind: "class" as const,
    ...unqualified(`#${unit.nextId++}`),
    symbol: undefined as unknown as ClassSymbol,
  };
  type.symbol = {
    kind: "class",
    name,
    at,
    key,
    type,
    home,
    scope: new Scope("class", home),
    state: "declared",
    instanceOf,
    bases: [],
    fields: [],
    virtuals: [],
    size: 1,
    dataSize: 0,
    align: 1,
    friendNames: new Set(),
    exposed: new Set(),
    outOfLine: [],
  };
  unit.classes.push(type.symbol);
  return type.symbol;
}

/** The context in which a template's own text is checked, for a use at `span`. */
export function templateContext(cx: Context, template: Template, span: Span): Context {
  return { unit: cx.unit, scope: template.scope, trail: extendTrail(cx, span, template) };
}

export function bindTemplate(cx: Context, template: Template, written: readonly TemplateArgument[], span: Span): Bound {
  const found =
    byParameter(template.head, written) ??
    fail(cx, span, "tooManyTemplateArguments", { name: template.name, count: template.head.length });
  return completeArguments(
    { unit: cx.unit, scope: template.scope, trail: span.first.file.library ? cx.trail : withUse(cx, template, span) },
    template.name,
    template.head,
    found,
    span,
  );
}

/** Only a default argument is the template's own text, so only then does the use deserve a note. */
function withUse(cx: Context, template: Template, span: Span): Context["trail"] {
  return template.head.some((parameter) => parameter.default) && template.at.file.library
    ? extendTrail(cx, span, template)
    : cx.trail;
}

/** Names the class; its members are checked only once it has to be complete. */
export function classInstance(
  cx: Context,
  template: ClassTemplate,
  written: readonly TemplateArgument[],
  span: Span,
): ClassSymbol {
  const { args } = bindTemplate(cx, template, written, span);
  const key = argumentsKey(args);
  let symbol = template.instances.get(key);
  if (!symbol) {
    symbol = newClass(cx.unit, template.name, template.at, template.syntax.key, template.scope.home, {
      template,
      args,
    });
    template.instances.set(key, symbol);
  }
  return symbol;
}

export function templateType(
  cx: Context,
  template: ClassTemplate | AliasTemplate,
  written: readonly TemplateArgument[],
  span: Span,
): Type {
  if (template.kind === "classTemplate") return classInstance(cx, template, written, span).type;
  const { scope } = bindTemplate(cx, template, written, span);
  return cx.unit.check.type({ ...templateContext(cx, template, span), scope }, template.syntax.type);
}
