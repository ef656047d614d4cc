import type { Span } from "../../parse/syntax.ts";
import { type Context, fail, isDeviceCode } from "../context.ts";
import { convertTo } from "../conversions/implicit.ts";
import { constant, glvalue, prvalue } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { isBuiltInVariable, type Variable } from "../model/symbols.ts";
import type { Argument, Expression } from "../model/tree.ts";
import { bare, INT, isBool } from "../model/types.ts";
import { failOperands, promote, scalarBinary } from "./scalar-operators.ts";

/** The variable that an object is, or is part of. */
function containingVariable(e: Expression): Variable | undefined {
  if (e.kind === "variable") return e.variable;
  if (e.kind === "part") return containingVariable(e.object);
  if (e.kind === "offset") return containingVariable(e.pointer);
  return e.kind === "dereference" || e.kind === "address" || e.kind === "relabel"
    ? containingVariable(e.operand)
    : undefined;
}

function requireModifiable(cx: Context, target: Expression): void {
  const args = (): Record<string, string> => ({ text: sourceText(target.span), type: spellType(target.type) });
  const variable = containingVariable(target);
  if (variable && isBuiltInVariable(variable)) fail(cx, target.span, "assignBuiltIn", args());
  if (variable?.space === "constant" && isDeviceCode(cx)) fail(cx, target.span, "assignConstantMemory", args());
  if (target.type.kind === "array") fail(cx, target.span, "assignArray", args());
  if (target.category !== "lvalue" || target.type.kind === "function") fail(cx, target.span, "notAssignable", args());
  if (target.type.const) fail(cx, target.span, "assignConst", args());
}

export function scalarAssignment(cx: Context, target: Expression, value: Argument, span: Span): Expression {
  requireModifiable(cx, target);
  return glvalue({ kind: "assign", target, value: convertTo(cx, value, bare(target.type)) }, target.type, span);
}

/** `target += value` and its like; `operator` is without the `=`. */
export function compoundAssignment(
  cx: Context,
  operator: string,
  target: Expression,
  value: Expression,
  span: Span,
): Expression {
  if (target.type.kind === "class" || value.type.kind === "class" || value.type.kind === "void")
    failOperands(cx, `${operator}=`, [target, value], span);
  requireModifiable(cx, target);
  const operand = promote(value);
  const right = operand.kind === "constant" ? operand : prvalue({ kind: "operand" }, operand.type, value.span);
  const result = convertTo(
    cx,
    scalarBinary(cx, operator, prvalue({ kind: "current" }, target.type, target.span), right, span),
    bare(target.type),
  );
  return glvalue({ kind: "update", target, operand, result }, target.type, span);
}

export function increment(
  cx: Context,
  operator: string,
  target: Expression,
  isPostfix: boolean,
  span: Span,
): Expression {
  if (target.type.kind === "class" || target.type.kind === "enum" || isBool(target.type))
    failOperands(cx, operator, [target], span);
  const update = compoundAssignment(cx, operator[0], target, constant(1, INT, span), span);
  return isPostfix ? prvalue(update, target.type, span) : update;
}
