import type { Span } from "../../parse/syntax.ts";
import { convertNumber, foldBinary, isComparison, type Numeric } from "../constants/arithmetic.ts";
import { isLongConstant } from "../constants/long-double.ts";
import { hasEffects } from "./children.ts";
import type { Field, FunctionSymbol, Variable } from "./symbols.ts";
import type { Expression, ExpressionOf, ExpressionShape, Statement } from "./tree.ts";
import {
  bare,
  BOOL,
  decayed,
  INT,
  LONG,
  isCompound,
  pointerTo,
  qualify,
  sameBare,
  SIZE,
  sizeOf,
  type Type,
  VOID,
  withQualifiers,
} from "./types.ts";

/** Builders of the checked tree. They fold constants, and check nothing. */

export function prvalue(shape: ExpressionShape, type: Type, span: Span): Expression {
  return glvalue(shape, isCompound(type) ? type : bare(type), span, "prvalue");
}

export function glvalue(
  shape: ExpressionShape,
  type: Type,
  span: Span,
  category: Expression["category"] = "lvalue",
): Expression {
  // Several times as quick as a spread, over so many shapes.
  return Object.assign({}, shape, { type, category, span });
}

export function constant(value: Numeric, type: Type, span: Span): Expression {
  const isNumber = type.kind === "float" && !isLongConstant(value);
  return prvalue({ kind: "constant", value: isNumber ? Number(value) : BigInt(value) }, type, span);
}

export const boolean = (value: boolean, span: Span): Expression => constant(Number(value), BOOL, span);

/** The object that a reference, held as `pointer`, refers to. */
export function referent(
  pointer: Expression,
  type: Type,
  span: Span,
  category: Expression["category"] = "lvalue",
): Expression {
  if (pointer.kind === "address" && pointer.operand.type.key === type.key && !bitFieldOf(pointer.operand)) {
    return { ...pointer.operand, category, span };
  }
  return glvalue({ kind: "dereference", operand: pointer }, type, span, category);
}

export function dereference(pointer: Expression, span: Span = pointer.span): Expression {
  return referent(pointer, pointer.type.kind === "pointer" ? pointer.type.to : VOID, span);
}

/** What a variable or field of a type holds: a reference is a pointer. */
export function storedType(type: Type): Type {
  return type.kind === "reference" ? pointerTo(type.to) : type;
}

export function storageOf(variable: Variable, span: Span): Expression {
  return glvalue({ kind: "variable", variable }, storedType(variable.type), span);
}

export function variableNode(variable: Variable, span: Span): Expression {
  const storage = storageOf(variable, span);
  return variable.type.kind === "reference" ? dereference(load(storage)) : storage;
}

export function functionNode(symbol: FunctionSymbol, span: Span): Expression {
  return glvalue({ kind: "function", function: symbol }, symbol.type, span);
}

export function fieldStorage(object: Expression, field: Field, span: Span): Expression {
  const inherited = qualify(storedType(field.type), object.type);
  const type = field.mutable ? withQualifiers(inherited, false, inherited.volatile) : inherited;
  return glvalue({ kind: "part", object, offset: field.offset, field }, type, span, object.category);
}

export function fieldNode(object: Expression, field: Field, span: Span): Expression {
  const storage = fieldStorage(object, field, span);
  return field.type.kind === "reference" ? dereference(load(storage)) : storage;
}

/** The base class, or with a negative offset the derived class, of an object. */
export function subobject(object: Expression, offset: number, type: Type): Expression {
  if (sameBare(object.type, type)) return object;
  return glvalue({ kind: "part", object, offset }, qualify(type, object.type), object.span, object.category);
}

export function bitFieldOf(expression: Expression): Field["bits"] {
  if (expression.kind === "assign" || expression.kind === "update") return bitFieldOf(expression.target);
  return expression.kind === "part" ? expression.field?.bits : undefined;
}

export function addressOf(operand: Expression, span: Span = operand.span): Expression {
  const type = pointerTo(operand.type);
  if (operand.kind === "dereference") return relabel({ ...operand.operand, span }, type);
  return prvalue({ kind: "address", operand }, type, span);
}

export function relabel(
  operand: Expression,
  type: Type,
  category: Expression["category"] = operand.category,
): Expression {
  if (operand.kind === "constant") return constant(operand.value, type, operand.span);
  if (operand.type.key === type.key && operand.category === category) return operand;
  return { kind: "relabel", operand, type, category, span: operand.span };
}

export function materialized(value: Expression): Expression {
  return value.category === "prvalue" ? glvalue({ kind: "temporary", value }, value.type, value.span, "xvalue") : value;
}

