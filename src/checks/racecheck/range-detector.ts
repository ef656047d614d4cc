import type { HostAccess, Region, Transfer } from "../../machine/observer.ts";
import type { Task } from "../../machine/views.ts";
import { warpKey } from "./block-order.ts";
import { checkBorrowers } from "./borrowers.ts";
import { clockIn, join } from "./clocks.ts";
import type { Clocks } from "./clocks.ts";
import type { HappensBefore, Viewpoint } from "./happens-before.ts";
import { threadParty } from "./race-log.ts";
import type { Party, RaceLog } from "./race-log.ts";
import { isOrdered, raceIn } from "./range-history.ts";
import type { When } from "./range-history.ts";
import { PAGE_BITS, PAGE_BYTES } from "./shadow-page.ts";
import type { Shadow, Shadows } from "./shadow.ts";
import type { Site, Sites } from "./sites.ts";
import type { StampVisitor } from "./stamps.ts";

export function rangeParty(site: Site, when: When): Party {
  if (typeof when === "number") return { by: "host", site };
  if (when.kind === "thread") return { by: "host", site, stretch: when };
  return { by: when.kind === "callback" ? "callback" : "transfer", site, task: when };
}

/** Compares each copy, memset and access by host code with the earlier accesses to the same bytes. */
export class RangeDetector {
  private readonly shadows: Shadows;
  private readonly sites: Sites;
  private readonly order: HappensBefore;
  private readonly log: RaceLog;
  /** The accesses that the host has come after by reading flags that running kernels set. */
  private hostAcquired: Clocks;

  constructor(shadows: Shadows, sites: Sites, order: HappensBefore, log: RaceLog) {
    this.shadows = shadows;
    this.sites = sites;
    this.order = order;
    this.log = log;
  }

  transfer({ task, to, from, size }: Transfer): void {
    if (from) this.transferSide(task, from, size, "read");
    if (to) this.transferSide(task, to, size, "write");
  }

  private transferSide(task: Task, { allocation, offset }: Region, size: number, kind: "read" | "write"): void {
    if (allocation.space === "host" || size === 0) return;
    const site = this.sites.at(task.queuedAt, { kind, volatile: false });
    this.check(this.shadows.of(allocation), site, task, offset, offset + size);
  }

  hostAccess({ warp, kind, allocation, offset, size, task, lastTaskId, concurrent }: HostAccess): void {
    if (!concurrent || size === 0) return;
    const position = warp.position();
    const volatile = "volatile" in position.instruction && position.instruction.volatile;
    const shadow = this.shadows.of(allocation);
    if (volatile && kind === "read")
      this.hostAcquired = join(this.hostAcquired, shadow.handovers?.get(offset)?.toDevice);
    this.check(shadow, this.sites.at(position, { kind, volatile }), task ?? lastTaskId, offset, offset + size);
  }

  private check(shadow: Shadow, site: Site, when: When, start: number, end: number): void {
    const { allocation, ranges } = shadow;
    const report = (first: Party, offset: number): void =>
      this.log.add({ allocation, offset, size: end - start, first, second: rangeParty(site, when), sameValue: false });

    if (typeof when !== "number") shadow.checkHostLoans(when, site.kind !== "read");
    checkBorrowers(shadow, when, { start, end }, site.kind !== "read");
    for (const old of ranges.records) {
      // Such a variable is a flag between host threads.
      if (site.volatile && old.site.volatile) continue;
      const found = raceIn(old, start, end, site.kind !== "read", when);
      if (!found) continue;
      if (found.isExact) report(rangeParty(old.site, old.latest), found.offset);
      else this.log.addUnchecked(site, "tooManyRanges");
    }
    ranges.add(site, when, start, end);
    // A kernel that is still running must look at the ranges again.
    shadow.span = undefined;
    if (!shadow.launches.every((launch) => isOrdered(launch, when)))
      this.checkStamps(shadow, site, when, start, end, report);
  }

  private checkStamps(
    { pages }: Shadow,
    site: Site,
    when: When,
    start: number,
    end: number,
    report: (first: Party, offset: number) => void,
  ): void {
    const { order } = this;
    const acquired = typeof when === "number" || when.kind === "thread" ? this.hostAcquired : undefined;
    const viewpoint: Viewpoint = {
      sees: (serial, clock, thread) =>
        isOrdered(order.taskOf(serial), when) || clock <= clockIn(acquired, warpKey(serial, thread >> 5), thread & 31),
      seesAll: (lowest, highest) =>
        order.taskOf(lowest) === order.taskOf(highest) && isOrdered(order.taskOf(lowest), when),
    };
    let offset = start;
    const visitor: StampVisitor = {
      visit: (serial, clock, author) => report(threadParty(order, this.sites, serial, clock, author), offset),
      visitLost: () => this.log.addUnchecked(site, "tooManyThreads"),
    };
    while (offset < end) {
      const page = pages[offset >> PAGE_BITS];
      if (page) {
        const cell = page.cellAt(offset);
        page.writes?.visitUnseen(cell, viewpoint, visitor);
        page.atomics?.visitUnseen(cell, viewpoint, visitor);
        if (site.kind !== "read") page.reads?.visitUnseen(cell, viewpoint, visitor);
      }
      offset = (offset | (page ? (1 << page.shift) - 1 : PAGE_BYTES - 1)) + 1;
    }
  }
}
