/**
 * Runs queued work while the host is held. The schedule picks each task from those whose streams let them start.
 *
 * A task normally runs to its end. A callback or a kernel that waits for someone else to change memory gives way
 * instead: other tasks run, then the host if it was only polling, and then that task gets another turn.
 */
import type { SourceRange } from "../ir/source.ts";
import { RunningCallback } from "./callbacks.ts";
import { GridFamily, type WaitingGrid } from "./child-grids.ts";
import { KernelKill } from "./halt.ts";
import { MachineLaunch } from "./launch.ts";
import { type LibraryTask, runLibraryTask } from "./library-work.ts";
import type { Machine } from "./machine.ts";
import type { MachineAllocation } from "./memory/allocation.ts";
import type {
  CallbackRequest,
  ChildStream,
  KeptWork,
  NativeCall,
  LaunchRequest,
  Transfers,
  WorkQueue,
} from "./native.ts";
import type { DeviceFault } from "./observer.ts";
import { transfersOf } from "./queued-transfers.ts";
import { StreamOrder, type Past, QueuedTask } from "./stream-order.ts";
import { CYCLES_PER_NANOSECOND, HOST, TASK } from "./timing/constants.ts";
import { Demand, Engines } from "./timing/engines.ts";
import type { Allocation, DeviceWarp, GraphLaunch, Position, Stream, Task } from "./views.ts";

/** A stuck kernel gives way to a polling host this often, with no change to memory, before it counts as deadlocked. */
const MOST_FRUITLESS_POLLS = 1000;
/** With more bytes than this waiting to be freed, queued work runs, so that a loop does not use up the memory. */
const MOST_UNFREED_BYTES = 64 << 20;

/** `paused` is for lack of fuel. */
export type TurnEnd = "done" | "gave-way" | "paused";

/** What the host is held for. */
export interface Goal {
  isReached(): boolean;
  /** The host also goes on when all the work that could run has given way. */
  readonly onlyPolls: boolean;
}

type Job =
  | { readonly kind: "launch"; readonly request: LaunchRequest; readonly index: number }
  | { readonly kind: "copy" | "memset"; readonly run: (transfers: Transfers) => void }
  | { readonly kind: "library"; readonly run: LibraryTask }
  | { readonly kind: "callback"; readonly request: CallbackRequest }
  | { readonly kind: "marker" };

interface Entry {
  readonly task: QueuedTask;
  readonly job: Job;
  readonly demand: Demand;
  started: boolean;
  /** In this round, and in any. */
  gaveWay: boolean;
  hasWaited?: boolean;
  /** Of a launch that has started. */
  grids?: GridFamily;
}

export class MachineQueue implements WorkQueue {
  readonly defaultStream: Stream = { id: 0, nonBlocking: false };
  readonly order = new StreamOrder();
  fault: DeviceFault | undefined = undefined;
  /** The kernel that ran last, until it ends. Others may have started before it, and be waiting. */
  running: MachineLaunch | undefined = undefined;
  /** The one that has started and not ended. */
  callback: RunningCallback | undefined = undefined;
  /** What the host is held for, and will have synchronised with before it goes on. */
  awaiting: Task | "device" | undefined = undefined;
  private readonly machine: Machine;
  /** The tasks that are not done, in the order of queueing. */
  private pending: Entry[] = [];
  /** The task whose turn it is. */
  private current: Entry | undefined = undefined;
  /** The rest of the current task, if that is a library's. */
  private libraryWork: Iterator<void> | undefined = undefined;
  private hostOnlyPolls = false;
  private fruitlessPolls = { count: 0, memoryVersion: -1 };
  /** Memory that the program has freed, and that tasks up to `lastTaskId` may still use. Oldest first. */
  private readonly unfreed: { readonly allocation: MachineAllocation; readonly lastTaskId: number }[] = [];
  private unfreedBytes = 0;
  private readonly diverted = new Map<Stream, (work: KeptWork) => void>();
  private launches = 0;
  private readonly engines = new Engines();

  constructor(machine: Machine) {
    this.machine = machine;
  }

  get backlog(): number {
    return this.pending.length;
  }

