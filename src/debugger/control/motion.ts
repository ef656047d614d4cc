import type { Finding, FindingKind } from "../../checks/finding.ts";
import { pointerAt } from "../../machine/pointer.ts";
import { lowestLane } from "../../machine/views.ts";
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
    this.sliceEnd = machine.instructions + SLICE_STEPS;
  }

  /** True at the goal; false where the action can do no more, or has used its budget of steps. */
  *advance(action: Action, goal: Goal = NO_GOAL, budget: number = Infinity): Slices<boolean> {
    const { history } = this.inferior;
    const { machine, checks } = history.process;
    const budgetEnd = machine.instructions + budget;
    const launch = machine.queue.running;
    const watching = this.watchpoints.length > 0 && this.atFinding !== "ignore";
    for (;;) {
      const start = history.now;
      const causes = checks.causeCount();
      const end = Math.min(budgetEnd, this.sliceEnd, this.stepsEnd);
      let outcome = undefined as "goal" | "paused" | undefined;
      let ran = undefined as MachineWarp | undefined;
      let lanes = 0;
      let mayHaveChanged = false;
      machine.debug.pausesBefore = (warp) => {
        if (checks.causeCount() !== causes || (watching && (mayHaveChanged || !ran) && this.watchChange()))
          outcome = "paused";
        else if (goal(warp)) outcome = "goal";
        if (outcome) return true;
        ran = warp;
        lanes = warp.active;
        mayHaveChanged = watching && this.watchpoints.some(({ watch }) => watch.mayBeChangedBy(warp));
        return false;
      };
      history.perform(action, end);
      machine.debug.pausesBefore = undefined;

      const last = ran && { warp: ran, lanes };
      if (checks.causeCount() !== causes || machine.outcome) yield* this.stopAtFindings(start, last);
      if (machine.outcome) {
        const { ending, exitCode } = machine.outcome;
        throw new Stopped({ reason: { kind: "ended", ending, exitCode }, focus: "host" });
      }
      if (watching) yield* this.stopAtWatchpoints(start, last);
      if (outcome === "goal") return true;
      if (machine.instructions >= this.sliceEnd) {
        this.sliceEnd = machine.instructions + SLICE_STEPS;
        yield;
      }
      const atLimit = machine.instructions >= this.stepsEnd || this.inferior.debuggee.now() >= this.deadline;
      if (atLimit || this.inferior.interrupted)
        throw new Stopped({ reason: { kind: "interrupted" }, focus: this.nearestThread(last) });
      const exhausted = machine.instructions >= budgetEnd || (outcome !== "paused" && machine.instructions < end);
      if (exhausted || (action.kind !== "schedule" && (action.kind !== "warp" || machine.queue.running !== launch)))
        return false;
    }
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
    // A copy is queued work too, and may have followed a kernel's last instruction.
    const isCopy = onDevice && finding && !finding.moment && !fatal;
    if (!isCopy) yield* this.undoLastInstruction(start, last);
    // Threads are found to be stuck only once the last of them has arrived.
    if (last && onDevice && (finding?.kind === "divergent-barrier" || fatal?.ending === "deadlock"))
      history.perform(warpAction(last.warp), before + 1);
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
