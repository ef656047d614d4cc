import type { Span } from "../../parse/syntax.ts";
import { isComparison } from "../constants/arithmetic.ts";
import { type Context, fail, trial, warn } from "../context.ts";
import { convertTo, toBool } from "../conversions/implicit.ts";
import { failAmbiguous, failConversion, resolveCall } from "../conversions/mismatch.ts";
import { bestMatches, compareArguments, type Match } from "../conversions/overloads.ts";
import { RANK } from "../conversions/ranking.ts";
import { conversionFunctions } from "../conversions/user-defined.ts";
import { addressOf, bitFieldOf, constant, negation } from "../model/nodes.ts";
import { sourceText, spellArgumentType } from "../model/spelling.ts";
import { inLibrary, isCallable } from "../model/symbols.ts";
import { type Argument, type CallShape, type Expression, isExpression } from "../model/tree.ts";
import { decayed, INT, pointerTo, promoted, sameBare, type Type, withoutReference } from "../model/types.ts";
import { associatedFunctions, lookup } from "../names/lookup.ts";
import { compoundAssignment, increment, scalarAssignment } from "./assignments.ts";
import { invoke } from "./invocation.ts";
import { nullConstant } from "./literals.ts";
import { boundMember, pointedField } from "./member-pointers.ts";
import { memberFunctions } from "./members.ts";
import { logical, scalarBinary, scalarUnary, subscript } from "./scalar-operators.ts";
import { builtInThreeWay } from "./three-way.ts";

const isAssignment = (operator: string): boolean => operator.endsWith("=") && !isComparison(operator);
const LEFT_TO_RIGHT = new Set(["<<", ">>", "[]", "&&", "||", ","]);
const hasKind = (argument: Argument, kind: Type["kind"]): boolean =>
  isExpression(argument) && argument.type.kind === kind;

const isClosure = (type: Type): boolean => type.kind === "class" && type.symbol.captures !== undefined;

function orderOf(operator: string): CallShape["order"] {
  return isAssignment(operator) ? "backwards" : LEFT_TO_RIGHT.has(operator) ? "forwards" : undefined;
}

function overloaded(
  cx: Context,
  operator: string,
  args: readonly [Expression, ...Argument[]],
  span: Span,
): Expression | undefined {
  const hasClass = args.some((argument) => hasKind(argument, "class"));
  if (!hasClass && !args.some((argument) => hasKind(argument, "enum"))) return undefined;
  const match = operatorMatch(cx, operator, args, hasClass, span);
  const other =
    cx.unit.build.standard >= 20 ? rewrittenComparison(cx, operator, args, match, hasClass, span) : undefined;
  return other ?? (match && invoke(cx, match, span, { order: orderOf(operator) }));
}

/**
 * From C++20 on, `a != b` may mean `!(a == b)`, and `a < b` may mean `(a <=> b) < 0`, each also with its operands
 * swapped. Nothing where none of these fits better than `written`.
 */
function rewrittenComparison(
  cx: Context,
  operator: string,
  [a, b]: readonly [Expression, ...Argument[]],
  written: Match | undefined,
  hasClass: boolean,
  span: Span,
): Expression | undefined {
  if ((!isComparison(operator) && operator !== "<=>") || !b || !isExpression(b)) return undefined;
  if (written?.ranked.every((conversion) => conversion?.rank === RANK.exact) && inLibrary(written.function))
    return undefined;
  const basic = operator === "==" || operator === "!=" ? "==" : "<=>";
  let best = written && { match: written, ranked: written.ranked, isSwapped: false };
  for (const isSwapped of basic === operator ? [true] : [false, true]) {
    const match = trial(() => operatorMatch(cx, basic, isSwapped ? [b, a] : [a, b], hasClass, span));
    if (!match) continue;
    const ranked = isSwapped ? match.ranked.toReversed() : match.ranked;
    if (!best || compareArguments(ranked, best.ranked) > 0) best = { match, ranked, isSwapped };
  }
  if (!best || best.match === written) return undefined;
  const result = invoke(cx, best.match, span);
  if (basic === "==") return operator === "==" ? result : negation(toBool(cx, result));
  const zero = nullConstant(INT, span);
  return best.isSwapped
    ? binaryOperator(cx, operator, zero, result, span)
    : binaryOperator(cx, operator, result, zero, span);
}

function operatorMatch(
  cx: Context,
  operator: string,
  args: readonly [Expression, ...Argument[]],
  hasClass: boolean,
  span: Span,
): Match | undefined {
  const name = `operator${operator}`;
  const candidates = memberFunctions(cx, args[0].type, name, span);
  if (operator !== "[]") {
    const start = cx.scope.chain().some((scope) => scope.class) ? cx.scope.namespace : cx.scope;
    const visible = lookup(start, name, { fromLibrary: span.first.file.library }).filter(isCallable);
    candidates.push(...new Set([...visible, ...associatedFunctions(cx, name, args, span)]));
  }
  const call = { args, span, isOperator: true, noUser: hasClass ? undefined : ("all" as const) };
  const matches = bestMatches(cx, candidates, call);
  if (matches.length > 1) failAmbiguous(cx, name, matches, call);
  const [match] = matches;
  return hasClass || match?.conversions.some(({ rank }) => rank === RANK.exact) ? match : undefined;
}

