import { type Operand, operandsOf } from "../../ir/instructions.ts";
import type { Global, IrFunction } from "../../ir/program.ts";

/** The functions that a function may come to call, with itself, and the globals that they name. */
export function reachable(
  functions: readonly IrFunction[],
  globals: readonly Global[],
  start: number,
): Record<"function" | "global", Set<number>> {
  const seen = { function: new Set([start]), global: new Set<number>() };
  const visit = (operand: Operand): void => {
    if (operand.kind === "function" && !functions[operand.index].kernel) seen.function.add(operand.index);
    if (operand.kind !== "global" || seen.global.has(operand.index)) return;
    seen.global.add(operand.index);
    for (const { target } of globals[operand.index].pointers) visit(target);
  };
  for (const index of seen.function) {
    const { code, variables } = functions[index];
    for (const instruction of code) operandsOf(instruction).forEach(visit);
    for (const { home } of variables) if (home.kind === "memory") visit(home.address);
    // A pointer that came from elsewhere may be to any device function.
    if (code.some((instruction) => instruction.op === "call" && instruction.callee.kind !== "function")) {
      for (const [other, { side, kernel }] of functions.entries())
        if (side === "device" && !kernel) seen.function.add(other);
    }
  }
  return seen;
}
