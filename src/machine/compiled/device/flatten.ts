// From a kernel's IR to the lane IR. A callee's pieces stand where its call was, which is also the order in which the
// interpreter runs them: lanes that are deeper in calls go first.
import { effectsOf } from "../../../ir/builtins.ts";
import { jumpTargets } from "../../../ir/flow.ts";
import type { Instruction, Operand, Register } from "../../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../../ir/layout.ts";
import { paddingOf } from "../../../ir/padding.ts";
import type { IrFunction } from "../../../ir/program.ts";
import type { StackFrame } from "../../device-stack.ts";
import { wordsOfConstant } from "../../frame-layout.ts";
import { OPERATIONS } from "../../lane-loops.generated.ts";
import type { Machine } from "../../machine.ts";
import { CODE_ID, FUNCTION_STRIDE } from "../../memory/memory.ts";
import type { Scope } from "../../observer.ts";
import { OFFSET_BIAS } from "../../pointer.ts";
import type { StackPosition } from "../../positions.ts";
import type { Routine } from "../../routine.ts";
import { wordsIn } from "../formula.ts";
import * as layout from "../runtime/layout.ts";
import { int } from "../wasm/text.ts";
import { applyFormula, TRANSLATIONS } from "./builtins.ts";
import { Callees } from "./callees.ts";
import { writeCopy } from "./copies.ts";
import type { CountingPlan } from "./counting-code.ts";
import {
  constant,
  type Ending,
  FIRST_SHARED_ID,
  FIRST_SLOT_ID,
  type Input,
  type LaneKernel,
  newPiece,
  NotCompilable,
  OpWriter,
  type Piece,
  type Variant,
  type Word,
  ZERO,
} from "./lane-ir.ts";
import type { SamplingPlan } from "./sampling.ts";

type Of<Name> = Extract<Instruction, { op: Name }>;

/** In instructions, after inlining. */
const LARGEST_KERNEL = 20_000;

/** These only relabel words. A missing high half is zero. */
const MOVES = /^(move\.|bitcast\.|convert\.[iu]32\.[iu]64|convert\.[iu]64\.u32)/;

export interface Plans {
  /** Present if the kernel is profiled. */
  readonly counting: CountingPlan | undefined;
  /** Present if its time is estimated. */
  readonly sampling: SamplingPlan | undefined;
}

/** One inlined call. */
interface Call {
  readonly frame: StackFrame;
  readonly source: IrFunction;
  readonly registers: readonly (readonly Word[])[];
  readonly firstSlot: number;
  /** By the index of their first instruction. */
  readonly pieces: ReadonlyMap<number, Piece>;
  readonly from?: { readonly caller: Call; readonly index: number; readonly after: Piece };
}

/** Where each of a kernel's arguments lies in `ARGUMENTS`, and last where they end. */
export function argumentPlaces({ kernel }: IrFunction): number[] {
  const places = [0];
  for (const { layout: type } of kernel!.parameters) places.push(places.at(-1)! + 8 * Math.ceil(type.size / 8));
  return places;
}

class Flattener {
  readonly kernel: LaneKernel = {
    pieces: [],
    wordCount: 0,
    slotSizes: [],
    sharedGlobals: [],
    sharedSizes: [],
    notedPlaces: [],
    sites: [],
    frameBytes: layout.WARP_HEADER,
  };
  private readonly writer = new OpWriter(this.kernel);
  private readonly machine: Machine;
  private readonly variant: Variant;
  private readonly plans: Plans;
  private readonly callees: Callees;
  private piece = newPiece();
  private size = 0;
  /** By the native that marks them. */
  private readonly copies = new Map<string, number>();

  constructor(machine: Machine, routine: Routine, variant: Variant, plans: Plans) {
    this.plans = plans;
    this.machine = machine;
    this.variant = variant;
    this.callees = new Callees(machine, variant.stackBytes);
    this.begin(this.piece);
    const call = this.open({ routine, parent: undefined, callIndex: 0, stackUse: undefined }, undefined);
    this.takeArguments(call);
    this.body(call);
  }

