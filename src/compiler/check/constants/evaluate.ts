import type { ExpressionSyntax } from "../../parse/syntax.ts";
import { type Context, fail, lack, note, type Unit } from "../context.ts";
import { subexpressions } from "../model/children.ts";
import { addressOf, constant, convert, functionNode, load } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { type FunctionSymbol, inLibrary, type Variable } from "../model/symbols.ts";
import type { CallShape, Expression, Statement } from "../model/tree.ts";
import { isScalar, LONG, type Type } from "../model/types.ts";
import { Evaluator, newObject, NotConstant } from "./evaluator.ts";
import type { ConstantObject } from "./objects.ts";

function attempt<T>(evaluate: () => T): T | NotConstant {
  try {
    return evaluate();
  } catch (thrown) {
    if (thrown instanceof NotConstant) return thrown;
    throw thrown;
  }
}

function fold(unit: Unit, expression: Expression): Expression | NotConstant {
  if (expression.kind === "constant") return constant(expression.value, expression.type, expression.span);
  if (!isScalar(expression.type)) return new NotConstant(expression);
  const value = attempt(() => new Evaluator(unit).value(expression));
  if (value instanceof NotConstant) return value;
  if (typeof value !== "object") return constant(value, expression.type, expression.span);
  const isPlainFunction = "function" in value && !value.withoutObject && !value.function.object;
  return isPlainFunction ? addressOf(functionNode(value.function, expression.span)) : new NotConstant(expression);
}

/** A scalar prvalue as a constant or a function's address, where it is one. */
export function folded(unit: Unit, expression: Expression): Expression | undefined {
  const result = fold(unit, expression);
  return result instanceof NotConstant ? undefined : result;
}

const namesVariable = (e: Expression): boolean =>
  e.kind === "variable" ? !e.variable.constexpr && !e.variable.constant : subexpressions(e).some(namesVariable);

const callAt = (at: Expression | Statement): CallShape | undefined =>
  at.kind === "call" ? at : at.kind === "construct" ? at.call : undefined;

function calleeOf(at: Expression | Statement): FunctionSymbol | undefined {
  const callee = callAt(at)?.callee;
  return callee?.kind === "function" ? callee.function : undefined;
}

/** Whether C++20 may allow in a constant what the evaluator stopped at. */
function isConstantFromCpp20(at: Expression | Statement): boolean {
  const callee = calleeOf(at);
  if (at.span.first.file.library || callAt(at)?.virtual || at.span.first.text === "new") return true;
  return callee !== undefined && inLibrary(callee) && Boolean(callee.instanceOf ?? callee.member);
}

const readsConstexpr = (e: Expression): boolean =>
  e.kind === "variable" ? e.variable.constexpr === true && !e.variable.initial : subexpressions(e).some(readsConstexpr);

/** GNU's builtins, a `constexpr` object that we could not work out, and C++20's destructors and virtual functions. */
function isBeyondEvaluator(cx: Context, at: Expression | Statement): boolean {
  if (at.kind === "installTables" || at.kind === "defer" || at.kind === "try") return cx.unit.build.standard >= 20;
  const callee = calleeOf(at);
  if (at.kind === "call" && callee && inLibrary(callee) && /^(?:__builtin_|strlen$)/.test(callee.name))
    return !namesVariable(at);
  return "type" in at && (at.span.first.file.library || at.kind === "load") && readsConstexpr(at);
}

/** Headers of which C++17 makes more `constexpr` than we do. */
const CONSTANT_HEADERS = /^(?:string_view|optional|variant|array|tuple|bitset|chrono|complex)$/;

function isConstantInRealLibrary(at: Expression | Statement): boolean {
  const tokens = [at.span.first, calleeOf(at)?.at];
  return tokens.some((token) => token?.file.library && CONSTANT_HEADERS.test(token.file.name));
}

export function requireConstant(cx: Context, expression: Expression): Expression {
  const result = fold(cx.unit, expression);
  if (!(result instanceof NotConstant)) return result;
  const { span } = result.at;
  if (cx.unit.build.standard >= 20 && isConstantFromCpp20(result.at) && !namesVariable(expression))
    lack(cx, expression.span, "C++20's containers, algorithms, `new` and virtual calls in a constant expression");
  if (isBeyondEvaluator(cx, result.at)) lack(cx, expression.span, "working out this constant while compiling");
  if (isConstantInRealLibrary(result.at) && !namesVariable(expression))
    lack(cx, expression.span, "this part of the C++ library in a constant expression");
  const notes =
    span.first === expression.span.first && span.last === expression.span.last
      ? []
      : [note(span.first, "notConstantPart", { text: sourceText(span) })];
  return fail(cx, expression.span, "notConstant", { text: sourceText(expression.span) }, notes);
}

/** The value that an initializer gives a variable, where that is known while compiling. */
export function initialValue(unit: Unit, variable: Variable, initializer: Expression): ConstantObject | undefined {
  const target = newObject(variable);
  if (attempt(() => new Evaluator(unit).initialize(target, initializer)) instanceof NotConstant) return undefined;
  const pointsToTemporary = [...target.object.cells.values()].some(
    ({ value }) => typeof value === "object" && "object" in value && !value.object.origin,
  );
  return pointsToTemporary ? undefined : target.object;
}

/** Checks an expression that must be an integer, though not yet a constant one. */
export function integerExpression(cx: Context, syntax: ExpressionSyntax, to?: Type): Expression {
  const value = load(cx.unit.check.value(cx, syntax));
  if (value.type.kind === "integer" || value.type.kind === "enum") return to ? convert(value, to) : value;
  const converted = value.type.kind === "class" ? cx.unit.check.conversion(cx, value, to ?? LONG, true) : undefined;
  return (
    converted?.apply() ?? fail(cx, syntax, "notInteger", { text: sourceText(syntax), type: spellType(value.type) })
  );
}

export function integerValue(cx: Context, expression: Expression): bigint {
  const result = requireConstant(cx, expression);
  return result.kind === "constant" ? BigInt(result.value) : 1n;
}

export function integerConstant(cx: Context, syntax: ExpressionSyntax, to?: Type): bigint {
  return integerValue(cx, integerExpression({ ...cx, constant: true }, syntax, to));
}
