import { KernelKill } from "./halt.ts";
import { MachineLaunch } from "./launch.ts";
import type { Machine } from "./machine.ts";
import { bytesOf, type MachineAllocation } from "./memory/allocation.ts";
import { type MarkedRange, readMarks, writeMarks } from "./memory/marks.ts";
import type { LaunchRequest, Transfers, WorkQueue } from "./native.ts";
import type { DeviceFault, Region } from "./observer.ts";
import { BYTES_PER_NANOSECOND, CYCLES_PER_NANOSECOND, TASK_NANOSECONDS } from "./timing.ts";
import type { Position, Stream, Task } from "./views.ts";

const TASK_WORK = 2000;

/** A vector clock: by stream, the id of the latest task that is known to have happened. */
type StreamClock = number[];

function join(into: StreamClock, other: StreamClock): void {
  other.forEach((id, stream) => (into[stream] = Math.max(into[stream] ?? 0, id)));
}

class QueuedTask implements Task {
  readonly id: number;
  readonly kind: Task["kind"];
  readonly stream: Stream;
  readonly queuedAt: Position;
  readonly clock: StreamClock;
  done = false;
  /** Until it has run, the time at which it was queued. */
  endTime: number;
  private readonly hostClock: StreamClock;

  constructor(id: number, kind: Task["kind"], stream: Stream, machine: Machine, hostClock: StreamClock) {
    this.id = id;
    this.kind = kind;
    this.stream = stream;
    this.queuedAt = machine.host.position();
    this.endTime = machine.hostTime;
    this.hostClock = hostClock;
    this.clock = [...hostClock];
  }

  get awaited(): boolean {
    return this.hostClock[this.stream.id] >= this.id;
  }

  isAfter(other: Task): boolean {
    return this.clock[other.stream.id] >= other.id;
  }
}

type Job = { readonly request: LaunchRequest; readonly index: number } | ((transfers: Transfers) => void) | undefined;

/** Tasks run in the order in which they were queued, which is one of those that their streams allow. */
export class MachineQueue implements WorkQueue {
  readonly defaultStream: Stream = { id: 0, nonBlocking: false };
  fault: DeviceFault | undefined = undefined;
  lastTaskId = 0;
  lastDoneId = 0;
  /** Some task is not yet awaited. */
  concurrent = false;
  running: MachineLaunch | undefined = undefined;
  /** What the host is held for, and will have synchronised with before it goes on. */
  awaiting: Task | "device" | undefined = undefined;
  private readonly machine: Machine;
  private readonly pending: { readonly task: QueuedTask; readonly job: Job }[] = [];
  /** By stream, of those that have a task that is not yet awaited. */
  private readonly latest = new Map<Stream, QueuedTask>();
  private readonly hostClock: StreamClock = [0];
  private launches = 0;
  /** In simulated nanoseconds. */
  private time = 0;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  get cycle(): number {
    return Math.floor(this.time * CYCLES_PER_NANOSECOND);
  }

  createStream(nonBlocking: boolean): Stream {
    return { id: this.hostClock.push(0) - 1, nonBlocking };
  }

  launch(stream: Stream, request: LaunchRequest): Task {
    return this.add(stream, "launch", { request, index: this.launches++ });
  }

  enqueue(stream: Stream, kind: "copy" | "memset", run: (transfers: Transfers) => void): Task {
    return this.add(stream, kind, run);
  }

  mark(stream: Stream, after?: Task): Task {
    const marker = this.add(stream, "marker", undefined);
    if (after) join(marker.clock, (after as QueuedTask).clock);
    return marker;
  }

  clearFault(): void {
    this.fault = undefined;
  }

  /** The host has waited for work that is now done. */
  synchronise(until: Task | "device"): void {
    this.awaiting = undefined;
    for (const task of until === "device" ? this.latest.values() : [until as QueuedTask]) {
      join(this.hostClock, task.clock);
      this.machine.sleep(Math.max(task.endTime - this.machine.hostTime, 0));
    }
    for (const [stream, task] of this.latest) if (task.awaited) this.latest.delete(stream);
    this.concurrent = this.latest.size > 0;
  }

