// Finds the host's hot loops and functions, and passes control between the interpreter and their compiled code.
import { findLoops } from "../../../ir/flow.ts";
import type { Instruction } from "../../../ir/instructions.ts";
import type { Frame } from "../../frame.ts";
import { type Attention, NOTHING } from "../../debug-control.ts";
import { CALL_DEPTH_LIMIT } from "../../limits.ts";
import type { Machine } from "../../machine.ts";
import type { MachineAllocation } from "../../memory/allocation.ts";
import type { Routine } from "../../routine.ts";
import { createOp, type MachineWarp } from "../../warp.ts";
import { HOST_FUEL } from "../runtime/layout.ts";
import type { Compilers } from "../tier.ts";
import type { Activation } from "./activation.ts";
import type { Exit } from "./exits.ts";
import { isCall, nextFrameFor, RegionCode } from "./region-code.ts";

/** In instructions. Finding where registers are live takes time that grows as the square of a function's length. */
const LARGEST_FUNCTION = 20_000;
const LARGEST_REGION = 2000;
const USUAL_REGION = 600;
/** What one run of a loop or a function is taken to cost, at most. Long ones mostly have parts that they skip. */
const MOST_HEAT = 60;
/** Entering compiled code costs about as much as interpreting this many instructions. */
const SHORTEST_STAY = 5;
/** In steps. Where a region is left sooner, its loops are not worth a guard. */
const LONG_STAY = 500;
/** About a millisecond's worth. V8 also moves to optimised code only between calls. */
const STEPS_AT_A_TIME = 1 << 20;

/** A region is compiled again when it is often left for something that a new version could do itself. */
const MOST_VERSIONS = 12;
const EXIT_HEAT = { access: 600, call: 20 } as const;

interface Extent {
  readonly routine: Routine;
  readonly start: number;
  readonly end: number;
}

/** Absent at the end of the code. */
const instructionAt = ({ activation, index }: Exit): Instruction | undefined => activation.routine.source.code[index];

/** Compiling takes time in proportion to the instructions. The tier's threshold is for 150, and no region is cheaper than 30. */
function thresholdFor({ tier }: Machine, size: number): number {
  return (tier.threshold * Math.max(size, 30)) / 150;
}

function isWorthEntering(code: readonly Instruction[], index: number): boolean {
  for (const instruction of code.slice(index, index + SHORTEST_STAY)) {
    if (instruction.op === "jump" || instruction.op === "branch" || instruction.op === "call") return true;
    if (instruction.op === "return" || isCall(instruction)) return false;
  }
  return true;
}

class Region {
  private readonly machine: Machine;
  private readonly compilers: Compilers;
  private readonly extent: Extent;
  private readonly version: number;
  private readonly code: RegionCode;
  private readonly compiled: (frame: number, entry: number, fuel: number) => number;
  private readonly deepest: number;
  private readonly frames: readonly Frame[];
  /** The slots of those frames, and where compiled code keeps their ids. */
  private readonly slots: readonly { readonly slot: MachineAllocation; readonly word: number }[];
  /** For the exits that a new version could do without, how much they have cost. */
  private readonly heat = new Map<Exit, number>();
  private runsLong: boolean;
  private stepsInLongStays = 0;

  constructor(machine: Machine, compilers: Compilers, extent: Extent, version: number, runsLong: boolean) {
    const { routine, start, end } = extent;
    const code = new RegionCode(machine, compilers.toolkit, routine, start, end);
    this.machine = machine;
    this.compilers = compilers;
    this.extent = extent;
    this.version = version;
    this.code = code;
    this.runsLong = runsLong;
    this.compiled = compilers.toolkit.compile(code.text(runsLong ? code.findQuickLoops() : undefined));
    this.deepest = Math.max(0, ...code.inlined.map(({ depth }) => depth));
    this.frames = [...code.frames.keys()];
    this.slots = [...code.frames].flatMap(([frame, ids]) =>
      frame.slots.map((slot, index) => ({ slot, word: ids / 4 + index })),
    );
    const isAvoidable = (exit: Exit): boolean => {
      const instruction = instructionAt(exit);
      if (instruction?.op === "check")
        return instruction.subject.kind !== "unset" && !machine.failedChecks.dropped.has(instruction.subject);
      if (instruction?.op === "call") return !nextFrameFor(machine, instruction);
      return (
        instruction !== undefined &&
        "address" in instruction &&
        instruction.address.kind !== "slot" &&
        !instruction.volatile &&
        machine.tier.accessForms.of(instruction) !== "general"
      );
    };
    if (version < MOST_VERSIONS) for (const exit of code.exits.all.filter(isAvoidable)) this.heat.set(exit, 0);
    for (const [index, entry] of code.entries) {
      const plain = routine.ops[index];
      const enter = createOp((warp) => void (this.run(warp, entry) || plain.run(warp, plain)));
      routine.fastOps[index] = isWorthEntering(routine.source.code, index) ? enter : plain;
    }
  }

