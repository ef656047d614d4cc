import type { IrFunction, KernelParameter } from "../ir/program.ts";
import { MachineBlock } from "./block.ts";
import type { CompiledLaunch } from "./compiled/device/compiled-launch.ts";
import { LaunchCounts } from "./counting/counts.ts";
import type { Frame } from "./frame.ts";
import { markPlace, writeMarks } from "./memory/marks.ts";
import type { Routine } from "./routine.ts";
import { Halt, refusal, type KernelKill } from "./halt.ts";
import { clusterAround } from "./intrinsics/clusters.ts";
import { RACECHECKED_LAUNCH_LIMIT, RESIDENT_LIMIT } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { bytesOf } from "./memory/allocation.ts";
import { machineTexts } from "./messages.ts";
import { type StagedBytes, type LaunchRequest } from "./native.ts";
import type { DeviceFault } from "./observer.ts";
import type { StackPosition } from "./positions.ts";
import type { TurnEnd } from "./queue.ts";
import { type BlockOrder, IN_ORDER, type Schedule } from "./schedule.ts";
import { type KernelTime, kernelTimeOf } from "./timing/kernel-time.ts";
import { LaunchSample } from "./timing/sample.ts";
import { ChosenTurns } from "./turns.ts";
import {
  coordinates,
  spellingAt,
  WARP_SIZE,
  type Allocation,
  type Dim3,
  type Launch,
  type Position,
  type Task,
} from "./views.ts";
import { ANYWHERE, GLOBALS, parameterOrigin } from "./write-reach.ts";

const INTERLEAVED_BLOCKS = 32;
/** Interleaved blocks are interpreted, so long ones stop being interleaved sooner. */
const INTERLEAVED_STEPS = 1 << 16;
/** A kernel whose polling has changed nothing for this many rounds lets another kernel run. */
const IDLE_ROUNDS = 16;

function scalarWords({ layout }: KernelParameter, bytes: Uint8Array): [low: number, high: number | undefined] {
  const padded = [0, 0];
  for (let at = 0; at < bytes.length && at < 8; at++) padded[at >> 2] |= bytes[at] << (8 * at);
  if (layout.size === 8) return [padded[0], padded[1]];
  const spareBits = layout.kind === "signed" ? 32 - 8 * layout.size : 0;
  return [(padded[0] << spareBits) >> spareBits, undefined];
}

/** Shared by all launches with one shape of block, because observers keep launches and there may be very many. */
const knownCoordinates = new Map<string, readonly Int32Array[]>();

function threadCoordinatesOf(blockDim: Dim3): readonly Int32Array[] {
  const key = `${blockDim.x} ${blockDim.y} ${blockDim.z}`;
  if (!knownCoordinates.has(key)) {
    const length = blockDim.x * blockDim.y * blockDim.z;
    const threads = Array.from({ length }, (_, thread) => coordinates(thread, blockDim));
    knownCoordinates.set(
      key,
      (["x", "y", "z"] as const).map((axis) => Int32Array.from(threads, (at) => at[axis])),
    );
  }
  return knownCoordinates.get(key)!;
}

/** A kernel under way. Its blocks are made as they are needed, and take turns. */
export class MachineLaunch implements Launch {
  readonly index: number;
  readonly task: Task;
  readonly kernel: IrFunction;
  readonly name: string;
  readonly gridDim: Dim3;
  readonly blockDim: Dim3;
  readonly clusterDim: Dim3 | undefined;
  readonly blockCount: number;
  readonly threadsPerBlock: number;
  readonly dynamicSharedBytes: number;
  readonly counts: LaunchCounts | undefined;
  /** Present until it ends, if the machine is sampling. */
  sample: LaunchSample | undefined;
  readonly hasBorrowedSample: boolean;
  time: KernelTime | undefined = undefined;
  /** What the device's clock reads when a block starts. */
  startCycle = 0;
  /** What each thread has for its stack. */
  stackBytes: number;
  readonly cooperative: boolean;
  readonly routine: Routine;
  /** `threadIdx.x`, `y` and `z`, by thread. */
  readonly threadCoordinates: readonly Int32Array[];
  /** It has a loop that may wait for another thread. */
  readonly mayWait: boolean;
  compiled: CompiledLaunch | undefined = undefined;
  /** Absent once they have been taken. */
  chosenTurns: ChosenTurns | undefined;
  skipsChecks = false;
  blocksDone = 0;
  longestClock = 0;
  readonly resident: MachineBlock[] = [];
  /** Set if the kernel was killed while a debugger ran one of its warps. */
  kill: KernelKill | undefined = undefined;
  /** While memory has this version, none of its blocks can go on. */
  stuckAt: number | undefined = undefined;
  private idle = { rounds: 0, memoryVersion: -1 };
  private readonly machine: Machine;
  readonly scalars: ReturnType<typeof scalarWords>[] = [];
  readonly objects: (StagedBytes & { readonly slot: number })[] = [];
  readonly order: BlockOrder;
  private readonly residentLimit: number;
  /** Blocks that a debugger, a chosen turn or their cluster started before their turn, by index. */
  private readonly startedEarly = new Set<number>();
  private turn = 0;
  /** No block has got anywhere in this round. */
  private allWaiting = true;
  private readonly firstStep: number;
  /** The count of instructions when it last gave way, and the steps that others have taken at such times. */
  private gaveWayAt: number | undefined = undefined;
  private stepsOfOthers = 0;
  private leastCycles = 0;

