// Gives each value that may be unset its mark (ir/value-checks.ts), and adds a check before each use of one.
import type { Instruction, Operand, Register } from "../../ir/instructions.ts";
import type { IrFunction } from "../../ir/program.ts";
import { ALL_BYTES_UNSET, LAST_COMPILED_MARK, type UnsetOrigin } from "../../ir/value-checks.ts";
import { withReplacements } from "./blocks.ts";
import { RegisterSet } from "./register-set.ts";
import { type FunctionFlow, isMove, type Step, UnsetFlow } from "./unset-flow.ts";

const constant = (value: number): Operand => ({ kind: "constant", type: "i32", value });
const SET = constant(0);

class Marking {
  private readonly flow: FunctionFlow;
  private readonly origins: UnsetOrigin[];
  private readonly registers: IrFunction["registers"][number][];
  private readonly marks = new Map<number, Register>();
  /** The registers whose marks something looks at. No other needs one. */
  private readonly examined = new RegisterSet();
  /** Those of them that may be unset where ways meet, so that every way must leave their marks right. */
  private readonly lasting = new RegisterSet();

  constructor(flow: FunctionFlow, origins: UnsetOrigin[]) {
    this.flow = flow;
    this.origins = origins;
    this.registers = [...flow.source.registers];
    flow.steps.forEach(({ used, copied }) => {
      for (const register of used) this.examined.add(register.index);
      for (const register of copied) if (register) this.examined.add(register.index);
    });
    for (const unset of flow.arriving.values()) this.lasting.addAll(unset, this.examined);
  }

  marked(): IrFunction {
    const { source, steps, unsetParameters } = this.flow;
    const replacements = new Map<number, Instruction[]>();
    steps.forEach((step) => {
      const instruction = source.code[step.index];
      const list = this.replacement(instruction, step);
      if (list.length > 1 || list[0] !== instruction) replacements.set(step.index, list);
    });
    const parameters = [...Array(source.parameterCount).keys()].filter((index) => this.lasting.has(index));
    const given = parameters.filter((index) => unsetParameters.has(index));
    const entry = parameters
      .filter((index) => !unsetParameters.has(index))
      .map((index) => this.setMark(index, SET, source.code[0]));
    const parameterMarks = given.map((position) => ({ position, mark: this.markOf(position) }));
    return { ...withReplacements(source, replacements, entry), registers: this.registers, parameterMarks };
  }

  private markOf(register: number): Register {
    if (!this.marks.has(register))
      this.marks.set(register, { kind: "register", type: "i32", index: this.registers.push("i32") - 1 });
    return this.marks.get(register)!;
  }

  private setMark(register: number, value: Operand, { range }: Instruction): Instruction {
    return { op: "compute", operation: "move.i32", result: this.markOf(register), args: [value], range };
  }

  private markFor(origin: UnsetOrigin): Operand {
    // When the numbers run out, the last stands for all further locals, and has no name.
    const { origins } = this;
    if (origins.length < LAST_COMPILED_MARK)
      origins.push(origins.length + 1 < LAST_COMPILED_MARK ? origin : { kind: "local" });
    return constant(origins.length | ALL_BYTES_UNSET);
  }

  private replacement(instruction: Instruction, { used, copied, resultMayBeUnset, user }: Step): Instruction[] {
    const { range } = instruction;
    const list = used.map(({ index }): Instruction => ({
      op: "check",
      test: "move.i32",
      args: [this.markOf(index)],
      subject: { kind: "unset" },
      range,
    }));
    const given = copied.map((register) => register && this.markOf(register.index));
    const result = "result" in instruction ? instruction.result?.index : undefined;
    const mark =
      result !== undefined && resultMayBeUnset && this.examined.has(result) ? this.markOf(result) : undefined;
    if (result !== undefined && !mark && this.lasting.has(result)) list.push(this.setMark(result, SET, instruction));
    if (instruction.op === "compute" && isMove(instruction) && mark)
      list.push(this.setMark(result!, instruction.unset ? this.markFor(instruction.unset) : given[0]!, instruction));

    if (instruction.op === "load" && (mark || user)) list.push({ ...instruction, mark, usedAt: user?.range });
    else if ((instruction.op === "store" || instruction.op === "return") && given[0])
      list.push({ ...instruction, mark: given[0] });
    else if (instruction.op === "builtin" && mark) list.push({ ...instruction, mark, handedMark: given[0] });
    else if (instruction.op === "call" && (mark || given.some(Boolean)))
      list.push({ ...instruction, mark, argumentMarks: given });
    else list.push(instruction);
    return list;
  }
}

/** Adds to `origins` those that it numbers. */
export function checkUnsetValues(functions: readonly IrFunction[], origins: UnsetOrigin[]): IrFunction[] {
  const marked = new UnsetFlow(functions).functions.map((flow) => new Marking(flow, origins).marked());
  // An object in a slot needs a number only if it is to move into registers, so it gets one of those that are left.
  for (const { code } of functions)
    for (const each of code)
      if (each.op === "unset" && origins.length + 1 < LAST_COMPILED_MARK) origins.push(each.origin);
  return marked;
}
