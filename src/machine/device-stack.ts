// A GPU gives each thread a small stack. nvcc works out what code without recursion needs, and the driver provides it.
// A recursion must fit into `cudaLimitStackSize`.
//
// Our frames are not nvcc's, so two figures are kept: what every build needs, and what a build probably needs. Only the
// first ends a kernel. Neither counts a recursion that nvcc may turn into a loop.
import { successors } from "../ir/flow.ts";
import { effectsOf } from "../ir/builtins.ts";
import { type Instruction, type Operand, operandsOf } from "../ir/instructions.ts";
import type { IrFunction, Program } from "../ir/program.ts";
import { pointerPassedOn, readersOf } from "../ir/value-flow.ts";
import { isWide } from "./frame-layout.ts";
import type { Frame } from "./frame.ts";
import { KernelKill } from "./halt.ts";
import type { Routine } from "./routine.ts";
import { lowestLane } from "./views.ts";
import type { MachineWarp } from "./warp.ts";

/** In bytes. */
export interface StackUse {
  readonly atLeast: number;
  readonly probably: number;
}

/** The smallest frame that an H100 was seen to use: a return address, and one saved value. */
const SMALLEST_FRAME = 16;
const RETURN_ADDRESS = 8;
/** A smaller array is often kept in registers. */
const LARGE_ARRAY = 128;

const NO_RECURSION = {};

/** nvcc makes a loop of `return x + f(...)` for integers, as long as only one of these kinds is applied to the result. */
const ACCUMULATIONS: Readonly<Record<string, string>> = {
  add: "sum",
  sub: "sum",
  mul: "product",
  shl: "product",
  and: "and",
  or: "or",
  xor: "xor",
};

function needsResult(code: readonly Instruction[], call: number): boolean {
  const kinds = new Set<string>();
  const derived = new Set([call]);
  for (const from of derived) {
    for (const at of readersOf(code, from)) {
      const instruction = code[at];
      if (instruction.op !== "compute") continue;
      const [name, type] = instruction.operation.split(".");
      if (name !== "move" && (type.startsWith("f") || name === "div" || name === "rem")) return true;
      if (name in ACCUMULATIONS) kinds.add(ACCUMULATIONS[name]);
      derived.add(at);
    }
  }
  return kinds.size > 1;
}

/** Whether the caller has work left after `code[call]` that no optimiser can do beforehand. */
function keepsFrame({ code }: IrFunction, call: number): boolean {
  const [callee] = operandsOf(code[call]);
  const mustFollow = (instruction: Instruction): boolean => {
    if (instruction.op === "store") return instruction.address.kind !== "slot" || instruction.volatile;
    if (instruction.op === "load") return instruction.volatile;
    if (instruction.op === "builtin")
      return instruction.name === "device.printf" || !!effectsOf(instruction.name).isAtomic;
    if (instruction.op !== "call") return false;
    return instruction.callee.kind === "function"
      ? callee.kind === "function" && instruction.callee.index === callee.index
      : true;
  };
  const after = new Set([call + 1]);
  for (const at of after) {
    if (at === code.length) continue;
    if (mustFollow(code[at])) return true;
    for (const next of successors(code, at)) after.add(next);
  }
  return needsResult(code, call);
}

/** The local arrays that lie on the stack: certainly those that are volatile, and probably large ones with a computed index. */
function arraysOf({ code, slots }: IrFunction): StackUse {
  const indexed = new Set<number>();
  const volatile = new Set<number>();
  code.forEach((instruction, index) => {
    const base: Operand | undefined = instruction.op === "offset" ? pointerPassedOn(instruction) : undefined;
    if (base?.kind !== "slot") return;
    if (slots[base.index].layout.size >= LARGE_ARRAY) indexed.add(base.index);
    if (readersOf(code, index).some((at) => "volatile" in code[at] && code[at].volatile)) volatile.add(base.index);
  });
  const bytes = (indices: number[]): number => indices.reduce((sum, index) => sum + slots[index].layout.size, 0);
  return { atLeast: bytes([...volatile]), probably: bytes([...new Set([...indexed, ...volatile])]) };
}

/** The return address and the values that are needed after the call. */
function savedBytes({ source, liveness }: Routine, call: number): number {
  const kept = source.registers.filter((_, index) => liveness.isLive(index, call) && liveness.isLive(index, call + 1));
  return kept.reduce((sum, type) => sum + (isWide(type) ? 8 : 4), RETURN_ADDRESS);
}

