import {
  type BlockSyntax,
  type ConditionSyntax,
  type ExpressionSyntax,
  lastPart,
  type StatementOf,
  type StatementSyntax,
} from "../../parse/syntax.ts";
import { integerConstant, integerValue } from "../constants/evaluate.ts";
import { type BodyState, type Context, fail, inScope, lack, recovering, spanOf } from "../context.ts";
import { toBool } from "../conversions/implicit.ts";
import { poison } from "../declarations/declarations.ts";
import { declareLocal } from "../declarations/locals.ts";
import { checkTry } from "../expressions/exceptions.ts";
import { asScalar, warnOfAssignment } from "../expressions/operators.ts";
import { promote } from "../expressions/scalar-operators.ts";
import { block, boolean, evaluation, negation, variableNode } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import type { Expression, Statement, SwitchCase } from "../model/tree.ts";
import type { Type } from "../model/types.ts";
import { warnOfDiscardedValue } from "../warnings/discarded-values.ts";
import { checkReturn, labelNamed } from "./jumps.ts";
import { checkRangeFor } from "./range-for.ts";

export function checkStatements(cx: Context, written: readonly StatementSyntax[]): Statement[] {
  return written.map((syntax) => checkStatement(cx, syntax));
}

/** Remembers the names that end with a scope, to explain a later use of one. */
function closing<T>(outer: Context, check: (cx: Context) => T): T {
  const cx = inScope(outer, "block");
  const result = check(cx);
  for (const name of cx.scope.names()) for (const { at } of cx.scope.declared(name)) cx.body?.ended.set(name, at);
  return result;
}

export function checkBlock(outer: Context, syntax: BlockSyntax): Statement {
  return closing(outer, (cx) => block(checkStatements(cx, syntax.statements), syntax));
}

function checkStatement(cx: Context, syntax: StatementSyntax): Statement {
  const { body } = cx;
  const checked = recovering(cx.unit, () => byKind(cx, body ?? fail(cx, syntax, "outsideFunction"), syntax));
  if (body && !checked) body.hasGaps = true;
  return checked ?? block([], syntax);
}

/** The body of an `if` or a loop has its own scope, braces or not. */
function substatement(cx: Context, syntax: StatementSyntax): Statement {
  return closing(cx, (inner) => {
    inner.scope.continuesParent = true;
    return block(checkStatements(inner, syntax.kind === "block" ? syntax.statements : [syntax]), syntax);
  });
}

function conditionValue(cx: Context, syntax: ConditionSyntax, into: Statement[]): Expression {
  if (syntax.kind !== "variable") return cx.unit.check.value(cx, syntax);
  return variableNode(
    declareLocal(cx, syntax, into) ?? fail(cx, syntax, "notAValue", { name: lastPart(syntax.name).id }),
    syntax,
  );
}

/** An error in it leaves the statements that it controls to be checked. */
function checkCondition(cx: Context, syntax: ConditionSyntax, into: Statement[]): Expression {
  const condition = recovering(cx.unit, () => {
    const value = conditionValue(cx, syntax, into);
    if (syntax.kind !== "parenthesized") warnOfAssignment(cx, value);
    return { ...toBool(cx, value), span: syntax };
  });
  return condition ?? boolean(true, syntax);
}

function discardedValue(cx: Context, syntax: ExpressionSyntax): Expression {
  const value = cx.unit.check.value(cx, syntax);
  if (syntax !== cx.resultOfBlock) warnOfDiscardedValue(cx, syntax, value);
  return value;
}

function checkIf(cx: Context, syntax: StatementOf<"if">): Statement {
  const steps = syntax.start ? [checkStatement(cx, syntax.start)] : [];
  if (syntax.constexpr) {
    const inner = { ...cx, constant: true };
    const taken = integerValue(inner, toBool(inner, conditionValue(inner, syntax.condition, steps)))
      ? syntax.whenTrue
      : syntax.whenFalse;
    return block(taken ? [...steps, substatement(cx, taken)] : steps, syntax);
  }
  const condition = checkCondition(cx, syntax.condition, steps);
  const whenTrue = substatement(cx, syntax.whenTrue);
  const choice: Statement = {
    kind: "if",
    condition,
    whenTrue,
    whenFalse: syntax.whenFalse && substatement(cx, syntax.whenFalse),
    span: syntax,
  };
  return steps.length > 0 ? block([...steps, choice], syntax) : choice;
}

