// A loop or a function of the host as one WebAssembly function, with its small callees inlined. Registers are locals.
// At whatever it cannot do, such as a native or an invalid access, it puts them back into the frames and returns the
// number of that exit, and the interpreter goes on from there.
import { fitsCall } from "../../../ir/program.ts";
import { addressOf } from "../../pointer.ts";
import { findLoops, jumpTargets, registersRead, registersWritten } from "../../../ir/flow.ts";
import type { Instruction, Operand, Register } from "../../../ir/instructions.ts";
import { isShown } from "../../../ir/optimised.ts";
import type { Frame } from "../../frame.ts";
import { OPERATIONS } from "../../lane-loops.generated.ts";
import type { Machine } from "../../machine.ts";
import type { Routine } from "../../routine.ts";
import { RESULT_REGISTER } from "../formula.ts";
import { EXCHANGE, EXCHANGE_REGISTER } from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";
import type { FunctionText } from "../wasm/assemble.ts";
import { guardOf } from "../wasm/scalar-forms.ts";
import { type Edge, Structure } from "../wasm/structure.ts";
import { get, highHalf, int, Locals, lowHalf, set, when } from "../wasm/text.ts";
import type { AccessForm } from "./access-forms.ts";
import { Activation, FUEL, TARGET } from "./activation.ts";
import { Exits } from "./exits.ts";
import { LineNotes } from "./line-notes.ts";
import { MemoryCode, movedPointer } from "./memory-code.ts";
import { QuickLoop } from "./quick-loop.ts";

type Of<Name> = Extract<Instruction, { op: Name }>;

/** In instructions, in bytes of slots, and in calls. */
const INLINING_LIMITS = { callee: 400, total: 3000, slots: 2048, depth: 8 } as const;

const THRESHOLD_PER_CALL = 1000;

/** Instructions of one activation that are entered only at the first. */
interface Piece {
  readonly activation: Activation;
  readonly index: number;
  end: number;
}

/** Gives the code for a jump to the instruction with this index. */
type Jump = (index: number) => string;

export class RegionCode {
  readonly exits: Exits;
  /** By the index of an instruction at which the region can be entered, the number to pass for it. */
  readonly entries = new Map<number, number>();
  /** The frames of the inlined calls, and where the ids of their slots are kept. */
  readonly frames = new Map<Frame, number>();
  /** The form that each access has been compiled in. */
  readonly forms = new Map<Instruction, AccessForm>();
  readonly inlined: Activation[] = [];
  /** Present in a debugged run. */
  readonly lineNotes: LineNotes | undefined;
  private readonly machine: Machine;
  private readonly toolkit: Toolkit;
  private readonly locals = new Locals(3);
  private readonly memory = new MemoryCode(this.locals);
  private readonly root: Activation;
  private readonly pieces: Piece[] = [];
  /** By activation and the index of an instruction: the piece that starts there, and the callee that is inlined there. */
  private readonly starts = new Map<Activation, Map<number, number>>();
  private readonly callees = new Map<Activation, Map<number, Activation>>();
  /** The root's registers that the region reads or writes. */
  private readonly used: readonly number[];
  private readonly structure: Structure;
  /** Its instructions, which is the most that can run without passing the top of a loop. */
  private size = 0;

  constructor(machine: Machine, toolkit: Toolkit, routine: Routine, start: number, end: number) {
    const code = routine.source.code.slice(start, end);
    const indices = (registers: readonly Register[]): number[] => [...new Set(registers.map(({ index }) => index))];
    this.machine = machine;
    this.toolkit = toolkit;
    this.lineNotes = machine.debug.isAttached ? new LineNotes(routine, start, end) : undefined;
    this.root = new Activation(routine, this.locals, machine.globals);
    this.exits = new Exits(indices(code.flatMap(registersWritten)), this.locals, this.isNeeded.bind(this));
    this.used = indices(
      code.flatMap((instruction) => [...registersWritten(instruction), ...registersRead(instruction)]),
    );
    this.divide(this.root, start, end);
    const edges = this.pieces.flatMap(({ activation, end: past }, from) =>
      jumpTargets(activation.routine.source.code[past - 1]).flatMap((target): Edge[] => {
        const to = this.starts.get(activation)!.get(target);
        return to === undefined ? [] : [[from, to]];
      }),
    );
    const loops = findLoops(routine.source.code);
    for (const [index, piece] of this.starts.get(this.root)!)
      if (index === start || loops.has(index) || isCall(routine.source.code[index - 1])) this.entries.set(index, piece);
    this.structure = new Structure(this.pieces.length, edges, [...this.entries.values()], TARGET);
  }

