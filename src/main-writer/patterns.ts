// The idioms of index arithmetic that tell how a kernel expects to be launched.
import { foldedValue } from "./folded-value.ts";
import type { Expression, ExpressionOf } from "../compiler/check/model/tree.ts";
import { addTo, AXES, type Axis, type Origins, type Uses } from "./uses.ts";

const BLOCK_CONSTANT = /block_?(size|dim|width)|^(block|bs|tpb)$|threads|thread_?(num|count)/i;

const isBuiltIn = (origin: string): boolean => /^~?(threadIdx|blockIdx|blockDim|gridDim|warpSize)\b/.test(origin);
const ownOrigins = (origins: Origins): string[] => [...origins].filter((origin) => !isBuiltIn(origin));
const axesIn = (origins: Origins, variable: string): Axis[] =>
  AXES.filter((axis) => origins.has(`${variable}.${axis}`));

export function noteNamedConstant(uses: Uses, e: Expression): void {
  const { first } = e.span;
  if (e.type.kind !== "integer" || e.span.last !== first || !BLOCK_CONSTANT.test(first.macro?.name ?? first.text))
    return;
  const value = foldedValue(e);
  if (value !== undefined) uses.blockConstants.add(value);
}

/** `array` is the indexed expression, and those under it. */
export function noteIndex(uses: Uses, array: readonly Expression[], index: Origins): void {
  uses.note(index, "index");
  const [root, type] = [array.at(-1), array.find((each) => each.type.kind === "array")?.type];
  if (root?.kind !== "variable" || root.variable.space !== "shared" || type?.kind !== "array") return;
  const axes = axesIn(index, "threadIdx");
  if (axes.length > 0 && typeof type.length === "number") uses.sharedLengths.push({ axes, length: type.length });
}

function noteGuard(uses: Uses, index: Origins, limit: Origins): void {
  if (axesIn(index, "threadIdx").length > 0 && axesIn(index, "blockIdx").length === 0)
    uses.note(limit, "limitsThreads");
  const axes = AXES.filter((axis) => index.has(`blockIdx.${axis}`) || index.has(`~blockIdx.${axis}`));
  if (axes.length !== 1 || [...limit].some((origin) => origin.includes("Idx")) || ownOrigins(limit).length === 0)
    return;
  const [axis] = axes;
  // After `row = i / columns`, the test `row < rows` lets `rows * columns` threads pass.
  const divisors = index.has(`blockIdx.${axis}`) ? [] : ownOrigins(index);
  const perThread = [...index].some((origin) => origin.includes("threadIdx"));
  uses.guards.push({ axis, perThread, limits: [...new Set([...ownOrigins(limit), ...divisors])] });
}

function operandOf(e: Expression): Expression {
  return e.kind === "convert" || e.kind === "relabel" ? operandOf(e.operand) : e;
}

/** Gives the origins of the result. */
export function noteArithmetic(
  uses: Uses,
  e: ExpressionOf<"binary">,
  left: Origins,
  right: Origins,
  onDevice: boolean,
): Origins {
  const { operator } = e;
  const both = new Set([...left, ...right]);
  const sides = [
    [left, right, e.right],
    [right, left, e.left],
  ] as const;
  if (operator === "==" || operator === "!=") {
    for (const [own, , other] of sides) {
      const constant = own.size === 1 ? foldedValue(other) : undefined;
      if (constant !== undefined) addTo(uses.expected, [...own][0], constant);
    }
    uses.note(
      [...both].filter((origin) => origin.startsWith("*")),
      "compared",
    );
    return new Set();
  }
  if (/^[<>]=?$/.test(operator)) {
    uses.note(both, "compared");
    for (const [own, other] of sides) noteGuard(uses, own, other);
    return new Set();
  }
  if (operator === "*" && e.type.kind === "integer") {
    for (const [own, , other] of sides) {
      const constant = foldedValue(other);
      const [axis] = axesIn(own, "blockIdx");
      if (constant === undefined) uses.note(own, "scales");
      else if (axis && own.size === 1 && !uses.blockSteps.has(axis)) uses.blockSteps.set(axis, constant);
    }
  }
  const dividend = operandOf(e.left);
  if (operator === "/" && !onDevice && dividend.kind === "binary" && "+-".includes(dividend.operator))
    uses.roundsUp = true;
  if ("+-*".includes(operator) || operator === "<<") return both;
  return new Set([...both].map((origin) => (/^\w+Idx/.test(origin) ? `~${origin}` : origin)));
}
