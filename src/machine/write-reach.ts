import { effectsOf } from "../ir/builtins.ts";
import type { Instruction, Operand } from "../ir/instructions.ts";
import { OPERATIONS } from "./lane-loops.generated.ts";
import type { IrFunction, Program } from "../ir/program.ts";
import { jumpTargets, resultOf, successors } from "../ir/flow.ts";

/** Where a pointer may have come from: a bit for each of a function's first parameters, and one for any global. */
export type Origins = number;

export const GLOBALS: Origins = 1 << 29;
export const ANYWHERE: Origins = -1;

/** In instructions. Past it the answer is not worth its time. */
const LARGEST_FUNCTION = 2000;

const ENDS_STRETCH = new Set(["jump", "branch", "return"]);

export function parameterOrigin(index: number): Origins {
  return index < 29 ? 1 << index : ANYWHERE;
}

/**
 * Finds which memory beyond its own and its block's a device function may change. Arithmetic never takes a pointer
 * out of its allocation, so it is enough to follow pointers through registers. One that is loaded may point anywhere.
 */
export class WriteReach {
  private readonly program: Program;
  private readonly known = new Map<IrFunction, Origins>();

  constructor(program: Program) {
    this.program = program;
  }

  of(source: IrFunction): Origins {
    if (!this.known.has(source)) {
      // That is also the answer to a recursive call.
      this.known.set(source, ANYWHERE);
      if (source.code.length <= LARGEST_FUNCTION) this.known.set(source, this.follow(source));
    }
    return this.known.get(source)!;
  }

  private follow({ code, registers, parameterCount }: IrFunction): Origins {
    const targets = new Set(code.flatMap(jumpTargets));
    const atStart = Int32Array.from(registers, (_, index) =>
      index < parameterCount ? parameterOrigin(index) : ANYWHERE,
    );
    const arriving = new Map([[0, atStart]]);
    const waiting = new Set([0]);
    let written = 0;
    for (const start of waiting) {
      waiting.delete(start);
      const origins = arriving.get(start)!.slice();
      const originOf = (operand: Operand): Origins => this.originOf(operand, origins);
      let index = start - 1;
      do {
        const instruction = code[++index];
        written |= this.writtenBy(instruction, originOf);
        const result = resultOf(instruction);
        if (result) origins[result.index] = originOfResult(instruction, originOf);
      } while (!ENDS_STRETCH.has(code[index].op) && index + 1 < code.length && !targets.has(index + 1));
      for (const next of successors(code, index)) {
        const before = arriving.get(next);
        if (next === code.length || before?.every((known, register) => (origins[register] & ~known) === 0)) continue;
        arriving.set(
          next,
          origins.map((origin, register) => origin | (before?.[register] ?? 0)),
        );
        waiting.add(next);
      }
    }
    return written;
  }

  private originOf(operand: Operand, origins: Int32Array): Origins {
    if (operand.kind === "register") return origins[operand.index];
    if (operand.kind === "constant") return operand.value ? ANYWHERE : 0;
    if (operand.kind !== "global") return 0;
    const { space, readOnly } = this.program.globals[operand.index];
    return readOnly || space === "shared" || space === "dynamic-shared" ? 0 : GLOBALS;
  }

  private writtenBy(instruction: Instruction, originOf: (operand: Operand) => Origins): Origins {
    const union = (operands: readonly Operand[]): Origins => operands.reduce((all, each) => all | originOf(each), 0);
    switch (instruction.op) {
      case "store":
        return originOf(instruction.address);
      case "copy":
      case "zero":
        return originOf(instruction.to);
      case "builtin": {
        const { name, args } = instruction;
        const { reaches } = effectsOf(name);
        if (OPERATIONS.has(name)) return 0;
        return union(args.filter(({ type }, index) => (reaches === "all" ? type === "i64" : reaches.includes(index))));
      }
      case "call": {
        const { callee, args } = instruction;
        const written = callee.kind === "function" ? this.of(this.program.functions[callee.index]) : ANYWHERE;
        if (written === ANYWHERE) return ANYWHERE;
        return (written & GLOBALS) | union(args.filter((_, index) => written & parameterOrigin(index)));
      }
      default:
        return 0;
    }
  }
}

function originOfResult(instruction: Instruction, originOf: (operand: Operand) => Origins): Origins {
  if (instruction.op === "offset") return originOf(instruction.base);
  return instruction.op === "compute" && instruction.operation === "move.i64"
    ? originOf(instruction.args[0])
    : ANYWHERE;
}
