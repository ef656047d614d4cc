import {
  type ClassSyntax,
  CONSTRUCTOR,
  type ExpressionSyntax,
  type FunctionSyntax,
  type InitializerSyntax,
  isField,
  lastPart,
  placeholderIn,
  replaceAuto,
  simpleName,
  type Span,
  type TemplateArgumentSyntax,
  type TemplateHead,
  type TypeSyntax,
} from "../../parse/syntax.ts";
import { type Context, fail, trial } from "../context.ts";
import { listElement } from "../conversions/lists.ts";
import { bestMatches } from "../conversions/overloads.ts";
import { initializerListOf } from "../expressions/runtime.ts";
import type { Scope } from "../model/scope.ts";
import { sourceText, spellArgumentType } from "../model/spelling.ts";
import type { Callable, ClassTemplate } from "../model/symbols.ts";
import { type Argument, type Expression, isExpression } from "../model/tree.ts";
import { bare, decayed, qualify, type Type, withoutReference } from "../model/types.ts";
import { findName } from "../names/resolve.ts";
import { declaredType, resolveType } from "../names/written-types.ts";
import { bindArguments } from "../templates/arguments.ts";
import { typeFailure } from "../templates/constraints.ts";
import { type Deduction, matchPassed } from "../templates/deduction.ts";
import { functionSymbol } from "./signatures.ts";

/** An initializer whose expressions are checked. */
export interface Given {
  readonly style: InitializerSyntax["style"];
  readonly args: readonly Argument[];
  /** As written, where `decltype(auto)` may need it. */
  readonly written?: ExpressionSyntax;
}

const AUTO_NAME = "(auto)";

/** `type` is what the `auto` stands for. It must fit the concept before that. */
function constrained(cx: Context, syntax: TypeSyntax, type: Type): Type {
  const concept = placeholderIn(syntax)?.concept;
  const failure = concept && typeFailure(cx, concept, type);
  return failure ? fail(cx, syntax, "unsatisfied", { name: sourceText(syntax) }, failure) : type;
}

function deduceAuto(cx: Context, syntax: TypeSyntax, { style, args, written }: Given): Type {
  const refuse = (): never =>
    fail(cx, syntax, "cannotDeduce", { type: sourceText(syntax), types: args.map(spellArgumentType).join(", ") });
  let argument = args.length === 1 ? args[0] : refuse();
  if (argument.kind === "braces" && style === "braces")
    argument = argument.items.length === 1 ? argument.items[0] : refuse();
  if (placeholderIn(syntax)?.decltype)
    return constrained(cx, syntax, isExpression(argument) && written ? declaredType(argument, written) : refuse());
  const pattern = replaceAuto(syntax, AUTO_NAME);
  const d: Deduction = { cx, open: new Set([AUTO_NAME]), found: new Map() };
  if (argument.kind === "braces") {
    const [first] = argument.items;
    d.found.set(AUTO_NAME, {
      kind: "type",
      type: initializerListOf(cx, first && isExpression(first) ? decayed(first.type) : refuse(), syntax),
    });
  } else if (!matchPassed(d, pattern, argument)) refuse();
  const found = d.found.get(AUTO_NAME) ?? refuse();
  if (found.kind === "type") constrained(cx, syntax, found.type);
  return resolveType(
    { ...cx, scope: bindArguments(cx.scope, [{ kind: "type", name: AUTO_NAME, pack: false }], [found], syntax.first) },
    pattern,
  );
}

function guide(
  cx: Context,
  template: ClassTemplate,
  syntax: FunctionSyntax,
  head: TemplateHead,
  scope: Scope,
): Callable {
  if (head.length === 0) return functionSymbol({ ...cx, scope }, syntax, undefined);
  return { kind: "functionTemplate", name: template.name, at: syntax.first, head, scope, syntax, instances: new Map() };
}

