import type { Finding, FindingKind } from "../../checks/finding.ts";
import { type Attention, EVERYTHING } from "../../machine/debug-control.ts";
import { pointerAt } from "../../machine/pointer.ts";
import { type Launch, lowestLane } from "../../machine/views.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { Probe } from "../expressions/probe.ts";
import { idOf, innermost, isWarpOf, laneOf, leadingLane, liveBlocks, type ThreadId } from "../threads.ts";
import type { Breakpoint } from "./breakpoints.ts";
import { type Action, type Mark, SLICE_STEPS, type Slices, warpAction } from "./history.ts";
import { type Arrival, findingKey, type Inferior } from "./inferior.ts";
import { differs, type Sample, type Watch } from "./watch.ts";

/** Asked before each instruction: whether the run is where it should pause. */
export type Goal = (warp: MachineWarp) => boolean;

export const NO_GOAL: Goal = () => false;

/** Thrown where a run stops short of its goal. */
export class Stopped {
  readonly arrival: Arrival;

  constructor(arrival: Arrival) {
    this.arrival = arrival;
  }
}

/** Thrown after a run has undone an instruction that led to a finding or triggered a watchpoint. */
export class InstructionUndone {}

/** What a run does at a finding or a watchpoint. `undo` undoes the last instruction, so that a later run stops there. */
export type AtFinding = "stop" | "ignore" | "undo";

/** These findings are made when the program ends, so there is no instruction to stop before. */
export const LATE_FINDINGS: readonly FindingKind[] = ["leak", "lost-output"];

/** The key in `Inferior.findingsReached` of a fatal ending. */
const ENDING = "ending";

/** A compiled block that is interrupted is taken back. The interpreter then runs it this far at most, to show where it was. */
const STEPS_INTO_BLOCK = 200_000;

/** A run this short is always interpreted, so that the arrays show which thread wrote each element. */
const SMALL_RUN_STEPS = 100_000;

/** Why the machine paused before an instruction. `event` is a new finding or the change of a watched value. */
type Pause = "goal" | "event" | "interrupted";

interface WatchChange {
  readonly breakpoint: Breakpoint & { readonly watch: Watch };
  readonly sample: Sample;
}

/** The instruction that ran last. */
interface LastInstruction {
  readonly warp: MachineWarp;
  readonly lanes: number;
}

export function watchArrival(
  inferior: Inferior,
  breakpoint: Breakpoint & { watch: Watch },
  from: Sample,
  to: Sample,
  focus: ThreadId,
): Arrival {
  const { watch, number } = breakpoint;
  const [before, after] = [from, to].map((sample) => watch.shown(sample, inferior.machine));
  return {
    reason: { kind: "watchpoint", breakpoint: number, before, after },
    focus,
    breakpoints: [breakpoint],
    remark: `\nHardware watchpoint ${number}: ${watch.text}\n\nOld value = ${before}\nNew value = ${after}`,
  };
}

/** One command's run forwards. Whatever its goal, it ends at a finding, a watchpoint, Ctrl-C or the program's end. */
export class Motion {
  readonly inferior: Inferior;
  atFinding: AtFinding = "stop";
  private watchpoints: WatchChange["breakpoint"][];
  private readonly stepsEnd: number;
  private readonly deadline: number;
  private sliceEnd: number;

  constructor(inferior: Inferior) {
    const { machine, debuggee, breakpoints } = inferior;
    this.inferior = inferior;
    this.watchpoints = breakpoints.watchpoints;
    for (const { watch } of this.watchpoints) watch.latest = watch.sample(machine);
    this.stepsEnd = machine.instructions + debuggee.limits.steps;
    this.deadline = debuggee.now() + debuggee.limits.seconds;
    this.sliceEnd = machine.steps + SLICE_STEPS;
  }

  /**
   * True at the goal; false where the action can do no more, or has used its budget of steps. The goal can be reached
   * only in code that has the attention.
   */
  *advance(
    action: Action,
    goal: Goal = NO_GOAL,
    { budget = Infinity, attention = EVERYTHING }: { readonly budget?: number; readonly attention?: Attention } = {},
  ): Slices<boolean> {
    const { history } = this.inferior;
    const { machine, checks } = history.process;
    const budgetEnd = machine.instructions + budget;
    const launch = machine.queue.running;
    for (;;) {
      const start = history.now;
      const causes = checks.causeCount();
      const { pause, last } = yield* this.runToPause(action, goal, Math.min(budgetEnd, this.stepsEnd), attention);
      if (checks.causeCount() !== causes || machine.outcome) yield* this.stopAtFindings(start, last);
      if (machine.outcome) {
        const { ending, exitCode } = machine.outcome;
        throw new Stopped({ reason: { kind: "ended", ending, exitCode }, focus: "host" });
      }
      if (this.isWatching) yield* this.stopAtWatchpoints(start, last);
      if (pause === "goal") return true;
      if (this.isInterrupted || machine.instructions >= this.stepsEnd)
        throw new Stopped({ reason: { kind: "interrupted" }, focus: this.nearestThread(last) });
      if (pause !== "event" || !this.canRepeat(action, launch)) return false;
    }
  }