  get reordersStreams(): boolean {
    return this.machine.schedule.reordersStreams;
  }

  /** Some task has started and not ended, such as a kernel that waits for the host. */
  get hasUnfinishedTask(): boolean {
    return this.pending.some(({ started }) => started);
  }

  /** The callback, if it is its turn. */
  get activeCallback(): RunningCallback | undefined {
    return this.current?.job.kind === "callback" ? this.callback : undefined;
  }

  /** Some task has not run, and need not come after what host code is doing now. */
  get hasUnorderedWork(): boolean {
    return this.activeCallback ? this.couldOverlap(this.activeCallback.task) : this.backlog > 0;
  }

  createStream(nonBlocking: boolean): Stream {
    return this.order.createStream(nonBlocking);
  }

  launch(stream: Stream, request: LaunchRequest): Task {
    return this.add(stream, { kind: "launch", request, index: this.launches });
  }

  launchChild({ warp, lane }: Pick<NativeCall, "warp" | "lane">, stream: ChildStream, request: LaunchRequest): void {
    // A debugger can run a warp of the kernel while it is another task's turn.
    const { grids } = this.pending.find((entry) => entry.grids?.launch === warp.block!.launch)!;
    const child = grids!.addChild(stream, request, this.launches++, warp.position());
    this.machine.fuel.countChildLaunch();
    this.machine.hooks.childLaunch?.(warp as DeviceWarp, lane, child);
  }

  enqueue(stream: Stream, kind: "copy" | "memset", run: (transfers: Transfers) => void): Task {
    return this.add(stream, { kind, run });
  }

  enqueueLibrary(stream: Stream, run: LibraryTask): Task {
    return this.add(stream, { kind: "library", run });
  }

  enqueueCallback(stream: Stream, request: CallbackRequest): Task {
    return this.add(stream, { kind: "callback", request });
  }

  mark(stream: Stream, after?: Task): Task {
    const marker = this.add(stream, { kind: "marker" });
    if (after) marker.waitFor(after as QueuedTask);
    return marker;
  }

  divert(stream: Stream, keep: ((work: KeptWork) => void) | undefined): void {
    if (keep) this.diverted.set(stream, keep);
    else this.diverted.delete(stream);
  }

  freeAfterQueuedWork(freed: Allocation, at: SourceRange): void {
    const allocation = freed as MachineAllocation;
    allocation.freedAt = at;
    this.unfreed.push({ allocation, lastTaskId: this.order.lastTaskId });
    this.unfreedBytes += allocation.size;
    this.freeUnused();
    if (this.unfreedBytes > MOST_UNFREED_BYTES) this.machine.letQueueRun(0);
  }

  clearFault(): void {
    this.fault = undefined;
  }

  /** The host has waited for work that is now done. */
  synchronise(until: Task | "device"): void {
    const { machine, order } = this;
    const tasks = until === "device" ? [...order.latest.values()] : [until as QueuedTask];
    this.awaiting = undefined;
    for (const { endTime } of tasks) machine.clock.passUntil(endTime + HOST.wakeUp);
    order.hostFollows(tasks);
    machine.callbacks.forgetFinished();
  }

  /** The running callback has seen a flag that was set after `past`. So it follows `past`, as does all that waits for it. */
  passOn(callback: Task, past: Past): void {
    for (const { task } of this.pending) if (task.isAfter(callback)) task.follow(past);
  }

  /** Whether a real GPU could be doing other queued work beside `task`. */
  couldOverlap(task: Task): boolean {
    return this.pending.some((other) => other.task.kind !== "marker" && !other.task.isAfter(task));
  }

  /** Whether all that has not yet run, and all that the host will go on to do, comes after the running `task`. */
  precedesAllToCome(task: Task): boolean {
    if (this.order.threads.length > 1) return false;
    return (this.awaiting === "device" || this.awaiting?.isAfter(task) === true) && !this.couldOverlap(task);
  }

  /** Whether some task besides the current one could get anywhere now. */
  couldRunOtherTask(): boolean {
    const { version } = this.machine.memory;
    return this.pending.some(
      (entry) => entry !== this.current && this.canRun(entry) && entry.grids?.launch?.stuckAt !== version,
    );
  }

