// A template's value arguments that are no plain numbers: addresses, references and, from C++20 on, objects.
import { initialValue, requireConstant } from "../constants/evaluate.ts";
import type { ConstantObject } from "../constants/objects.ts";
import { type Context, lackForGood } from "../context.ts";
import { load, variableNode } from "../model/nodes.ts";
import { spellType } from "../model/spelling.ts";
import type { Variable } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { constOf, type Type } from "../model/types.ts";

/** Whether it is a variable with static storage or a function, or the address of one. */
function isStatic(e: Expression): boolean {
  if (e.kind === "relabel" || e.kind === "address") return isStatic(e.operand);
  return e.kind === "function" || (e.kind === "variable" && e.variable.space !== undefined);
}

/** Equal objects get the same name, by which their template's instances are told apart. */
function nameOfObject(type: Type, { cells }: ConstantObject): string | undefined {
  const values: string[] = [];
  for (const [offset, { value }] of [...cells].toSorted(([a], [b]) => a - b)) {
    if (typeof value === "object") return undefined;
    if (value) values.push(`@${offset}: ${value}`);
  }
  return `${spellType(type)}{${values.join(", ")}}`;
}

function objectArgument(cx: Context, value: Expression): Expression {
  const { span } = value;
  const type = constOf(value.type);
  const unnamed: Variable = {
    kind: "variable",
    name: "",
    at: span.first,
    type,
    space: "host",
    scope: cx.unit.global,
    constexpr: true,
    defined: true,
  };
  const initial = initialValue(cx.unit, unnamed, value);
  const name = initial && nameOfObject(value.type, initial);
  if (!name) lackForGood(cx, span, "this object as a template argument");
  return variableNode({ ...unnamed, name, initial }, span);
}

/** What a parameter of this type stands for, given the argument once it is converted. */
export function valueArgument(cx: Context, converted: Expression, type: Type): Expression {
  if (type.kind === "class") return objectArgument(cx, converted);
  const value = type.kind === "reference" ? converted : load(converted);
  return isStatic(value) ? value : requireConstant(cx, value);
}
