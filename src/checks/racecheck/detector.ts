import { countBits } from "../../ir/operations/support.ts";
import type { HostAccess, Region, Transfer, WarpAccess } from "../../machine/observer.ts";
import { lowestLane, WARP_SIZE } from "../../machine/views.ts";
import type { Allocation, LaneMask, Task } from "../../machine/views.ts";
import { Handover, warpKey } from "./block-order.ts";
import { clockIn, join } from "./clocks.ts";
import type { Clocks } from "./clocks.ts";
import type { HappensBefore, Viewpoint } from "./happens-before.ts";
import { PendingReads } from "./pending-reads.ts";
import { readWords, writeWords } from "./plain-words.ts";
import type { Party, RaceLog } from "./race-log.ts";
import { authorOf, Crowds, LastWrites, PAGE_BITS, PAGE_BYTES, siteIn, threadIn } from "./shadow-page.ts";
import type { StampVisitor } from "./shadow-page.ts";
import { conflicts, precedes, Shadow } from "./shadow.ts";
import type { Sweep } from "./shadow.ts";
import { Sites } from "./sites.ts";
import type { Site } from "./sites.ts";

/** In the machine's units of work: comparing one word the short way, one cell the long way, and logging a race. */
const WORD_WORK = 3;
const CELL_WORK = 12;
const RACE_WORK = 30;
/** For a lane whose history is not in the processor's cache, as is likely when a warp's lanes lie this far apart. */
const SCATTERED_WORK = 24;
const SCATTERED_BYTES = 64 * 1024;
const NOBODY: Viewpoint = { sees: () => false };

function partyOf({ site, task }: Sweep): Party {
  return task ? { by: "transfer", site, task } : { by: "host", site };
}

function isScattered({ lanes, offsets }: WarpAccess): boolean {
  return Math.abs(offsets[31 - Math.clz32(lanes)] - offsets[lowestLane(lanes)]) > SCATTERED_BYTES;
}

/** The lanes of an access, without those that follow two others at the same offset. */
function firstTwoOfEachRun({ lanes, offsets }: WarpAccess): LaneMask {
  let kept = 0;
  for (let rest = lanes, previous = -1, repeats = 0; rest !== 0; rest &= rest - 1) {
    const offset = offsets[lowestLane(rest)];
    repeats = offset === previous ? repeats + 1 : 0;
    previous = offset;
    if (repeats < 2) kept |= rest & -rest;
  }
  return kept;
}

/** Compares each access with the earlier ones to the same bytes, and logs those that nothing orders. */
export class Detector implements StampVisitor {
  private readonly shadows = new Map<Allocation, Shadow>();
  private readonly sites = new Sites();
  private readonly sparePendingReads: PendingReads[] = [];
  private readonly order: HappensBefore;
  private readonly log: RaceLog;
  /** What the host has learnt from flags that running kernels set. */
  private hostAcquired: Clocks;

  // The device access under way, kept here so that the path without a race makes no object.
  private access!: WarpAccess;
  private site!: Site;
  private offset = 0;

  constructor(order: HappensBefore, log: RaceLog) {
    this.order = order;
    this.log = log;
  }

  forget(allocation: Allocation): void {
    const pending = this.shadows.get(allocation)?.pendingReads;
    pending?.clear();
    if (pending) this.sparePendingReads.push(pending);
    this.shadows.delete(allocation);
  }

  private shadowOf(allocation: Allocation): Shadow {
    let shadow = this.shadows.get(allocation);
    if (!shadow) this.shadows.set(allocation, (shadow = new Shadow(allocation)));
    return shadow;
  }

  /** Counting each byte of shadow as work makes the default step limit bound them too. A block's are soon freed. */
  private paidFor<Stamps extends Crowds | LastWrites>(made: Stamps): Stamps {
    if (this.access.allocation.space !== "shared") this.access.spend(made.stamps.byteLength);
    return made;
  }