/** The most that the driver may have set aside for a kernel. It keeps that size for later kernels. */
function mostReserved({ functions }: Program, kernel: IrFunction): number {
  const bytesFrom = (source: IrFunction, known: Map<IrFunction, number>): number => {
    if (known.has(source)) return known.get(source)!;
    // nvcc cannot size a kernel that recurses. Such a one gives -Infinity.
    known.set(source, -Infinity);
    const callees = source.code.flatMap((each) =>
      each.op === "call" && each.callee.kind === "function" ? [functions[each.callee.index]] : [],
    );
    const own = source.slots.reduce((sum, { layout }) => sum + layout.size, 0);
    known.set(
      source,
      [...new Set(callees)].reduce((sum, callee) => sum + bytesFrom(callee, known), own),
    );
    return known.get(source)!;
  };
  return bytesFrom(kernel, new Map());
}

interface CallCost {
  readonly keepsFrame: boolean;
  readonly saved: number;
  readonly arrays: StackUse;
}

/** A call that is under way, or one that compiled code has inlined. */
export interface StackFrame {
  readonly routine: Routine;
  readonly parent: StackFrame | undefined;
  /** Of the call in the parent's code. */
  readonly callIndex: number;
  readonly stackUse: StackUse | undefined;
}

export class DeviceStack {
  readonly launchedKernels = new Set<IrFunction>();
  private readonly costs = new Map<Instruction, CallCost>();

  /** What the stack holds once the running instruction has called `routine`, if that recurses. */
  enter(warp: MachineWarp, routine: Routine): StackUse | undefined {
    const { use, added } = this.afterCall(warp.frame, warp.pc - 1, routine);
    if (use && added && use.probably > warp.block!.launch.stackBytes) this.checkLimit(warp, routine, use, added);
    return use;
  }

  /** The same for the call at `index` in `frame`, and what that call adds. */
  afterCall(frame: StackFrame, index: number, routine: Routine): { use?: StackUse; added?: StackUse } {
    let earlier: StackFrame | undefined = frame;
    while (earlier && earlier.routine !== routine) earlier = earlier.parent;
    if (!earlier) return NO_RECURSION;
    const round = this.callsUpTo(frame, index, earlier);
    if (!round.some((call) => call.keepsFrame)) return { use: earlier.stackUse };
    const saved = Math.max(SMALLEST_FRAME, ...round.map((call) => call.saved));
    const added = withArrays({ atLeast: SMALLEST_FRAME, probably: saved }, round);
    const outer = earlier.stackUse || !earlier.parent ? [] : this.callsUpTo(earlier.parent, earlier.callIndex);
    const before = earlier.stackUse ?? withArrays(added, outer);
    return { use: { atLeast: before.atLeast + added.atLeast, probably: before.probably + added.probably }, added };
  }

  private checkLimit(warp: MachineWarp, routine: Routine, use: StackUse, added: StackUse): void {
    const { program, hooks } = warp.machine;
    const { launch } = warp.block!;
    // A kernel with large arrays has raised the limit, and a GPU does not lower it again.
    for (const kernel of this.launchedKernels)
      launch.stackBytes = Math.max(launch.stackBytes, mostReserved(program, kernel));
    const limit = launch.stackBytes;
    const fatal = use.atLeast > limit;
    const justPassed = use.probably > limit && use.probably <= limit + 2 * added.probably;
    if (!fatal && !justPassed) return;
    let depth = 1;
    for (let frame: Frame | undefined = warp.frame; frame; frame = frame.parent) if (frame.routine === routine) depth++;
    const bytes = fatal ? use.atLeast : use.probably;
    const report = { kind: "stack-overflow", callee: routine.source, depth, bytes, limit, fatal } as const;
    hooks.report?.(report, warp, lowestLane(warp.active));
    if (fatal) throw new KernelKill("illegal-address");
  }

  /** From the call at `index` in `frame` outwards, as far as the one that `last` makes. */
  private callsUpTo(frame: StackFrame, index: number, last?: StackFrame): CallCost[] {
    const { routine, parent, callIndex } = frame;
    const { source } = routine;
    let cost = this.costs.get(source.code[index]);
    if (!cost) {
      cost = { keepsFrame: keepsFrame(source, index), saved: savedBytes(routine, index), arrays: arraysOf(source) };
      this.costs.set(source.code[index], cost);
    }
    return frame === last || !parent ? [cost] : [cost, ...this.callsUpTo(parent, callIndex, last)];
  }
}

function withArrays(use: StackUse, calls: readonly CallCost[]): StackUse {
  return calls.reduce(
    (sum, { arrays }) => ({ atLeast: sum.atLeast + arrays.atLeast, probably: sum.probably + arrays.probably }),
    use,
  );
}