  constructor(machine: Machine, index: number, task: Task, request: LaunchRequest) {
    const { kernel, gridDim, blockDim } = request;
    if (index >= RACECHECKED_LAUNCH_LIMIT && machine.tier.raceFinder) {
      const message = machineTexts.message("tooManyLaunches", { most: RACECHECKED_LAUNCH_LIMIT });
      throw refusal("limit", message, task.queuedAt.user.instruction.range);
    }
    this.machine = machine;
    this.index = index;
    this.task = task;
    this.kernel = kernel;
    this.name = (kernel.range.library && spellingAt(task.queuedAt)?.callee) || kernel.name;
    this.gridDim = gridDim;
    this.blockDim = blockDim;
    this.clusterDim = request.clusterDim;
    this.blockCount = gridDim.x * gridDim.y * gridDim.z;
    this.threadsPerBlock = blockDim.x * blockDim.y * blockDim.z;
    this.dynamicSharedBytes = request.dynamicSharedBytes;
    this.counts = machine.isCounting ? new LaunchCounts() : undefined;
    this.stackBytes = request.stackBytes;
    machine.deviceStack.launchedKernels.add(kernel);
    this.cooperative = request.cooperative ?? false;
    this.routine = machine.routines.get(machine.program.functions.indexOf(kernel));
    this.mayWait = machine.waitingLoops.mayWait(this.routine.source);
    this.threadCoordinates = threadCoordinatesOf(blockDim);
    kernel.kernel!.parameters.forEach((parameter, position) => {
      const { bytes, marks } = request.args[position];
      if (parameter.slot === undefined) this.scalars.push(scalarWords(parameter, bytes));
      else this.objects.push({ slot: parameter.slot, bytes, marks });
    });
    const borrowed = machine.isSampling ? machine.recentSamples.borrow(kernel, this.key) : undefined;
    this.hasBorrowedSample = borrowed !== undefined;
    this.sample = borrowed ?? (machine.isSampling ? new LaunchSample(gridDim) : undefined);
    this.order = machine.schedule.blockOrder(this.blockCount);
    const fitting = Math.min(RESIDENT_LIMIT.blocks, Math.floor(RESIDENT_LIMIT.threads / this.threadsPerBlock));
    this.residentLimit = this.cooperative ? this.blockCount : fitting;
    this.firstStep = machine.instructions;
    const turns = machine.turns.filter(({ launch }) => launch === index);
    this.chosenTurns = turns.length > 0 ? new ChosenTurns(machine, this, turns) : undefined;
    if (machine.uncheckedKernels.has(kernel)) this.skipChecks();
  }

  /** Compiled code cannot load a byte that is marked as unset, so the arrays that the kernel is given lose their marks. */
  skipChecks(): void {
    this.skipsChecks = true;
    for (const [, id = 0] of this.scalars) {
      const allocation = this.machine.memory.entry(id);
      if (allocation.id === id && allocation.marks && allocation.origin !== "slot") allocation.replaceMarks(undefined);
    }
  }

  /** For the blocks that start from now on. Past the first few, a seed only decides the order of the blocks. */
  get schedule(): Schedule {
    const { schedule, instructions } = this.machine;
    const started = this.blocksDone + this.resident.length;
    const hasTime = started < schedule.residentBlocks || instructions - this.firstStep < INTERLEAVED_STEPS;
    return started < INTERLEAVED_BLOCKS && hasTime ? schedule : IN_ORDER;
  }