  /** Whether a real GPU could be doing other queued work beside `task`. */
  couldOverlap(task: Task): boolean {
    return this.pending.some((other) => other.task.kind !== "marker" && !other.task.isAfter(task));
  }

  /** Whether all that has not yet run, and all that the host will go on to do, comes after the running `task`. */
  precedesAllToCome(task: Task): boolean {
    return (this.awaiting === "device" || this.awaiting?.isAfter(task) === true) && !this.couldOverlap(task);
  }

  /** Runs tasks up to the one with this id. False when the fuel is spent first. */
  advance(lastId: number): boolean {
    while (this.lastDoneId < lastId) {
      const { task, job } = this.pending[0];
      if (this.machine.isOutOfWork) return false;
      if (!this.running) this.begin(task, job);
      if (this.running && !this.advanceLaunch(this.running)) return false;
      task.done = true;
      task.endTime = this.time;
      this.lastDoneId = task.id;
      this.pending.shift();
    }
    return true;
  }

  private add(stream: Stream, kind: Task["kind"], job: Job): QueuedTask {
    const task = new QueuedTask(++this.lastTaskId, kind, stream, this.machine, this.hostClock);
    for (const [other, earlier] of this.latest) {
      const legacy = (stream.id === 0 || other.id === 0) && !stream.nonBlocking && !other.nonBlocking;
      if (other === stream || legacy) join(task.clock, earlier.clock);
    }
    task.clock[stream.id] = task.id;
    this.latest.set(stream, task);
    this.concurrent = true;
    this.pending.push({ task, job });
    this.machine.extraWork += TASK_WORK + task.clock.length * this.latest.size;
    return task;
  }

  private begin(task: QueuedTask, job: Job): void {
    this.time = Math.max(this.time, task.endTime) + TASK_NANOSECONDS;
    if (!job || this.fault) return;
    if (typeof job === "function") return job(this.transfersOf(task));
    this.running = new MachineLaunch(this.machine, job.index, task, job.request);
    this.machine.hooks.launchStart?.(this.running);
  }

  private advanceLaunch(launch: MachineLaunch): boolean {
    try {
      if (!launch.advance()) return false;
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) throw thrown;
      this.fault = thrown.fault;
    }
    this.time += launch.cycles / CYCLES_PER_NANOSECOND;
    this.running = undefined;
    launch.end(this.fault);
    return true;
  }

  private transfersOf(task: Task): Transfers {
    const { machine } = this;
    const bytesAt = ({ allocation, offset }: Region, size: number): Uint8Array => bytesOf(allocation, offset, size);
    const marksAt = ({ allocation, offset }: Region, size: number): MarkedRange =>
      readMarks(allocation as MachineAllocation, (allocation as MachineAllocation).marksStart + offset, size);
    const transfer = (
      to: Region,
      from: Region | undefined,
      size: number,
      marks: MarkedRange,
      write: (bytes: Uint8Array) => void,
    ): void => {
      if (size === 0 || !to.allocation.live || from?.allocation.live === false) return;
      write(bytesAt(to, size));
      const target = to.allocation as MachineAllocation;
      const gaps = machine.unsetOrigins.copied(marks, task.queuedAt.user.instruction.range);
      writeMarks(target, target.marksStart + to.offset, size, gaps);
      this.time += size / BYTES_PER_NANOSECOND;
      machine.extraWork += Math.ceil(size / 8);
      machine.hooks.transfer?.({ task, to, from, size });
    };
    return {
      copy: (to, from, size) =>
        transfer(to, from, size, marksAt(from, size), (bytes) => bytes.set(bytesAt(from, size))),
      write: (to, staged) =>
        transfer(to, undefined, staged.bytes.length, staged.marks, (bytes) => bytes.set(staged.bytes)),
      fill: (to, byte, size) => transfer(to, undefined, size, 0, (bytes) => bytes.fill(byte)),
    };
  }
}
