// `= default` for `==`, `<=>` and the other comparisons of C++20.
import { type DeclarationSyntax, type FunctionSyntax, lastPart, simpleName, type Span } from "../../parse/syntax.ts";
import { type Context, fail, spanOf, trial } from "../context.ts";
import { toBool } from "../conversions/implicit.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { nullConstant } from "../expressions/literals.ts";
import { binaryOperator } from "../expressions/operators.ts";
import { orderByLess, weakestOrdering } from "../expressions/three-way.ts";
import { block, boolean, constant, dereference, load, negation, offsetPointer } from "../model/nodes.ts";
import type { FunctionSymbol } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { functionType, innermostElement, INT, pointerTo, sameBare } from "../model/types.ts";
import { keepObject } from "../model/variables.ts";
import { repeated } from "../statements/repeated.ts";
import type { Written } from "./implicit-bodies.ts";
import { subobjectsOf } from "./subobjects.ts";

type Pair = readonly [Expression, Expression];

/** A defaulted `<=>` brings a defaulted `==` with it, unless the class declares its own. */
export function withImplicitEquality(members: readonly DeclarationSyntax[]): readonly DeclarationSyntax[] {
  const isNamed = (member: DeclarationSyntax, id: string): member is FunctionSyntax =>
    member.kind === "function" && lastPart(member.name).id === id;
  if (members.some((member) => isNamed(member, "operator=="))) return members;
  return members.flatMap((member) => {
    if (!isNamed(member, "operator<=>") || member.definition !== "default") return [member];
    const at = lastPart(member.name).token;
    const inner = { kind: "builtin", first: at, last: at, name: "bool" } as const;
    return [member, { ...member, name: simpleName(at, "operator=="), type: { ...member.type, inner } }];
  });
}

/** One statement for a pair of objects, or a loop of them for a pair of arrays. */
function eachElement(cx: Context, pair: Pair, compare: (pair: Pair) => Statement): Statement {
  const { type, span } = pair[0];
  if (type.kind !== "array") return compare(pair);
  const elements = (index: Expression): Pair => [
    dereference(offsetPointer(load(pair[0]), index)),
    dereference(offsetPointer(load(pair[1]), index)),
  ];
  return repeated(cx, Number(type.length), (index) => eachElement(cx, elements(index), compare), span);
}

function returning(cx: Context, symbol: FunctionSymbol, value: Expression): Statement {
  return { kind: "return", value: initializeFrom(cx, symbol.type.result, value), span: value.span };
}

function equality(cx: Context, symbol: FunctionSymbol, pairs: readonly Pair[], span: Span): Statement[] {
  const compare = ([a, b]: Pair): Statement => ({
    kind: "if",
    condition: negation(toBool(cx, binaryOperator(cx, "==", a, b, span))),
    whenTrue: returning(cx, symbol, boolean(false, span)),
    span,
  });
  return [...pairs.map((pair) => eachElement(cx, pair, compare)), returning(cx, symbol, boolean(true, span))];
}

function ordering(cx: Context, symbol: FunctionSymbol, pairs: readonly Pair[], span: Span): Statement[] {
  const { result, parameters } = symbol.type;
  // Where the result is written out, a member may have only `==` and `<`.
  const order = ([a, b]: Pair): Expression =>
    result.kind === "auto"
      ? binaryOperator(cx, "<=>", a, b, span)
      : (trial(() => binaryOperator(cx, "<=>", a, b, span)) ?? orderByLess(cx, a, b, result, span));
  if (result.kind === "auto") {
    const types = pairs.map(([a]) => {
      const element = dereference(constant(0, pointerTo(innermostElement(a.type)), span));
      return order([element, element]).type;
    });
    symbol.type = functionType(weakestOrdering(cx, types, span), parameters, false);
  }
  const compare = (pair: Pair): Statement => {
    const steps: Statement[] = [];
    const kept = keepObject(cx, order(pair), steps);
    const condition = toBool(cx, binaryOperator(cx, "!=", kept, nullConstant(INT, span), span));
    return block([...steps, { kind: "if", condition, whenTrue: returning(cx, symbol, kept), span }], span);
  };
  const zero = constant(0, INT, span);
  return [
    ...pairs.map((pair) => eachElement(cx, pair, compare)),
    returning(cx, symbol, binaryOperator(cx, "<=>", zero, zero, span)),
  ];
}

export function comparisonBody(cx: Context, symbol: FunctionSymbol, operands: readonly Expression[]): Written {
  const span = spanOf(symbol.at);
  const [left, right] = operands;
  if (operands.length !== 2 || left.type.kind !== "class" || !sameBare(left.type, right.type))
    fail(cx, span, "badDefault", { name: symbol.name });
  const operator = symbol.name.slice("operator".length);
  if (operator !== "==" && operator !== "<=>") {
    const value =
      operator === "!="
        ? negation(toBool(cx, binaryOperator(cx, "==", left, right, span)))
        : binaryOperator(cx, operator, binaryOperator(cx, "<=>", left, right, span), nullConstant(INT, span), span);
    return { statements: [returning(cx, symbol, value)], trivial: false };
  }
  const pairs = subobjectsOf(left.type.symbol).map((part): Pair => [part.within(left), part.within(right)]);
  return { statements: (operator === "==" ? equality : ordering)(cx, symbol, pairs, span), trivial: false };
}
