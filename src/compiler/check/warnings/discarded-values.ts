// nvcc's "expression has no effect", with the likely slip behind it.
import type { ExpressionSyntax } from "../../parse/syntax.ts";
import { type CheckerKey, type Context, warn } from "../context.ts";
import { hasEffects, subexpressions } from "../model/children.ts";
import { sourceText, spellFunctionName } from "../model/spelling.ts";
import { inLibrary } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";

/** These may fold to a plain value, though they were written for an effect. */
const MEANT_TO_ACT = new Set(["call", "fold", "construct", "parenthesized", "new", "lambda"]);

const touchesVolatile = (e: Expression): boolean => e.type.volatile || subexpressions(e).some(touchesVolatile);

function explanation(syntax: ExpressionSyntax, value: Expression): CheckerKey {
  if (value.kind === "function") return value.function.space === "kernel" ? "kernelNotLaunched" : "notCalled";
  return syntax.kind === "binary" && syntax.operator === "==" ? "comparisonUnused" : "noEffect";
}

/** A macro's expansion, or a template's instance, may do nothing on purpose. */
const isIdle = (cx: Context, syntax: ExpressionSyntax, value: Expression): boolean =>
  !syntax.first.file.library &&
  !syntax.first.macro &&
  !cx.unevaluated &&
  !MEANT_TO_ACT.has(syntax.kind) &&
  value.type.kind !== "void" &&
  !hasEffects(value) &&
  !touchesVolatile(value);

/** For an expression that stands as a statement, or as a loop's step. */
export function warnOfDiscardedValue(cx: Context, syntax: ExpressionSyntax, value: Expression): void {
  const called = value.kind === "call" && value.callee.kind === "function" ? value.callee.function : undefined;
  if (called?.syntax?.specifiers.words.has("nodiscard") && value.type.kind !== "void" && !inLibrary(called))
    warn(cx, syntax, "resultDiscarded", { name: spellFunctionName(called) });
  if (!isIdle(cx, syntax, value)) return;
  const text = sourceText(syntax);
  warn(cx, syntax, explanation(syntax, value), { text, name: text });
}

/** `a[i, j]` and `dim3 block = (16, 16)` */
export function warnOfDroppedOperand(cx: Context, left: ExpressionSyntax, whole: Expression): void {
  if (whole.kind === "comma" && isIdle(cx, left, whole.left)) warn(cx, left, "commaDrops", { text: sourceText(left) });
}
