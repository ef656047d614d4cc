// Puts the bodies of called functions in the place of their calls. Every instruction says where it was written, and
// through which calls it came here (ir/optimised.ts), so call stacks look as they would have.
import type { Instruction, Operand, Register, ValueType } from "../../ir/instructions.ts";
import type { Body, Cell, FixedValue, Origin } from "../../ir/optimised.ts";
import type { BarrierLoop, IrFunction, Slot } from "../../ir/program.ts";
import { reachableBlocks } from "./blocks.ts";
import { withOperands, withResults, withTargets } from "./operands.ts";
import { integer, move, type OptimisedFunction, siteOf, standingFor } from "./rewriting.ts";

type Call = Extract<Instruction, { op: "call" }>;
type Placing = Pick<Body, "firstRegister" | "firstSlot">;

/** It runs nothing that a debugger or the timeline would show. */
const isSilent = (callee: IrFunction | undefined): boolean =>
  callee?.code.every(({ stop, op }) => !stop && op !== "call") ?? false;

class Inlining {
  private readonly source: IrFunction;
  private readonly callees: ReadonlyMap<number, OptimisedFunction>;
  private readonly body: Body;
  private readonly code: Instruction[] = [];
  private readonly registers: ValueType[];
  private readonly slots: Slot[];
  private readonly spare: Register;
  private readonly barrierLoops: BarrierLoop[] = [];
  private readonly cells: Cell[] = [];
  private readonly fixed: FixedValue[] = [];
  private readonly shown = new Set<number>();
  private readonly assignable = new Set<number>();
  /** The calls of one function cannot overlap, so they share its registers and slots. */
  private readonly placings = new Map<IrFunction, Placing>();
  /** The instructions in `code` whose targets are still indexes into the source. */
  private readonly unresolved: number[] = [];

  constructor(source: IrFunction, callees: Inlining["callees"]) {
    this.source = source;
    this.callees = callees;
    this.body = { function: source, firstRegister: 0, firstSlot: 0, depth: 0 };
    this.registers = [...source.registers];
    this.slots = [...source.slots];
    this.spare = { kind: "register", type: "i32", index: this.registers.push("i32") - 1 };
    for (const { counter } of source.barrierLoops) this.shown.add(counter.index);
    for (const { home, name } of source.range.library ? [] : source.variables) {
      const holder = home.kind === "register" ? home.register : home.address;
      if (holder.kind === "register") this.shown.add(holder.index);
      if (home.kind === "register" && name !== "this") this.assignable.add(holder.index);
    }
  }

  inlined(): OptimisedFunction {
    const { source, code, registers, slots, barrierLoops, cells, fixed, shown, assignable, spare } = this;
    const handlers = new Set(source.code.map((each) => (each.op === "call" ? each.unwind : undefined)));
    const moved = source.code.map((_, index) => {
      const start = code.length;
      const instruction = this.located(index, handlers.has(index));
      const callee = this.callees.get(index);
      if (callee) this.inline(instruction as Call, callee);
      else this.unresolved.push(code.push(instruction) - 1);
      return start;
    });
    moved.push(code.length);
    for (const at of this.unresolved) code[at] = withTargets(code[at], (target) => moved[target]);
    for (const loop of source.barrierLoops)
      barrierLoops.push({ ...loop, start: moved[loop.start], end: moved[loop.end] });
    barrierLoops.sort((a, b) => a.start - b.start || b.end - a.end);
    const optimised = { cells, fixed, shown, assignable, spare };
    return { ...source, code, registers, slots, barrierLoops, variables: [], optimised };
  }

  /** A written instruction with its origin. It is a `stop` if a debugger or the timeline must see it begin. */
  private located(index: number, isHandler: boolean): Instruction {
    const { code, range } = this.source;
    const isShownCall = (at: number): boolean => code[at]?.op === "call" && !isSilent(this.callees.get(at));
    const instruction = code[index];
    const written = { body: this.body, index };
    const startsStatement = isShownCall(index - 1) || (!range.library && instruction.startsStatement);
    const leaves = instruction.op === "return" || instruction.op === "jump" || isShownCall(index);
    const isStop = startsStatement || (!range.library && (index === 0 || isHandler || leaves));
    return { ...instruction, written, stop: isStop ? written : undefined, startsStatement };
  }

  private inline(call: Call, callee: OptimisedFunction): void {
    const { code } = this;
    const placing = this.placings.get(callee) ?? this.place(callee);
    const own = (register: Register): Register => ({ ...register, index: register.index + placing.firstRegister });
    const entry = [
      ...call.args.map((value, index) => move(own({ kind: "register", type: value.type, index }), value, call)),
      ...(callee.parameterMarks ?? []).map(({ position, mark }) =>
        move(own(mark), call.argumentMarks?.[position] ?? integer(0), call),
      ),
      ...slotsToClear(callee).map((index): Instruction => ({
        op: "zero",
        to: { kind: "slot", type: "i64", index: index + placing.firstSlot, offset: 0 },
        size: callee.slots[index].layout.size,
        ...siteOf(call),
      })),
    ];
    code.push(...this.inPlaceOf(call, entry));
    this.copyBody(call, callee, adopting(call.written!, placing));
  }