  /** The run ends where it stands. */
  endLaunches(): void {
    for (const { grids } of this.pending) grids?.launch?.end(undefined);
  }

  /** Asked by a kernel that is stuck: whether another task or the host may yet change the memory that it waits for. */
  mayUnblockKernel(): boolean {
    if (this.couldRunOtherTask()) return true;
    const memoryVersion = this.machine.memory.version;
    if (this.fruitlessPolls.memoryVersion !== memoryVersion) this.fruitlessPolls = { count: 0, memoryVersion };
    return this.hostOnlyPolls && this.fruitlessPolls.count++ < MOST_FRUITLESS_POLLS;
  }

  /** The program ends, and with it the thread that runs callbacks. What waits for a callback never runs either. */
  dropCallbacks(): void {
    const dropped: Task[] = [];
    for (const { task, job } of this.pending) {
      if (job.kind !== "callback") continue;
      dropped.push(task);
      if (task.awaited || this.activeCallback || this.fault) continue;
      const report = { kind: "lost-callback", task, name: job.request.function.name } as const;
      this.machine.hooks.report?.(report, this.machine.main, 0);
    }
    this.pending = this.pending.filter(({ task }) => !dropped.some((callback) => task.isAfter(callback)));
    this.current = this.callback = undefined;
    this.freeUnused();
  }

  /** Runs tasks until the host may go on. False when the fuel is spent first. */
  advance(goal: Goal): boolean {
    this.hostOnlyPolls = goal.onlyPolls;
    while (this.current || !goal.isReached()) {
      if (this.machine.fuel.isSpent()) return false;
      const entry = (this.current ??= this.pickNext());
      if (!entry) {
        this.beginRound();
        if (goal.onlyPolls) return true;
        continue;
      }
      const end = this.runTurn(entry);
      if (end === "paused") return false;
      this.current = undefined;
      if (end === "done") this.retire(entry);
      else entry.gaveWay = entry.hasWaited = true;
    }
    if (this.running || this.callback) this.beginRound();
    return true;
  }

  private add(stream: Stream, job: Job): QueuedTask {
    const queuedAt = this.machine.threads.current.warp.position();
    const keep = this.diverted.get(stream);
    if (!keep) return this.append(stream, job, queuedAt);
    const launch = job.kind === "launch" ? job.request : undefined;
    keep({ kind: job.kind, launch, queue: (later, graphLaunch) => this.append(later, job, queuedAt, graphLaunch) });
    return Object.assign(new QueuedTask(0, job.kind, stream, queuedAt, this.order), { done: true });
  }

  private append(stream: Stream, given: Job, queuedAt: Position, graphLaunch?: GraphLaunch): QueuedTask {
    const { machine, order } = this;
    const job = given.kind === "launch" ? { ...given, index: this.launches++ } : given;
    const task = order.append(stream, job.kind, queuedAt);
    task.graphLaunch = graphLaunch;
    if (!graphLaunch) machine.clock.pass(HOST.queueing[job.kind]);
    task.endTime = Math.max(task.endTime, machine.clock.time);
    this.pending.push({ task, job, demand: new Demand(), started: false, gaveWay: false });
    if (job.kind === "callback") machine.callbacks.noteQueued(task);
    return task;
  }

  private canRun({ task, started }: Entry): boolean {
    if (started) return true;
    const isTaken = task.kind === "callback" && this.callback;
    return !isTaken && task.waitsFor.every(({ done }) => done);
  }

  private pickNext(): Entry | undefined {
    return this.machine.schedule.nextTask(this.pending, (entry) => !entry.gaveWay && this.canRun(entry));
  }

  private beginRound(): void {
    for (const entry of this.pending) entry.gaveWay = false;
  }

  private runTurn(entry: Entry): TurnEnd {
    const { job } = entry;
    if (!entry.started) this.start(entry);
    entry.started = true;
    if (entry.grids) return this.runGrids(entry.grids, entry.demand);
    if (job.kind === "callback" && this.callback) return this.runCallback(this.callback, entry.demand);
    if (job.kind === "library" && this.libraryWork) return this.runLibrary(this.libraryWork);
    return "done";
  }

