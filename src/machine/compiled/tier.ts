// Decides what is compiled, and when. docs/machine.md explains the tier as a whole.
import type { Instruction } from "../../ir/instructions.ts";
import type { Pointer } from "../pointer.ts";
import { findLoops } from "../../ir/flow.ts";
import type { IrFunction } from "../../ir/program.ts";
import type { MachineLaunch } from "../launch.ts";
import type { Machine } from "../machine.ts";
import type { Observer } from "../observer.ts";
import type { Routine } from "../routine.ts";
import { type Allocation, WARP_SIZE } from "../views.ts";
import { GLOBALS } from "../write-reach.ts";
import { CompiledLaunch } from "./device/compiled-launch.ts";
import { Kernels } from "./device/kernels.ts";
import { AccessForms } from "./host/access-forms.ts";
import { HostLoans } from "./host/loans.ts";
import { compileWhenHot } from "./host/regions.ts";
import { type KernelPlan, Rerun } from "./plan.ts";
import { mayCompile, Toolkit } from "./toolkit.ts";

/** The steps after which code is worth compiling. `eager` compiles all kernels and nearly all loops, which is for testing the tier. */
const THRESHOLDS = { adaptive: 60_000, eager: 30, interpreter: Infinity } as const;
/** The steps after which the host's code is worth compiling again, with the checks moved out of its loops. */
const LONG_RUN = 1 << 24;
/** For a guess at a launch's steps before it starts. */
const ASSUMED_ITERATIONS = 16;
const BYTES_PER_STEP = 16;
/** A launch that has been interpreted for this many steps starts again, compiled. */
const STEPS_BEFORE_RERUN = 1 << 18;
/** About how many compiled steps take as long as one step of an interpreted warp. */
const SPEED_UP = { host: 256, device: 32 } as const;

export type Tiering = keyof typeof THRESHOLDS;

/** The hooks that compiled blocks do not call, though a block without a finding would. */
const SKIPPED_HOOKS = [
  "access",
  "fence",
  "blockStart",
  "blockEnd",
  "statement",
  "activeLanes",
  "lanesExit",
  "diverge",
  "barrierBranch",
  "barrierArrive",
  "barrierMeet",
  "warpMeet",
] as const satisfies readonly (keyof Observer)[];

/** Code and loans, made when they are first needed. */
export interface Compilers {
  readonly toolkit: Toolkit;
  readonly hostLoans: HostLoans;
  readonly kernels: Kernels;
}

export class Tier {
  readonly threshold: number;
  readonly longRun: number;
  readonly raceFinder: Observer | undefined;
  readonly findsUnset: boolean;
  readonly accessForms = new AccessForms();
  /** Where each call through a pointer went last. Compiled host code bets that it goes there again. */
  readonly latestCallees = new Map<Instruction, { readonly index: number; readonly pointer: Pointer }>();
  private readonly machine: Machine;
  private readonly observers: readonly Observer[];
  private readonly plan: KernelPlan | undefined;
  /** By kernel, the steps of its launches so far. */
  private readonly heat = new Map<IrFunction, number>();
  private readonly guesses = new Map<IrFunction, number>();
  private made: Compilers | undefined = undefined;

  /** Without a plan nobody can rerun, and only host code is compiled. */
  constructor(machine: Machine, tiering: Tiering, observers: readonly Observer[], plan: KernelPlan | undefined) {
    this.machine = machine;
    this.observers = observers;
    this.raceFinder = observers.find(({ findsRaces }) => findsRaces);
    this.findsUnset = observers.some(({ findsUnset }) => findsUnset);
    this.threshold = THRESHOLDS[tiering];
    this.longRun = tiering === "eager" ? 0 : LONG_RUN;
    const mustSeeAll = (observer: Observer): boolean =>
      !observer.cleanBlocks && SKIPPED_HOOKS.some((hook) => observer[hook]);
    this.plan = this.threshold === Infinity || observers.some(mustSeeAll) ? undefined : plan;
  }

  /** Absent where WebAssembly is. */
  get compilers(): Compilers | undefined {
    if (this.made || !mayCompile()) return this.made;
    const { machine } = this;
    const toolkit = new Toolkit(machine.memory.linear, {
      lend: (id) => machine.queue.running!.compiled!.loans.lend(id),
      splitCells: (loan) => machine.queue.running!.compiled!.loans.splitCellsOfRunningBlock(loan),
      refuseWrite: (loan) => machine.queue.running!.compiled!.loans.refuseWrite(loan),
      lendToHost: (id, writes) => hostLoans.lend(id, writes !== 0),
      growUndoLog: (bytes) => this.made!.kernels.growUndoLog(bytes),
    });
    const mayLendWatched = this.observers.every(({ hostAccess, lend }) => !hostAccess || lend);
    const hostLoans = new HostLoans(machine, toolkit, mayLendWatched, this.plan);
    return (this.made = { toolkit, hostLoans, kernels: new Kernels(machine, toolkit) });
  }

  prepare(routine: Routine): void {
    if (routine.source.side === "host" && this.threshold < Infinity) compileWhenHot(this.machine, routine);
  }

