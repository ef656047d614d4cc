import type { Operand } from "../../ir/instructions.ts";
import type { Expression, ExpressionOf } from "../check/model/tree.ts";
import { isBool } from "../check/model/types.ts";
import { scoped } from "./cleanups.ts";
import { at, type Frame, within } from "./frame.ts";
import { showing } from "./locals.ts";
import { isBuiltInAxis } from "./places.ts";
import { valueType } from "./scalars.ts";
import { conditionText } from "./source-names.ts";

/** The expressions that hold control flow. */

/** An `i32` that is not 0 where the condition holds. */
export function truthOf(f: Frame, e: Expression): Operand {
  const isAlready = e.kind === "convert" && isBool(e.type) && valueType(e.operand.type) === "i32";
  const value = f.lower.value(f, isAlready ? e.operand : e);
  at(f, e.span);
  return value;
}

/** It has no effect, cannot fault and costs less than a branch around it would. */
function isHarmless(f: Frame, e: Expression, budget: number = 4): boolean {
  if (e.kind === "constant") return true;
  if (budget === 0) return false;
  if (e.kind === "load")
    return (
      isBuiltInAxis(e.operand) ||
      (e.operand.kind === "variable" && (f.homes.get(e.operand.variable)?.kind ?? "memory") !== "memory")
    );
  if (e.kind === "convert" || e.kind === "unary" || e.kind === "relabel") return isHarmless(f, e.operand, budget - 1);
  if (e.kind !== "binary" && e.kind !== "logical") return false;
  return (
    e.operator !== "/" && e.operator !== "%" && isHarmless(f, e.left, budget - 1) && isHarmless(f, e.right, budget - 1)
  );
}

export function logical(f: Frame, e: ExpressionOf<"logical">): Operand {
  const { out } = f;
  const left = f.lower.value(f, e.left);
  if (isHarmless(f, e.right)) {
    const right = f.lower.value(f, e.right);
    return at(f, e.span).compute(e.operator === "&&" ? "and.i32" : "or.i32", "i32", left, right);
  }
  const result = out.temporary("i32");
  at(f, e.left.span).move(result, left);
  const rest = (): void =>
    out.move(
      result,
      within(f, "inConditional", true, () => f.lower.value(f, e.right)),
    );
  out.choose(
    result,
    "logical",
    conditionText(f, e.left),
    e.operator === "&&" ? rest : undefined,
    e.operator === "||" ? rest : undefined,
  );
  return result;
}

/** Emits `?:`. An arm that is a `throw` gives nothing, so `take` does not see it. */
export function eitherArm(f: Frame, e: ExpressionOf<"conditional">, take: (arm: Expression) => void): void {
  const condition = truthOf(f, e.condition);
  const arm = (each: Expression) => (): void =>
    within(f, "inConditional", true, () => (each.type.kind === "void" ? f.lower.effect(f, each) : take(each)));
  f.out.choose(condition, "conditional", conditionText(f, e.condition), arm(e.whenTrue), arm(e.whenFalse));
}

/** Emits the statements, and then `finish` for the result while their variables still live. */
export function withStatements(f: Frame, e: ExpressionOf<"statements">, finish: (result: Expression) => void): void {
  showing(f, () =>
    scoped(f, () => {
      for (const s of e.statements) f.lower.statement(f, s);
      const { result } = e;
      if (result) within(f, "inConditional", false, () => finish(result));
    }),
  );
}
