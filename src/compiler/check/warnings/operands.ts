// What nvcc warns of in an operator's constant operand.
import type { Span } from "../../parse/syntax.ts";
import { foldBinary, isComparison } from "../constants/arithmetic.ts";
import { type CheckerKey, type Context, warn } from "../context.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import type { Expression } from "../model/tree.ts";
import { commonArithmeticType, INT, integerOf, isIntegral, LONG, sameBare, sizeOf } from "../model/types.ts";

function problem(operator: string, a: Expression, b: bigint, isUnsigned: boolean): CheckerKey | undefined {
  if (operator === "/" || operator === "%") return b === 0n ? "divisionByZero" : undefined;
  if (operator === "<<" || operator === ">>") return b < 0n || b >= 8 * sizeOf(a.type) ? "shiftTooFar" : undefined;
  if (a.kind === "constant") {
    if (!sameBare(a.type, INT) || (operator !== "+" && operator !== "-" && operator !== "*")) return undefined;
    const [wrapped, exact] = [INT, LONG].map((type) => foldBinary(operator, a.value, b, type));
    return wrapped === exact ? undefined : "constantOverflow";
  }
  if (!isUnsigned || !isComparison(operator) || operator === "==" || operator === "!=") return undefined;
  return b < 0n || (b === 0n && (operator === "<" || operator === ">=")) ? "neverNegative" : undefined;
}

/** Both operands are promoted. In a template's instance, such code is often in a branch that is never taken. */
export function warnOfOperands(cx: Context, operator: string, a: Expression, b: Expression, span: Span): void {
  if (b.kind !== "constant" || cx.trail || cx.unevaluated || !isIntegral(a.type) || !isIntegral(b.type)) return;
  const common = commonArithmeticType(a.type, b.type);
  const key = problem(operator, a, BigInt(b.value), !integerOf(common).signed && !integerOf(a.type).signed);
  if (!key || (key === "constantOverflow" && !sameBare(common, INT))) return;
  // Only nvcc's own front end remarks on such a comparison.
  if (key === "neverNegative" && cx.unit.language !== "cuda") return;
  warn(cx, span, key, { text: sourceText(span), operand: sourceText(a.span), type: spellType(a.type) });
}
