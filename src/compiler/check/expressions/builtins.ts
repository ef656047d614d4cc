import type { ExpressionSyntax, Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { convertTo } from "../conversions/implicit.ts";
import { addressOf, boolean, constant, effect, load, prvalue, sequence } from "../model/nodes.ts";
import type { Expression } from "../model/tree.ts";
import { DOUBLE, FLOAT, INT, LONG, VOID_POINTER } from "../model/types.ts";

type Builtin = (cx: Context, operand: () => Expression, span: Span) => Expression;

const ignored: Builtin = (_cx, _operand, span) => sequence([], undefined, span);

/** The functions that no header could declare. */
const BUILTINS = new Map<string, Builtin>([
  ["__builtin_addressof", (_cx, operand) => addressOf(operand())],
  ["__builtin_huge_val", (_cx, _operand, span) => constant(Infinity, DOUBLE, span)],
  ["__builtin_huge_valf", (_cx, _operand, span) => constant(Infinity, FLOAT, span)],
  ["__builtin_inf", (_cx, _operand, span) => constant(Infinity, DOUBLE, span)],
  ["__builtin_inff", (_cx, _operand, span) => constant(Infinity, FLOAT, span)],
  ["__builtin_nan", (_cx, _operand, span) => constant(NaN, DOUBLE, span)],
  ["__builtin_nanf", (_cx, _operand, span) => constant(NaN, FLOAT, span)],
  ["__builtin_expect", (cx, operand) => convertTo(cx, operand(), LONG)],
  ["__builtin_constant_p", (_cx, operand, span) => constant(Number(load(operand()).kind === "constant"), INT, span)],
  ["__builtin_assume", ignored],
  ["__builtin_unreachable", ignored],
  ["__builtin_sees_exceptions", (cx, _operand, span) => boolean(cx.unit.seesExceptions, span)],
  ["__builtin_unwind", (_cx, _operand, span) => effect({ kind: "unwind" }, span)],
  [
    "__builtin_va_args",
    (cx, _operand, span) =>
      cx.body?.function.type.variadic
        ? prvalue({ kind: "variadicArguments" }, VOID_POINTER, span)
        : fail(cx, span, "notVariadic"),
  ],
]);

export function builtinCall(
  cx: Context,
  name: string,
  args: readonly ExpressionSyntax[],
  span: Span,
): Expression | undefined {
  const operand = (): Expression =>
    cx.unit.check.value(cx, args[0] ?? fail(cx, span, "tooFewArguments", { name, count: 1, given: 0 }));
  return BUILTINS.get(name)?.(cx, operand, span);
}
