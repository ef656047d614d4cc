// What nvcc's optimiser would know about each value, which decides the products that it fuses.
import { effectsOf } from "../../ir/builtins.ts";
import { findLoops } from "../../ir/flow.ts";
import type { Instruction } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import type { Value, Values } from "./values.ts";

/** What is known of how a value is computed. */
export interface Expression {
  /** The same for values that are computed alike from the same inputs, which nvcc computes only once. */
  readonly id: number;
  /** The instruction of its latest input. nvcc moves it out of the loops that start after that. -1 for a parameter. */
  readonly born: number;
  readonly isConstant: boolean;
  /** As LLVM ranks operands to put them in order: higher for later inputs and for more steps from them. */
  readonly rank: number;
}

const RANKS_PER_BLOCK = 1 << 16;

const isCoordinate = (each: Instruction): boolean => each.op === "builtin" && /^\w+(Idx|Dim)\.[xyz]$/.test(each.name);

function changesMemory(each: Instruction): boolean {
  if (each.op === "store") return each.address.kind !== "slot";
  if (each.op === "copy") return each.to.kind !== "slot";
  if (each.op !== "builtin") return each.op === "call";
  const { orders, isAtomic } = effectsOf(each.name);
  return orders !== undefined || isAtomic === true;
}

export class Expressions {
  private readonly known = new Map<Value, Expression>();
  private readonly ids = new Map<string, number>();
  private readonly loops: readonly (readonly [number, number])[];

  constructor({ code }: IrFunction, { operands, results }: Values) {
    this.loops = [...findLoops(code)];
    const writingLoops = this.loops.filter(([start, end]) => code.slice(start, end).some(changesMemory));
    let lastChange = -1;
    let rank = RANKS_PER_BLOCK;
    code.forEach((instruction, at) => {
      if (changesMemory(instruction)) lastChange = at;
      if (writingLoops.some(([start]) => start === at)) lastChange = at;
      if (instruction.op === "branch" || instruction.op === "jump") rank = (at + 2) * RANKS_PER_BLOCK;
      const value = results[at];
      if (value?.kind !== "made" || value.at !== at) return;
      const args = operands[at]!.map((each) => this.of(each));
      const latest = Math.max(-1, ...args.map(({ born }) => born));
      const ids = args.map(({ id }) => id);
      if (instruction.op === "compute" || instruction.op === "offset" || isPure(instruction)) {
        const name = operationOf(instruction);
        if (/^(add|mul)\./.test(name)) ids.sort();
        this.known.set(value, {
          id: this.idOf(`${name} ${ids}`),
          born: latest,
          isConstant: !isCoordinate(instruction) && args.every(({ isConstant }) => isConstant),
          rank: Math.max(0, ...args.map((each) => each.rank)) + Number(!name.startsWith("neg.")),
        });
      } else {
        const isRepeatable = instruction.op === "load" && !instruction.volatile && instruction.address.kind !== "slot";
        this.known.set(value, {
          id: this.idOf(isRepeatable ? `${instruction.type} ${ids} ${lastChange}` : `at ${at}`),
          born: isRepeatable ? Math.max(latest, lastChange) : at,
          isConstant: false,
          rank: ++rank,
        });
      }
    });
  }

  of(value: Value): Expression {
    const { known, at, register = 0 } = value;
    if (known) {
      const name = known.kind === "constant" ? known.value : `${known.kind} ${known.index} ${known.offset}`;
      return { id: this.idOf(`${known.type} ${name}`), born: -1, isConstant: known.kind === "constant", rank: 0 };
    }
    const rank = value.kind === "given" ? register + 3 : (at + 1) * RANKS_PER_BLOCK;
    return this.known.get(value) ?? { id: this.idOf(`${at} in ${register}`), born: at, isConstant: false, rank };
  }

  /** The start of the innermost loop around an instruction that its value cannot be moved out of, or -1. */
  loopOf(value: Value): number {
    const { born } = this.of(value);
    const holding = this.loops.filter(([start, end]) => start <= born && value.at < end);
    return Math.max(-1, ...holding.map(([start]) => start));
  }

  private idOf(key: string): number {
    if (!this.ids.has(key)) this.ids.set(key, this.ids.size);
    return this.ids.get(key)!;
  }
}

/** The coordinates, and the functions of numbers alone, such as `sqrt.f32`. */
function isPure(each: Instruction): boolean {
  if (each.op !== "builtin") return false;
  return isCoordinate(each) || (effectsOf(each.name).reaches === "all" && /\.f(32|64)$/.test(each.name));
}

function operationOf(each: Instruction): string {
  if (each.op === "offset") return `offset ${each.scale}`;
  return each.op === "compute" ? each.operation : each.op === "builtin" ? each.name : each.op;
}
