import type { Span } from "../../parse/syntax.ts";
import { isC } from "../c-language.ts";
import { foldUnary, isComparison } from "../constants/arithmetic.ts";
import { folded } from "../constants/evaluate.ts";
import { type Context, fail, isDeviceCode, warn } from "../context.ts";
import { convertTo, implicitConversion, toBool } from "../conversions/implicit.ts";
import { isNullConstant } from "../conversions/standard.ts";
import {
  binary,
  bitFieldOf,
  boolean,
  constant,
  convert,
  dereference,
  load,
  negation,
  offsetPointer,
  prvalue,
  relabel,
  sizeNode,
} from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { isBuiltInVariable } from "../model/symbols.ts";
import type { ArithmeticOperator, Expression } from "../model/tree.ts";
import {
  BOOL,
  commonArithmeticType,
  constOf,
  INT,
  isArithmetic,
  isIntegral,
  isPointerLike,
  LONG,
  pointerTo,
  promoted,
  qualify,
  sameBare,
  type Type,
} from "../model/types.ts";
import { requireComplete } from "../names/lookup.ts";
import { warnOfOperands } from "../warnings/operands.ts";
import { failHostVariable } from "./names.ts";

/** The language's own operators, on operands that are no longer of class type. */

export function promote(e: Expression): Expression {
  const isNarrow = (bitFieldOf(e)?.width ?? 32) < 32 && isIntegral(e.type);
  const value = load(e);
  return isArithmetic(value.type) ? convert(value, isNarrow ? INT : promoted(value.type)) : value;
}

export function failOperands(cx: Context, operator: string, operands: readonly Expression[], span: Span): never {
  const [left, right] = operands.map((operand) => spellType(operand.type));
  for (const operand of operands) {
    if (operand.type.kind === "void") fail(cx, operand.span, "voidValue");
    if (operand.kind === "variable" && operand.type.kind === "class" && isBuiltInVariable(operand.variable))
      fail(cx, operand.span, "builtInNeedsMember", { name: operand.variable.name });
  }
  if (operands[0].kind === "function" && operands[0].function.space === "kernel")
    fail(cx, span, "chevronCount", { name: operands[0].function.name });
  if (operands.length === 1) fail(cx, span, "badOperand", { operator, type: left });
  const isFloatRemainder = operator.startsWith("%") && operands.every((operand) => isArithmetic(operand.type));
  return fail(cx, span, isFloatRemainder ? "floatRemainder" : "badOperands", { operator, left, right });
}

/** With the qualifiers of both at each level, and `const` above any level that gained one. */
function combined(a: Type, b: Type): Type {
  if (a.kind !== "pointer" || b.kind !== "pointer") return qualify(a, b);
  const to = combined(a.to, b.to);
  const merged = qualify(qualify(pointerTo(to), a), b);
  return to.key === a.to.key && to.key === b.to.key ? merged : constOf(merged);
}

/** The type that two pointers, or a pointer and a null constant, are compared or chosen in. */
export function commonPointerType(cx: Context, a: Expression, b: Expression): Type | undefined {
  if (isPointerLike(a.type) && isNullConstant(b) && (a.type.kind === "pointer" || b.type.kind !== "pointer"))
    return a.type;
  if (isPointerLike(b.type) && isNullConstant(a)) return b.type;
  if (a.type.kind !== "pointer" || b.type.kind !== "pointer") return undefined;
  const options = [pointerTo(combined(a.type.to, b.type.to)), pointerTo(qualify(b.type.to, a.type.to))];
  return options.find((type) => implicitConversion(cx, a, type, false) && implicitConversion(cx, b, type, false));
}

function stepped(cx: Context, pointer: Expression, index: Expression, span: Span, backwards: boolean): Expression {
  if (pointer.type.kind === "pointer" && pointer.type.to.kind !== "void") requireComplete(cx, pointer.type.to, span);
  else if (!isC(cx, span) && !cx.unevaluated) warn(cx, span, "voidArithmetic");
  return offsetPointer(pointer, index, span, backwards);
}