/** A class object as the scalar that it converts to, where one conversion stands out. */
export function asScalar(cx: Context, e: Expression, other?: Expression): Expression {
  const matches = conversionFunctions(cx, e, false).filter(
    (match) => withoutReference(match.function.type.result).kind !== "class",
  );
  const resultOf = (index: number): Type => decayed(withoutReference(matches[index].function.type.result));
  const isOnly = matches.every((_, index) => sameBare(resultOf(index), resultOf(0)));
  const fitting = isOnly
    ? matches
    : matches.filter((_, index) => other && sameBare(resultOf(index), promoted(other.type)));
  const match = fitting.find((each) => each.function.object?.type.const === e.type.const) ?? fitting.at(0);
  return match ? invoke(cx, match, e.span) : e;
}

export function requireValue(cx: Context, argument: Argument): Expression {
  if (isExpression(argument)) return argument;
  if (argument.kind === "braces") fail(cx, argument.span, "strayBraces");
  const needsCall = argument.candidates.some((candidate) => candidate.member);
  return fail(cx, argument.span, needsCall ? "methodNotCalled" : "unresolvedOverload", { name: argument.name });
}

function assignment(cx: Context, target: Expression, value: Argument, span: Span): Expression {
  if (target.type.kind !== "class") return scalarAssignment(cx, target, value, span);
  const candidates = memberFunctions(cx, target.type, "operator=", span);
  const call = { args: [value], object: target, span };
  const matches = bestMatches(cx, candidates, call);
  if (matches.length === 0 && target.type.const)
    fail(cx, target.span, "assignConst", { text: sourceText(target.span) });
  if (matches.length === 0 && !target.type.volatile) failConversion(cx, value, target.type);
  return invoke(cx, matches.length === 1 ? matches[0] : resolveCall(cx, "operator=", candidates, call), span, {
    order: "backwards",
  });
}

export function binaryOperator(
  cx: Context,
  operator: string,
  left: Expression,
  second: Argument,
  span: Span,
): Expression {
  if (operator === "=") return assignment(cx, left, second, span);
  const custom = overloaded(cx, operator, [left, second], span);
  if (custom) return custom;
  if (!isExpression(second) && left.type.kind === "class")
    fail(cx, span, "badOperands", { operator, left: spellArgumentType(left), right: spellArgumentType(second) });
  const right = requireValue(cx, second);
  if (operator === ".*" || operator === "->*")
    return pointedField(cx, boundMember(cx, operator, left, right, span), span);
  if (operator === ",") return { kind: "comma", left, right, type: right.type, category: right.category, span };
  if (operator === "&&" || operator === "||") return logical(cx, operator, left, right, span);
  const [a, b] = [asScalar(cx, left, right), asScalar(cx, right, left)];
  if (operator === "<=>") return builtInThreeWay(cx, a, b, (x, y) => binaryOperator(cx, "<=>", x, y, span), span);
  if (operator === "[]") return subscript(cx, a, b, span);
  return isAssignment(operator)
    ? compoundAssignment(cx, operator.slice(0, -1), a, b, span)
    : scalarBinary(cx, operator, a, b, span);
}

export function unaryOperator(
  cx: Context,
  operator: string,
  operand: Expression,
  isPostfix: boolean,
  span: Span,
): Expression {
  const custom = overloaded(cx, operator, isPostfix ? [operand, constant(0, INT, span)] : [operand], span);
  if (custom) return custom;
  const [call] =
    operator === "+" && isClosure(operand.type) ? memberFunctions(cx, operand.type, "operator()", span) : [];
  if (call?.kind === "function") return convertTo(cx, operand, pointerTo(call.type));
  if (operator === "++" || operator === "--") return increment(cx, operator, asScalar(cx, operand), isPostfix, span);
  if (operator !== "&") return scalarUnary(cx, operator, operator === "!" ? operand : asScalar(cx, operand), span);
  if (operand.category !== "lvalue" || bitFieldOf(operand))
    fail(cx, span, "noAddress", { text: sourceText(operand.span) });
  return addressOf(operand, span);
}

/** `if (a = b)` */
export function warnOfAssignment(cx: Context, condition: Expression): void {
  if (condition.kind === "assign" && condition.value.kind === "constant")
    warn(cx, condition.span, "assignmentAsCondition", { text: sourceText(condition.span) });
}
