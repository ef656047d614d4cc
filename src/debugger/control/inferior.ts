import type { Finding } from "../../checks/finding.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { Outcome } from "../../machine/halt.ts";
import type { Machine } from "../../machine/machine.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import type { Debuggee } from "../debuggee.ts";
import { Expressions } from "../expressions/expressions.ts";
import { Probe } from "../expressions/probe.ts";
import type { StopReason } from "../state.ts";
import { Symbols } from "../symbols.ts";
import { type Activation, activationsOf, laneOf, liveBlocks, type ThreadId } from "../threads.ts";
import { type Breakpoint, Breakpoints } from "./breakpoints.ts";
import { History, isAfter, type Mark, type Slices } from "./history.ts";

/** gdb also stops at a function's braces and just after a call. The IR has no instruction on those lines. */
export interface CallBoundary extends SourceLine {
  readonly kind: "prologue" | "epilogue" | "returned";
}

/** Where and why a run stopped. */
export interface Arrival {
  readonly reason: StopReason;
  readonly focus: ThreadId;
  readonly boundary?: CallBoundary;
  readonly breakpoints?: readonly Breakpoint[];
  /** How the next instruction will end the program, if it is a fault or a deadlock. */
  readonly fatal?: Outcome;
  /** What gdb says before it shows the place. */
  readonly remark?: string;
  readonly warning?: string;
  /** For a moment of the timeline: where its block began. */
  readonly blockStart?: { readonly launch: number; readonly block: number; readonly mark: Mark };
}

export interface Stop extends Arrival {
  readonly mark: Mark;
  /** The warps that stood at the same instruction, by `momentKey`. One stop is reported for them all, as in cuda-gdb. */
  readonly reportedWarps: readonly string[];
  /** The command that led here from the previous stop. Its reverse, such as `reverse-next`, returns to that stop. */
  readonly via?: string;
}

/** A key that identifies one warp at one point of its run. */
export const momentKey = ({ block, index, clock, timeHeld }: MachineWarp): string =>
  `${block?.launch.index} ${block?.index} ${index} ${clock - timeHeld}`;

export const findingKey = ({ kind, range }: Finding): string => `${kind} ${range.file} ${range.line} ${range.column}`;

/** The program under the debugger: where it is stopped, and its earlier stops. "Inferior" is gdb's word. */
export class Inferior {
  readonly debuggee: Debuggee;
  readonly symbols: Symbols;
  readonly expressions: Expressions;
  readonly breakpoints: Breakpoints;
  args: readonly string[];
  history: History;
  /** Empty until the program is started. The last one is the current stop. */
  stops: Stop[] = [];
  /** The selected frame, as an index into `stack`. */
  level = 0;
  /** The findings and fatal endings that the run has reached, each with the number of steps before it. */
  readonly findingsReached = new Map<string, number>();
  stopsAtFindings = true;
  interrupted = false;
  /** The `reportedWarps` of all stops together. */
  private reported = new Set<string>();

  constructor(debuggee: Debuggee) {
    this.debuggee = debuggee;
    this.args = debuggee.args;
    this.symbols = new Symbols(debuggee);
    this.expressions = new Expressions(debuggee);
    this.breakpoints = new Breakpoints(this.symbols, this.expressions);
    this.history = new History(debuggee, this.symbols, this.args);
  }

  get machine(): Machine {
    return this.history.machine;
  }

  get stop(): Stop | undefined {
    return this.stops.at(-1);
  }

  get isLive(): boolean {
    return this.stops.length > 0 && !this.machine.outcome;
  }

  get focus(): ThreadId {
    return this.stop?.focus ?? "host";
  }

  /** The call stack of the focused thread, innermost first. */
  stack(most: number = Infinity): Activation[] {
    const lane = this.isLive ? laneOf(this.machine, this.focus) : undefined;
    const stack: Activation[] = [];
    for (const activation of lane ? activationsOf(this.symbols, lane) : []) {
      if (stack.length >= most) break;
      const { file, line } = (stack.length === 0 && this.stop?.boundary) || activation;
      stack.push({ ...activation, file, line });
    }
    return stack;
  }

  get selected(): Activation | undefined {
    return this.stack(this.level + 1)[this.level];
  }

  /** A view of memory from the selected frame. With `changing`, it may write, and replays repeat those writes. */
  probe(changing: boolean = false): Probe {
    const writer =
      changing && this.isLive
        ? (write: (machine: Machine) => void): void => this.history.perform({ kind: "write", write })
        : undefined;
    return new Probe(this.machine, this.selected, writer);
  }

  hits(breakpoint: Breakpoint): number {
    return breakpoint.ignored + this.stops.filter((stop) => stop.breakpoints?.includes(breakpoint)).length;
  }

  /** Whether an earlier stop already covered this warp at its present instruction. */
  isReported(warp: MachineWarp): boolean {
    return this.reported.has(momentKey(warp));
  }

  /** Forgets the run, and keeps what the user has set up. */
  reset(): void {
    this.history = new History(this.debuggee, this.symbols, this.args);
    this.stops = [];
    this.level = 0;
    this.findingsReached.clear();
    this.reported.clear();
    for (const breakpoint of this.breakpoints.all) breakpoint.ignored = 0;
  }

  /** Gives a way back to the present state of the run, whatever a command does to it. */
  save(): () => Slices<void> {
    const { history, level } = this;
    const restoreHistory = history.save();
    const [stops, findingsReached] = [[...this.stops], [...this.findingsReached]];
    const counts = this.breakpoints.all.map((each) => [each, { ignore: each.ignore, ignored: each.ignored }] as const);
    return () => {
      Object.assign(this, { history, level, stops: [...stops] });
      this.reported = new Set(stops.flatMap((stop) => stop.reportedWarps));
      this.findingsReached.clear();
      for (const [key, steps] of findingsReached) this.findingsReached.set(key, steps);
      for (const [breakpoint, saved] of counts) Object.assign(breakpoint, saved);
      return restoreHistory();
    };
  }

  arrive(arrival: Arrival, via?: string): void {
    const own = laneOf(this.machine, arrival.focus)?.warp;
    const warps = own?.block ? liveBlocks(this.machine).flatMap((block) => block.warps) : [this.machine.host];
    const reportedWarps = warps
      .filter(({ active, pc, frame }) => active !== 0 && pc === own?.pc && frame.routine === own.frame.routine)
      .map(momentKey)
      .filter((key) => !this.reported.has(key));
    for (const key of reportedWarps) this.reported.add(key);
    this.stops.push({ ...arrival, mark: this.history.now, reportedWarps, via });
    this.level = 0;
  }

  /** Called before the program runs on, so that going back to this stop keeps what the user changed during it. */
  leave(): void {
    const stop = this.stops.pop();
    if (stop) this.stops.push({ ...stop, mark: this.history.now });
  }

  moveFocus(focus: ThreadId): void {
    this.stops.push({ ...this.stops.pop()!, focus, boundary: undefined, via: undefined });
    this.level = 0;
  }

  /** Goes back to a moment, and forgets the stops after it. */
  *goBack(
    mark: Mark,
    stopsKept: number = this.stops.findLastIndex((stop) => !isAfter(stop.mark, mark)) + 1,
  ): Slices<void> {
    yield* this.history.rewind(mark);
    this.stops.length = stopsKept;
    this.level = 0;
    this.reported = new Set(this.stops.flatMap((stop) => stop.reportedWarps));
    for (const [key, steps] of this.findingsReached) if (steps > mark.steps) this.findingsReached.delete(key);
  }
}
