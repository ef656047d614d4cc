import { type Instruction, operandsOf, type Register } from "./instructions.ts";
import type { IrFunction } from "./program.ts";

/** `code.length` stands for the function's end. */
export function successors(code: readonly Instruction[], index: number): number[] {
  const instruction = code[index];
  switch (instruction.op) {
    case "jump":
      return [instruction.target];
    case "branch":
      return [instruction.whenTrue, instruction.whenFalse];
    case "call":
      return instruction.unwind === undefined ? [index + 1] : [index + 1, instruction.unwind];
    case "return":
    case "unwind":
      return [code.length];
    default:
      return [index + 1];
  }
}

export function predecessors(code: readonly Instruction[]): number[][] {
  const lists = Array.from({ length: code.length + 1 }, (): number[] => []);
  for (let index = 0; index < code.length; index++) for (const next of successors(code, index)) lists[next].push(index);
  return lists;
}

export function jumpTargets(instruction: Instruction): number[] {
  if (instruction.op === "jump") return [instruction.target];
  return instruction.op === "branch" ? [instruction.whenTrue, instruction.whenFalse] : [];
}

/** By its first instruction, the end of each loop, which is just past its last back edge. */
export function findLoops(code: readonly Instruction[]): Map<number, number> {
  const loops = new Map<number, number>();
  code.forEach((instruction, index) => {
    for (const target of jumpTargets(instruction)) if (target <= index) loops.set(target, index + 1);
  });
  return loops;
}

export function registersRead(instruction: Instruction): Register[] {
  return operandsOf(instruction).filter((operand) => operand.kind === "register");
}

export function resultOf(instruction: Instruction): Register | undefined {
  return "result" in instruction ? instruction.result : undefined;
}

/** Its result, and that result's mark. */
export function registersWritten(instruction: Instruction): Register[] {
  const mark = "result" in instruction && "mark" in instruction ? instruction.mark : undefined;
  return [resultOf(instruction), mark].filter((register) => register !== undefined);
}

/** Where each register's value may yet be read. Worked out for a register when it is first asked about. */
export class Liveness {
  private readonly predecessors: number[][];
  private readonly readers: number[][];
  private readonly written: number[][];
  private readonly liveBefore: (Set<number> | undefined)[];

  constructor({ code, registers, barrierLoops }: IrFunction) {
    this.predecessors = predecessors(code);
    this.written = code.map((instruction) => registersWritten(instruction).map(({ index }) => index));
    this.readers = registers.map(() => []);
    this.liveBefore = registers.map(() => undefined);
    code.forEach((instruction, at) => registersRead(instruction).forEach(({ index }) => this.readers[index].push(at)));
    // The machine itself reads these, at any barrier in the loop.
    for (const { start, end, counter } of barrierLoops)
      for (let at = start; at < end; at++) this.readers[counter.index].push(at);
  }

  isLive(register: number, before: number): boolean {
    return (this.liveBefore[register] ??= this.trace(register)).has(before);
  }

  private trace(register: number): Set<number> {
    const live = new Set(this.readers[register]);
    for (const index of live)
      for (const earlier of this.predecessors[index]) {
        // A call that throws leaves its result as it was.
        const overwrites = index === earlier + 1 && this.written[earlier].includes(register);
        if (!overwrites) live.add(earlier);
      }
    return live;
  }
}