  /** The fuel that it needs to be entered. */
  get leastFuel(): number {
    return this.size;
  }

  private divide(activation: Activation, start: number, end: number): void {
    const { code } = activation.routine.source;
    const targets = new Set(code.flatMap(jumpTargets));
    const [starts, callees] = [new Map<number, number>(), new Map<number, Activation>()];
    this.starts.set(activation, starts);
    this.callees.set(activation, callees);
    this.size += end - start;
    for (let index = start; index < end; index++) {
      if (index === start || targets.has(index) || endsPiece(code[index - 1]))
        starts.set(index, this.pieces.push({ activation, index, end }) - 1);
      this.pieces.at(-1)!.end = index + 1;
      const callee = this.inline(activation, index);
      if (!callee) continue;
      callees.set(index, callee);
      this.divide(callee, 0, callee.routine.source.code.length);
    }
  }

  private inline(caller: Activation, index: number): Activation | undefined {
    const { machine, toolkit, frames } = this;
    const frame = nextFrameFor(machine, caller.routine.source.code[index]);
    if (!frame) return undefined;
    const { routine } = frame;
    const { length } = routine.source.code;
    if (
      length > INLINING_LIMITS.callee ||
      this.size + length > INLINING_LIMITS.total ||
      caller.depth >= INLINING_LIMITS.depth
    )
      return undefined;
    if (caller.isWithin(routine) || routine.layout.laneBytes > INLINING_LIMITS.slots) return undefined;
    const slotIds = frames.get(frame) ?? toolkit.linear.createHere(4 * frame.slots.length)?.address;
    if (!slotIds || !toolkit.linear.adopt(frame.storage)) return undefined;
    frames.set(frame, slotIds);
    this.inlined.push(new Activation(routine, this.locals, machine.globals, { caller, index, frame, slotIds }));
    return this.inlined.at(-1);
  }

  /** By the piece at their top. They make the code much longer, so they are for a region that has proved to run long. */
  findQuickLoops(): Map<number, QuickLoop> {
    const { locals, memory, toolkit, machine } = this;
    const context = { locals, memory, forms: toolkit.hostForms, accessForms: machine.tier.accessForms };
    const found = new Map<number, QuickLoop>();
    for (const [activation, starts] of this.starts)
      for (const [start, end] of findLoops(activation.routine.source.code)) {
        const top = starts.get(start);
        const isWhole = this.pieces.some((piece) => piece.activation === activation && piece.end === end);
        const inlines = [...this.callees.get(activation)!.keys()].some((index) => start <= index && index < end);
        const loop =
          top !== undefined && isWhole && !inlines && QuickLoop.of(context, activation, start, end, this.size);
        if (loop) found.set(top, loop);
      }
    return found;
  }

  text(quickLoops?: ReadonlyMap<number, QuickLoop>): FunctionText {
    const { root } = this;
    const pieces = this.pieces.map((piece, number) => {
      const loop = quickLoops?.get(number);
      return (
        (loop ? this.quickCopy(loop, number) : "") +
        this.piece(piece, (index) => this.jump(piece.activation, number, index), number)
      );
    });
    const loads = [...this.entries].map(([index, piece]) => {
      const live = this.used.filter((register) => this.isNeeded(root.routine, register, index));
      return when(
        `(i32.eq ${get(TARGET)} ${int(piece)})`,
        live.map((register) => set(root.localOf(register), `(${root.inFrame("load", register)})`)).join(""),
      );
    });
    const body = `${loads.join("\n")} ${this.exits.around(this.structure.nest(pieces))} (unreachable)`;
    return { parameters: ["i32", "i32", "i32"], result: "i32", locals: this.locals.types, body };
  }

  /** Whether the frame must hold a register's value before this instruction. */
  private isNeeded({ source, liveness }: Routine, register: number, index: number): boolean {
    return liveness.isLive(register, index) || (this.machine.debug.isAttached && isShown(source, register));
  }

  /** Its pieces follow one another, since it has no inlined call. */
  private quickCopy(loop: QuickLoop, top: number): string {
    const { activation, index: start } = this.pieces[top];
    const own = this.pieces.slice(
      top,
      this.pieces.findIndex((piece) => piece.activation === activation && piece.end === loop.end) + 1,
    );
    const jump = (index: number): string => {
      if (index === start) return loop.again;
      return index > start && index < loop.end ? `(br $quick${index})` : this.jump(activation, top, index);
    };
    const opened = own.slice(1).map(({ index }) => `(block $quick${index}`);
    return loop.around(opened.toReversed().join("") + own.map((piece) => this.piece(piece, jump, top, loop)).join(")"));
  }

