import type { Allocation, Task } from "../../machine/views.ts";
import type { Handover } from "./block-order.ts";
import type { Span } from "./happens-before.ts";
import type { PendingReads } from "./pending-reads.ts";
import { PAGE_BITS, PAGE_BYTES, ShadowPage } from "./shadow-page.ts";
import type { Site } from "./sites.ts";

/** For one allocation. Past this the oldest is forgotten. */
const KEPT_SWEEPS = 256;

/** A stretch of bytes that a copy, a memset or host code has accessed. */
export interface Sweep {
  readonly site: Site;
  start: number;
  end: number;
  /** Absent for host code. */
  readonly task: Task | undefined;
  /** For host code: tasks with a greater id come after it. */
  readonly lastTaskId: number;
}

export function precedes(sweep: Sweep, task: Task): boolean {
  return sweep.task ? task.isAfter(sweep.task) : task.id > sweep.lastTaskId;
}

export function conflicts(sweep: Sweep, start: number, end: number, writes: boolean): boolean {
  return start < sweep.end && sweep.start < end && (writes || sweep.site.kind !== "read");
}

/** All that racecheck knows of one allocation's past. */
export class Shadow {
  readonly allocation: Allocation;
  readonly pages: (ShadowPage | undefined)[];
  /** The launches that have touched it, without those that another of them comes after. */
  launches: Task[] = [];
  sweeps: Sweep[] = [];
  /** By offset. */
  handovers: Map<number, Handover> | undefined;

  /** The span that the next three fields hold for. */
  span: Span | undefined;
  /** Every earlier launch that touched it comes before this one. */
  settled = true;
  unorderedSweeps: readonly Sweep[] = [];
  /** No write, earlier or later, can race with this launch's reads, so they need no record. */
  steady = false;

  /** Of shared memory: the block's barrier clock at its last access, and whether it has been written since that barrier. */
  phase = 0;
  writtenInPhase = false;
  pendingReads: PendingReads | undefined;

  constructor(allocation: Allocation) {
    this.allocation = allocation;
    this.pages = Array.from({ length: Math.ceil(allocation.size / PAGE_BYTES) }, () => undefined);
  }

  pageAt(offset: number, partOfWord: boolean): ShadowPage {
    const index = offset >> PAGE_BITS;
    const page = (this.pages[index] ??= new ShadowPage(
      Math.min(PAGE_BYTES, this.allocation.size - index * PAGE_BYTES),
    ));
    if (partOfWord && page.shift !== 0) page.splitIntoBytes();
    return page;
  }

  enter(span: Span): void {
    const { task } = span.launch;
    const unordered = this.launches.filter((earlier) => !task.isAfter(earlier));
    this.span = span;
    this.settled = unordered.length === 0;
    this.launches = [...unordered, task];
    this.unorderedSweeps = this.sweeps.filter((sweep) => !precedes(sweep, task));
    this.steady = this.settled && this.unorderedSweeps.length === 0 && span.launch.keepsSteady(this.allocation);
  }

  addSweep(sweep: Sweep): void {
    this.span = undefined;
    const { site, start, end, task, lastTaskId } = sweep;
    const continued = this.sweeps.findLast(
      (old) => old.site === site && old.task === task && old.lastTaskId === lastTaskId,
    );
    if (continued && start <= continued.end && continued.start <= end) {
      continued.start = Math.min(continued.start, start);
      continued.end = Math.max(continued.end, end);
      return;
    }
    const replaces = (old: Sweep): boolean =>
      start <= old.start &&
      old.end <= end &&
      (site.kind !== "read" || old.site.kind === "read") &&
      (task ? precedes(old, task) : !old.task);
    if (this.sweeps.some(replaces)) this.sweeps = this.sweeps.filter((old) => !replaces(old));
    if (this.sweeps.push(sweep) > KEPT_SWEEPS) this.sweeps.shift();
  }
}
