import type {
  Address,
  BranchCause,
  Constant,
  CoreOperation,
  Instruction,
  InstructionBody,
  Operand,
  Register,
  ValueType,
} from "../../ir/instructions.ts";
import type { Slot } from "../../ir/program.ts";
import type { SourceRange } from "../../ir/source.ts";

/** A place in the code that may be jumped to before it is reached. */
export interface Target {
  index?: number;
}

export const i32 = (value: number): Constant => ({ kind: "constant", type: "i32", value });
export const i64 = (value: number): Constant => ({ kind: "constant", type: "i64", value: BigInt(value) });

const ENDS_FLOW = new Set(["jump", "branch", "return", "unwind"]);

/** Collects one function's instructions, registers and slots. */
export class Emitter {
  readonly registers: ValueType[] = [];
  readonly slots: Slot[] = [];
  readonly code: Instruction[] = [];
  /** Given to each instruction as it is emitted. */
  range: SourceRange;
  /** The next instruction is the first of a statement. */
  startsStatement = false;
  /** Nothing is emitted between a jump and the next target. */
  reachable = true;
  private readonly patches: { at: number; field: string; target: Target }[] = [];
  private readonly busy: Register[] = [];
  private readonly idle: Register[] = [];
  private lastTarget = 0;

  constructor(range: SourceRange) {
    this.range = range;
  }

  register(type: ValueType): Register {
    return { kind: "register", type, index: this.registers.push(type) - 1 };
  }

  /** A register that is free again once `reusing` returns. */
  temporary(type: ValueType): Register {
    const free = this.idle.findLastIndex((register) => register.type === type);
    const register = free < 0 ? this.register(type) : this.idle.splice(free, 1)[0];
    this.busy.push(register);
    return register;
  }

  reusing(emit: () => void): void {
    const mark = this.busy.length;
    emit();
    this.idle.push(...this.busy.splice(mark));
  }

  slot(slot: Slot): Address {
    return { kind: "slot", type: "i64", index: this.slots.push(slot) - 1, offset: 0 };
  }

  emit(body: InstructionBody, targets?: Readonly<Record<string, Target | undefined>>): void {
    if (!this.reachable) return;
    for (const field in targets) {
      const target = targets[field];
      if (target) this.patches.push({ at: this.code.length, field, target });
    }
    this.code.push(
      this.startsStatement ? { ...body, range: this.range, startsStatement: true } : { ...body, range: this.range },
    );
    this.startsStatement = false;
    this.reachable = !ENDS_FLOW.has(body.op);
  }

  compute(operation: CoreOperation, type: ValueType, ...args: Operand[]): Register {
    const result = this.temporary(type);
    this.emit({ op: "compute", operation, result, args });
    return result;
  }

  /** Where the last instruction made `value`, it is told to write `to` instead. So `value` must have no later use. */
  move(to: Register, value: Operand): void {
    const last = this.code.at(-1);
    const justMade =
      this.reachable &&
      !this.startsStatement &&
      this.code.length > this.lastTarget &&
      last &&
      "result" in last &&
      last.result === value;
    if (justMade && this.busy.includes(value as Register)) this.code[this.code.length - 1] = { ...last, result: to };
    else this.emit({ op: "compute", operation: `move.${to.type}`, result: to, args: [value] });
  }

  /** The value as it is now, whatever becomes of the variable that holds it. */
  snapshot(value: Operand): Operand {
    return value.kind !== "register" || this.busy.includes(value)
      ? value
      : this.compute(`move.${value.type}`, value.type, value);
  }

  place(target: Target): void {
    target.index = this.lastTarget = this.code.length;
    this.reachable = true;
  }

  jump(target: Target): void {
    this.emit({ op: "jump", target: 0 }, { target });
  }

  branch(condition: Operand, whenTrue: Target, whenFalse: Target, cause: BranchCause, text: string = ""): void {
    if (condition.kind === "constant") this.jump(condition.value ? whenTrue : whenFalse);
    else this.emit({ op: "branch", condition, whenTrue: 0, whenFalse: 0, cause, text }, { whenTrue, whenFalse });
  }

  /** `if (condition) whenTrue(); else whenFalse();` */
  choose(condition: Operand, cause: BranchCause, text: string, whenTrue?: () => void, whenFalse?: () => void): void {
    const [yes, no, end]: Target[] = [{}, {}, {}];
    const { range } = this;
    this.branch(condition, whenTrue ? yes : end, whenFalse ? no : end, cause, text);
    if (whenTrue) {
      this.place(yes);
      whenTrue();
    }
    if (whenFalse) {
      if (cause !== "if") this.range = range;
      this.jump(end);
      this.place(no);
      whenFalse();
    }
    this.place(end);
  }

  finish(): Instruction[] {
    for (const { at, field, target } of this.patches) Object.assign(this.code[at], { [field]: target.index });
    return this.code;
  }
}
