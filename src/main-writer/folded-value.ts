import type { Expression } from "../compiler/check/model/tree.ts";

const OPERATORS: Readonly<Record<string, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.trunc(left / right),
};

/** The value of plain arithmetic on constants, even where a constant is passed by reference. */
export function foldedValue(e: Expression): number | undefined {
  switch (e.kind) {
    case "constant":
      return Number(e.value);
    case "variable":
      return e.variable.constant && foldedValue(e.variable.constant);
    case "load":
    case "convert":
    case "relabel":
    case "address":
      return foldedValue(e.operand);
    case "temporary":
      return foldedValue(e.value);
    case "binary": {
      const right = foldedValue(e.right);
      const left = right === undefined ? undefined : foldedValue(e.left);
      return left === undefined || right === undefined ? undefined : OPERATORS[e.operator]?.(left, right);
    }
    default:
      return undefined;
  }
}