  private begin(piece: Piece): void {
    this.piece = piece;
    this.writer.ops = piece.ops;
    this.kernel.pieces.push(piece);
  }

  /** What follows goes to `next`, which may be a piece that nothing reaches. */
  private end(kind: Ending["kind"], from: readonly Input[], targets: Piece[], next = newPiece()): void {
    this.piece.ending = { kind, from: [...from], targets };
    this.begin(next);
  }

  private open(frame: StackFrame, from: Call["from"]): Call {
    const { source } = frame.routine;
    if ((this.size += source.code.length) > LARGEST_KERNEL) throw new NotCompilable();
    const { slotSizes } = this.kernel;
    const firstSlot = slotSizes.length;
    for (const slot of source.slots)
      this.writer.add({ op: "open", slot: slotSizes.push(slot.layout.size) - 1 }, [], []);
    const registers = source.registers.map((type) => this.writer.words(wordsIn(type)));
    const pieces = new Map(source.code.flatMap(jumpTargets).map((target) => [target, newPiece()]));
    return { frame, source, registers, firstSlot, pieces, from };
  }

  private takeArguments({ source, registers, firstSlot }: Call): void {
    const { writer } = this;
    const places = argumentPlaces(source);
    if (places.at(-1)! > layout.ARGUMENT_BYTES) throw new NotCompilable();
    const read = (at: number): Word => writer.make({ op: "scalar", text: `(i32.load ${int(layout.ARGUMENTS + at)})` });
    let scalars = 0;
    source.kernel!.parameters.forEach(({ slot, layout: { size } }, index) => {
      const place = places[index];
      if (slot === undefined) return writer.move(registers[scalars++], [read(place), read(place + 4)]);
      for (let at = 0, step = 4; at < size; at += step) {
        if (at + step > size) step = 1;
        const pointer = [constant(FIRST_SLOT_ID + firstSlot + slot), constant(at ^ OFFSET_BIAS)];
        writer.add(
          { op: "store", size: step, align: 1 },
          [],
          [...pointer, read(place + at), read(place + at + layout.ARGUMENT_BYTES)],
        );
      }
    });
  }

  private body(call: Call): void {
    call.source.code.forEach((instruction, index) => {
      const isRepeated = instruction.op === "call" && instruction.callee.kind !== "function";
      const piece = call.pieces.get(index) ?? (isRepeated ? newPiece() : undefined);
      if (piece) this.end("jump", [], [piece], piece);
      this.piece.steps++;
      this.piece.start ??= () => this.positionOf(call, index);
      const { piece: current } = this;
      const first = current.ops.length;
      current.mayWait = this.mayWaitAt(call, index);
      this.instruction(call, instruction, index);
      this.plans.sampling?.note(current, first, call.source, index);
      this.plans.counting?.note(current, first, instruction, () => this.positionOf(call, index));
      if (this.variant.isTraced && instruction.op !== "call")
        this.noteSites(current, first, instruction, () => this.positionOf(call, index));
    });
  }

  private inputs(call: Call, operand: Operand | undefined): readonly Input[] {
    if (!operand) return [];
    if (operand.kind === "register") return call.registers[operand.index];
    if (operand.kind === "constant") return wordsOfConstant(operand).map(constant);
    const id =
      operand.kind === "slot"
        ? FIRST_SLOT_ID + call.firstSlot + operand.index
        : (this.machine.globals.pointerTo(operand)?.id ?? FIRST_SHARED_ID + this.sharedIndex(operand.index));
    return [constant((this.machine.globals.pointerTo(operand) ?? operand).offset ^ OFFSET_BIAS), constant(id)];
  }

