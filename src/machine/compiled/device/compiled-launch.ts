// Runs the blocks of a launch as compiled code, each as a whole or not at all. A block that does anything unusual, such
// as a call of printf or whatever might be a finding, is taken back and left to the interpreter.
import { effectsOf } from "../../../ir/builtins.ts";
import { QUIET_STEPS } from "../../block.ts";
import type { MachineLaunch } from "../../launch.ts";
import type { Machine } from "../../machine.ts";
import type { Storage } from "../../memory/linear-memory.ts";
import type { Loan } from "../../observer.ts";
import { POLLS_PER_TURN } from "../../spin.ts";
import { type Position, WARP_SIZE } from "../../views.ts";
import * as layout from "../runtime/layout.ts";
import type { Compilers } from "../tier.ts";
import { GivenUp, type Toolkit } from "../toolkit.ts";
import { Counters, roomForCounters } from "./counters.ts";
import { argumentPlaces } from "./flatten.ts";
import { InterpretedBlocks } from "./interpreted-blocks.ts";
import type { CompiledKernel, Kernels } from "./kernels.ts";
import { Loans } from "./loans.ts";
import type { IdleLaunch } from "./repeats.ts";
import { Sampler } from "./sampling.ts";
import { TraceReader } from "./trace.ts";

/** About a millisecond's worth. The clock is looked at in between. */
const STEPS_AT_A_TIME = 1 << 18;
const BLOCKS_AT_A_TIME = 1 << 12;
/** To stop at a limit's very step, a block is interpreted up to there. One that is longer than this stops a little late. */
const LONGEST_EXACT_STOP = 1 << 22;
const GIVEN_UP = -1;

export class CompiledLaunch {
  readonly loans: Loans;
  readonly interpreted: InterpretedBlocks;
  /** The launch's first block is being interpreted only because an observer wanted to see it. */
  waitsForWanted = false;
  private readonly machine: Machine;
  private readonly launch: MachineLaunch;
  private readonly kernel: CompiledKernel;
  private readonly toolkit: Toolkit;
  private readonly kernels: Kernels;
  /** The shared variables and the counters. */
  private readonly storage: Storage | undefined;
  private frames: Storage | undefined = undefined;
  private readonly trace: TraceReader | undefined;
  private readonly counters: Counters | undefined;
  /** No block is compiled until this many of the launch's have started. */
  private resumeAt = 0;
  /** How many blocks go to the interpreter after the next one that is given up. It doubles while that keeps happening. */
  private penalty = 1;
  private isInBlock = false;
  private skipsChecks = false;
  /** Of the compiled blocks so far. */
  private readonly totals = { blocks: 0, steps: 0, longestClock: 0 };

  /** Absent if the linear memory has no room. */
  static begin(
    machine: Machine,
    launch: MachineLaunch,
    kernel: CompiledKernel,
    compilers: Compilers,
  ): CompiledLaunch | undefined {
    const compiled = new CompiledLaunch(machine, launch, kernel, compilers);
    return compiled.storage && compiled.useBuild() ? compiled : undefined;
  }

