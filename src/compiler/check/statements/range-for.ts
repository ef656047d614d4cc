import type { StatementOf } from "../../parse/syntax.ts";
import { type Context, fail, inScope } from "../context.ts";
import { toBool } from "../conversions/implicit.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { declareLocal } from "../declarations/locals.ts";
import { callUnqualified } from "../expressions/calls.ts";
import { callMember, memberFunctions } from "../expressions/members.ts";
import { binaryOperator, requireValue, unaryOperator } from "../expressions/operators.ts";
import { initializerListOf } from "../expressions/runtime.ts";
import { binary, block, load, offsetPointer, sizeNode, variableNode } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { type Argument, type Expression, isExpression, type Statement } from "../model/tree.ts";
import { decayed } from "../model/types.ts";
import { hiddenVariable, keepObject } from "../model/variables.ts";

function rangeValue(cx: Context, range: Argument): Expression {
  const first = range.kind === "braces" ? range.items.at(0) : undefined;
  return first && isExpression(first)
    ? initializeFrom(cx, initializerListOf(cx, decayed(first.type), range.span), range)
    : requireValue(cx, range);
}

function bounds(cx: Context, range: Expression): Expression[] {
  const { type, span } = range;
  if (type.kind === "array" && type.length !== undefined)
    return [load(range), offsetPointer(load(range), binary("/", sizeNode(type, span), sizeNode(type.element, span)))];
  // The library's contiguous containers offer plain pointers, which are quicker than their iterators.
  const members = [
    ["__range_begin", "__range_end"],
    ["begin", "end"],
  ].find(([begin]) => memberFunctions(cx, type, begin, span).length > 0);
  if (members) return members.map((name) => callMember(cx, range, name, span));
  const refuse = (): never => fail(cx, span, "notARange", { text: sourceText(span), type: spellType(type) });
  return ["begin", "end"].map(
    (name) => (type.kind === "class" ? callUnqualified(cx, name, [range], span) : undefined) ?? refuse(),
  );
}

export function checkRangeFor(
  outer: Context,
  syntax: StatementOf<"rangeFor">,
  checkBody: (cx: Context) => Statement,
): Statement {
  const cx = inScope(outer, "block");
  const span = syntax.range;
  const steps: Statement[] = [];
  const range = keepObject(cx, rangeValue(cx, cx.unit.check.argument(cx, span)), steps);
  const [position, end] = bounds(cx, range).map((bound) => {
    const variable = hiddenVariable(cx, decayed(bound.type), span);
    steps.push({ kind: "declare", variable, initializer: initializeFrom(cx, variable.type, bound), span });
    return variableNode(variable, span);
  });
  const each: Statement[] = [];
  declareLocal(cx, syntax.variable, each, {
    style: "equals",
    args: [unaryOperator(cx, "*", position, false, span)],
    written: { kind: "parenthesized", first: span.first, last: span.last, inner: span },
  });
  const condition = toBool(cx, binaryOperator(cx, "!=", position, end, span));
  const step = unaryOperator(cx, "++", position, false, span);
  return block(
    [
      ...steps,
      {
        kind: "loop",
        testsFirst: true,
        condition,
        step,
        body: block([...each, checkBody(cx)], syntax.body),
        span: syntax,
      },
    ],
    syntax,
  );
}
