import { CONSTRUCTOR, type ExpressionOf, type Span } from "../../parse/syntax.ts";
import { type Context, fail, trial } from "../context.ts";
import { constructFrom, defaultValue } from "../conversions/construction.ts";
import { initialize } from "../conversions/initialization.ts";
import { isAggregate } from "../conversions/lists.ts";
import { basePath } from "../conversions/standard.ts";
import { isEmpty, isPolymorphic, missingOverrider, needsDestruction } from "../model/classes.ts";
import { boolean, constant, referent } from "../model/nodes.ts";
import type { ClassSymbol } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import {
  bare,
  constOf,
  innermostElement,
  isScalar,
  pointerTo,
  referenceTo,
  type Type,
  withoutReference,
} from "../model/types.ts";
import { completeClass } from "../names/lookup.ts";
import { templateArguments } from "../names/resolve.ts";
import { binaryOperator } from "./operators.ts";

type Trait = (cx: Context, types: readonly Type[], span: Span) => boolean;

/** What `std::declval` gives. */
function someValue(type: Type, span: Span): Expression {
  const to = withoutReference(type);
  return referent(
    constant(0, pointerTo(to), span),
    to,
    span,
    type.kind === "reference" && !type.rvalue ? "lvalue" : "xvalue",
  );
}

function ofClass(test: (symbol: ClassSymbol) => boolean): Trait {
  return (cx, [type], span) => type.kind === "class" && test(completeClass(cx, type.symbol, span));
}

/** True of every scalar, and of an array if it is of its elements. */
function ofObject(test: (cx: Context, type: Type & { kind: "class" }, span: Span) => boolean): Trait {
  return (cx, [whole], span) => {
    const type = bare(innermostElement(whole));
    return type.kind === "class" ? test(cx, completeClass(cx, type.symbol, span).type, span) : isScalar(type);
  };
}

const isTriviallyCopyable = ofObject((cx, type, span) => {
  const source = someValue(referenceTo(constOf(type)), span);
  const copy = trial(() => constructFrom(cx, type, [source], span));
  const assignment = trial(() => binaryOperator(cx, "=", someValue(referenceTo(type), span), source, span));
  const moves = type.symbol.scope
    .own(CONSTRUCTOR)
    .some(
      (each) =>
        each.kind === "function" &&
        !each.defaulted &&
        !each.deleted &&
        each.type.parameters[0]?.key === referenceTo(type, true).key,
    );
  return copy?.kind === "copy" && (!assignment || assignment.kind === "assign") && !moves && !needsDestruction(type);
});

const isTrivial = ofObject(
  (cx, type, span) =>
    isTriviallyCopyable(cx, [type], span) && trial(() => defaultValue(cx, type, span, false))?.kind === "uninitialized",
);

const isStandardLayout = ofObject((_cx, { symbol }) => {
  const holders = symbol.bases.filter((base) => !isEmpty(base.symbol)).length + Number(symbol.fields.length > 0);
  return (
    !isPolymorphic(symbol) && holders <= 1 && new Set(symbol.fields.map((field) => field.member.visibility)).size <= 1
  );
});

const isAbstract = ofClass((symbol) => missingOverrider(symbol) !== undefined);

const TRAITS: Readonly<Record<string, Trait>> = {
  __is_same: (_cx, [a, b]) => a.key === b.key,
  __is_class: (_cx, [type]) => type.kind === "class" && type.symbol.key !== "union",
  __is_union: (_cx, [type]) => type.kind === "class" && type.symbol.key === "union",
  __is_enum: (_cx, [type]) => type.kind === "enum",
  __is_base_of: (cx, [base, derived], span) => basePath(cx, derived, base, span) !== undefined,
  __is_polymorphic: ofClass(isPolymorphic),
  __is_abstract: isAbstract,
  __is_empty: ofClass(isEmpty),
  __is_final: ofClass((symbol) => symbol.definition?.syntax.specifiers.words.has("final") ?? false),
  __is_aggregate: (cx, types, span) => types[0].kind === "array" || ofClass(isAggregate)(cx, types, span),
  __is_pod: (cx, types, span) => isTrivial(cx, types, span) && isStandardLayout(cx, types, span),
  __is_trivial: isTrivial,
  __is_standard_layout: isStandardLayout,
  __is_trivially_copyable: isTriviallyCopyable,
  __has_trivial_destructor: (cx, types, span) =>
    types[0].kind === "reference" || ofObject((_cx, type) => !needsDestruction(type))(cx, types, span),
  __is_constructible: (cx, [type, ...from], span) => {
    const args = from.map((each) => someValue(each, span));
    return (
      type.kind !== "void" &&
      !isAbstract(cx, [type], span) &&
      trial(() => initialize(cx, type, "parentheses", args, span)) !== undefined
    );
  },
  __is_assignable: (cx, [to, from], span) =>
    trial(() => binaryOperator(cx, "=", someValue(to, span), someValue(from, span), span)) !== undefined,
};

const BINARY_TRAITS = new Set(["__is_same", "__is_base_of", "__is_assignable"]);

export function checkTrait(cx: Context, syntax: ExpressionOf<"trait">): Expression {
  const name = syntax.trait;
  const types = templateArguments(cx, syntax.args).map((argument) =>
    argument.kind === "type" ? argument.type : fail(cx, syntax, "notAType", { name }),
  );
  const count = BINARY_TRAITS.has(name) ? 2 : 1;
  if (types.length < count) fail(cx, syntax, "tooFewArguments", { name, count, given: types.length });
  return boolean(TRAITS[name]({ ...cx, unevaluated: true }, types, syntax), syntax);
}