  deviceAccess(access: WarpAccess): void {
    const { warp, allocation, kind, offsets } = access;
    const { order } = this;
    const shadow = this.shadowOf(allocation);
    if (shadow.span !== order.span) shadow.enter(order.span);
    // Only copies write constant memory, so a launch's first read of a variable stands for all its reads.
    else if (allocation.space === "constant") return;
    if (shadow.steady && !access.volatile) return;
    order.settled = shadow.settled ? order.span.firstSerial : 1;
    order.block = order.orderOf(warp.block);
    this.access = access;

    const position = warp.position();
    const strong = access.volatile || kind === "atomic";
    const usual = this.sites.at(position, kind, access.volatile ? "volatile" : "plain");
    if (allocation.space === "shared" && this.putsOff(shadow, usual)) return;
    const plain = !strong && (access.size & 3) === 0 && !shadow.handovers && shadow.unorderedSweeps.length === 0;
    if (plain) access.spend(WORD_WORK * (access.size >> 2) * countBits(access.lanes));
    if (isScattered(access)) access.spend(SCATTERED_WORK * countBits(access.lanes));
    const { fences, syncwarp, partialSyncwarp } = order.span.traits;
    const twoLanesSuffice = plain && kind === "read" && syncwarp && !partialSyncwarp && !fences;
    for (let rest = twoLanesSuffice ? firstTwoOfEachRun(access) : access.lanes; rest !== 0; rest &= rest - 1) {
      if (plain) {
        rest = (kind === "read" ? readWords : writeWords)(shadow.pages, access, rest, order, usual.id);
        if (rest === 0) return;
      }
      const lane = lowestLane(rest);
      order.thread = warp.index * WARP_SIZE + lane;
      const signals = strong && kind !== "read" && order.block.hasFenced(order.thread);
      this.site = signals ? this.sites.at(position, kind, "signal") : usual;
      if (signals || shadow.handovers) this.handOver(shadow, lane, signals);
      this.touch(shadow, offsets[lane]);
      if (shadow.unorderedSweeps.length > 0) this.meetSweeps(shadow.unorderedSweeps, offsets[lane]);
    }
  }

  /** Whether the access under way has joined the pending reads. A write enters those in the shadow first. */
  private putsOff(shadow: Shadow, site: Site): boolean {
    const { order } = this;
    const { fences, syncwarp } = order.span.traits;
    if (fences || syncwarp) return false;
    if (shadow.phase !== order.block.barrierClock) {
      shadow.phase = order.block.barrierClock;
      shadow.writtenInPhase = false;
      shadow.pendingReads?.clear();
    }
    if (shadow.writtenInPhase) return false;
    if (site.kind === "read" && !shadow.pendingReads?.isFull) {
      (shadow.pendingReads ??= this.sparePendingReads.pop() ?? new PendingReads()).add(this.access, site.id);
      return true;
    }
    shadow.writtenInPhase = site.kind !== "read";
    if (shadow.writtenInPhase) this.enterPendingReads(shadow);
    return false;
  }

  private enterPendingReads(shadow: Shadow): void {
    const { order } = this;
    shadow.pendingReads?.drain((thread, start, size, site, clock) => {
      order.thread = thread;
      for (let offset = start; offset < start + size;) {
        const page = shadow.pageAt(offset, ((start | size) & 3) !== 0);
        (page.reads ??= new Crowds(page.cells)).add(page.cellAt(offset), order, clock, authorOf(site, thread));
        offset += 1 << page.shift;
      }
    });
  }

  private handOver(shadow: Shadow, lane: number, signals: boolean): void {
    const { kind, offsets, volatile, failed } = this.access;
    const { block, thread } = this.order;
    const scope = kind === "atomic" ? this.access.scope : "system";
    if (kind === "write") shadow.handovers?.delete(offsets[lane]);
    let handover = shadow.handovers?.get(offsets[lane]);
    if (handover && (volatile || kind === "atomic")) block.acquire(handover, thread, scope);
    if (!signals || (kind === "atomic" && failed & (1 << lane))) return;
    if (!handover) (shadow.handovers ??= new Map()).set(offsets[lane], (handover = new Handover()));
    block.release(handover, thread, scope);
  }

  private touch(shadow: Shadow, start: number): void {
    const { order } = this;
    const { kind, size, warp } = this.access;
    const author = authorOf(this.site.id, order.thread);
    const partOfWord = ((start | size) & 3) !== 0;
    for (let offset = start; offset < start + size;) {
      const page = shadow.pageAt(offset, partOfWord);
      const cell = page.cellAt(offset);
      this.offset = offset;
      this.access.spend(CELL_WORK);
      page.writes?.visitUnseen(cell, order, this);
      if (kind === "read") {
        page.atomics?.visitUnseen(cell, order, this);
        (page.reads ??= this.paidFor(new Crowds(page.cells))).add(cell, order, warp.clock, author);
      } else if (kind === "write") {
        page.reads?.visitUnseen(cell, order, this);
        page.reads?.clear(cell);
        page.atomics?.visitUnseen(cell, order, this);
        page.atomics?.clear(cell);
        (page.writes ??= this.paidFor(new LastWrites(page.cells))).put(cell, order.block.serial, warp.clock, author);
      } else {
        if (this.access.operation === "cas") page.reads?.visitUnseen(cell, NOBODY, this.casLoopFinder);
        page.reads?.visitUnseen(cell, order, this);
        // The atomics on a flag form one chain: whoever comes after this one comes after them all, and may reset it.
        if (shadow.handovers?.has(start)) page.atomics?.clear(cell);
        (page.atomics ??= this.paidFor(new Crowds(page.cells))).add(cell, order, warp.clock, author);
      }
      offset += 1 << page.shift;
    }
  }

