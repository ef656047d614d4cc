import type { Span } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { type Context, fail } from "../context.ts";
import { resolveCall } from "../conversions/mismatch.ts";
import { callUnqualified } from "../expressions/calls.ts";
import { asBase, invoke } from "../expressions/invocation.ts";
import { memberFunctions } from "../expressions/members.ts";
import { libraryEntities } from "../expressions/runtime.ts";
import { withBases } from "../model/classes.ts";
import {
  addressOf,
  bitFieldOf,
  constant,
  dereference,
  fieldNode,
  load,
  materialized,
  offsetPointer,
  variableNode,
} from "../model/nodes.ts";
import { spellType } from "../model/spelling.ts";
import type { TemplateArgument, Variable } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { bare, referenceTo, SIZE } from "../model/types.ts";
import { extendLifetime } from "../model/variables.ts";
import { isComplete, lookupIn } from "../names/lookup.ts";
import { classInstance } from "../templates/instances.ts";
import { enter } from "./variables.ts";

const upTo = (count: number, span: Span): Expression[] =>
  Array.from({ length: count }, (_, index) => constant(index, SIZE, span));

function tupleSize(cx: Context, whole: Expression): number | undefined {
  const [template] = libraryEntities(cx, "std::tuple_size");
  const sized =
    template?.kind === "classTemplate"
      ? classInstance(cx, template, [{ kind: "type", type: bare(whole.type) }], whole.span)
      : undefined;
  const [value] = sized && isComplete(cx, sized.type, whole.span) ? lookupIn(sized.scope, "value") : [];
  return value?.kind === "variable" && value.constant?.kind === "constant" ? Number(value.constant.value) : undefined;
}

function tupleElement(cx: Context, object: Expression, index: Expression): Expression {
  const { span } = object;
  const templateArguments: TemplateArgument[] = [{ kind: "value", value: index }];
  const members = memberFunctions(cx, object.type, "get", span);
  if (members.length > 0)
    return invoke(cx, resolveCall(cx, "get", members, { args: [], object, templateArguments, span }), span);
  return callUnqualified(cx, "get", [object], span, templateArguments) ?? fail(cx, span, "undeclared", { name: "get" });
}

function partsOf(cx: Context, whole: Expression, wanted: number): Expression[] {
  const { type, span } = whole;
  if (type.kind === "array" && type.length === wanted)
    return upTo(wanted, span).map((index) => dereference(offsetPointer(load(whole), index)));
  if (type.kind !== "class") return [];
  const size = tupleSize(cx, whole);
  if (size !== undefined) return upTo(size, span).map((index) => tupleElement(cx, whole, index));
  const holder = withBases(type.symbol).find((symbol) => symbol.fields.length > 0);
  return holder?.fields.map((field) => fieldNode(asBase(whole, holder), field, span)) ?? [];
}

/** `auto [a, b] = ...`: each name is a reference to a part of `whole`. */
export function bindNames(cx: Context, whole: Variable, names: readonly Token[], into: Statement[], span: Span): void {
  const parts = partsOf(cx, variableNode(whole, span), names.length);
  if (parts.length !== names.length)
    fail(cx, span, "bindingCount", { count: names.length, type: spellType(whole.type) });
  for (const [index, at] of names.entries()) {
    if (whole.space) {
      // The parts of a static object are the same at each use, so a name can stand for the expression itself.
      enter(cx, cx.scope, { kind: "expression", name: at.text, at, value: parts[index] }, { first: at, last: at });
      continue;
    }
    const part = extendLifetime(materialized(bitFieldOf(parts[index]) ? load(parts[index]) : parts[index]));
    const variable: Variable = {
      kind: "variable",
      name: at.text,
      at,
      type: referenceTo(part.type),
      scope: cx.scope,
      owner: cx.body?.function,
      defined: true,
      binding: true,
    };
    enter(cx, cx.scope, variable, { first: at, last: at });
    into.push({ kind: "declare", variable, initializer: addressOf(part), span });
  }
}
