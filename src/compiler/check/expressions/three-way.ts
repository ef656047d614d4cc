// `a <=> b`, where no `operator<=>` is declared for the operands.
import type { Span } from "../../parse/syntax.ts";
import { type Context, trial } from "../context.ts";
import { isEmpty } from "../model/classes.ts";
import { constant, dereference, load } from "../model/nodes.ts";
import { inLibrary } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { bare, constOf, pointerTo, type Type, withoutReference } from "../model/types.ts";
import { flattened } from "../templates/arguments.ts";
import { callRuntime, runtimeType } from "./runtime.ts";
import { failOperands, scalarBinary } from "./scalar-operators.ts";

/** From the strongest. */
const ORDERINGS = ["strong_ordering", "weak_ordering", "partial_ordering"];
const [STRONG, WEAK, PARTIAL] = ORDERINGS.keys();

const orderingType = (cx: Context, strength: number, span: Span): Type =>
  runtimeType(cx, `std::${ORDERINGS[strength]}`, span);

const strengthOf = (type: Type): number =>
  type.kind === "class" && inLibrary(type.symbol) ? ORDERINGS.indexOf(type.symbol.name) : -1;

export function weakestOrdering(cx: Context, types: readonly Type[], span: Span): Type {
  return orderingType(cx, Math.max(STRONG, ...types.map(strengthOf)), span);
}

/** Orders two values with `<`, and for a partial order also with `==`. */
export function orderByLess(cx: Context, a: Expression, b: Expression, ordering: Type, span: Span): Expression {
  const name = strengthOf(ordering) === PARTIAL ? "order_partially" : "order_totally";
  return callRuntime(cx, `__ws::${name}`, [a, b, resultTag(ordering, span)], span);
}

/** A null pointer, by which the library's function learns which type to return. */
const resultTag = (type: Type, span: Span): Expression => constant(0, pointerTo(bare(type)), span);

type ThreeWay = (a: Expression, b: Expression) => Expression;

/** The library's containers, pairs and their like are ordered as strongly as what they hold. */
function strengthFor(type: Type, compare: ThreeWay, span: Span): number {
  if (type.kind !== "class") return type.kind === "float" ? PARTIAL : STRONG;
  if (!inLibrary(type.symbol)) {
    const value = dereference(constant(0, pointerTo(constOf(type)), span));
    const ordering = trial(() => compare(value, value).type);
    return ordering ? strengthOf(ordering) : isEmpty(type.symbol) ? STRONG : WEAK;
  }
  const held = flattened(type.symbol.instanceOf?.args ?? []).flatMap((each) =>
    each.kind === "type" ? [each.type] : [],
  );
  const isPointer = type.symbol.name.endsWith("_ptr");
  return isPointer
    ? STRONG
    : Math.max(STRONG, ...held.map((each) => strengthFor(withoutReference(each), compare, span)));
}

/** `compare` is the whole of `<=>`, with overloads. */
export function builtInThreeWay(cx: Context, a: Expression, b: Expression, compare: ThreeWay, span: Span): Expression {
  const refuse = (): never => failOperands(cx, "<=>", [a, b], span);
  const classes = [a.type, b.type].filter((type) => type.kind === "class");
  if (classes.some(({ symbol }) => !inLibrary(symbol))) refuse();
  if (classes.length === 0 && !trial(() => scalarBinary(cx, "<", a, b, span))) refuse();
  const strength = Math.max(...[a, b].map(({ type }) => strengthFor(type, compare, span)));
  const operand = (e: Expression): Expression => (e.type.kind === "class" ? e : load(e));
  return orderByLess(cx, operand(a), operand(b), orderingType(cx, strength, span), span);
}