  /** The same for a kernel's launches with the same shape and arguments. */
  get key(): string {
    const { gridDim, blockDim, dynamicSharedBytes, scalars, objects } = this;
    const shape = [gridDim, blockDim].flatMap(({ x, y, z }) => [x, y, z]);
    return [shape, dynamicSharedBytes, ...scalars, ...objects.flatMap(({ bytes, marks }) => [bytes, marks])].join(" ");
  }

  /** Every block whose index is a multiple of this is sampled, or none if it is 0. */
  get sampleStride(): number {
    return this.sample && !this.hasBorrowedSample ? this.sample.stride : 0;
  }

  get precedesAllToCome(): boolean {
    if (this.task.parent || this.kernel.kernel!.launchesGrids) return false;
    return this.machine.queue.precedesAllToCome(this.task);
  }

  leavesUnwritten(allocation: Allocation): boolean {
    return !this.mayWrite(allocation) && this.precedesAllToCome;
  }

  mayWrite({ id, space, origin }: Allocation): boolean {
    if (space === "constant") return false;
    const written = this.machine.writeReach.of(this.kernel);
    if (space === "shared" || written === ANYWHERE || (written & GLOBALS && origin === "global")) return true;
    return this.scalars.some(([, high], index) => high === id && written & parameterOrigin(index));
  }

  /** The call stacks of a library's kernel go on into the host code that queued it, where the user's own line is. */
  get outerPosition(): StackPosition | undefined {
    return this.kernel.range.library ? (this.task.queuedAt as StackPosition) : undefined;
  }

  /** For a position in compiled code, which serves all launches of the kernel and so knows no `outerPosition`. */
  place(position: Position): Position {
    const outer = this.outerPosition;
    return outer ? this.machine.positions.under(outer, position) : position;
  }

  passArguments(frame: Frame): void {
    frame.queuedAt = this.outerPosition;
    this.scalars.forEach(([low, high], index) => frame.broadcast(frame.layout.registers[index], low, high));
    for (const { slot, bytes, marks } of this.objects) {
      const allocation = frame.slots[slot];
      const lanes = bytesOf(allocation, 0, (WARP_SIZE - 1) * allocation.laneStride + allocation.size);
      for (let lane = 0; lane < WARP_SIZE; lane++) {
        lanes.set(bytes, lane * allocation.laneStride);
        if (marks !== 0) writeMarks(allocation, markPlace(allocation, lane, 0), bytes.length, marks);
      }
    }
  }

  /** It gives way if all its blocks wait for memory that the host or another task may yet change. */
  advance(): TurnEnd {
    const { resident } = this;
    if (this.gaveWayAt !== undefined) this.stepsOfOthers += this.machine.instructions - this.gaveWayAt;
    this.gaveWayAt = undefined;
    if (this.kill) throw this.kill;
    if (this.chosenTurns?.advance() === false) return "paused";
    this.chosenTurns = undefined;
    while (this.blocksDone < this.blockCount) {
      // Compiled code can take over once the order has passed all blocks that started early.
      if (resident.length === 0) while (this.startedEarly.delete(this.order.next)) this.skipBlocks(1);
      if (resident.length === 0 && this.schedule === IN_ORDER && this.startedEarly.size === 0) {
        const { skipsBlock } = this.machine.hooks;
        while (this.blocksDone < this.blockCount && skipsBlock?.(this, this.order.next)) this.retireCompiled(1, 0);
        if (this.compiled?.advance() === false) return "paused";
      }
      if (this.blocksDone === this.blockCount) break;
      if (resident.length > 0) this.machine.tier.noteInterpreted(this, this.machine.instructions - this.firstStep);
      if (this.turn >= resident.length && !this.beginRound()) {
        this.gaveWayAt = this.machine.instructions;
        return "gave-way";
      }
      const block = resident[this.turn];
      const isAtBarrier = block.state === "at-grid-barrier" || block.state === "at-cluster-barrier";
      const blocked = isAtBarrier || (block.state === "stuck" && !block.mayWake());
      if (!blocked) block.state = block.runRound();
      if (block.state === "paused") return "paused";
      if (block.cluster) this.meetIfAllWait(block.cluster);
      if (block.state === "busy" || block.state === "done") this.allWaiting = false;
      if (block.state === "done") this.retire(block);
      else this.turn++;
    }
    return "done";
  }

  /** Whether some block has not started, and a real GPU would have room for it. */
  get canStartBlock(): boolean {
    return this.resident.length < Math.min(this.residentLimit, this.blockCount - this.blocksDone);
  }

  startNext(): void {
    const { order } = this;
    while (this.startedEarly.delete(order.next)) this.skipBlocks(1);
    this.startWithCluster(order.next);
    this.skipBlocks(1);
  }