  /** Asked before a launch's first block. */
  compileLaunch(launch: MachineLaunch): CompiledLaunch | undefined {
    const { kernel, blockCount, threadsPerBlock } = launch;
    if (!this.mayCompile(launch)) return undefined;
    // A few threads may well loop over the whole of a large array.
    const largest = Math.max(0, ...launch.scalars.map(([, id = 0]) => this.machine.memory.origin(id)?.size ?? 0));
    const guess = Math.max(
      blockCount * Math.ceil(threadsPerBlock / WARP_SIZE) * this.guessSteps(kernel),
      largest / BYTES_PER_STEP,
    );
    const isHot =
      this.threshold === THRESHOLDS.eager ||
      this.plan!.hot.has(kernel) ||
      (this.heat.get(kernel) ?? 0) + guess >= this.threshold;
    const code = isHot ? this.compilers?.kernels.of(launch, this.isTraced(launch)) : undefined;
    if (isHot) this.plan!.hot.add(kernel);
    return code && CompiledLaunch.begin(this.machine, launch, code, this.made!);
  }

  wantedBlocks(launch: MachineLaunch): readonly number[] | "all" {
    const wanted = this.observers.map((observer) => observer.wantedBlocks?.(launch) ?? []);
    const debugged = this.machine.debug.attention.blocks(launch);
    if (debugged === "all" || wanted.includes("all")) return "all";
    return [...debugged, ...(this.plan!.tooLongToWatch.has(launch.kernel) ? [] : (wanted as number[][]).flat())];
  }

  /** Between the rounds of a launch's interpreted blocks. Starting again must not cost more than it can save. */
  noteInterpreted(launch: MachineLaunch, steps: number): void {
    const { instructions, main } = this.machine;
    const costOfRerun = main.clock / SPEED_UP.host + (instructions - main.clock) / SPEED_UP.device;
    if (steps < STEPS_BEFORE_RERUN + costOfRerun) return;
    const { plan } = this;
    const { kernel, compiled } = launch;
    if (!plan || !this.mayCompile(launch)) return;
    if (compiled) {
      if (this.machine.debug.isAttached) return;
      const wanted = compiled.waitsForWanted && this.wantedBlocks(launch);
      if (wanted === false || wanted.length > 0 || plan.tooLongToWatch.has(kernel)) return;
      plan.tooLongToWatch.add(kernel);
      throw new Rerun();
    }
    if (plan.hot.has(kernel)) return;
    plan.hot.add(kernel);
    if (this.compilers?.kernels.of(launch, this.isTraced(launch))) throw new Rerun();
  }

  noteEnded(kernel: IrFunction, steps: number): void {
    this.heat.set(kernel, (this.heat.get(kernel) ?? 0) + steps);
  }

  rerun(kernel: IrFunction, how: "traced" | "recordsAllReads" | "interpreted"): never {
    const plan = this.plan!;
    plan[how === "traced" && !plan.mayTrace ? "interpreted" : how].add(kernel);
    throw new Rerun();
  }

  /** For a kernel with no fence and no atomic, where no access can put those to other memory in order. */
  rerunTracing(kernel: IrFunction, { id }: Allocation): never {
    const plan = this.plan!;
    if (!plan.mayTrace || plan.partlyTraced.has(kernel)) return this.rerun(kernel, "traced");
    plan.partlyTraced.set(kernel, id);
    throw new Rerun();
  }

  /** Its accesses to that allocation, or else to any. */
  isTraced(launch: MachineLaunch, allocation?: Allocation): boolean {
    const { traced, partlyTraced } = this.plan!;
    const id = partlyTraced.get(launch.kernel);
    if (id !== undefined && (!allocation || allocation.id === id)) return true;
    return traced.has(launch.kernel) || this.tracerOf(launch) !== undefined;
  }

  tracerOf(launch: MachineLaunch): Observer | undefined {
    return this.observers.find((observer) => observer.tracesLaunch?.(launch));
  }

  /** Only where write-reach.ts cannot tell what the kernel writes. */
  mayGuessReadOnly(kernel: IrFunction): boolean {
    return (this.machine.writeReach.of(kernel) & GLOBALS) !== 0 && !this.plan!.recordsAllReads.has(kernel);
  }

  private mayCompile({ kernel, cooperative, clusterDim }: MachineLaunch): boolean {
    const needsInterpreter = cooperative || clusterDim !== undefined || kernel.kernel!.launchesGrids;
    return this.plan !== undefined && !needsInterpreter && !this.plan.interpreted.has(kernel);
  }

  /** Of one warp in one call. */
  private guessSteps(source: IrFunction): number {
    const { guesses } = this;
    if (guesses.has(source)) return guesses.get(source)!;
    guesses.set(source, 0);
    const loops = [...findLoops(source.code)];
    const steps = source.code.map((instruction, index) => {
      const callee =
        instruction.op === "call" && instruction.callee.kind === "function" ? instruction.callee.index : undefined;
      const depth = loops.filter(([start, end]) => start <= index && index < end).length;
      const own = callee === undefined ? 1 : 1 + this.guessSteps(this.machine.program.functions[callee]);
      return own * ASSUMED_ITERATIONS ** Math.min(depth, 2);
    });
    guesses.set(
      source,
      steps.reduce((sum, each) => sum + each, 0),
    );
    return guesses.get(source)!;
  }
}