  private readonly casLoopFinder: StampVisitor = {
    visit: (serial, _clock, author) => {
      const own = serial === this.order.block.serial && threadIn(author) === this.order.thread;
      if (own) this.sites.byId[siteIn(author)].opensCasLoop = true;
    },
  };

  private threadParty(serial: number, clock: number, author: number): Party {
    const { order } = this;
    const site = this.sites.byId[siteIn(author)];
    return {
      by: "thread",
      site,
      span: order.spanOf(serial),
      block: order.blockIndexOf(serial),
      thread: threadIn(author),
      clock,
    };
  }

  /** An earlier access by a device thread races with the one under way. */
  visit(serial: number, clock: number, author: number): void {
    this.raceWithCurrent(this.threadParty(serial, clock, author), this.offset);
  }

  private meetSweeps(sweeps: readonly Sweep[], start: number): void {
    const { size, kind } = this.access;
    for (const sweep of sweeps) {
      if (conflicts(sweep, start, start + size, kind !== "read"))
        this.raceWithCurrent(partyOf(sweep), Math.max(start, sweep.start));
    }
  }

  private raceWithCurrent(first: Party, offset: number): void {
    const { warp, allocation, size, kind, unchanged } = this.access;
    const { span, thread } = this.order;
    const second: Party = { by: "thread", site: this.site, span, block: warp.block.index, thread, clock: warp.clock };
    const bothWrite = kind === "write" && first.by === "thread" && first.site.kind === "write";
    const sameValue = bothWrite && (unchanged & (1 << (thread % WARP_SIZE))) !== 0;
    this.log.add({ allocation, offset, size, first, second, sameValue }, warp.block);
    this.access.spend(RACE_WORK);
  }

  transfer({ task, to, from, size }: Transfer): void {
    if (from) this.transferSide(task, from, size, "read");
    this.transferSide(task, to, size, "write");
  }

  private transferSide(task: Task, { allocation, offset }: Region, size: number, kind: "read" | "write"): void {
    if (allocation.space === "host" || size === 0) return;
    const site = this.sites.at(task.queuedAt, kind, "plain");
    const sweep = { site, start: offset, end: offset + size, task, lastTaskId: 0 };
    this.sweep(this.shadowOf(allocation), sweep, (earlier) => task.isAfter(earlier), undefined);
  }

  hostAccess({ warp, kind, allocation, offset, size, lastTaskId, concurrent }: HostAccess): void {
    if (!concurrent || size === 0) return;
    const position = warp.position();
    const volatile = "volatile" in position.instruction && position.instruction.volatile;
    const shadow = this.shadowOf(allocation);
    if (volatile && kind === "read")
      this.hostAcquired = join(this.hostAcquired, shadow.handovers?.get(offset)?.toDevice);
    const site = this.sites.at(position, kind, volatile ? "volatile" : "plain");
    const sweep = { site, start: offset, end: offset + size, task: undefined, lastTaskId };
    this.sweep(shadow, sweep, (earlier) => earlier.awaited, this.hostAcquired);
  }

  private sweep(shadow: Shadow, sweep: Sweep, follows: (earlier: Task) => boolean, acquired: Clocks): void {
    const { allocation } = shadow;
    const { start, end, task } = sweep;
    const writes = sweep.site.kind !== "read";
    const report = (first: Party, offset: number): void =>
      this.log.add({ allocation, offset, size: end - start, first, second: partyOf(sweep), sameValue: false });

    for (const old of shadow.sweeps) {
      if (!conflicts(old, start, end, writes)) continue;
      const ordered = old.task ? follows(old.task) : !task || precedes(old, task);
      if (!ordered) report(partyOf(old), Math.max(start, old.start));
    }
    shadow.addSweep(sweep);
    if (shadow.launches.every(follows)) return;

    let offset = start;
    const viewpoint: Viewpoint = {
      sees: (serial, clock, thread) =>
        follows(this.order.taskOf(serial)) || clock <= clockIn(acquired, warpKey(serial, thread >> 5), thread & 31),
    };
    const visitor: StampVisitor = {
      visit: (serial, clock, author) => report(this.threadParty(serial, clock, author), offset),
    };
    while (offset < end) {
      const page = shadow.pages[offset >> PAGE_BITS];
      if (page) {
        const cell = page.cellAt(offset);
        page.writes?.visitUnseen(cell, viewpoint, visitor);
        page.atomics?.visitUnseen(cell, viewpoint, visitor);
        if (writes) page.reads?.visitUnseen(cell, viewpoint, visitor);
      }
      offset = (offset | (page ? (1 << page.shift) - 1 : PAGE_BYTES - 1)) + 1;
    }
  }
}