  private skipBlocks(count: number): void {
    const { order, blockCount } = this;
    if (order.stride === 1) return void (order.next = (order.next + count) % blockCount);
    for (let left = count; left > 0; left--)
      order.next += order.stride - (order.next + order.stride >= blockCount ? blockCount : 0);
  }

  /** The next `count` blocks have run as compiled code. */
  retireCompiled(count: number, longestClock: number): void {
    this.skipBlocks(count);
    this.blocksDone += count;
    this.longestClock = Math.max(this.longestClock, longestClock);
  }

  /** For a block that has not started. */
  startEarly(index: number): void {
    this.startedEarly.add(index);
    this.startWithCluster(index);
  }

  /** The blocks of a cluster start together. */
  private startWithCluster(index: number): void {
    const { machine, clusterDim, gridDim, resident } = this;
    if (!clusterDim) return void resident.push(new MachineBlock(machine, this, index));
    const indices = clusterAround(coordinates(index, gridDim), clusterDim, gridDim);
    const cluster = indices.map((each) => new MachineBlock(machine, this, each));
    for (const block of cluster) {
      block.cluster = cluster;
      this.startedEarly.add(block.index);
      resident.push(block);
    }
  }

  /** As on the hardware, a cluster's barrier does not wait for a block that has ended. */
  private meetIfAllWait(cluster: readonly MachineBlock[]): void {
    const alive = cluster.filter(({ state }) => state !== "done");
    if (alive.length === 0 || alive.some(({ state }) => state !== "at-cluster-barrier")) return;
    this.machine.hooks.clusterMeet?.(alive);
    for (const block of alive) block.leaveWideBarrier();
  }

  end(fault: DeviceFault | undefined): void {
    for (const block of this.resident.splice(0)) block.end();
    this.compiled?.end();
    // Observers keep launches.
    this.compiled = this.chosenTurns = undefined;
    this.machine.tier.noteEnded(this.kernel, this.machine.instructions - this.firstStep);
    const { sample, longestClock, leastCycles } = this;
    const steps = this.machine.instructions - this.firstStep - this.stepsOfOthers;
    if (sample && !this.hasBorrowedSample) this.machine.recentSamples.keep(this.kernel, this.key, sample);
    this.time = sample && kernelTimeOf(this, sample, { steps, longestClock, leastCycles });
    this.machine.hooks.launchEnd?.(this, fault);
    this.sample = undefined;
    this.counts?.clear();
  }

  private retire(block: MachineBlock): void {
    for (const { clock, idleCycles, stopwatch } of block.warps) {
      this.longestClock = Math.max(this.longestClock, clock);
      this.leastCycles = Math.max(this.leastCycles, idleCycles, stopwatch?.cycles ?? 0);
    }
    if (block.sample) this.sample!.add(block.sample);
    this.resident.splice(this.turn, 1);
    this.blocksDone++;
    block.end();
  }

  /** False if the kernel must give way before the round can get anywhere. */
  private beginRound(): boolean {
    const { resident } = this;
    const before = resident.length;
    // Doubling keeps the cost low where every block waits for the last one.
    const needed = Math.max(this.schedule.residentBlocks, this.allWaiting ? 2 * before : 0);
    const wanted = Math.min(needed, this.residentLimit, this.blockCount - this.blocksDone);
    while (resident.length < wanted) this.startNext();
    const atStandstill = this.allWaiting && resident.length === before;
    this.turn = 0;
    this.allWaiting = true;
    return !atStandstill || this.resolveStandstill();
  }

  /** No block got anywhere in the last round. False if only the host or another task can help. */
  private resolveStandstill(): boolean {
    const { resident } = this;
    const { queue, memory } = this.machine;
    this.stuckAt = undefined;
    if (resident.some((block) => block.state === "waiting" || block.mayWake())) {
      if (this.idle.memoryVersion !== memory.version) this.idle = { rounds: 0, memoryVersion: memory.version };
      return ++this.idle.rounds % IDLE_ROUNDS !== 0 || !queue.couldRunOtherTask();
    }
    const stuck = resident.find((block) => block.state === "stuck");
    if (stuck) {
      if (!queue.mayUnblockKernel()) throw stuck.deadlock();
      this.stuckAt = memory.version;
      return false;
    }
    this.machine.hooks.gridMeet?.(this);
    // A grid barrier counts blocks, so it waits for ever for one that has ended.
    if (this.blocksDone > 0) throw new Halt({ ending: "deadlock", exitCode: null });
    for (const block of resident) block.leaveWideBarrier();
    return true;
  }
}