function pointerOperator(
  cx: Context,
  operator: string,
  a: Expression,
  b: Expression,
  span: Span,
): Expression | undefined {
  if (isComparison(operator)) {
    const type = commonPointerType(cx, a, b);
    const [left, right] = [a, b].map((operand) => type && implicitConversion(cx, operand, type, false)?.apply());
    return left && right && binary(operator, left, right, span);
  }
  if (operator === "+" && b.type.kind === "pointer" && isIntegral(a.type)) return stepped(cx, b, a, span, false);
  if (a.type.kind !== "pointer" || (operator !== "+" && operator !== "-")) return undefined;
  if (isIntegral(b.type)) return stepped(cx, a, b, span, operator === "-");
  if (operator !== "-" || b.type.kind !== "pointer" || !sameBare(a.type.to, b.type.to)) return undefined;
  if (a.type.to.kind !== "void") requireComplete(cx, a.type.to, span);
  const bytes = prvalue({ kind: "binary", operator, left: a, right: b }, LONG, span);
  return binary("/", bytes, convert(sizeNode(a.type.to, span), LONG), span);
}

const INTEGERS_ONLY = new Set(["%", "&", "|", "^", "<<", ">>"]);

export function scalarBinary(
  cx: Context,
  operator: string,
  left: Expression,
  right: Expression,
  span: Span,
): Expression {
  const [a, b] = [promote(left), promote(right)];
  const refuse = (): never => failOperands(cx, operator, [left, right], span);
  const memberType = [a.type, b.type].find((type) => type.kind === "memberPointer");
  if (memberType && (operator === "==" || operator === "!="))
    return binary(operator, convertTo(cx, a, memberType), convertTo(cx, b, memberType), span);
  if (isPointerLike(a.type) || isPointerLike(b.type)) return pointerOperator(cx, operator, a, b, span) ?? refuse();
  if (isComparison(operator) && a.type.kind === "enum" && sameBare(a.type, b.type)) return binary(operator, a, b, span);
  const fits = INTEGERS_ONLY.has(operator) ? isIntegral : isArithmetic;
  if (!fits(a.type) || !fits(b.type)) refuse();
  warnOfOperands(cx, operator, a, b, span);
  if (operator === "<<" || operator === ">>") return binary(operator, a, convert(b, INT), span);
  const type = commonArithmeticType(a.type, b.type);
  return binary(operator as ArithmeticOperator, convert(a, type), convert(b, type), span);
}

export function logical(cx: Context, operator: "&&" | "||", a: Expression, b: Expression, span: Span): Expression {
  const [left, right] = [toBool(cx, a), toBool(cx, b)];
  if (left.kind !== "constant" || right.kind !== "constant")
    return prvalue({ kind: "logical", operator, left, right }, BOOL, span);
  return boolean(Boolean(operator === "&&" ? left.value && right.value : left.value || right.value), span);
}

export function subscript(cx: Context, object: Expression, index: Expression, span: Span): Expression {
  const [a, b] = [promote(object), promote(index)];
  const [pointer, offset] = b.type.kind === "pointer" ? [b, a] : [a, b];
  if (pointer.type.kind !== "pointer")
    fail(cx, span, "notSubscriptable", { text: sourceText(object.span), type: spellType(object.type) });
  if (!isIntegral(offset.type))
    fail(cx, index.span, "indexNotInteger", { text: sourceText(index.span), type: spellType(index.type) });
  if (pointer.type.to.kind === "void") fail(cx, span, "voidPointee", { text: sourceText(object.span) });
  const table =
    object.kind === "variable" && object.variable.space === "host" && !object.variable.owner
      ? object.variable
      : undefined;
  // Device code may read a `constexpr` array of the host's only where the compiler can do it.
  if (
    table &&
    isDeviceCode(cx) &&
    !cx.unevaluated &&
    !cx.body?.function.syntax?.specifiers.words.has("constexpr") &&
    !folded(cx.unit, offset)
  )
    failHostVariable(cx, table, object.span);
  return dereference(stepped(cx, pointer, offset, span, false), span);
}

export function scalarUnary(cx: Context, operator: string, operand: Expression, span: Span): Expression {
  if (operator === "!") return negation(toBool(cx, operand), span);
  const value = promote(operand);
  const { type } = value;
  if (operator === "*") {
    if (type.kind !== "pointer")
      fail(cx, span, "notAPointer", { text: sourceText(operand.span), type: spellType(operand.type) });
    return type.to.kind === "void"
      ? fail(cx, span, "voidPointee", { text: sourceText(operand.span) })
      : dereference(value, span);
  }
  if (operator === "+" && (isArithmetic(type) || type.kind === "pointer")) return relabel(value, type);
  if ((operator !== "-" || !isArithmetic(type)) && (operator !== "~" || !isIntegral(type)))
    failOperands(cx, operator, [operand], span);
  return value.kind === "constant"
    ? constant(foldUnary(operator, value.value, type), type, span)
    : prvalue({ kind: "unary", operator, operand: value }, type, span);
}