  private constructor(machine: Machine, launch: MachineLaunch, kernel: CompiledKernel, compilers: Compilers) {
    const { toolkit, kernels } = compilers;
    const { runtime } = toolkit;
    const { raceFinder } = machine.tier;
    const { threadsPerBlock, blockCount, blockDim, gridDim } = launch;
    this.machine = machine;
    this.launch = launch;
    this.kernel = kernel;
    this.toolkit = toolkit;
    this.kernels = kernels;
    this.loans = new Loans(machine, launch, compilers, kernel.shared);
    this.interpreted = new InterpretedBlocks(toolkit, this.loans);
    const { counting } = kernel;
    const countersStart = this.loans.sharedBytes;
    this.storage = toolkit.linear.createHere(countersStart + (counting ? roomForCounters(counting) : 0));
    if (!this.storage) return;
    this.counters = counting && new Counters(toolkit, counting, launch, this.storage.address + countersStart);
    toolkit.sampler =
      kernel.sampling && new Sampler(toolkit, kernel.sampling, launch.sample!, this.loans, machine.memory);
    runtime.sampleEvery(launch.sampleStride);
    this.loans.placeShared(this.storage.address);
    toolkit.words.set(
      [blockDim, gridDim].flatMap(({ x, y, z }) => [x, y, z]),
      layout.BLOCK_DIM / 4,
    );
    toolkit.words[layout.LAUNCH_NUMBER / 4] = launch.index + 1;
    toolkit.bytes.fill(0, layout.REACHED, layout.REACHED + kernel.notedPlaces.length);
    kernels.useThreadCoordinates(launch.threadCoordinates);
    this.passArguments();
    runtime.beginLaunch(threadsPerBlock, kernel.shared.length);
    runtime.limitWaiting(QUIET_STEPS, POLLS_PER_TURN);
    runtime.setSharedChecks(Number(raceFinder !== undefined), Number(machine.tier.findsUnset));
    runtime.provideTrace(0, 0);
    const tracer = raceFinder ?? machine.tier.tracerOf(launch);
    if (kernel.sites && tracer) this.trace = new TraceReader(launch, kernel.sites, this.loans, tracer);
    if (this.trace) runtime.provideTrace(kernels.trace!.address, kernels.trace!.size);
    if (!runtime.beginOwnersOfLaunch(threadsPerBlock, blockCount))
      for (const allocation of kernels.owners.keys()) kernels.dropOwners(allocation);
  }

  /** False if the linear memory has no room for the warps' frames. */
  private useBuild(): boolean {
    const { linear, runtime, table } = this.toolkit;
    const { run, frameBytes, variant } = this.kernel.build;
    const frames = linear.createHere(Math.ceil(this.launch.threadsPerBlock / WARP_SIZE) * frameBytes);
    if (!frames) return false;
    this.frames?.release();
    this.frames = frames;
    table.set(1, run);
    runtime.placeWarps(frames.address, frameBytes);
    runtime.useRows(variant.row);
    return true;
  }

  private assumeLess(): boolean {
    const ramps = this.kernel.build.variant.ramps === "bold" ? "careful" : "none";
    return this.kernels.rebuild(this.kernel, { ramps }) && this.useBuild();
  }

  /** What made blocks give up is no longer checked, so the next one is compiled again. */
  private liftPenalty(): void {
    this.resumeAt = 0;
    this.penalty = 1;
  }

  private skipChecks(): void {
    const { kernel } = this;
    this.skipsChecks = true;
    this.isInBlock = false;
    this.liftPenalty();
    this.machine.fuel.tentativeSteps = 0;
    this.loans.forgetIndex();
    this.toolkit.runtime.setSharedChecks(0, 0);
    if (this.machine.tier.raceFinder) this.loans.ignoreRaces();
    if (kernel.build.variant.findsUnset && this.kernels.rebuild(kernel, { findsUnset: false })) this.useBuild();
  }

  private leaveOutDroppedChecks(): void {
    const { kernel } = this;
    if (this.isInBlock || kernel.build.droppedChecks === this.machine.failedChecks.dropped.size) return;
    this.liftPenalty();
    if (this.kernels.rebuild(kernel, {})) this.useBuild();
  }

  private passArguments(): void {
    const { launch, toolkit } = this;
    const places = argumentPlaces(launch.kernel);
    let [scalar, object] = [0, 0];
    launch.kernel.kernel!.parameters.forEach(({ slot }, index) => {
      const place = layout.ARGUMENTS + places[index];
      if (slot === undefined) {
        const [low, high = 0] = launch.scalars[scalar++];
        return toolkit.words.set([low, high], place / 4);
      }
      const { bytes, marks } = launch.objects[object++];
      const marksPlace = place + layout.ARGUMENT_BYTES;
      toolkit.bytes.set(bytes, place);
      if (typeof marks === "number") toolkit.bytes.fill(marks, marksPlace, marksPlace + bytes.length);
      else toolkit.bytes.set(marks, marksPlace);
    });
  }