  private sharedIndex(global: number): number {
    const { sharedGlobals } = this.kernel;
    const isDynamic = (index: number): boolean => this.machine.program.globals[index].space === "dynamic-shared";
    const known = sharedGlobals.findIndex((each) => each === global || (isDynamic(each) && isDynamic(global)));
    if (known >= 0) return known;
    this.kernel.sharedSizes.push(isDynamic(global) ? 0 : this.machine.program.globals[global].layout.size);
    return sharedGlobals.push(global) - 1;
  }

  private instruction(call: Call, instruction: Instruction, index: number): void {
    const { writer } = this;
    const of = (operand: Operand | undefined): readonly Input[] => this.inputs(call, operand);
    const pointer = (operand: Operand): Input[] => of(operand).toReversed();
    switch (instruction.op) {
      case "compute":
        return this.compute(instruction.operation, wordsOf(call, instruction.result), instruction.args.flatMap(of));
      case "check": {
        if (!this.variant.findsUnset && instruction.subject.kind === "unset") return;
        if (this.machine.failedChecks.dropped.has(instruction.subject)) return;
        const failed = writer.words(1);
        this.compute(instruction.test, failed, instruction.args.flatMap(of));
        return writer.giveUpIf(failed[0]);
      }
      case "unset": {
        if (!this.machine.hooks.badValue) return;
        if (instruction.size.kind !== "constant") return writer.giveUpIf();
        const mark = this.machine.unsetOrigins.markFor(instruction.origin);
        return writer.add({ op: "fill", size: Number(instruction.size.value), mark }, [], pointer(instruction.to));
      }
      case "zero":
        return writer.add({ op: "fill", size: instruction.size, mark: 0 }, [], pointer(instruction.to));
      case "offset": {
        const [low, id] = of(instruction.base);
        const { indexKind, scale } = instruction;
        const moved = writer.make(
          { op: "offset", isUnsigned: indexKind === "u32", scale },
          low,
          ...of(instruction.index),
        );
        return writer.move(wordsOf(call, instruction.result), [moved, id]);
      }
      case "load":
        return this.load(call, instruction, pointer(instruction.address));
      case "store": {
        const size = MEMORY_SIZE[instruction.type];
        const value = of(instruction.value);
        const [mark] = of(instruction.mark);
        // Only whether a byte is unset matters here, since no mark leaves the block.
        const marks = mark === undefined ? ZERO : writer.compute("neg.i32", writer.compute("ne.i32", mark, ZERO));
        return writer.add(
          { op: "store", size, align: size },
          [],
          [...pointer(instruction.address), ...value, ...value.map(() => marks)],
        );
      }
      case "copy":
        return writeCopy(
          writer,
          this.variant.isTraced,
          instruction,
          paddingOf(instruction, call.source),
          pointer(instruction.to),
          pointer(instruction.from),
        );
      case "jump":
        return this.end("jump", [], [call.pieces.get(instruction.target)!]);
      case "branch":
        return this.end(
          "branch",
          of(instruction.condition),
          jumpTargets(instruction).map((target) => call.pieces.get(target)!),
        );
      case "call":
        return instruction.callee.kind === "function"
          ? this.call(call, instruction, index, instruction.callee.index)
          : this.callThroughPointer(call, instruction, index);
      case "builtin":
        return this.builtin(call, instruction, index);
      case "return": {
        if (!call.from) return this.end("exit", [], []);
        const { caller, after } = call.from;
        const { result, mark } = caller.source.code[call.from.index] as Of<"call">;
        if (instruction.value) writer.move(wordsOf(caller, result), of(instruction.value));
        if (instruction.value) writer.move(wordsOf(caller, mark), of(instruction.mark));
        return this.end("jump", [], [after]);
      }
      case "unwind":
        return writer.giveUpIf();
    }
  }

  private compute(name: string, to: readonly Word[], from: readonly Input[]): void {
    if (MOVES.test(name)) this.writer.move(to, from);
    else if (to.length > 0) this.writer.add({ op: "compute", name }, to, from);
  }

