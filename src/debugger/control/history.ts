import type { Checks } from "../../checks/index.ts";
import type { Machine } from "../../machine/machine.ts";
import type { Observer } from "../../machine/observer.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import type { Debuggee } from "../debuggee.ts";
import { residentBlock } from "../threads.ts";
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

export function apply(machine: Machine, action: Action, stepsEnd: number): void {
  if (action.kind === "schedule") return machine.run({ instructions: stepsEnd });
  if (action.kind === "write") return action.write(machine);
  machine.debug.intervene(action.kind === "warp" ? stepsEnd : 0, () => {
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
}

/** A run, and the actions that made it. A machine is deterministic, so any earlier moment can be had by replay. */
export class History {
  process: Process;
  private readonly debuggee: Debuggee;
  private readonly args: readonly string[];
  private readonly log: { readonly action: Action; end: number }[] = [];

  constructor(debuggee: Debuggee, args: readonly string[]) {
    this.debuggee = debuggee;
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

  /** Runs until `stepsEnd`, or until the machine's `pausesBefore` returns true. */
  perform(action: Action, stepsEnd: number = this.machine.instructions): void {
    apply(this.machine, action, stepsEnd);
    const latest = this.log.at(-1);
    if (latest && continues(latest.action, action)) latest.end = this.machine.instructions;
    else this.log.push({ action, end: this.machine.instructions });
  }

  /** Replays the run up to the mark, and forgets the actions after it. */
  *rewind(mark: Mark): Slices<void> {
    if (!isAfter(this.now, mark)) return;
    this.log.length = mark.actions;
    if (mark.actions > 0) this.log[mark.actions - 1].end = mark.steps;
    this.process = this.startProcess();
    yield* this.replay(this.machine);
  }

  /** Replays the run so far on a second machine, which it returns. It calls `see` before each instruction. */
  *review(see: (warp: MachineWarp) => void, observers: readonly Observer[] = []): Slices<Machine> {
    const { machine } = this.debuggee.start({ args: this.args, checked: false, observers });
    machine.debug.pausesBefore = (warp) => {
      see(warp);
      return false;
    };
    yield* this.replay(machine);
    return machine;
  }

  private startProcess(): Process {
    const writes = new RecentWrites();
    const blocks = new StartedBlocks();
    return { ...this.debuggee.start({ args: this.args, checked: true, observers: [writes, blocks] }), writes, blocks };
  }

  private *replay(machine: Machine): Slices<void> {
    let sliceEnd = SLICE_STEPS;
    for (const { action, end } of this.log) {
      for (; sliceEnd < end; sliceEnd += SLICE_STEPS) {
        apply(machine, action, sliceEnd);
        yield;
      }
      apply(machine, action, end);
    }
  }
}