/** The value of a scalar, or the pointer that an array or function decays to. A class object stays as it is. */
export function load(operand: Expression): Expression {
  const { type, span } = operand;
  if (type.kind === "array" || type.kind === "function")
    return relabel(addressOf(materialized(operand)), decayed(type));
  if (operand.category === "prvalue" || type.kind === "class") return operand;
  if (operand.kind === "variable" && operand.variable.constant) return { ...operand.variable.constant, span };
  if (operand.kind === "temporary") return operand.value;
  if (operand.kind === "conditional")
    return conditional(operand.condition, load(operand.whenTrue), load(operand.whenFalse), span);
  if (operand.kind === "comma")
    return { ...operand, right: load(operand.right), type: bare(type), category: "prvalue" };
  return prvalue({ kind: "load", operand }, type, span);
}

/** Keeps what a finding may want to say of a constant's operands. */
function foldedFrom(result: Expression, first: Expression, second?: Expression): Expression {
  if (result.kind !== "constant" || first.kind !== "constant") return result;
  const pointerSize = first.pointerSize ?? (second?.kind === "constant" ? second.pointerSize : undefined);
  const wasFloat = !second && typeof first.value === "number" && result.type.kind !== "float" ? first.value : undefined;
  return pointerSize || wasFloat !== undefined ? { ...result, pointerSize, wasFloat } : result;
}

/** Between scalar types. */
export function convert(operand: Expression, type: Type): Expression {
  if (sameBare(operand.type, type)) return operand;
  const folded = operand.kind === "constant" ? convertNumber(operand.value, type) : undefined;
  return folded === undefined
    ? prvalue({ kind: "convert", operand }, type, operand.span)
    : foldedFrom(constant(folded, type, operand.span), operand);
}

export function binary(
  operator: ExpressionOf<"binary">["operator"],
  left: Expression,
  right: Expression,
  span: Span = left.span,
): Expression {
  const type = isComparison(operator) ? BOOL : left.type;
  const folded =
    left.kind === "constant" && right.kind === "constant"
      ? foldBinary(operator, left.value, right.value, left.type)
      : undefined;
  // An `int` that overflows is left to the run, which reports it. Where a constant is needed, it is still folded later.
  const wraps =
    folded !== undefined &&
    left.kind === "constant" &&
    right.kind === "constant" &&
    sameBare(type, INT) &&
    ["+", "-", "*", "<<"].includes(operator) &&
    folded !== foldBinary(operator, left.value, right.value, LONG);
  return folded === undefined || wraps
    ? prvalue({ kind: "binary", operator, left, right }, type, span)
    : foldedFrom(constant(folded, type, span), left, right);
}

export const negation = (condition: Expression, span: Span = condition.span): Expression =>
  binary("==", condition, boolean(false, span), span);

export function offsetPointer(
  pointer: Expression,
  index: Expression,
  span: Span = pointer.span,
  backwards: boolean = false,
): Expression {
  return prvalue({ kind: "offset", pointer, index, backwards }, pointer.type, span);
}

/** Takes its type and category from the arm that is not a `throw`. */
export function conditional(
  condition: Expression,
  whenTrue: Expression,
  whenFalse: Expression,
  span: Span,
): Expression {
  const { type, category } = whenTrue.type.kind === "void" ? whenFalse : whenTrue;
  if (condition.kind === "constant" && whenTrue.kind === "constant" && whenFalse.kind === "constant") {
    return constant((condition.value ? whenTrue : whenFalse).value, type, span);
  }
  return { kind: "conditional", condition, whenTrue, whenFalse, type, category, span };
}

export function sizeNode(type: Type, span: Span): Expression {
  if (type.kind !== "array" || type.length === undefined) return constant(sizeOf(type), SIZE, span);
  const length =
    typeof type.length === "number" ? constant(type.length, SIZE, span) : load(storageOf(type.length, span));
  return binary("*", length, sizeNode(type.element, span));
}

export function effect(shape: ExpressionShape, span: Span): Expression {
  return prvalue(shape, VOID, span);
}

export function evaluation(expression: Expression): Statement {
  return { kind: "evaluate", expression, span: expression.span };
}

export function block(statements: readonly Statement[], span: Span, scoped: boolean = true): Statement {
  return { kind: "block", statements, scoped, span };
}

export function sequence(statements: readonly Statement[], result: Expression | undefined, span: Span): Expression {
  return {
    kind: "statements",
    statements,
    result,
    type: result?.type ?? VOID,
    category: result?.category ?? "prvalue",
    span,
  };
}

/** A static member needs no object, but one that is written before it is still evaluated. */
export function afterObject(object: Expression | undefined, member: Expression): Expression {
  const { type, category, span } = member;
  return object && hasEffects(object) ? { kind: "comma", left: object, right: member, type, category, span } : member;
}