  private piece(piece: Piece, jump: Jump, number: number, loop?: QuickLoop): string {
    const { activation, index: start, end } = piece;
    const { code } = activation.routine.source;
    const parts = [set(FUEL, `(i32.sub ${get(FUEL)} ${int(end - start)})`)];
    for (let index = start; index < end; index++) {
      let leave: string | undefined;
      if (this.lineNotes) parts.push(this.lineNotes.before(activation, code[index], end - index));
      parts.push(
        loop?.replacements.get(index) ??
          this.instruction(piece, index, number, jump, () => (leave ??= this.leave(activation, index, end - index))),
      );
    }
    if (!endsPiece(code[end - 1])) parts.push(jump(end));
    return parts.join("\n");
  }

  private leave(activation: Activation, index: number, unspent: number): string {
    return this.exits.add({ activation, index, unspent });
  }

  private jump(activation: Activation, from: number, index: number): string {
    const to = this.starts.get(activation)!.get(index);
    if (to === undefined) return this.leave(activation, index, 0);
    const isShort = `(i32.lt_s ${get(FUEL)} ${int(this.size)})`;
    return (to <= from ? when(isShort, this.leave(activation, index, 0)) : "") + this.structure.jump(from, to);
  }

  private instruction(
    { activation, index: start }: Piece,
    index: number,
    piece: number,
    jump: Jump,
    leave: () => string,
  ): string {
    const { machine, memory } = this;
    const instruction = activation.routine.source.code[index];
    switch (instruction.op) {
      case "compute":
        return this.operation(activation, instruction.operation, instruction, leave);
      case "builtin":
        return OPERATIONS.has(instruction.name)
          ? this.operation(activation, instruction.name, instruction, leave)
          : leave();
      case "check": {
        if (machine.failedChecks.dropped.has(instruction.subject)) return "";
        const [a, b, c] = instruction.args.map((operand) => activation.value(operand));
        return when(this.toolkit.hostForms.get(instruction.test)!.value(a, b, c), leave());
      }
      case "offset":
        return this.offset(activation, instruction, isWidened(activation.routine.source.code, index, start), leave());
      case "load":
      case "store":
        this.forms.set(instruction, machine.tier.accessForms.of(instruction));
        return memory.move(activation, instruction, this.forms.get(instruction)!, leave());
      case "copy":
        return memory.copy(activation, instruction, leave());
      case "zero":
        return memory.fill(activation, instruction.to, instruction.size, 0, leave());
      case "unset": {
        const { to, size, origin } = instruction;
        if (!machine.hooks.badValue) return "";
        if (size.kind !== "constant") return leave();
        return memory.fill(activation, to, Number(size.value), machine.unsetOrigins.markFor(origin), leave());
      }
      case "jump":
        return jump(instruction.target);
      case "branch": {
        const { condition, whenTrue, whenFalse } = instruction;
        return when(activation.value(condition), jump(whenTrue)) + jump(whenFalse);
      }
      case "call": {
        const callee = this.callees.get(activation)!.get(index);
        if (!callee) return leave();
        const expected = machine.tier.latestCallees.get(instruction)?.pointer;
        const guard = expected
          ? when(`(i64.ne ${activation.value(instruction.callee)} (i64.const ${addressOf(expected)}))`, leave())
          : "";
        return guard + this.enter(callee, instruction) + this.jump(callee, piece, 0);
      }
      case "return":
        return activation.call ? this.returnFrom(activation, instruction, piece) : leave();
      case "unwind":
        return leave();
    }
  }