  private load(call: Call, { type, result, mark, usedAt, volatile }: Of<"load">, pointer: readonly Input[]): void {
    const { writer } = this;
    const size = MEMORY_SIZE[type];
    const [values, marks] = [writer.words(wordsIn(result.type)), writer.words(wordsIn(result.type))];
    if (volatile) this.poll();
    writer.add({ op: "load", size, align: size }, [...values, ...marks], pointer);
    this.compute(size < 4 ? `narrow.${type}` : "move.", wordsOf(call, result), values);
    const anyMark =
      size === 4
        ? marks[0]
        : size === 8
          ? writer.compute("or.i32", ...marks)
          : writer.compute(`narrow.u${8 * size}`, marks[0]);
    writer.move(wordsOf(call, mark), [anyMark]);
    if (usedAt) writer.giveUpIf(anyMark);
  }

  /** As in the interpreter, the lanes that have the first lane's pointer make the call, and the others then start again. */
  private callThroughPointer(caller: Call, instruction: Of<"call">, index: number): void {
    const { writer, piece: start } = this;
    const [low, id] = this.inputs(caller, instruction.callee);
    const [choice, again, after] = [newPiece(), newPiece(), newPiece()];
    writer.giveUpIf(writer.compute("ne.i32", id, constant(CODE_ID)));
    const first = writer.make({ op: "common", takesFirst: true }, low);
    this.end("branch", [writer.compute("eq.i32", low, first)], [choice, again], choice);
    for (const callee of this.callees.guesses(instruction)) {
      const [own, next] = [newPiece(), newPiece()];
      const isThis = writer.compute("eq.i32", first, constant((callee * FUNCTION_STRIDE) ^ OFFSET_BIAS));
      this.end("branch", [isThis], [own, next], own);
      this.call(caller, instruction, index, callee);
      this.end("jump", [], [after], next);
    }
    this.end("giveUp", [], [], again);
    this.end("jump", [], [start], after);
  }

  private call(caller: Call, { args, argumentMarks }: Of<"call">, index: number, callee: number): void {
    const { writer } = this;
    const frame = this.callees.frameFor(caller.frame, index, callee, this.size);
    if (!frame) return writer.giveUpIf();
    const { source } = frame.routine;
    const after = newPiece();
    const call = this.open(frame, { caller, index, after });
    args
      .slice(0, source.parameterCount)
      .forEach((operand, at) => writer.move(call.registers[at], this.inputs(caller, operand)));
    for (const { position, mark } of source.parameterMarks ?? [])
      writer.move(wordsOf(call, mark), this.inputs(caller, argumentMarks?.[position]));
    this.body(call);
    this.end("giveUp", [], [], after);
    source.slots.forEach((_, slot) => writer.add({ op: "close", slot: call.firstSlot + slot }, [], []));
  }

  private builtin(call: Call, instruction: Of<"builtin">, index: number): void {
    const { writer } = this;
    const { name } = instruction;
    const args = instruction.args.map((operand) => this.inputs(call, operand));
    const result = wordsOf(call, instruction.result);
    if (OPERATIONS.has(name)) return this.compute(name, result, args.flat());
    const { orders, isAtomic, isBarrier } = effectsOf(name);
    if (orders || isAtomic) this.noteReached(call, index);
    if (isBarrier) return this.barrier(call, index, name, args.flat(), result);
    if (isAtomic) this.poll();
    const parts = name.split(".");
    const marks = { handedMark: this.inputs(call, instruction.handedMark), mark: wordsOf(call, instruction.mark) };
    const builtin = { writer, parts, args, result, ...marks, ...this.variant };
    const translate = TRANSLATIONS.get(parts[0]);
    const { formula, copiesToCompile } = (translate ? undefined : this.machine.findNative(name)) ?? {};
    if (copiesToCompile) {
      this.copies.set(name, (this.copies.get(name) ?? 0) + 1);
      return this.copies.get(name)! > copiesToCompile() ? writer.giveUpIf() : undefined;
    }
    const types = [instruction.result, ...instruction.args].map((operand) => operand?.type);
    if ((formula ? applyFormula(builtin, formula, types) : (translate ?? (() => false))(builtin)) === false)
      writer.giveUpIf();
  }

