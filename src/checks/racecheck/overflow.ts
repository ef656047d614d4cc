import { lowestLane, WARP_SIZE } from "../../machine/views.ts";
import type { LaneMask } from "../../machine/views.ts";
import { warpKey } from "./block-order.ts";
import type { HappensBefore, Viewpoint } from "./happens-before.ts";
import { authorOf, siteIn, threadIn } from "./stamps.ts";
import type { StampVisitor } from "./stamps.ts";

/** An entry stands for lanes of one warp at one instruction. It is three numbers: the warp's key, its clock, the lanes. */
const ENTRY = 3;
/** The memory caps: for each page, and for what all pages of global memory have beyond that. */
const ENTRIES_IN_PAGE = 16 * 1024;
const ENTRIES_IN_RESERVE = 1024 * 1024;
const FIRST_PRUNING = 16 * ENTRY;

/** The entries that a run's busiest pages share. When they are used up, only a summary of further accesses is kept. */
export class Reserve {
  left = ENTRIES_IN_RESERVE;
}

/** The accesses to one cell from one site, oldest first. */
interface SiteList {
  readonly site: number;
  entries: number[];
  /** When the list is this long, the entries that later ones cover are removed. */
  pruneAt: number;
}

/** All that is known of the accesses to one cell that did not fit. */
interface Lost {
  readonly lowestSerial: number;
  readonly highestSerial: number;
  readonly latestClock: number;
}

function isCertainlyBefore({ lowestSerial, highestSerial, latestClock }: Lost, from: Viewpoint): boolean {
  return from.seesAll(lowestSerial, highestSerial, latestClock);
}

/** The stamps of a page's cells beyond the two for which each cell has room. */
export class Overflow {
  private lists = new Map<number, SiteList[]>();
  private lost = new Map<number, Lost>();
  private entryCount = 0;
  private readonly reserve: Reserve | undefined;

  constructor(reserve: Reserve | undefined) {
    this.reserve = reserve;
  }

  private countEntries(change: number): void {
    const before = Math.max(this.entryCount, ENTRIES_IN_PAGE);
    this.entryCount += change;
    if (this.reserve) this.reserve.left -= Math.max(this.entryCount, ENTRIES_IN_PAGE) - before;
  }

  get isEmpty(): boolean {
    return this.entryCount === 0 && this.lost.size === 0;
  }

  /** Adds the accesses of `lanes` in the author's warp. `order`'s current thread is the one that is accessing the cell. */
  add(cell: number, order: HappensBefore, serial: number, clock: number, author: number, lanes: LaneMask): void {
    const site = siteIn(author);
    const key = warpKey(serial, threadIn(author) >> 5);
    const lists = this.lists.get(cell);
    let list = lists?.find((each) => each.site === site);
    if (list) {
      const { entries } = list;
      const last = entries.length - ENTRY;
      if (entries[last] === key && entries[last + 1] === clock) return void (entries[last + 2] |= lanes);
      const startsWithOldLaunch = entries[0] >> 5 < order.firstUncertainSerial;
      if (entries.length >= list.pruneAt || startsWithOldLaunch) this.prune(list, order);
    }
    if (this.entryCount >= ENTRIES_IN_PAGE && (this.reserve?.left ?? 0) <= 0)
      return this.lose(cell, order, serial, clock);
    if (!list) {
      list = { site, entries: [], pruneAt: FIRST_PRUNING };
      this.lists.set(cell, [...(lists ?? []), list]);
    }
    list.entries.push(key, clock, lanes);
    this.countEntries(1);
  }

  /** Keeps each thread's latest access, unless a barrier or the end of a launch puts it before the current one. */
  private prune(list: SiteList, order: HappensBefore): void {
    const { entries } = list;
    const laterLanes = new Map<number, number>();
    const kept: number[] = [];
    for (let at = entries.length - ENTRY; at >= 0; at -= ENTRY) {
      const [key, clock] = [entries[at], entries[at + 1]];
      const later = laterLanes.get(key) ?? 0;
      const lanes = entries[at + 2] & ~later;
      if (lanes === 0 || order.seesAll(key >> 5, key >> 5, clock)) continue;
      laterLanes.set(key, later | lanes);
      kept.push(lanes, clock, key);
    }
    this.countEntries((kept.length - entries.length) / ENTRY);
    list.entries = kept.reverse();
    list.pruneAt = Math.max(FIRST_PRUNING, 2 * kept.length);
  }

  private lose(cell: number, order: HappensBefore, serial: number, clock: number): void {
    const earlier = this.lost.get(cell);
    const old = earlier && !isCertainlyBefore(earlier, order) ? earlier : undefined;
    if (old && old.lowestSerial <= serial && serial <= old.highestSerial && clock <= old.latestClock) return;
    this.lost.set(cell, {
      lowestSerial: Math.min(serial, old?.lowestSerial ?? serial),
      highestSerial: Math.max(serial, old?.highestSerial ?? serial),
      latestClock: Math.max(clock, old?.latestClock ?? clock),
    });
  }

  /** Visits one access from each site, which is enough to report that site. */
  visitUnseen(cell: number, from: Viewpoint, visitor: StampVisitor): void {
    const lists = this.lists.get(cell);
    if (lists) for (const list of lists) visitLatestUnseen(list, from, visitor);
    const lost = this.lost.get(cell);
    if (lost && !isCertainlyBefore(lost, from)) visitor.visitLost();
  }

  /** One author in this block for each site that has any. */
  authorsInBlock(cell: number, serial: number): number[] {
    return (this.lists.get(cell) ?? []).flatMap(({ site, entries }) => {
      const at = entries.findLastIndex((key, index) => index % ENTRY === 0 && key >> 5 === serial);
      return at < 0 ? [] : [authorOf(site, (entries[at] & 31) * WARP_SIZE + lowestLane(entries[at + 2]))];
    });
  }

  clear(cell: number): void {
    const lists = this.lists.get(cell);
    if (lists) for (const { entries } of lists) this.countEntries(-entries.length / ENTRY);
    this.lists.delete(cell);
    this.lost.delete(cell);
  }

  splitIntoBytes(): void {
    this.lists = forEachByte(this.lists, (lists) => lists.map((list) => ({ ...list, entries: [...list.entries] })));
    this.lost = forEachByte(this.lost, (lost) => lost);
    this.countEntries(3 * this.entryCount);
  }
}

function forEachByte<Value>(byWord: Map<number, Value>, copy: (value: Value) => Value): Map<number, Value> {
  return new Map([...byWord].flatMap(([word, value]) => [0, 1, 2, 3].map((byte) => [4 * word + byte, copy(value)])));
}

function visitLatestUnseen({ site, entries }: SiteList, from: Viewpoint, visitor: StampVisitor): void {
  for (let at = entries.length - ENTRY; at >= 0; at -= ENTRY) {
    const serial = entries[at] >> 5;
    const clock = entries[at + 1];
    if (from.seesAll(serial, serial, clock)) continue;
    for (let rest = entries[at + 2]; rest !== 0; rest &= rest - 1) {
      const thread = (entries[at] & 31) * WARP_SIZE + lowestLane(rest);
      if (from.sees(serial, clock, thread)) continue;
      return visitor.visit(serial, clock, authorOf(site, thread));
    }
  }
}
