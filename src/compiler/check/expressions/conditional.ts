import type { ExpressionOf } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { convertTo, implicitConversion, toBool } from "../conversions/implicit.ts";
import { basePath } from "../conversions/standard.ts";
import { bitFieldOf, conditional, load, relabel, sequence } from "../model/nodes.ts";
import { spellType } from "../model/spelling.ts";
import type { Expression, Statement } from "../model/tree.ts";
import {
  bare,
  commonArithmeticType,
  decayed,
  isArithmetic,
  qualify,
  referenceTo,
  sameBare,
  type Type,
} from "../model/types.ts";
import { keepValue } from "../model/variables.ts";
import { asScalar } from "./operators.ts";
import { commonPointerType } from "./scalar-operators.ts";

/** Both arms as objects, where they are objects of one type, or of a class and its base. */
function asObjects(cx: Context, a: Expression, b: Expression): Expression[] | undefined {
  if (a.category === "prvalue" || a.category !== b.category || bitFieldOf(a) || bitFieldOf(b)) return undefined;
  if (sameBare(a.type, b.type)) return [a, b].map((arm) => relabel(arm, qualify(a.type, b.type)));
  const base = basePath(cx, a.type, b.type, a.span) ? b.type : basePath(cx, b.type, a.type, a.span) && a.type;
  return (
    base &&
    [a, b].map((arm) =>
      convertTo(cx, arm, referenceTo(qualify(qualify(base, a.type), b.type), a.category === "xvalue")),
    )
  );
}

function commonType(cx: Context, a: Expression, b: Expression): Type | undefined {
  if (sameBare(decayed(a.type), decayed(b.type))) return decayed(a.type);
  if (a.type.kind === "class" || b.type.kind === "class") {
    if (implicitConversion(cx, a, decayed(b.type), true)) return decayed(b.type);
    if (implicitConversion(cx, b, decayed(a.type), true)) return decayed(a.type);
  }
  const [left, right] = [a, b].map((arm) => load(asScalar(cx, arm)));
  return isArithmetic(left.type) && isArithmetic(right.type)
    ? commonArithmeticType(left.type, right.type)
    : commonPointerType(cx, left, right);
}

function choice(cx: Context, syntax: ExpressionOf<"conditional">, condition: Expression, a: Expression): Expression {
  const b = cx.unit.check.value(cx, syntax.whenFalse);
  const refuse = (): never => fail(cx, syntax, "armsDiffer", { left: spellType(a.type), right: spellType(b.type) });
  if (a.type.kind === "void" || b.type.kind === "void") {
    const throws = [syntax.whenTrue, syntax.whenFalse].some(
      (arm) => (arm?.kind === "parenthesized" ? arm.inner : arm)?.kind === "throw",
    );
    return throws || a.type.kind === b.type.kind ? conditional(condition, a, b, syntax) : refuse();
  }
  const objects = asObjects(cx, a, b);
  if (objects) return conditional(condition, objects[0], objects[1], syntax);
  const type = bare(commonType(cx, a, b) ?? refuse());
  return conditional(condition, convertTo(cx, a, type), convertTo(cx, b, type), syntax);
}

export function checkConditional(cx: Context, syntax: ExpressionOf<"conditional">): Expression {
  const tested = cx.unit.check.value(cx, syntax.condition);
  if (syntax.whenTrue) return choice(cx, syntax, toBool(cx, tested), cx.unit.check.value(cx, syntax.whenTrue));
  const steps: Statement[] = [];
  const kept = keepValue(cx, convertTo(cx, tested, decayed(tested.type)), steps);
  const result = choice(cx, syntax, toBool(cx, kept), kept);
  return steps.length > 0 ? sequence(steps, result, syntax) : result;
}
