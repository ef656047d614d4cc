import type { Checks } from "../../checks/index.ts";
import { type Attention, EVERYTHING, NOTHING } from "../../machine/debug-control.ts";
import type { Allowance } from "../../machine/fuel.ts";
import type { Machine } from "../../machine/machine.ts";
import type { Observer } from "../../machine/observer.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import type { Debuggee } from "../debuggee.ts";
import type { Symbols } from "../symbols.ts";
import { residentBlock } from "../threads.ts";
import { Journal } from "./journal.ts";
import { RecentWrites } from "./recent-writes.ts";
import { StartedBlocks } from "./started-blocks.ts";

/** All that a debugger can do to a machine. Blocks are those of the running launch. */
export type Action =
  /** The machine's own scheduler decides what runs. */
  | { readonly kind: "schedule" }
  /** One warp runs, out of its turn, for as long as it can. */
  | { readonly kind: "warp"; readonly block: number; readonly warp: number }
  /** A block in which no warp can run lets its threads through their barrier. */
  | { readonly kind: "release"; readonly block: number }
  /** Starts a block. Without `block`, it is the one that the scheduler would start next. */
  | { readonly kind: "start"; readonly block?: number }
  | { readonly kind: "write"; readonly write: (machine: Machine) => void };

export const SCHEDULE: Action = { kind: "schedule" };

export function warpAction({ block, index }: MachineWarp): Action {
  return block ? { kind: "warp", block: block.index, warp: index } : SCHEDULE;
}

/** A moment of the run: after this many actions, of which the last is cut short at `steps`. */
export interface Mark {
  readonly actions: number;
  readonly steps: number;
}

export const isAfter = (a: Mark, b: Mark): boolean =>
  a.steps > b.steps || (a.steps === b.steps && a.actions > b.actions);

/** Work that yields now and then, so that a long run can be interrupted. */
export type Slices<Result> = Generator<undefined, Result, void>;

export const SLICE_STEPS = 20_000;

/** A replay that is no longer than this is interpreted. Of a longer one, so are the host's last steps, for the journal. */
export const WATCHED_STEPS = 1 << 18;

/** How a machine is watched while it performs an action. */
export interface Watcher {
  readonly attention: Attention;
  pausesBefore(warp: MachineWarp): boolean;
}

const NEVER_PAUSES: Watcher = { attention: EVERYTHING, pausesBefore: () => false };

/** A look at the run so far, by a replay on a second machine. */
export interface Review {
  readonly attention: Attention;
  /** Called before each instruction that is interpreted. */
  see?(warp: MachineWarp): void;
  /** Nothing is seen before this many steps. */
  readonly from?: number;
  /** Ends the review early. */
  isDone?(): boolean;
  readonly observers?: readonly Observer[];
}

interface Entry {
  readonly action: Action;
  readonly end: number;
}

export function apply(machine: Machine, action: Action, allowance: Allowance, watcher?: Watcher): void {
  machine.debug.pausesBefore = watcher?.pausesBefore;
  machine.debug.attention = watcher?.attention ?? NOTHING;
  if (action.kind === "schedule") return machine.run(allowance);
  if (action.kind === "write") return action.write(machine);
  machine.debug.intervene(action.kind === "warp" ? allowance : { instructions: 0 }, () => {
    const launch = machine.queue.running!;
    if (action.kind === "start")
      return action.block === undefined ? launch.startNext() : launch.startEarly(action.block);
    const block = residentBlock(machine, action.block)!;
    if (action.kind === "release") block.state = block.runRound();
    else for (const warp = block.warps[action.warp]; warp.active !== 0 && machine.execute(warp););
  });
}

function continues(earlier: Action, action: Action): boolean {
  if (earlier.kind === "warp" && action.kind === "warp")
    return earlier.block === action.block && earlier.warp === action.warp;
  return earlier.kind === "schedule" && action.kind === "schedule";
}

interface Process {
  readonly machine: Machine;
  readonly checks: Checks;
  readonly writes: RecentWrites;
  readonly blocks: StartedBlocks;
  readonly journal: Journal;
}

/** A run, and the actions that made it. A machine is deterministic, so any earlier moment can be had by replay. */
export class History {
  process: Process;
  private readonly debuggee: Debuggee;
  private readonly symbols: Symbols;
  private readonly args: readonly string[];
  private log: Entry[] = [];
  /** Goes up whenever the machine is run or replaced. */
  private changes = 0;