  /** In place of the instruction at an entry, which the warp has already counted. False if it has run nothing. */
  private run(warp: MachineWarp, entry: number): boolean {
    const { toolkit, hostLoans } = this.compilers;
    const { debug } = this.machine;
    const { lineNotes } = this.code;
    const { frame } = warp;
    const fuel = Math.min(this.machine.fuel.instructionsLeft + 1, STEPS_AT_A_TIME);
    if (fuel < this.code.leastFuel || frame.depth + this.deepest >= CALL_DEPTH_LIMIT.host) return false;
    for (const own of this.frames) {
      // An inlined callee may have been called recursively since, or may be further up the stack.
      if (own.routine.frameCount > 1) return this.compileAgain();
      if (own.lanes !== 0) return false;
    }
    if (debug.attention !== NOTHING && this.hasAny(debug.attention)) return false;
    const address = frame.storage.address || toolkit.linear.adopt(frame.storage);
    if (address === 0) return false;
    hostLoans.check();
    for (const { slot, word } of this.slots) toolkit.words[word] = slot.id;
    lineNotes?.clear(toolkit);
    const exit = this.code.exits.all[this.compiled(address, entry, fuel)];
    for (const { slot, word } of this.slots) slot.id = toolkit.words[word];
    const steps = fuel - toolkit.words[HOST_FUEL >> 2] - exit.unspent;
    if (lineNotes && warp === this.machine.main)
      debug.latestCompiledRun = {
        region: this,
        outline: lineNotes,
        clock: warp.clock,
        steps,
        ...lineNotes.read(toolkit, fuel),
      };
    if (this.heat.has(exit)) this.noteAvoidable(exit);
    else if (!this.runsLong && steps >= LONG_STAY) this.noteLongStay(steps);
    if (steps === 0) return false;
    warp.clock += steps - 1;
    if (exit.activation.call) this.takeOver(warp, exit.activation);
    warp.pc = exit.index;
    return true;
  }

  hasAny(attention: Attention): boolean {
    const { routine, start, end } = this.extent;
    return (
      attention.hostCode(routine.source, start, end) ||
      this.code.inlined.some(({ routine: { source } }) => attention.hostCode(source, 0, source.code.length))
    );
  }

  private noteAvoidable(exit: Exit): void {
    const { machine, heat } = this;
    const { accessForms, threshold } = machine.tier;
    const instruction = instructionAt(exit)!;
    if (instruction.op === "check") {
      if (machine.failedChecks.dropped.has(instruction.subject)) this.compileAgain();
      return;
    }
    heat.set(exit, heat.get(exit)! + (instruction.op === "call" ? EXIT_HEAT.call : EXIT_HEAT.access));
    if (
      heat.get(exit)! < thresholdFor(machine, this.code.leastFuel) ||
      (instruction.op === "call" && !nextFrameFor(machine, instruction))
    )
      return;
    for (const [each, cost] of heat) {
      const access = instructionAt(each)!;
      // One that was compiled in the form that the interpreter has seen it need is left for another reason.
      if ("address" in access && cost > threshold / 4 && accessForms.of(access) === this.code.forms.get(access))
        accessForms.needs(access, "general");
    }
    this.compileAgain();
  }

  private noteLongStay(steps: number): void {
    this.stepsInLongStays += steps;
    this.runsLong = this.stepsInLongStays >= this.machine.tier.longRun;
    if (this.runsLong && this.code.findQuickLoops().size > 0) this.compileAgain();
  }

  private compileAgain(): false {
    new Region(this.machine, this.compilers, this.extent, this.version + 1, this.runsLong);
    return false;
  }

  private takeOver(warp: MachineWarp, { call }: Activation): void {
    const { caller, index, frame } = call!;
    if (caller.call) this.takeOver(warp, caller);
    frame.routine.spareFrames.pop();
    for (const slot of frame.slots) this.compilers.hostLoans.watch(slot);
    frame.attach(warp, warp.frame, index);
    frame.lanes = warp.active;
    warp.enter(frame, 0);
  }
}

/** Has a routine count how often its loops and its start run, and compile what proves hot. */
export function compileWhenHot(machine: Machine, routine: Routine): void {
  const { code } = routine.source;
  if (code.length > LARGEST_FUNCTION) return;
  const loops = [...findLoops(code)].filter(([start, end]) => end - start <= LARGEST_REGION);
  const ranges = code.length <= LARGEST_REGION ? [...loops, [0, code.length]] : loops;
  for (const [start, end] of ranges) {
    const plain = routine.ops[start];
    let heat = 0;
    routine.fastOps[start] = createOp((warp) => {
      heat += Math.min(end - start, MOST_HEAT);
      if (heat < thresholdFor(machine, end - start)) return plain.run(warp, plain);
      routine.fastOps[start] = plain;
      // The loops around it are about to be hot too.
      const around = loops
        .filter(([first, past]) => first <= start && end <= past && past - first <= USUAL_REGION)
        .sort((a, b) => a[0] - b[0]);
      const [first, past] = around[0] ?? [start, end];
      const { compilers } = machine.tier;
      if (compilers)
        new Region(machine, compilers, { routine, start: first, end: past }, 1, machine.tier.longRun === 0);
      routine.fastOps[start].run(warp, routine.fastOps[start]);
    });
  }
}