  /** Where a block stands that has been paused. */
  get pausedAt(): Position | undefined {
    if (!this.isInBlock) return undefined;
    const { toolkit } = this;
    const start = this.kernel.build.starts[toolkit.get(toolkit.runtime.latestWarp.value + layout.WARP_RESUME)];
    return start && this.launch.place(start());
  }

  /** For when no block is under way in the interpreter. Runs blocks until the next is the interpreter's. False if the fuel is spent first. */
  advance(): boolean {
    const { machine, launch, toolkit } = this;
    const { runtime } = toolkit;
    const wanted = machine.tier.wantedBlocks(launch);
    this.waitsForWanted = launch.blocksDone === 0 && (wanted === "all" || wanted.includes(launch.order.next));
    if (launch.skipsChecks !== this.skipsChecks) this.skipChecks();
    this.leaveOutDroppedChecks();
    if (launch.blocksDone < this.resumeAt) return true;
    if (launch.blocksDone === 0 && !this.isInBlock && wanted.length === 0 && this.repeatIdleLaunch()) return true;
    this.loans.forgetIndex();
    for (let count; (count = this.blocksBefore(wanted)) > 0;) {
      if (!this.isInBlock && !runtime.hasOwnersLeft()) break;
      if (machine.fuel.isSpent()) return false;
      const { steps, instructions } = machine.fuel.room;
      let [ending, reason] = [GIVEN_UP, layout.UNUSUAL];
      try {
        const { next, stride } = launch.order;
        ending = runtime.runBlocks(
          next,
          stride,
          launch.blockCount,
          count,
          STEPS_AT_A_TIME,
          Math.min(steps, instructions),
        );
      } catch (thrown) {
        if (!(thrown instanceof GivenUp)) throw thrown;
        reason = thrown.reason;
      }
      this.complete();
      if (launch.skipsChecks !== this.skipsChecks) {
        // The trace has shown one error too many.
        if (ending !== layout.ALL_DONE) this.takeBack();
        this.skipChecks();
        continue;
      }
      const stepsOfBlock = runtime.stepsOfBlock.value;
      const stopsLate = ending === layout.AT_STEP_LIMIT && stepsOfBlock > LONGEST_EXACT_STOP && steps < instructions;
      this.isInBlock = ending === layout.PAUSED || stopsLate;
      machine.fuel.tentativeSteps = this.isInBlock ? stepsOfBlock : 0;
      if (this.isInBlock || ending === layout.ALL_DONE) continue;
      this.takeBack();
      const isRebuilt = reason === layout.WRONGLY_ASSUMED && this.assumeLess();
      const hasMoreRoom = reason === layout.TRACE_FULL && this.kernels.growTrace();
      if (reason === layout.TRY_AGAIN || isRebuilt || hasMoreRoom) {
        runtime.retryBlock();
        continue;
      }
      this.resumeAt = launch.blocksDone + this.penalty;
      this.penalty *= 2;
      return true;
    }
    if (this.isInBlock) this.takeBack();
    return true;
  }

  private blocksBefore(wanted: readonly number[] | "all"): number {
    if (wanted === "all") return 0;
    const { blockCount, blocksDone, order } = this.launch;
    const most = Math.min(blockCount - blocksDone, BLOCKS_AT_A_TIME);
    if (wanted.length === 0) return most;
    let count = 0;
    for (let index = order.next; count < most && !wanted.includes(index); index = (index + order.stride) % blockCount)
      count++;
    return count;
  }

