// Follows a value through the registers of one function. A register is assigned many times, so each search takes the
// paths that control can take.
import { predecessors, registersRead, resultOf, successors } from "./flow.ts";
import type { Instruction, Operand } from "./instructions.ts";

type Code = readonly Instruction[];

/** The indices of the instructions that may read the result of `code[index]`. */
export function readersOf(code: Code, index: number): number[] {
  const register = resultOf(code[index])?.index;
  if (register === undefined) return [];
  const reached = new Set(successors(code, index));
  for (const at of reached) {
    if (at < code.length && resultOf(code[at])?.index !== register)
      for (const next of successors(code, at)) reached.add(next);
  }
  return [...reached].filter(
    (at) => at < code.length && registersRead(code[at]).some((read) => read.index === register),
  );
}

/** Stands for a function's caller, which gives the parameters their values. */
export const CALLER = -1;

/** The indices of the instructions whose result `code[index]` may find in a register. */
export function writersOf(code: Code, index: number, register: number): number[] {
  const before = predecessors(code);
  before[0].push(CALLER);
  const writes = (at: number): boolean => at === CALLER || resultOf(code[at])?.index === register;
  const reached = new Set(before[index]);
  for (const at of reached) if (!writes(at)) for (const earlier of before[at]) reached.add(earlier);
  return [...reached].filter(writes);
}

/** The pointer that an instruction copies or moves along, if that is what it does. */
export function pointerPassedOn(instruction: Instruction): Operand | undefined {
  if (instruction.op === "offset") return instruction.base;
  return instruction.op === "compute" && instruction.operation === "move.i64" ? instruction.args[0] : undefined;
}
