import {
  type ClassSyntax,
  lastPart,
  type Span,
  type TemplateArgumentSyntax,
  type TemplateHead,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { type Context, lack, trial } from "../context.ts";
import type { Scope } from "../model/scope.ts";
import { spellTemplateArguments } from "../model/spelling.ts";
import type { ClassTemplate, Deferred, TemplateArgument, Variable, VariableTemplate } from "../model/symbols.ts";
import { templateArguments } from "../names/resolve.ts";
import { argumentsKey, bindArguments, completeArguments, constraintsOf, flattened } from "./arguments.ts";
import { type Deduction, matchArguments } from "./deduction.ts";
import { bindTemplate, templateContext } from "./instances.ts";
import { withStandIns } from "./ordering.ts";
import { compareConstraints } from "./subsumption.ts";

type Specializable = ClassTemplate | VariableTemplate;

export interface Pattern {
  readonly head: TemplateHead;
  readonly args: readonly TemplateArgumentSyntax[];
  readonly scope: Scope;
}

/** Where `template<pattern.args>` can be made to equal `template<args>`, the values of the pattern's parameters. */
export function matchPattern(
  cx: Context,
  template: Specializable,
  pattern: Pattern,
  args: readonly TemplateArgument[],
  span: Span,
): readonly TemplateArgument[] | undefined {
  const inner = { unit: cx.unit, scope: pattern.scope, trail: cx.trail };
  const d: Deduction = { cx: inner, open: new Set(pattern.head.map(({ name }) => name)), found: new Map() };
  if (!matchArguments(d, pattern.args, flattened(args))) return undefined;
  return trial(() => {
    const bound = completeArguments(inner, template.name, pattern.head, d.found, span);
    const substituted = templateArguments({ ...inner, scope: bound.scope }, pattern.args);
    return argumentsKey(bindTemplate(inner, template, substituted, span).args) === argumentsKey(args)
      ? bound.args
      : undefined;
  });
}

function patternOf({ syntax, scope }: Deferred<ClassSyntax | VariableSyntax>): Pattern {
  return { head: syntax.heads[syntax.heads.length - 1], args: lastPart(syntax.name).args ?? [], scope };
}

function atLeastAsSpecial(cx: Context, template: Specializable, a: Pattern, b: Pattern, span: Span): boolean {
  const scope = withStandIns(cx, a.scope, a.head, span.first);
  const args = trial(() => bindTemplate(cx, template, templateArguments({ unit: cx.unit, scope }, a.args), span).args);
  return args !== undefined && matchPattern(cx, template, b, args, span) !== undefined;
}

interface Fit {
  readonly pattern: Pattern;
  readonly args: readonly TemplateArgument[];
}

function isBetter(cx: Context, template: Specializable, a: Fit, b: Fit, span: Span): boolean {
  if (a.pattern.head.length === 0) return true;
  if (!atLeastAsSpecial(cx, template, a.pattern, b.pattern, span)) return false;
  const [mine, theirs] = [a, b].map(({ pattern: { head, scope }, args }) => ({
    cx: { unit: cx.unit, scope: bindArguments(scope, head, args, span.first), trail: cx.trail },
    constraints: constraintsOf(head),
  }));
  return compareConstraints(mine, theirs) >= 0 || !atLeastAsSpecial(cx, template, b.pattern, a.pattern, span);
}

/** The most specialised definition that fits, with its parameters bound. */
export function chooseDefinition<Syntax extends ClassSyntax | VariableSyntax>(
  cx: Context,
  template: Specializable & { syntax: Syntax; specializations: Deferred<Syntax>[] },
  args: readonly TemplateArgument[],
  span: Span,
): Deferred<Syntax> {
  let best: (Fit & { syntax: Syntax }) | undefined;
  const specializations: Deferred<Syntax>[] = template.specializations;
  for (const specialization of specializations) {
    const pattern = patternOf(specialization);
    const matched = matchPattern(cx, template, pattern, args, span);
    const fit = matched && { syntax: specialization.syntax, pattern, args: matched };
    if (fit && (!best || isBetter(cx, template, fit, best, span))) best = fit;
  }
  if (!best)
    return {
      syntax: template.syntax,
      scope: bindArguments(template.scope, template.syntax.heads[template.syntax.heads.length - 1], args, template.at),
    };
  return { syntax: best.syntax, scope: bindArguments(best.pattern.scope, best.pattern.head, best.args, template.at) };
}

export function variableInstance(
  cx: Context,
  template: VariableTemplate,
  written: readonly TemplateArgument[],
  span: Span,
): Variable {
  const { args } = bindTemplate(cx, template, written, span);
  const key = argumentsKey(args);
  let variable = template.instances.get(key);
  if (!variable) {
    const inner = templateContext(cx, template, span);
    const { syntax, scope } = chooseDefinition<VariableSyntax>(inner, template, args, span);
    if (template.member && !syntax.initializer && !syntax.specifiers.words.has("inline"))
      lack(cx, span, "a static member template that is defined outside its class");
    variable = cx.unit.check.staticVariable({ ...inner, scope }, syntax, template.name + spellTemplateArguments(args));
    template.instances.set(key, variable);
  }
  return variable;
}
