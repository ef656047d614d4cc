import type { HostBorrower } from "../../machine/observer.ts";
import type { Allocation, Launch, Task } from "../../machine/views.ts";
import type { Handover } from "./block-order.ts";
import type { Span } from "./happens-before.ts";
import { type Borrowing, withTask } from "./latest-work.ts";
import type { Lock } from "./locks.ts";
import type { PendingReads } from "./pending-reads.ts";
import { isOrdered, RangeHistory } from "./range-history.ts";
import type { RangeRecord } from "./range-history.ts";
import { PAGE_BITS, PAGE_BYTES, ShadowPage } from "./shadow-page.ts";

/** A cell takes 12 bytes if it is only written, and 36 if it is read too. */
const MOST_CELLS = 2 ** 26;

/** Whether all that can still come follows the borrowing. */
function isSuperseded({ task }: Borrowing, running: Launch): boolean {
  return task !== running.task && (task.settled || (running.task.isAfter(task) && running.precedesAllToCome));
}

/** All that racecheck knows of one allocation's past. */
export class Shadow {
  readonly allocation: Allocation;
  readonly pages: (ShadowPage | undefined)[];
  /** The launches that have accessed the allocation, without those that another of them comes after. */
  launches: Task[] = [];
  /** The launches whose compiled blocks have accessed it, until the host has waited for them. */
  borrowers: Borrowing[] = [];
  /** As `launches`, for the ones before the latest that only their stamps tell of. */
  interpreted: Task[] = [];
  /** The latest loans for reading and for writing that the host has had while work was queued. */
  hostReads: HostBorrower | undefined;
  hostWrites: HostBorrower | undefined;
  readonly ranges = new RangeHistory();
  /** By offset. */
  handovers: Map<number, Handover> | undefined;
  /** By offset. */
  locks: Map<number, Lock> | undefined;

  /** The span that the next three fields hold for. */
  span: Span | undefined;
  /** Every earlier launch that accessed the allocation comes before this one. */
  followsEarlierLaunches = true;
  unorderedRanges: readonly RangeRecord[] = [];
  /** No write, earlier or later, can race with this launch's reads, so they need no record. */
  isReadOnly = false;

  /** For shared memory: the block's barrier clock at the last access, and whether there was a write since that barrier. */
  barrierClock = 0;
  writtenSinceBarrier = false;
  /** It has been the target of an asynchronous copy, which is a write that may outlast barriers. */
  takesCopies = false;
  pendingReads: PendingReads | undefined;

  /** In its pages. */
  cells = 0;
  private readonly all: Shadows;
  /** The launch that accessed the allocation last. */
  private latest: Task | undefined;

  constructor(allocation: Allocation, all: Shadows) {
    this.all = all;
    this.allocation = allocation;
    this.pages = Array<undefined>(Math.ceil(allocation.size / PAGE_BYTES)).fill(undefined);
  }

  pageAt(offset: number, partOfWord: boolean): ShadowPage {
    const index = offset >> PAGE_BITS;
    const before = this.pages[index]?.cells ?? 0;
    const page = (this.pages[index] ??= new ShadowPage(
      Math.min(PAGE_BYTES, this.allocation.size - index * PAGE_BYTES),
    ));
    if (partOfWord && page.shift !== 0) page.splitIntoBytes();
    this.cells += page.cells - before;
    this.all.cells += page.cells - before;
    return page;
  }

  /** Whether `size` bytes can be recorded with the cells that it has. */
  hasCellsFor(offset: number, size: number): boolean {
    const suits = (page: ShadowPage | undefined): boolean =>
      page !== undefined && (page.shift === 0 || ((offset | size) & 3) === 0);
    return suits(this.pages[offset >> PAGE_BITS]) && suits(this.pages[(offset + size - 1) >> PAGE_BITS]);
  }

  /** For a task that uses the allocation. Nothing is known of where the host's compiled code has been in it. */
  checkHostLoans(task: Task, mayWrite: boolean): void {
    const loan = mayWrite ? this.hostReads : this.hostWrites;
    if (loan && !task.followsHost(loan.lastTaskId)) loan.rerun();
  }

  /** Called at a span's first access to the allocation. */
  enter(span: Span): void {
    const { launch } = span;
    const { task } = launch;
    if (this.hostReads) this.checkHostLoans(task, launch.mayWrite(this.allocation));
    const previous = this.latest;
    if (previous && previous !== task && !this.isReadOnly && this.borrowers.at(-1)?.task !== previous)
      this.interpreted = withTask(this.interpreted, previous);
    this.span = span;
    this.borrowers = this.borrowers.filter((earlier) => !isSuperseded(earlier, launch));
    this.followsEarlierLaunches = this.launches.every((earlier) => task.isAfter(earlier));
    this.launches = withTask(this.launches, task);
    this.latest = task;
    this.unorderedRanges = this.ranges.records.filter(({ latest }) => !isOrdered(latest, task));
    this.isReadOnly =
      this.followsEarlierLaunches && this.unorderedRanges.length === 0 && launch.leavesUnwritten(this.allocation);
  }
}

/** The shadows of the allocations that are live. */
export class Shadows {
  cells = 0;
  private readonly byAllocation = new Map<Allocation, Shadow>();

  get areFull(): boolean {
    return this.cells >= MOST_CELLS;
  }

  of(allocation: Allocation): Shadow {
    let shadow = this.byAllocation.get(allocation);
    if (!shadow) this.byAllocation.set(allocation, (shadow = new Shadow(allocation, this)));
    return shadow;
  }

  remove(allocation: Allocation): Shadow | undefined {
    const shadow = this.byAllocation.get(allocation);
    this.byAllocation.delete(allocation);
    this.cells -= shadow?.cells ?? 0;
    return shadow;
  }
}
