import type { Instruction, Operand, Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE, type MemoryType } from "../../ir/layout.ts";
import { applyFormula, laneCells } from "../../ir/operations/lane-code.ts";
import { highOfDouble, lowOfDouble } from "../../ir/operations/support.ts";
import { formulaFor } from "../../ir/operations/definition.ts";
import { OPERATIONS } from "../lane-loops.generated.ts";
import { isWide } from "../frame-layout.ts";
import type { Globals } from "../memory/globals.ts";
import { OFFSET_BIAS, pointerAt, type Pointer } from "../pointer.ts";
import { slotPlace, type LoadOrStore, type Routine } from "../routine.ts";

// Only numbers and our own formulas go into generated code, never any text of the program.

const VIEW_METHODS: Readonly<Record<MemoryType, string>> = {
  i8: "Int8",
  u8: "Uint8",
  i16: "Int16",
  u16: "Uint16",
  i32: "Int32",
  i64: "Int32",
  f32: "Float32",
  f64: "Float64",
};

export function literal(value: number): string {
  if (Number.isNaN(value)) return `support.doubleOfHalves(${lowOfDouble(value)}, ${highOfDouble(value)})`;
  return Object.is(value, -0) ? "(-0)" : `(${Number(value)})`;
}

function pointerLiterals({ id, offset }: Pointer): string[] {
  return [literal(offset ^ OFFSET_BIAS), literal(id)];
}

export function assign(targets: readonly string[], values: readonly string[]): string {
  return targets.map((target, half) => `${target} = ${values[half] ?? 0};`).join(" ");
}

export function operationOf(instruction: Instruction): ReturnType<typeof OPERATIONS.get> {
  if (instruction.op === "compute") return OPERATIONS.get(instruction.operation);
  return instruction.op === "builtin" ? OPERATIONS.get(instruction.name) : undefined;
}

/** Whether an instruction touches only the lane's own registers and slots, and goes on to the next. */
export function isPrivate({ source, layout }: Routine, instruction: Instruction): boolean {
  if (instruction.op === "load" || instruction.op === "store")
    return slotPlace(source, layout, instruction) !== undefined;
  return instruction.op === "offset" || instruction.op === "check" || operationOf(instruction) !== undefined;
}

/** Gives the statement that reports a failed check, from expressions for the check's arguments. */
export type OnFailure = (a: string, b: string) => string;

/**
 * JavaScript for one lane of a function, with its registers in variables. It expects `warp`, `lane`, the frame's `words`,
 * `floats`, `doubles`, `view` and `marks`, and `support` and `strayId`.
 */
export class ScalarCode {
  readonly routine: Routine;
  /** Those that the code so far has named, by index. */
  readonly registers = new Map<number, Register>();
  private readonly globals: Globals;
  private readonly prefix: string;

  constructor(routine: Routine, globals: Globals, prefix: string) {
    this.routine = routine;
    this.globals = globals;
    this.prefix = prefix;
  }

  /** Expressions for the value, and for the high half of an `i64`. */
  halves(operand: Operand): readonly string[] {
    if (operand.kind === "register") {
      this.registers.set(operand.index, operand);
      const name = `${this.prefix}${Number(operand.index)}`;
      return operand.type === "i64" ? [name, `${name}High`] : [name];
    }
    if (operand.kind === "constant") {
      if (operand.type === "i64") return pointerLiterals(pointerAt(BigInt(operand.value)));
      const value = Number(operand.value);
      return [literal(operand.type === "f32" ? Math.fround(value) : operand.type === "i32" ? value | 0 : value)];
    }
    const pointer = this.globals.pointerTo(operand);
    return pointer ? pointerLiterals(pointer) : [literal(operand.offset ^ OFFSET_BIAS), this.cells(operand)[1]];
  }

  cells(operand: Operand): readonly string[] {
    return laneCells(operand.type, String(this.routine.layout.place(operand)));
  }

  declarations(): string {
    const names = [...this.registers.values()].flatMap((register) => this.halves(register));
    return names.map((name) => `let ${name} = 0;`).join(" ");
  }