  /** Counts the blocks that the runtime has just run to their end, and tells the observers. */
  private complete(): void {
    const { launch, toolkit, machine, totals, loans } = this;
    const { blocksDone, stepsDone, longestClock, changesMemory } = toolkit.runtime;
    if (blocksDone.value === 0) return;
    this.penalty = 1;
    this.interpreted.firstOwnerOfNext = undefined;
    totals.blocks += blocksDone.value;
    totals.steps += stepsDone.value;
    totals.longestClock = Math.max(totals.longestClock, longestClock.value);
    if (changesMemory.value) machine.memory.version++;
    const reached = this.kernel.notedPlaces
      .filter((_, index) => toolkit.bytes[layout.REACHED + index] !== 0)
      .map((place) => launch.place(place()));
    this.readTrace();
    this.counters?.handOver();
    loans.readBack();
    this.retire(blocksDone.value, { steps: stepsDone.value, longestClock: longestClock.value, reached });
    if (totals.blocks === launch.blockCount && !changesMemory.value && !this.trace)
      this.kernel.idleLaunches.add(launch, machine.memory.version, {
        ...totals,
        reached,
        allocations: [...loans.all.keys()],
      });
  }

  private retire(count: number, { steps, longestClock, reached }: Omit<IdleLaunch, "allocations">): void {
    const { launch, machine } = this;
    const { next: first, stride } = launch.order;
    machine.fuel.countInstructions(steps);
    launch.retireCompiled(count, longestClock);
    machine.hooks.cleanBlocks?.({ launch, first, stride, count, reached });
  }

  /** True if it has done the whole launch. Nothing outside the launch may race with it, since its ranges stay empty. */
  private repeatIdleLaunch(): boolean {
    const { launch, machine, loans } = this;
    const idle = this.kernel.idleLaunches.find(launch, machine.memory.version);
    if (!idle || idle.steps > machine.fuel.instructionsLeft) return false;
    const standsAlone = ({ isRefused, races }: Loan): boolean =>
      !isRefused && (races === "none" || races === "excluded if written");
    if (!idle.allocations.every((allocation) => allocation.live && standsAlone(loans.of(allocation)))) return false;
    for (const [position, counts] of idle.counts ?? []) launch.counts!.set(position, counts);
    if (!launch.hasBorrowedSample) launch.sample = idle.sample;
    this.retire(launch.blockCount, idle);
    return true;
  }

  private readTrace(): void {
    if (!this.trace) return;
    const { runtime, bytes } = this.toolkit;
    const { address, size } = this.kernels.trace!;
    this.trace.read(new DataView(bytes.buffer, address, (runtime.traceEnd.value >>> 0) - address));
    runtime.provideTrace(address, size);
  }

  private takeBack(): void {
    const { runtime } = this.toolkit;
    if (!runtime.undo()) this.machine.tier.rerun(this.launch.kernel, "interpreted");
    runtime.leaveBlock();
    this.counters?.dropRunningBlock();
    this.toolkit.sampler?.dropBlock();
    this.isInBlock = false;
    this.machine.fuel.tentativeSteps = 0;
    this.interpreted.firstOwnerOfNext ??= runtime.firstOwnerOfBlock();
    this.loans.forgetIndex();
  }

  /** After the interpreter has run a warp. Racecheck knows too little of the blocks that have been compiled, or will be. */
  enterInterpretedAccesses(): void {
    const { tier } = this.machine;
    const { notedPlaces } = this.kernel;
    const contested = this.interpreted.enter();
    if (!contested) return;
    const isBarrier = ({ instruction }: Position): boolean =>
      instruction.op === "builtin" && ["block", "warp"].includes(effectsOf(instruction.name).orders ?? "");
    if (notedPlaces.every((place) => isBarrier(place()))) tier.rerunTracing(this.launch.kernel, contested);
    tier.rerun(this.launch.kernel, "traced");
  }

  end(): void {
    this.loans.readBack();
    this.storage!.release();
    this.frames!.release();
  }
}
