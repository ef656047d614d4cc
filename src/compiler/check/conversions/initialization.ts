import type { ExpressionSyntax, InitializerSyntax, Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { spellType } from "../model/spelling.ts";
import { type Argument, type Expression, isExpression } from "../model/tree.ts";
import type { Type } from "../model/types.ts";
import { expansions } from "../names/packs.ts";
import { constructFrom, defaultValue } from "./construction.ts";
import { initializeFrom, listInitialize } from "./lists.ts";
import { byConversionFunction } from "./user-defined.ts";

/** Checks a list of expressions, with packs expanded. */
export function checkArguments(cx: Context, written: readonly ExpressionSyntax[]): Argument[] {
  return written.flatMap((syntax) => {
    if (syntax.kind !== "expansion") return [cx.unit.check.argument(cx, syntax)];
    return expansions(cx, syntax.packs, syntax).map((each) => cx.unit.check.argument(each, syntax.pattern));
  });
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