  private get isWatching(): boolean {
    return this.watchpoints.length > 0 && this.atFinding !== "ignore";
  }

  private get isInterrupted(): boolean {
    return this.inferior.interrupted || this.inferior.debuggee.now() >= this.deadline;
  }

  private canRepeat({ kind }: Action, launch: Launch | undefined): boolean {
    return kind === "schedule" || (kind === "warp" && this.inferior.machine.queue.running === launch);
  }

  /** Leaves the machine just before an instruction, unless the action can do no more. `last` is absent after compiled code. */
  private *runToPause(
    action: Action,
    goal: Goal,
    instructions: number,
    wanted: Attention,
  ): Slices<{ pause: Pause | undefined; last: LastInstruction | undefined }> {
    const { history } = this.inferior;
    const { machine, checks } = history.process;
    const { isWatching } = this;
    const launch = machine.queue.running;
    const causes = checks.causeCount();
    let pause = undefined as Pause | undefined;
    let ran = undefined as MachineWarp | undefined;
    let [lanes, ranAt, interruptAt] = [0, 0, Infinity];
    let mayHaveChanged = isWatching;
    const pausesBefore = (warp: MachineWarp): boolean => {
      if (checks.causeCount() !== causes || (mayHaveChanged && this.watchChange())) pause = "event";
      else if (goal(warp)) pause = "goal";
      else if (machine.instructions >= interruptAt) pause = "interrupted";
      if (pause) return true;
      ran = warp;
      lanes = warp.active;
      ranAt = machine.instructions;
      mayHaveChanged = isWatching && this.watchpoints.some(({ watch }) => watch.mayBeChangedBy(warp));
      return false;
    };
    // A finding in a block's last instruction must keep the next blocks from running compiled.
    const untilFinding: Attention = {
      ...wanted,
      blocks: (running) => (checks.causeCount() === causes ? wanted.blocks(running) : "all"),
    };
    for (;;) {
      const seesAll = isWatching || interruptAt < Infinity || machine.instructions < SMALL_RUN_STEPS;
      const attention = seesAll || wanted === EVERYTHING ? EVERYTHING : untilFinding;
      history.perform(action, { instructions, pauseAt: this.sliceEnd }, { attention, pausesBefore });
      if (machine.steps < this.sliceEnd) break;
      this.sliceEnd = machine.steps + SLICE_STEPS;
      yield;
      if (pause || machine.outcome || !this.canRepeat(action, launch)) break;
      if (interruptAt === Infinity && this.isInterrupted)
        interruptAt = machine.instructions + Math.min(machine.fuel.tentativeSteps, STEPS_INTO_BLOCK);
    }
    return { pause, last: ran && ranAt === machine.instructions - 1 ? { warp: ran, lanes } : undefined };
  }

  /** The thread that ran last if it is still there, else any. */
  private nearestThread(last: LastInstruction | undefined): ThreadId {
    const { machine } = this.inferior;
    const own = last && idOf({ warp: last.warp, lane: lowestLane(last.lanes) });
    if (own && own !== "host" && laneOf(machine, own)) return own;
    const warp = liveBlocks(machine)[0]?.warps.find(({ alive }) => alive !== 0);
    return warp ? idOf(leadingLane(warp)) : "host";
  }

  private *undoLastInstruction(start: Mark, last: LastInstruction | undefined): Slices<void> {
    const { history, machine } = this.inferior;
    yield* history.rewind(last ? history.before(machine.instructions - 1) : start);
  }

