/**
 * Dynamic parallelism: a launch by the host, with the grids that it launches and theirs in turn.
 *
 * A child grid runs once its parent's blocks have ended, with all its own children before the next. That is one of the
 * orders that CUDA allows. `ChildTask` tells observers what little order CUDA promises.
 */
import type { MachineLaunch } from "./launch.ts";
import type { ChildStream, LaunchRequest } from "./native.ts";
import type { Position, Stream, Task } from "./views.ts";

/** To the host and to other streams it looks like `root`, which is not done until all its descendants are. */
class ChildTask implements Task {
  readonly kind = "launch";
  readonly hostThread = undefined;
  readonly queuedAt: Position;
  readonly parent: Task;
  readonly previous: Task | undefined;
  private readonly root: Task;
  readonly depth: number;
  readonly childStream: ChildStream;
  /** Later children of one parent have higher numbers. */
  readonly number: number;
  private end: Task | undefined = undefined;

  constructor(parent: Task, stream: ChildStream, previous: Task | undefined, queuedAt: Position, number: number) {
    this.parent = parent;
    this.root = parent instanceof ChildTask ? parent.root : parent;
    this.depth = ChildTask.depthOf(parent) + 1;
    this.childStream = stream;
    this.previous = previous;
    this.queuedAt = queuedAt;
    this.number = number;
  }

  private static depthOf(task: Task): number {
    return task instanceof ChildTask ? task.depth : 0;
  }

  /** As if it were the root's last tail launch. */
  get familyEnd(): Task {
    return (this.end ??= new ChildTask(this.root, "tail", undefined, this.queuedAt, Infinity));
  }

  get id(): number {
    return this.root.id;
  }

  get stream(): Stream {
    return this.root.stream;
  }

  get done(): boolean {
    return this.root.done;
  }

  get endTime(): number {
    return this.root.endTime;
  }

  get awaited(): boolean {
    return this.root.awaited;
  }

  get settled(): boolean {
    return this.root.settled;
  }

  followsHost(lastTaskId: number): boolean {
    return this.root.followsHost(lastTaskId);
  }

  isAfter(other: Task): boolean {
    if (other.id !== this.id) return this.root.isAfter(other);
    return other === this || this.number === Infinity || ChildTask.followsRelative(this, other);
  }

  /** Climbs to the two lines of descent's common parent. */
  private static followsRelative(later: ChildTask, earlier: Task): boolean {
    let own = later;
    while (own.depth > ChildTask.depthOf(earlier) + 1) own = own.parent as ChildTask;
    if (own.parent === earlier) return own.childStream === "tail";
    if (!(earlier instanceof ChildTask)) return false;
    let other = earlier;
    while (own.parent !== other.parent) {
      if (own.depth >= other.depth) own = own.parent as ChildTask;
      else other = other.parent as ChildTask;
    }
    if (own.childStream !== other.childStream) return own.childStream === "tail";
    return own.childStream !== "alone" && own.number > other.number;
  }
}

export interface WaitingGrid {
  readonly index: number;
  readonly task: Task;
  readonly request: LaunchRequest;
}

export class GridFamily {
  /** The one that has started and not ended. */
  launch: MachineLaunch | undefined = undefined;
  /** The next one is last. */
  private readonly waiting: WaitingGrid[];
  // What `launch` has launched so far, and the latest of each stream.
  private children: WaitingGrid[] = [];
  private tails: WaitingGrid[] = [];
  private latest: Map<ChildStream, Task> | undefined = undefined;

  constructor(first: WaitingGrid) {
    this.waiting = [first];
  }

  addChild(stream: ChildStream, request: LaunchRequest, index: number, at: Position): Task {
    const latest = (this.latest ??= new Map<ChildStream, Task>());
    const task = new ChildTask(this.launch!.task, stream, latest.get(stream), at, index);
    if (stream !== "alone") latest.set(stream, task);
    (stream === "tail" ? this.tails : this.children).push({ index, task, request });
    return task;
  }

  takeNext(): WaitingGrid | undefined {
    for (const grid of [...this.children, ...this.tails].reverse()) this.waiting.push(grid);
    this.children = [];
    this.tails = [];
    this.latest = undefined;
    return this.waiting.pop();
  }
}