/** Each constructor as a function that returns the class. */
function implicitGuides(cx: Context, template: ClassTemplate): Callable[] {
  const { at } = template;
  const span = { first: at, last: at };
  const head = template.syntax.heads[template.syntax.heads.length - 1];
  const args = head.map(({ name, pack }): TemplateArgumentSyntax => ({
    kind: "type",
    type: { kind: "named", ...span, name: simpleName(at, name) },
    packs: pack ? [name] : undefined,
  }));
  const inner: TypeSyntax = {
    kind: "named",
    ...span,
    name: { ...span, global: false, parts: [{ id: template.name, token: at, args }] },
  };
  const constructors = (template.syntax.members ?? []).filter(
    (member): member is FunctionSyntax => member.kind === "function" && lastPart(member.name).id === CONSTRUCTOR,
  );
  if (constructors.length === 0 && cx.unit.build.standard >= 20) constructors.push(fieldsAsParameters(template.syntax));
  return constructors.map((member) =>
    guide(
      cx,
      template,
      { ...member, type: { ...member.type, inner } },
      [...head, ...(member.heads[0] ?? [])],
      template.scope,
    ),
  );
}

/** From C++20 on, an aggregate's arguments are deduced as if it had this constructor. */
function fieldsAsParameters({ first, last, name, bases, members = [] }: ClassSyntax): FunctionSyntax {
  const none = { kind: "braces", first, last, items: [] } as const;
  const parameters = [
    ...bases.map(({ type, packs }) => ({ first, last, type, packs })),
    ...members.filter(isField).map(({ type }) => ({ first, last, type, default: none })),
  ];
  const inner = { kind: "builtin", first, last, name: "void" } as const;
  const type = {
    kind: "function",
    first,
    last,
    inner,
    parameters,
    variadic: false,
    const: false,
    volatile: false,
  } as const;
  return { kind: "function", first, last, name, specifiers: { words: new Set() }, heads: [], type };
}

function deduceClass(cx: Context, template: ClassTemplate, given: Given | undefined, span: Span): Type {
  const list = given?.args.length === 1 && given.args[0].kind === "braces" ? given.args[0] : undefined;
  const args = list?.items ?? given?.args ?? [];
  const [only] = args;
  if (
    args.length === 1 &&
    isExpression(only) &&
    only.type.kind === "class" &&
    only.type.symbol.instanceOf?.template === template
  )
    return bare(only.type);
  const guides = [
    template.guides.map(({ syntax, scope }) => guide(cx, template, syntax, syntax.heads[0] ?? [], scope)),
    implicitGuides(cx, template),
  ];
  const whole = list
    ? bestMatches(cx, guides.flat(), { args: [list], span }).find((match) =>
        listElement(withoutReference(match.function.type.parameters[0])),
      )
    : undefined;
  const match =
    whole ?? bestMatches(cx, guides[0], { args, span }).at(0) ?? bestMatches(cx, guides[1], { args, span }).at(0);
  if (match) return match.function.type.result;
  const defaults = template.head.every((parameter) => parameter.default)
    ? trial(() =>
        cx.unit.check.type(
          { ...cx, scope: template.scope },
          {
            kind: "named",
            ...span,
            name: { ...span, global: false, parts: [{ id: template.name, token: template.at, args: [] }] },
          },
        ),
      )
    : undefined;
  return defaults ?? fail(cx, span, "needsTemplateArguments", { name: template.name });
}

function bareTemplate(cx: Context, syntax: TypeSyntax): ClassTemplate | undefined {
  if (syntax.kind === "qualified") return bareTemplate(cx, syntax.inner);
  const [entity] =
    syntax.kind === "named" && !syntax.tag && !lastPart(syntax.name).args ? findName(cx, syntax.name) : [];
  return entity?.kind === "classTemplate" ? entity : undefined;
}

export function isDeduced(cx: Context, syntax: TypeSyntax): boolean {
  return placeholderIn(syntax) !== undefined || bareTemplate(cx, syntax) !== undefined;
}

/** What `auto`, or a class template without its arguments, stands for. Nothing for a type that is written in full. */
export function deducedType(cx: Context, syntax: TypeSyntax, given: Given | undefined): Type | undefined {
  if (placeholderIn(syntax)) return deduceAuto(cx, syntax, given ?? fail(cx, syntax, "autoNeedsValue"));
  const template = bareTemplate(cx, syntax);
  const type = template && deduceClass(cx, template, given, syntax);
  return type && syntax.kind === "qualified" ? qualify(type, syntax) : type;
}

export function parameterType(cx: Context, syntax: TypeSyntax, argument: Expression): Type {
  if (syntax.kind === "auto") return argument.type;
  const isPlain = syntax.kind === "builtin" || syntax.first.file.library;
  return (
    (isPlain ? undefined : deducedType(cx, syntax, { style: "equals", args: [argument] })) ?? resolveType(cx, syntax)
  );
}