  reload(register: Register): string {
    return assign(this.halves(register), this.cells(register));
  }

  spill(register: Register): string {
    return assign(this.cells(register), this.halves(register));
  }

  /** For an instruction that `isPrivate`. */
  privateInstruction(instruction: Instruction, onFailure: OnFailure): string {
    switch (instruction.op) {
      case "check": {
        const operands = instruction.args.map((operand) => this.halves(operand));
        const test = applyFormula(OPERATIONS.get(instruction.test)!, operands, ["fails"]);
        const [a, b = "0"] = operands.map(([low, high]) => (high ? `${high} * 0x100000000 + (${low} >>> 0)` : low));
        return `{ let fails; ${test} if (fails !== 0) ${onFailure(a, b)} }`;
      }
      case "offset":
        return this.offset(instruction);
      case "load":
      case "store": {
        const { source, layout } = this.routine;
        const place = `${slotPlace(source, layout, instruction)!} + lane * ${layout.laneBytes}`;
        const size = MEMORY_SIZE[instruction.type];
        const marks =
          instruction.op === "load"
            ? this.loadMark(instruction, "marks", place, onFailure)
            : `marks.setValue(${place}, ${size}, ${this.storedMark(instruction)});`;
        return `${this.move(instruction, "view", this.slotByte(instruction))} ${marks}`;
      }
      case "compute":
      case "builtin": {
        const { args, result } = instruction;
        const operation = operationOf(instruction)!;
        if (!result) return "";
        const operands = args.map((operand) => this.halves(operand));
        return applyFormula(formulaFor(operation, this.routine.source.side), operands, this.halves(result));
      }
      default:
        throw new Error(`${instruction.op} is not private`);
    }
  }

  /** What a load does about its value's mark, which is at `place` in `marks`, if that is not undefined. */
  loadMark(load: LoadOrStore & { op: "load" }, marks: string, place: string, onFailure: OnFailure): string {
    const mark = `(${marks} === undefined ? 0 : ${marks}.ofValue(${place}, ${MEMORY_SIZE[load.type]}))`;
    if (load.mark) return `${this.halves(load.mark)[0]} = ${mark};`;
    return load.usedAt ? `{ const mark = ${mark}; if (mark !== 0) ${onFailure("mark", "0")} }` : "";
  }

  storedMark({ mark }: LoadOrStore): string {
    return mark ? this.halves(mark)[0] : "0";
  }

  slotByte(access: LoadOrStore): string {
    const { source, layout } = this.routine;
    return `${layout.slotsStart + slotPlace(source, layout, access)!} + lane * ${layout.laneBytes}`;
  }

  /** Loads or stores at the byte `at` of the DataView `view`. */
  move(access: LoadOrStore, view: string, at: string): string {
    const method = VIEW_METHODS[access.type];
    const halves = this.halves(access.op === "load" ? access.result : access.value);
    const moves = halves.slice(0, access.type === "i64" ? 2 : 1).map((half, high) => {
      const place = high ? `${at} + 4` : at;
      return access.op === "load"
        ? `${half} = ${view}.get${method}(${place}, true);`
        : `${view}.set${method}(${place}, ${half}, true);`;
    });
    return moves.join(" ");
  }

  private offset({ result, base, index, indexKind, scale }: Extract<Instruction, { op: "offset" }>): string {
    const [low, id] = this.halves(base);
    const [count, countHigh] = this.halves(index);
    const wide = `(${countHigh} === ${count} >> 31 ? ${count} : ${countHigh} * 0x100000000 + (${count} >>> 0))`;
    const elements = isWide(index.type) ? wide : indexKind === "u32" ? `(${count} >>> 0)` : count;
    const moved = [`offset ^ ${OFFSET_BIAS}`, "offset === (offset | 0) ? id : strayId(id, offset)"];
    const bindings = `id = ${id}, offset = (${low} ^ ${OFFSET_BIAS}) + ${elements} * ${literal(scale)}`;
    return `{ const ${bindings}; ${assign(this.halves(result), moved)} }`;
  }
}