  private operation(
    activation: Activation,
    name: string,
    { args, result }: Pick<Of<"builtin">, "args" | "result">,
    leave: () => string,
  ): string {
    if (!result) return "";
    const form = this.toolkit.hostForms.get(name);
    const values = args.map((operand) => activation.value(operand));
    const local = activation.localOf(result);
    const code = form && guardOf(form, values, leave) + set(local, form.value(values[0], values[1], values[2]));
    if (code && /^(div|rem)\.[iu]64/.test(name)) {
      // Sizes and indices mostly fit 32 bits, whose division is much quicker.
      const [a, b] = values;
      const narrow = `(i64.extend_i32_u (i32.${name.slice(0, 3)}_u ${lowHalf(a)} ${lowHalf(b)}))`;
      const isWide = `(i32.or ${highHalf(`(i64.or ${a} ${b})`)} (i64.eqz ${b}))`;
      return `(if ${isWide} (then ${code}) (else ${set(local, narrow)}))`;
    }
    if (code) return code;
    const register = (index: number): string => int(EXCHANGE + index * EXCHANGE_REGISTER);
    return `${args.map(({ type }, index) => `(${type}.store ${register(index)} ${values[index]})`).join("")}
      (call $operate ${int(this.toolkit.formulas.indexOf(name, "host"))}) ${set(local, `(${result.type}.load ${register(RESULT_REGISTER)})`)}`;
  }

  private offset(
    activation: Activation,
    { result, base, index, indexKind, scale }: Of<"offset">,
    isSmall: boolean,
    leave: string,
  ): string {
    const [pointer, given] = [activation.value(base), activation.value(index)];
    const moved = movedPointer(pointer, given, { indexKind, scale });
    // A huge index could wrap round to the same id.
    const changed = `(i64.xor ${moved} ${pointer})`;
    const strays = highHalf(
      indexKind === "i64" && !isSmall ? `(i64.or ${changed} (i64.add ${given} (i64.const ${2 ** 31})))` : changed,
    );
    return when(strays, leave) + set(activation.localOf(result), moved);
  }

  private enter(callee: Activation, { args, argumentMarks }: Of<"call">): string {
    const { caller } = callee.call!;
    const { parameterCount, parameterMarks = [] } = callee.routine.source;
    const marks = parameterMarks.map(({ position, mark }) =>
      set(callee.localOf(mark), markOf(caller, argumentMarks?.[position])),
    );
    const values = args
      .slice(0, parameterCount)
      .map((operand, index) => set(callee.localOf(index), caller.value(operand)));
    return [...values, ...marks, this.memory.openSlots(callee)].join("");
  }

  private returnFrom(callee: Activation, { value, mark }: Of<"return">, piece: number): string {
    const { caller, index } = callee.call!;
    const call = caller.routine.source.code[index] as Of<"call">;
    const result = value && call.result ? set(caller.localOf(call.result), callee.value(value)) : "";
    const resultMark = value && call.mark ? set(caller.localOf(call.mark), markOf(callee, mark)) : "";
    return result + resultMark + this.memory.closeSlots(callee) + this.jump(caller, piece, index + 1);
  }
}

/** A pointer may have been cast from a function of another type. Only the interpreter makes such a call. */
function likelyCallee({ routines, tier }: Machine, call: Of<"call">): Routine | undefined {
  if (call.callee.kind === "function") return routines.ifLoaded(call.callee.index);
  const latest = tier.latestCallees.get(call);
  const routine = latest && routines.ifLoaded(latest.index);
  return routine && fitsCall(routine.source, call) ? routine : undefined;
}

/** The frame that a call would get. It gives none for a callee that has seldom run, which is not worth inlining. */
export function nextFrameFor(machine: Machine, instruction: Instruction): Frame | undefined {
  const routine = instruction.op === "call" ? likelyCallee(machine, instruction) : undefined;
  // Which of several frames a recursive function gets changes as it runs.
  const isHot = routine?.frameCount === 1 && routine.calls >= 2 + machine.tier.threshold / THRESHOLD_PER_CALL;
  return isHot ? routine.spareFrames[0] : undefined;
}

/** Whether the index of an `offset` has been widened from 32 bits since the instruction at `start`. */
function isWidened(code: readonly Instruction[], at: number, start: number): boolean {
  const { index } = code[at] as Of<"offset">;
  const writer = code
    .slice(start, at)
    .findLast(
      (each) => index.kind === "register" && registersWritten(each).some((written) => written.index === index.index),
    );
  return writer?.op === "compute" && /^convert\.[iu]64\.[iu]32/.test(writer.operation);
}

const markOf = (activation: Activation, mark: Operand | undefined): string => (mark ? activation.value(mark) : int(0));

/** Of a function or of a native. */
export function isCall(instruction: Instruction): boolean {
  return instruction.op === "call" || (instruction.op === "builtin" && !OPERATIONS.has(instruction.name));
}

function endsPiece(instruction: Instruction): boolean {
  return isCall(instruction) || ["jump", "branch", "return", "unwind"].includes(instruction.op);
}