  /** A fault ends its kernel at once. To stop with the kernel still there, this goes back to just before the fault. */
  private *stopAtFindings(start: Mark, last: LastInstruction | undefined): Slices<void> {
    const { history, machine, findingsReached, stopsAtFindings } = this.inferior;
    const isNew = (finding: Finding): boolean =>
      !findingsReached.has(findingKey(finding)) && !LATE_FINDINGS.includes(finding.kind);
    const findings = history.process.checks.findings().filter(isNew);
    const fatal = machine.outcome?.ending === "exited" ? undefined : machine.outcome;
    if (this.atFinding === "undo" && (findings.length > 0 || fatal)) {
      yield* this.undoLastInstruction(start, last);
      throw new InstructionUndone();
    }
    const isFatalNew = fatal !== undefined && !findingsReached.has(ENDING);
    const before = last ? machine.instructions - 1 : machine.instructions;
    for (const key of [...findings.map(findingKey), ...(isFatalNew ? [ENDING] : [])]) findingsReached.set(key, before);
    const finding = stopsAtFindings ? findings.at(0) : undefined;
    if (this.atFinding === "ignore" || (!finding && !isFatalNew)) return;

    const onDevice = last?.warp.block !== undefined;
    // A copy is queued work too, and may have followed a kernel's last instruction or its compiled blocks.
    const isCopy = (onDevice && finding && !finding.moment && !fatal) || (!last && machine.instructions > start.steps);
    if (!isCopy) yield* this.undoLastInstruction(start, last);
    // Threads are found to be stuck only once the last of them has arrived.
    if (last && onDevice && (finding?.kind === "divergent-barrier" || fatal?.ending === "deadlock"))
      history.perform(warpAction(last.warp), { instructions: before + 1 });
    const named = finding?.moment && {
      launch: finding.moment.launch,
      block: finding.moment.block,
      thread: finding.moment.thread,
    };
    const focus = named && laneOf(history.machine, named) ? named : isCopy ? "host" : this.nearestThread(last);
    throw new Stopped({ reason: finding ? { kind: "finding", finding } : { kind: "interrupted" }, focus, fatal });
  }

  private watchChange(): WatchChange | undefined {
    for (const breakpoint of this.watchpoints) {
      const sample = breakpoint.watch.sample(this.inferior.machine);
      if (differs(sample, breakpoint.watch.latest)) return { breakpoint, sample };
    }
    return undefined;
  }

  private *stopAtWatchpoints(start: Mark, last: LastInstruction | undefined): Slices<void> {
    const { breakpoints, machine } = this.inferior;
    for (let change = this.watchChange(); change; change = this.watchChange()) {
      if (this.atFinding === "undo") {
        yield* this.undoLastInstruction(start, last);
        throw new InstructionUndone();
      }
      const { breakpoint, sample } = change;
      const { watch, number } = breakpoint;
      const { latest } = watch;
      watch.latest = sample;
      if (latest === "out-of-scope") continue;
      const focus = this.writer(watch, sample, last);
      if (sample === "out-of-scope") {
        breakpoints.remove([breakpoint]);
        this.watchpoints = breakpoints.watchpoints;
        if (!innermost(this.inferior.symbols, laneOf(machine, focus)!)) continue;
        const remark = `\nWatchpoint ${number} deleted because the program has left the block in\nwhich its expression is valid.`;
        throw new Stopped({ reason: { kind: "step" }, focus, remark });
      }
      if (breakpoints.holds(breakpoint, laneOf(machine, focus)!) === false) continue;
      if (breakpoint.ignore === 0) throw new Stopped(watchArrival(this.inferior, breakpoint, latest, sample, focus));
      breakpoint.ignore--;
      breakpoint.ignored++;
    }
  }

  /** The thread whose instruction has just changed a watched value. */
  writer({ owner }: Watch, sample: Sample, last: LastInstruction | undefined): ThreadId {
    const { machine, history } = this.inferior;
    const address = typeof sample === "string" ? undefined : sample.address;
    const allocation = address === undefined ? undefined : new Probe(machine, undefined).allocationAt(address);
    if (allocation && typeof sample !== "string" && machine.queue.running) {
      const first = pointerAt(address!).offset;
      const writes = history.process.writes.since(machine.instructions - 1, allocation);
      const write = writes.findLast(
        ({ offset, size }) => offset < first + sample.bytes.length && first < offset + size,
      );
      if (write) return { launch: machine.queue.running.index, block: write.block, thread: write.thread };
    }
    return owner && last && isWarpOf(last.warp, owner.thread) && laneOf(machine, owner.thread)
      ? owner.thread
      : this.nearestThread(last);
  }
}

/** Gives where the work stopped, whether at its goal or before it. */
export function* untilStopped(work: Slices<Arrival>): Slices<Arrival> {
  try {
    return yield* work;
  } catch (thrown) {
    if (thrown instanceof Stopped) return thrown.arrival;
    throw thrown;
  }
}