  private copyBody(call: Call, callee: OptimisedFunction, adopt: Adopting): void {
    const { code } = this;
    const isReached = new Uint8Array(callee.code.length);
    for (const { start, end } of reachableBlocks(callee.code)) isReached.fill(1, start, end);
    const last = isReached.lastIndexOf(1);
    const own: number[] = [];
    const moved = callee.code.map((given, index) => {
      const start = code.length;
      if (!isReached[index]) return start;
      const instruction = adopt.instruction(given);
      const { op } = instruction;
      const passesOn =
        call.unwind !== undefined && (op === "unwind" || (op === "call" && instruction.unwind === undefined));
      if (passesOn) {
        const jump = standingFor(instruction, { op: "jump", target: call.unwind, ...siteOf(instruction) });
        this.unresolved.push(code.push(op === "call" ? { ...instruction, unwind: call.unwind } : jump) - 1);
      } else if (op === "return") {
        const list = resultMoves(call, instruction);
        if (index < last) list.push({ op: "jump", target: callee.code.length, ...siteOf(instruction) });
        own.push(code.push(...this.inPlaceOf(instruction, list)) - 1);
        if (index === last) own.pop();
      } else own.push(code.push(instruction) - 1);
      return start;
    });
    moved.push(code.length);
    for (const at of own) code[at] = withTargets(code[at], (target) => moved[target]);
    for (const { start, end, counter, range } of callee.barrierLoops)
      this.barrierLoops.push({ start: moved[start], end: moved[end], counter: adopt.register(counter), range });
    for (const { start, end, register } of callee.optimised.fixed)
      this.fixed.push({ start: moved[start], end: moved[end], register: register + adopt.firstRegister });
  }

  private inPlaceOf(source: Instruction, [first, ...rest]: readonly Instruction[]): Instruction[] {
    return first || source.stop ? [standingFor(source, first ?? move(this.spare, integer(0), source)), ...rest] : [];
  }

  private place(callee: OptimisedFunction): Placing {
    const placing = { firstRegister: this.registers.length, firstSlot: this.slots.length };
    const { firstRegister, firstSlot } = placing;
    const own = (register: Register): Register => ({ ...register, index: register.index + firstRegister });
    const { cells, shown, assignable } = callee.optimised;
    this.placings.set(callee, placing);
    this.registers.push(...callee.registers);
    this.slots.push(...callee.slots);
    for (const cell of cells)
      this.cells.push({ ...cell, slot: cell.slot + firstSlot, register: own(cell.register), mark: own(cell.mark) });
    for (const register of shown) this.shown.add(register + firstRegister);
    for (const register of assignable) this.assignable.add(register + firstRegister);
    return placing;
  }
}

/** A call starts with its slots zeroed, which shows in the variables that it leaves unset. */
function slotsToClear({ code }: IrFunction): number[] {
  return [...new Set(code.flatMap((each) => (each.op === "unset" && each.to.kind === "slot" ? each.to.index : [])))];
}

function resultMoves({ result, mark }: Call, leaving: Extract<Instruction, { op: "return" }>): Instruction[] {
  if (!result || !leaving.value) return [];
  const value = move(result, leaving.value, leaving);
  return mark ? [value, move(mark, leaving.mark ?? integer(0), leaving)] : [value];
}

/** Restates what belongs to a callee in the terms of its caller. */
interface Adopting {
  readonly firstRegister: number;
  register(register: Register): Register;
  instruction(instruction: Instruction): Instruction;
}

function adopting(call: Origin, { firstRegister, firstSlot }: Placing): Adopting {
  const bodies = new Map<Body, Body>();
  const origin = ({ body, index }: Origin): Origin => {
    if (!bodies.has(body))
      bodies.set(body, {
        function: body.function,
        firstRegister: body.firstRegister + firstRegister,
        firstSlot: body.firstSlot + firstSlot,
        call: body.call ? origin(body.call) : call,
        depth: body.depth + 1,
      });
    return { body: bodies.get(body)!, index };
  };
  const register = (own: Register): Register => ({ ...own, index: own.index + firstRegister });
  const operand = (own: Operand): Operand =>
    own.kind === "register" ? register(own) : own.kind === "slot" ? { ...own, index: own.index + firstSlot } : own;
  return {
    firstRegister,
    register,
    instruction: (own) => ({
      ...withResults(withOperands(own, operand), register),
      written: origin(own.written!),
      stop: own.stop && origin(own.stop),
    }),
  };
}

/** `callees` holds the functions to inline, by the index of the call. */
export function inlineCalls(source: IrFunction, callees: ReadonlyMap<number, OptimisedFunction>): OptimisedFunction {
  return new Inlining(source, callees).inlined();
}