  constructor(debuggee: Debuggee, symbols: Symbols, args: readonly string[]) {
    this.debuggee = debuggee;
    this.symbols = symbols;
    this.args = args;
    this.process = this.startProcess();
  }

  get machine(): Machine {
    return this.process.machine;
  }

  get now(): Mark {
    return { actions: this.log.length, steps: this.machine.instructions };
  }

  /** The moment at which the instruction that followed this many steps was about to run. */
  before(steps: number): Mark {
    const spanning = this.log.findIndex(({ end }) => end > steps);
    return spanning < 0 ? this.now : { actions: spanning + 1, steps };
  }

  /** Runs until the allowance is used up, or the watcher pauses the machine. */
  perform(
    action: Action,
    allowance: Allowance = { instructions: this.machine.instructions },
    watcher: Watcher = NEVER_PAUSES,
  ): void {
    const { log, machine } = this;
    this.changes++;
    apply(machine, action, allowance, this.journalling(watcher));
    if (log.length > 0 && continues(log.at(-1)!.action, action)) log.pop();
    log.push({ action, end: machine.instructions });
  }

  /** Replays the run up to the mark, and forgets the actions after it. */
  *rewind(mark: Mark): Slices<void> {
    if (!isAfter(this.now, mark)) return;
    const { log } = this;
    log.length = mark.actions;
    if (mark.actions > 0) log.push({ action: log.pop()!.action, end: mark.steps });
    yield* this.replaceProcess();
  }

  /** Gives a way back to the present, even after a rewind. */
  save(): () => Slices<void> {
    const [log, changes] = [[...this.log], this.changes];
    return function* (this: History) {
      if (this.changes === changes) return;
      this.log = [...log];
      yield* this.replaceProcess();
    }.bind(this);
  }

  /** Returns the second machine. */
  *review({ attention, see, from = 0, isDone, observers = [] }: Review): Slices<Machine> {
    const { machine } = this.debuggee.start({ args: this.args, checked: false, observers });
    const pausesBefore = (warp: MachineWarp): boolean => {
      see?.(warp);
      return false;
    };
    for (const pause of this.replay(machine, from, { attention, pausesBefore })) {
      if (isDone?.()) break;
      yield pause;
    }
    return machine;
  }

  private startProcess(): Process {
    const [writes, blocks] = [new RecentWrites(), new StartedBlocks()];
    const journal: Journal = new Journal(this.symbols, () => started.machine);
    const started = this.debuggee.start({ args: this.args, checked: true, observers: [writes, blocks, journal] });
    return { ...started, writes, blocks, journal };
  }

  private *replaceProcess(): Slices<void> {
    const from = Math.max((this.log.at(-1)?.end ?? 0) - WATCHED_STEPS, 0);
    this.changes++;
    this.process = this.startProcess();
    const { machine } = this;
    const attention: Attention = from === 0 ? EVERYTHING : { ...NOTHING, hostCode: () => machine.instructions >= from };
    yield* this.replay(machine, 0, this.journalling({ ...NEVER_PAUSES, attention }));
  }

  private journalling(watcher: Watcher): Watcher {
    const { lookout } = this.process.journal;
    const pausesBefore = (warp: MachineWarp): boolean => {
      if (watcher.pausesBefore(warp)) return true;
      lookout.see(warp);
      return false;
    };
    return { attention: watcher.attention, pausesBefore };
  }

  /** At full speed for the first `from` steps, and then under the watcher. */
  private *replay(machine: Machine, from: number, watcher: Watcher): Slices<void> {
    let pauseAt = SLICE_STEPS;
    function* applyUpTo(action: Action, instructions: number, watching?: Watcher): Slices<void> {
      for (;;) {
        apply(machine, action, { instructions, pauseAt }, watching);
        if (machine.steps < pauseAt) return;
        pauseAt = machine.steps + SLICE_STEPS;
        yield;
        // The scheduler may still have work that takes no instruction, such as a copy.
        if (action.kind !== "schedule" && machine.instructions >= instructions) return;
      }
    }
    for (const { action, end } of this.log) {
      if (machine.instructions < from && from < end) yield* applyUpTo(action, from);
      yield* applyUpTo(action, end, end > from ? watcher : undefined);
    }
  }
}
