// Finds which registers may hold an unset value, and where. Most values never do: those that are computed, and those
// that are loaded and then used at once, for which the load makes the check.
import { effectsOf } from "../../ir/builtins.ts";
import { type Instruction, type Operand, operandsOf, type Register } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { type BasicBlock, blocksOf } from "./blocks.ts";
import { RegisterSet } from "./register-set.ts";

/** How far after a load its use is looked for, in instructions. */
const LOOK_AHEAD = 24;

const NONE: readonly Operand[] = [];

export const isMove = (instruction: Instruction): boolean =>
  instruction.op === "compute" && instruction.operation.startsWith("move.");

/** The operands whose values an instruction depends on. The others it only copies. */
export function usedOperands(instruction: Instruction): readonly Operand[] {
  switch (instruction.op) {
    case "compute":
      return isMove(instruction) ? NONE : instruction.args;
    case "store":
      return [instruction.address];
    case "return":
      return NONE;
    case "call":
      return instruction.callee.kind === "function" ? NONE : operandsOf(instruction);
    case "builtin": {
      const { handsOn } = effectsOf(instruction.name);
      return handsOn === undefined ? instruction.args : instruction.args.toSpliced(handsOn, 1);
    }
    default:
      return operandsOf(instruction);
  }
}

/** What a walk through the code tells of one instruction. Registers are given only if they may be unset. */
export interface Step {
  readonly index: number;
  readonly used: readonly Register[];
  /** What a move, a store, a shuffle or a return copies; for a direct call, each argument. */
  readonly copied: readonly (Register | undefined)[];
  readonly resultMayBeUnset: boolean;
  /** For a load, the instruction that is certain to use its result. */
  readonly user?: Instruction;
}

export class FunctionFlow {
  readonly source: IrFunction;
  readonly unsetParameters = new RegisterSet();
  readonly callers = new Set<FunctionFlow>();
  returnsUnset = false;
  /** What may be unset at the start of each block that can be reached. */
  readonly arriving = new Map<BasicBlock, RegisterSet>();
  /** By instruction, from the latest walk through it. */
  readonly steps: Step[] = [];
  private readonly blocks: readonly BasicBlock[];
  private readonly used: (readonly Operand[])[];
  /** The registers that some block reads before it writes them. The others are temporaries, which no jump outlives. */
  private readonly lasting = new RegisterSet();

  constructor(source: IrFunction) {
    const { code } = source;
    this.source = source;
    this.blocks = blocksOf(code);
    this.used = code.map(usedOperands);
    const writtenIn = new Int32Array(source.registers.length).fill(-1);
    for (const { start, end } of this.blocks) {
      for (let index = start; index < end; index++) {
        const instruction = code[index];
        for (const operand of operandsOf(instruction))
          if (operand.kind === "register" && writtenIn[operand.index] !== start) this.lasting.add(operand.index);
        if ("result" in instruction && instruction.result) writtenIn[instruction.result.index] = start;
      }
    }
  }

  follow(program: UnsetFlow): void {
    const waiting = new Set(this.arriving.keys());
    const send = (block: BasicBlock, unset: RegisterSet): void => {
      const known = this.arriving.get(block);
      const all = known ?? new RegisterSet();
      this.arriving.set(block, all);
      if (all.addAll(unset, this.lasting) || !known) waiting.add(block);
    };
    if (this.blocks.length > 0) send(this.blocks[0], this.unsetParameters);
    // In the order of the code, only a loop calls for another round.
    while (waiting.size > 0) {
      for (const block of this.blocks) {
        if (!waiting.delete(block)) continue;
        const unset = this.arriving.get(block)!.copy();
        for (let index = block.start; index < block.end; index++)
          this.steps[index] = this.step(program, block, index, unset);
        for (const next of block.next) send(next, unset);
      }
    }
  }

  private step(program: UnsetFlow, block: BasicBlock, index: number, unset: RegisterSet): Step {
    const instruction = this.source.code[index];
    const ifUnset = (operand: Operand | undefined): Register | undefined =>
      operand?.kind === "register" && unset.has(operand.index) ? operand : undefined;
    // Once a value has been checked, it counts as set.
    const used = this.used[index].filter(
      (each): each is Register => each.kind === "register" && unset.delete(each.index),
    );
    let copied: Step["copied"] = [];
    let resultMayBeUnset = false;
    let user: Instruction | undefined;
    if (instruction.op === "compute" && isMove(instruction)) {
      copied = [ifUnset(instruction.args[0])];
      resultMayBeUnset = instruction.unset !== undefined || copied[0] !== undefined;
    } else if (instruction.op === "load" && !instruction.keepsRest) {
      user = this.userOf(instruction.result, index + 1, block.end);
      resultMayBeUnset = !user;
    } else if (instruction.op === "store" || instruction.op === "return") {
      copied = [ifUnset(instruction.value)];
      if (instruction.op === "return" && copied[0]) program.noteUnsetResult(this);
    } else if (instruction.op === "builtin") {
      const { handsOn } = effectsOf(instruction.name);
      if (handsOn !== undefined) copied = [ifUnset(instruction.args[handsOn])];
      // The lane that it reads from may also take no part.
      resultMayBeUnset = handsOn !== undefined;
    } else if (instruction.op === "call") {
      const { callee, args } = instruction;
      if (callee.kind === "function") copied = args.map(ifUnset);
      resultMayBeUnset = callee.kind === "function" ? program.noteCall(this, callee.index, copied) : true;
    }
    const result = "result" in instruction ? instruction.result : undefined;
    if (result && resultMayBeUnset) unset.add(result.index);
    else if (result) unset.delete(result.index);
    return { index, used, copied, resultMayBeUnset, user };
  }

  private userOf({ index: register }: Register, from: number, end: number): Instruction | undefined {
    for (let index = from; index < Math.min(end, from + LOOK_AHEAD); index++) {
      const instruction = this.source.code[index];
      if (this.used[index].some((each) => each.kind === "register" && each.index === register)) return instruction;
      if (instruction.op === "call" || ("result" in instruction && instruction.result?.index === register)) break;
    }
    return undefined;
  }
}

/** Of the whole program, since an argument or a result may carry the gap on. */
export class UnsetFlow {
  readonly functions: readonly FunctionFlow[];
  private readonly waiting: Set<FunctionFlow>;

  constructor(functions: readonly IrFunction[]) {
    this.functions = functions.map((source) => new FunctionFlow(source));
    this.waiting = new Set(this.functions);
    for (const flow of this.waiting) {
      this.waiting.delete(flow);
      flow.follow(this);
    }
  }

  /** Tells whether the call's result may be unset. */
  noteCall(caller: FunctionFlow, index: number, args: Step["copied"]): boolean {
    const callee = this.functions[index];
    callee.callers.add(caller);
    args.forEach((argument, position) => {
      if (!argument || callee.unsetParameters.has(position)) return;
      callee.unsetParameters.add(position);
      this.waiting.add(callee);
    });
    return callee.returnsUnset;
  }

  noteUnsetResult(flow: FunctionFlow): void {
    if (!flow.returnsUnset) for (const caller of flow.callers) this.waiting.add(caller);
    flow.returnsUnset = true;
  }
}
