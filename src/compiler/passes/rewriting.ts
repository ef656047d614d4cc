import { jumpTargets } from "../../ir/flow.ts";
import type { Instruction, Operand, Register, Site, ValueType } from "../../ir/instructions.ts";
import type { Optimised } from "../../ir/optimised.ts";
import type { IrFunction } from "../../ir/program.ts";
import { withReplacements } from "./blocks.ts";

/** A function whose instructions all have a `written`. */
export type OptimisedFunction = IrFunction & { readonly optimised: Optimised };

export const integer = (value: number): Operand => ({ kind: "constant", type: "i32", value });

/** For a further instruction that does part of the same work. */
export const siteOf = ({ range, written }: Site): Site => ({ range, written });

export function move(result: Register, value: Operand, site: Site): Instruction {
  return { op: "compute", operation: `move.${result.type}`, result, args: [value], ...siteOf(site) };
}

/** Makes an instruction the place where a debugger and the timeline see `source` begin. */
export function standingFor(source: Site, instruction: Instruction): Instruction {
  const { stop, startsStatement } = source;
  return instruction.stop === stop ? instruction : { ...instruction, stop, startsStatement };
}

/** Collects one pass's changes to a function. */
export class Rewriting {
  private readonly source: OptimisedFunction;
  private readonly registers: ValueType[];
  private readonly replacements = new Map<number, readonly Instruction[]>();

  constructor(source: OptimisedFunction) {
    this.source = source;
    this.registers = [...source.registers];
  }

  register(type: ValueType): Register {
    return { kind: "register", type, index: this.registers.push(type) - 1 };
  }

  /** What stands at an index so far. */
  at(index: number): readonly Instruction[] {
    return this.replacements.get(index) ?? [this.source.code[index]];
  }

  /** Jumps keep the targets that they have in the source. */
  replace(index: number, ...list: Instruction[]): void {
    this.replacements.set(index, list);
  }

  /** `entry` runs once before all. The ranges in `changes` are those of the source. */
  finish(changes: Partial<Optimised> = {}, entry: readonly Instruction[] = []): OptimisedFunction {
    const { source, replacements, registers } = this;
    const { code, optimised } = source;
    const targets = new Set(code.flatMap(jumpTargets));
    for (const [index, list] of replacements) {
      const placed = list.map((each, at) => standingFor(at === 0 ? code[index] : siteOf(each), each));
      replacements.set(index, placed);
    }
    for (const [index, list] of replacements) {
      if (list.length > 0 || !code[index].stop || this.handStopOn(index, targets)) continue;
      replacements.set(index, [standingFor(code[index], move(optimised.spare, integer(0), code[index]))]);
    }
    return withReplacements({ ...source, registers, optimised: { ...optimised, ...changes } }, replacements, entry);
  }

  /** Lets the next instruction that stays take the place of a dropped one, if it runs exactly when that one would. */
  private handStopOn(dropped: number, targets: ReadonlySet<number>): boolean {
    const { code } = this.source;
    for (let index = dropped + 1; index < code.length && !targets.has(index) && !code[index].stop; index++) {
      const [first, ...rest] = this.at(index);
      if (!first) continue;
      if (!first.range.library && first.range.line !== code[dropped].range.line) return false;
      this.replacements.set(index, [standingFor(code[dropped], first), ...rest]);
      return true;
    }
    return false;
  }
}
