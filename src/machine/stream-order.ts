/**
 * What CUDA promises about the order of queued work, whatever order it runs in here.
 *
 * The host and every task have a vector clock. For each stream, it holds the id of the latest task that is known to
 * have happened before.
 */
import type { Position, Stream, Task } from "./views.ts";

type StreamClock = number[];

function join(into: StreamClock, other: StreamClock): void {
  other.forEach((id, stream) => (into[stream] = Math.max(into[stream] ?? 0, id)));
}

/** All that has happened before some moment of the main thread or of a callback. */
export interface Past {
  readonly clock: StreamClock;
  /** It includes what the main thread did before it queued the task with this id. */
  readonly hostMark: number;
}

export class QueuedTask implements Task, Past {
  readonly id: number;
  readonly kind: Task["kind"];
  readonly stream: Stream;
  readonly queuedAt: Position;
  readonly clock: StreamClock;
  hostMark: number;
  /** The tasks that it directly waits for. Emptied once it is done, so that old tasks can be collected. */
  waitsFor: QueuedTask[] = [];
  done = false;
  /** Until it has run, the time at which it was queued. */
  endTime = 0;
  private readonly hostClock: StreamClock;

  constructor(id: number, kind: Task["kind"], stream: Stream, queuedAt: Position, hostClock: StreamClock) {
    this.id = this.hostMark = id;
    this.kind = kind;
    this.stream = stream;
    this.queuedAt = queuedAt;
    this.hostClock = hostClock;
    this.clock = [...hostClock];
  }

  get awaited(): boolean {
    return this.hostClock[this.stream.id] >= this.id;
  }

  isAfter(other: Task): boolean {
    return this.clock[other.stream.id] >= other.id;
  }

  followsHost(lastTaskId: number): boolean {
    return lastTaskId < this.hostMark;
  }

  /** From here on, it counts as coming after all of `past`. */
  follow(past: Past): void {
    join(this.clock, past.clock);
    this.hostMark = Math.max(this.hostMark, past.hostMark);
  }

  waitFor(earlier: QueuedTask): void {
    this.follow(earlier);
    if (!earlier.done) this.waitsFor.push(earlier);
  }
}

export class StreamOrder {
  lastTaskId = 0;
  /** The last task of each stream, unless it is done and the host has waited for it. */
  readonly latest = new Map<Stream, QueuedTask>();
  private readonly hostClock: StreamClock = [0];

  createStream(nonBlocking: boolean): Stream {
    return { id: this.hostClock.push(0) - 1, nonBlocking };
  }

  /** The default stream is the legacy one: it waits for all blocking streams, and they wait for it. */
  append(stream: Stream, kind: Task["kind"], queuedAt: Position): QueuedTask {
    const task = new QueuedTask(++this.lastTaskId, kind, stream, queuedAt, this.hostClock);
    for (const [other, earlier] of this.latest) {
      const legacy = (stream.id === 0 || other.id === 0) && !stream.nonBlocking && !other.nonBlocking;
      if (other === stream || legacy) task.waitFor(earlier);
    }
    task.clock[stream.id] = task.id;
    this.latest.set(stream, task);
    return task;
  }

  /** What the main thread does from here on comes after all of these. */
  hostFollows(pasts: readonly Past[]): void {
    for (const { clock } of pasts) join(this.hostClock, clock);
    for (const [stream, task] of this.latest) if (task.done && task.awaited) this.latest.delete(stream);
  }

  /** The main thread's past. This skips a task id, which tells the thread's earlier accesses from its later ones. */
  hostPast(): Past {
    return { clock: [...this.hostClock], hostMark: ++this.lastTaskId };
  }
}
