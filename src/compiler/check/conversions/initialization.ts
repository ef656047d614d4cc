import type { ExpressionSyntax, InitializerSyntax, Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { spellType } from "../model/spelling.ts";
import { type Argument, type Expression, isExpression } from "../model/tree.ts";
import type { ArrayType, ClassType, Type } from "../model/types.ts";
import { isComplete } from "../names/lookup.ts";
import { expansions } from "../names/packs.ts";
import { constructFrom, constructorsOf, defaultValue } from "./construction.ts";
import { fromParentheses, initializeFrom, isAggregate, listInitialize } from "./lists.ts";
import { bestMatches } from "./overloads.ts";
import { byConversionFunction } from "./user-defined.ts";

/** Checks a list of expressions, with packs expanded. */
export function checkArguments(cx: Context, written: readonly ExpressionSyntax[]): Argument[] {
  return written.flatMap((syntax) => {
    if (syntax.kind !== "expansion") return [cx.unit.check.argument(cx, syntax)];
    return expansions(cx, syntax.packs, syntax).map((each) => cx.unit.check.argument(each, syntax.pattern));
  });
}

/** From C++20 on, `Point(1, 2)` needs no constructor. */
function fillsAggregate(cx: Context, type: ArrayType | ClassType, args: readonly Argument[], span: Span): boolean {
  if (cx.unit.build.standard < 20) return false;
  if (type.kind === "array") return args[0].kind !== "string";
  if (!isComplete(cx, type, span) || !isAggregate(type.symbol)) return false;
  return bestMatches(cx, constructorsOf(type.symbol), { args, span }).length === 0;
}

/** What an object of `type` holds after an initializer of this style: for a reference, the pointer. */
export function initialize(
  cx: Context,
  type: Type,
  style: InitializerSyntax["style"],
  args: readonly Argument[],
  span: Span,
): Expression {
  const [first] = args;
  if (style === "parentheses") {
    if (args.length === 0) return defaultValue(cx, type, span, true);
    if ((type.kind === "class" || type.kind === "array") && fillsAggregate(cx, type, args, span))
      return fromParentheses(cx, type, args, span);
    if (type.kind === "class") return constructFrom(cx, type, args, span);
    if (args.length > 1) fail(cx, args[1].span, "tooManyInitializers", { type: spellType(type) });
  }
  if (style === "braces" && first.kind === "braces" && type.kind !== "reference")
    return listInitialize(cx, type, first, true);
  const allowsExplicit = style !== "equals" && type.kind !== "reference" && isExpression(first);
  return (
    (allowsExplicit ? byConversionFunction(cx, first, type, true)?.apply() : undefined) ??
    initializeFrom(cx, type, first)
  );
}