function checkLoop(cx: Context, syntax: StatementOf<"loop">): Statement {
  const start = syntax.start ? [checkStatement(cx, syntax.start)] : [];
  const declared: Statement[] = [];
  const condition = syntax.condition && checkCondition(cx, syntax.condition, declared);
  const written = syntax.step;
  const step = written && recovering(cx.unit, () => discardedValue(cx, written));
  const body = substatement({ ...cx, inLoop: true }, syntax.body);
  const loop = { kind: "loop" as const, testsFirst: syntax.testsFirst, step, span: syntax };
  if (!condition || declared.length === 0) return block([...start, { ...loop, condition, body }], syntax);
  const test: Statement = {
    kind: "if",
    condition: negation(condition),
    whenTrue: { kind: "break", span: condition.span },
    span: condition.span,
  };
  return block([...start, { ...loop, body: block([...declared, test, body], syntax.body) }], syntax);
}

function checkSwitch(cx: Context, syntax: StatementOf<"switch">): Statement {
  const steps = syntax.start ? [checkStatement(cx, syntax.start)] : [];
  const value = promote(asScalar(cx, conditionValue(cx, syntax.condition, steps)));
  const { type } = value;
  if (type.kind !== "integer" && type.kind !== "enum")
    fail(cx, syntax.condition, "notInteger", { text: sourceText(syntax.condition), type: spellType(type) });
  const cases: SwitchCase[] = [];
  const body = substatement({ ...cx, switch: { type, cases } }, syntax.body);
  return block([...steps, { kind: "switch", value, cases, body, span: syntax }], syntax);
}

const WIDEST_CASE_RANGE = 1024;

function caseValues(cx: Context, { value, upTo }: StatementOf<"case">, type: Type): SwitchCase["value"][] {
  if (!value) return [undefined];
  const first = integerConstant(cx, value, type);
  const length = upTo ? Number(integerConstant(cx, upTo, type) - first) + 1 : 1;
  if (length > WIDEST_CASE_RANGE) lack(cx, value, `a case range of more than ${WIDEST_CASE_RANGE} values`);
  return Array.from({ length }, (_, index) => first + BigInt(index));
}

function checkCase(cx: Context, syntax: StatementOf<"case">): Statement {
  const span = { first: syntax.first, last: syntax.value?.last ?? syntax.first };
  const { type, cases } = cx.switch ?? fail(cx, span, "outsideSwitch", { word: syntax.first.text });
  const label = { name: syntax.first.text };
  recovering(cx.unit, () => {
    for (const value of caseValues(cx, syntax, type)) {
      if (cases.some((other) => other.value === value)) fail(cx, span, "repeatedCase", { text: sourceText(span) });
      cases.push({ value, label });
    }
  });
  return block([{ kind: "label", label, span }, checkStatement(cx, syntax.statement)], syntax, false);
}

function checkDeclarations(cx: Context, syntax: StatementOf<"declarations">): Statement {
  const steps: Statement[] = [];
  for (const each of syntax.declarations) {
    if (each.kind !== "variable") cx.unit.check.declaration(cx, each);
    else if (!recovering(cx.unit, () => declareLocal(cx, each, steps)))
      poison(cx.scope, each.bindings ?? [lastPart(each.name).token]);
  }
  return block(steps, syntax, false);
}

function byKind(cx: Context, body: BodyState, syntax: StatementSyntax): Statement {
  switch (syntax.kind) {
    case "block":
      return checkBlock(cx, syntax);
    case "empty":
      return block([], syntax, false);
    case "expression":
      return evaluation(discardedValue(cx, syntax.expression));
    case "declarations":
      return checkDeclarations(cx, syntax);
    case "if":
      return closing(cx, (inner) => checkIf(inner, syntax));
    case "loop":
      return closing(cx, (inner) => checkLoop(inner, syntax));
    case "rangeFor":
      return closing(cx, (head) => {
        const start = syntax.start && checkStatement(head, syntax.start);
        const loop = checkRangeFor(head, syntax, (inner) => substatement({ ...inner, inLoop: true }, syntax.body));
        return start ? block([start, loop], syntax) : loop;
      });
    case "switch":
      return closing(cx, (inner) => checkSwitch(inner, syntax));
    case "case":
      return checkCase(cx, syntax);
    case "break":
    case "continue":
      if (!cx.inLoop && (syntax.kind === "continue" || !cx.switch))
        fail(cx, syntax, "outsideLoop", { word: syntax.kind });
      return { kind: syntax.kind, span: syntax };
    case "label": {
      const known = labelNamed(body, syntax.label);
      if (known.placed) fail(cx, spanOf(syntax.label), "redeclared", { name: syntax.label.text });
      known.placed = true;
      return block(
        [{ kind: "label", label: known.label, span: spanOf(syntax.label) }, checkStatement(cx, syntax.statement)],
        syntax,
        false,
      );
    }
    case "goto":
      return { kind: "goto", label: labelNamed(body, syntax.label).label, span: syntax };
    case "return":
      return checkReturn(cx, body, syntax);
    case "try":
      return checkTry(cx, syntax, checkBlock(cx, syntax.body), syntax.handlers);
  }
}