  private barrier(call: Call, index: number, name: string, predicate: readonly Input[], result: readonly Word[]): void {
    const { writer } = this;
    const counters = countersAround(call, index).map((counter) => writer.make({ op: "common" }, counter));
    if (name === "barrier.grid" || counters.length >= layout.BARRIER_KEY_WORDS) return writer.giveUpIf();
    if (predicate.length > 0) writer.add({ op: "call", name: "countHolding", numbers: [] }, [], predicate);
    const after = newPiece();
    this.end("barrier", counters, [after], after);
    if (predicate.length === 0) return;
    const read = (address: number): Word => writer.make({ op: "scalar", text: `(i32.load ${int(address)})` });
    const held = read(layout.HELD);
    const threads = [0, 4, 8]
      .map((axis) => read(layout.BLOCK_DIM + axis))
      .reduce((a, b) => writer.compute("mul.i32", a, b));
    if (name === "barrier.count") writer.move(result, [held]);
    else
      writer.move(result, [
        name === "barrier.or" ? writer.compute("ne.i32", held, ZERO) : writer.compute("eq.i32", held, threads),
      ]);
  }

  private poll(): void {
    if (this.piece.mayWait) this.writer.add({ op: "scalar", text: "(call $poll)" }, [], []);
  }

  private mayWaitAt({ source, from }: Call, index: number): boolean {
    return (
      this.machine.waitingLoops.cover(source, index) || (from !== undefined && this.mayWaitAt(from.caller, from.index))
    );
  }

  /** For the operations from `first` on, which stand for one instruction. */
  private noteSites(
    { ops, steps }: Piece,
    first: number,
    instruction: Instruction,
    position: () => StackPosition,
  ): void {
    const [family, operation = "", , atomicScope = "device"] =
      instruction.op === "builtin" ? instruction.name.split(".") : [];
    const scope = (family === "fence" ? operation : atomicScope) as Scope;
    const volatile = "volatile" in instruction && instruction.volatile;
    for (const op of ops.slice(first)) {
      if (!("size" in op) && op.op !== "call") continue;
      const kind = op.op === "load" ? "read" : op.op === "atomic" ? "atomic" : "write";
      const site = { position, kind, size: "size" in op ? op.size : 0, volatile, operation, scope } as const;
      op.site = { index: this.kernel.sites.push(site) - 1, step: steps };
    }
  }

  private positionOf({ source, from }: Call, index: number): StackPosition {
    return this.machine.positions.at(source, index, from && this.positionOf(from.caller, from.index));
  }

  private noteReached(call: Call, index: number): void {
    const place = this.kernel.notedPlaces.push(() => this.positionOf(call, index)) - 1;
    if (place >= layout.MOST_REACHED) throw new NotCompilable();
    this.writer.add({ op: "scalar", text: `(i32.store8 ${int(layout.REACHED + place)} ${int(1)})` }, [], []);
  }
}

function wordsOf(call: Call, register: Register | undefined): readonly Word[] {
  return register ? call.registers[register.index] : [];
}

function countersAround({ source, registers, from }: Call, index: number): Word[] {
  const own = source.barrierLoops.filter(({ start, end }) => start <= index && index < end);
  return [
    ...(from ? countersAround(from.caller, from.index) : []),
    ...own.map(({ counter }) => registers[counter.index][0]),
  ];
}

/** It fills in the `plans`. */
export function flatten(machine: Machine, routine: Routine, variant: Variant, plans: Plans): LaneKernel {
  return new Flattener(machine, routine, variant, plans).kernel;
}