  private start(entry: Entry): void {
    const { task, job, demand } = entry;
    const { machine, fault } = this;
    for (const { endTime } of task.waitsFor) task.endTime = Math.max(task.endTime, endTime);
    if (job.kind !== "launch") machine.recentSamples.forget();
    if (job.kind !== "marker") demand.add(task.graphLaunch ? TASK.inGraph : TASK.inStream, 0);
    if (job.kind === "callback") {
      const args = job.request.begin(fault);
      this.callback = args && new RunningCallback(machine, task, job.request.function, args);
    } else if (fault || job.kind === "marker") return;
    else if (job.kind === "library") this.libraryWork = runLibraryTask(machine, task, job.run, demand);
    else if (job.kind === "launch") entry.grids = new GridFamily({ index: job.index, task, request: job.request });
    else job.run(transfersOf(machine, task, demand));
  }

  private runGrids(grids: GridFamily, demand: Demand): TurnEnd {
    if (grids.launch && grids.launch !== this.running) {
      this.switchTo(grids.launch);
      this.machine.hooks.launchResume?.(grids.launch);
    }
    for (;;) {
      const next = grids.launch || this.fault ? undefined : grids.takeNext();
      if (next) this.startLaunch(grids, next, demand);
      if (!grids.launch) return "done";
      const end = this.runLaunch(grids.launch);
      if (end !== "done") return end;
      const { time, task } = grids.launch;
      if (time && this.machine.isTimed) demand.add(time.nanoseconds + (task.parent ? TASK.inGraph : 0), time.busy);
      grids.launch = undefined;
    }
  }

  private startLaunch(grids: GridFamily, { index, task, request }: WaitingGrid, demand: Demand): void {
    const { machine } = this;
    const launch = (grids.launch = new MachineLaunch(machine, index, task, request));
    launch.startCycle = Math.floor((this.current!.task.endTime + demand.duration) * CYCLES_PER_NANOSECOND);
    this.switchTo(launch);
    machine.hooks.launchStart?.(launch);
    launch.compiled = machine.tier.compileLaunch(launch);
  }

  /** Compiled code keeps the state of one launch only. */
  private switchTo(launch: MachineLaunch): void {
    if (this.running?.compiled) this.machine.tier.rerun(this.running.kernel, "interpreted");
    this.running = launch;
  }

  private runLaunch(launch: MachineLaunch): TurnEnd {
    try {
      const end = this.fault ? "done" : launch.advance();
      if (end !== "done") return end;
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) throw thrown;
      this.fault = thrown.fault;
    }
    this.running = undefined;
    launch.end(this.fault);
    return "done";
  }

  private runLibrary(work: Iterator<void>): TurnEnd {
    try {
      while (!work.next().done) if (this.machine.fuel.isSpent()) return "paused";
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) throw thrown;
      this.fault = thrown.fault;
    }
    this.libraryWork = undefined;
    return "done";
  }

  private runCallback(callback: RunningCallback, demand: Demand): TurnEnd {
    const end = callback.advance();
    if (end !== "done") return end;
    demand.add(callback.warp.clock * this.machine.clock.step, 0);
    this.callback = undefined;
    return "done";
  }

  private retire(entry: Entry): void {
    const { task, demand, hasWaited } = entry;
    task.done = true;
    // A task that waited for the host cannot end before the host's time, and a callback that sleeps moves that on.
    const ready =
      hasWaited || task.kind === "callback" ? Math.max(task.endTime, this.machine.clock.time) : task.endTime;
    task.endTime = this.engines.book(demand, ready) + demand.duration;
    task.waitsFor = [];
    this.pending.splice(this.pending.indexOf(entry), 1);
    this.freeUnused();
  }

  private freeUnused(): void {
    const { unfreed, pending } = this;
    while (unfreed.length > 0 && (pending.length === 0 || unfreed[0].lastTaskId < pending[0].task.id)) {
      const { allocation } = unfreed.shift()!;
      this.unfreedBytes -= allocation.size;
      this.machine.memory.free(allocation, allocation.freedAt);
    }
  }
}
