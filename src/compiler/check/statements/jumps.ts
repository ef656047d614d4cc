import type { Span, StatementOf as SyntaxOf } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { isC } from "../c-language.ts";
import { type BodyState, type Context, fail, isDeviceCode, note, report, spanOf, trial, warn } from "../context.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { deducedType } from "../declarations/placeholders.ts";
import { substatements } from "../model/children.ts";
import { needsDestruction } from "../model/classes.ts";
import { block, evaluation, relabel } from "../model/nodes.ts";
import { spellFunctionName, spellType } from "../model/spelling.ts";
import type { Variable } from "../model/symbols.ts";
import { type Argument, type Expression, isExpression, type Label, type Statement } from "../model/tree.ts";
import { functionType, hasVariableSize, sameBare, type Type, VOID } from "../model/types.ts";
import { warnOfDanglingResult } from "../warnings/results.ts";

export function labelNamed(body: BodyState, at: Token): { readonly label: Label; readonly at: Token; placed: boolean } {
  const known = body.labels.get(at.text) ?? { label: { name: at.text }, at, placed: false };
  body.labels.set(at.text, known);
  return known;
}

/** The first `return` of an `auto` function says what it returns. */
function resultType(
  cx: Context,
  { function: symbol }: BodyState,
  value: Argument | undefined,
  syntax: SyntaxOf<"return">,
): Type {
  const { result, parameters, variadic } = symbol.type;
  if (result.kind !== "auto" || !symbol.syntax) return result;
  const type =
    (value && deducedType(cx, symbol.syntax.type.inner, { style: "equals", args: [value], written: syntax.value })) ??
    VOID;
  symbol.type = functionType(type, parameters, variadic);
  return type;
}

/** A local that is returned is moved from, where it can be. */
function returnedValue(cx: Context, body: BodyState, value: Argument, type: Type): Expression {
  const local = value.kind === "variable" && !value.variable.space && value.type.kind === "class" ? value : undefined;
  body.returned.add(local && sameBare(local.type, type) && !local.variable.isParameter ? local.variable : undefined);
  const moved =
    local && type.kind !== "reference"
      ? trial(() => initializeFrom(cx, type, relabel(local, local.type, "xvalue")))
      : undefined;
  return moved ?? initializeFrom(cx, type, value);
}

export function checkReturn(cx: Context, body: BodyState, syntax: SyntaxOf<"return">): Statement {
  const value = syntax.value && cx.unit.check.argument(cx, syntax.value);
  const type = resultType(cx, body, value, syntax);
  const args = { name: spellFunctionName(body.function), type: spellType(type) };
  const leave: Statement = { kind: "return", span: syntax };
  if (type.kind !== "void" && value) {
    const result = returnedValue(cx, body, value, type);
    warnOfDanglingResult(cx, result);
    return { ...leave, value: result };
  }
  if (type.kind !== "void") {
    // Only g++ takes it for an error.
    (isDeviceCode(cx) || isC(cx, syntax) ? warn : fail)(cx, syntax, "returnNeedsValue", args);
    body.returned.add(undefined);
  }
  if (!value) return leave;
  if (!isExpression(value) || value.type.kind !== "void")
    fail(cx, syntax, body.function.space === "kernel" ? "kernelReturnsValue" : "returnsValue", args);
  return block([evaluation(value), leave], syntax, false);
}

const mayBeSkipped = ({ initializer, variable }: Statement & { kind: "declare" }): boolean =>
  !initializer ||
  (initializer.kind === "uninitialized" && !needsDestruction(variable.type) && !hasVariableSize(variable.type));

/** Every label that a `goto` names is there, and no jump enters the scope of a variable past its initializer. */
export function checkJumps(cx: Context & { readonly body: BodyState }, whole: Statement): void {
  for (const { label, at, placed } of cx.body.labels.values())
    if (!placed) report(cx, spanOf(at), "noLabel", { name: label.name });
  const targets = new Map<Label, { live: readonly Variable[]; span: Span }>();
  const jumps: { label: Label; live: readonly Variable[]; span?: Span }[] = [];
  const visit = (s: Statement, outer: Variable[]): void => {
    if (s.kind === "declare" && !mayBeSkipped(s)) outer.push(s.variable);
    else if (s.kind === "label") targets.set(s.label, { live: [...outer], span: s.span });
    else if (s.kind === "goto") jumps.push({ label: s.label, live: [...outer], span: s.span });
    else if (s.kind === "switch") for (const { label } of s.cases) jumps.push({ label, live: [...outer] });
    const depth = outer.length;
    for (const each of substatements(s)) visit(each, outer);
    if (s.kind !== "block" || s.scoped) outer.length = depth;
  };
  visit(whole, []);
  for (const { label, live, span } of jumps) {
    const target = targets.get(label);
    const skipped = target?.live.find((variable) => !live.includes(variable));
    // In device code nvcc only warns, where no destructor would be confused.
    const answer = skipped && isDeviceCode(cx) && !needsDestruction(skipped.type) ? warn : report;
    if (target && skipped && !isC(cx, target.span))
      answer(cx, span ?? target.span, span ? "gotoSkips" : "caseSkips", { name: skipped.name }, [
        note(skipped.at, "declaredHere", { name: skipped.name }),
      ]);
  }
}
