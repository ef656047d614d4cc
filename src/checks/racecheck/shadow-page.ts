import type { HappensBefore, Viewpoint } from "./happens-before.ts";

export const PAGE_BITS = 12;
export const PAGE_BYTES = 1 << PAGE_BITS;

/** An access is kept as a stamp of three numbers: its block's serial number, its warp's clock, and its author. */
export const STAMP = 3;
const THREAD_BITS = 10;
const THREAD_MASK = (1 << THREAD_BITS) - 1;
/** For one location, beyond the two that have a place of their own. */
const MOST_SPILLED = 64;
/** For one page. Past either limit an older access is forgotten, which can hide a race but never make one up. */
const MOST_SPILLED_IN_PAGE = 16 * 1024;

export function authorOf(site: number, thread: number): number {
  return ((site << THREAD_BITS) | thread) >>> 0;
}

export function siteIn(author: number): number {
  return author >>> THREAD_BITS;
}

export function threadIn(author: number): number {
  return author & THREAD_MASK;
}

export interface StampVisitor {
  visit(serial: number, clock: number, author: number): void;
}

function visitUnseen(
  stamps: ArrayLike<number>,
  start: number,
  end: number,
  from: Viewpoint,
  visitor: StampVisitor,
): void {
  for (let at = start; at < end; at += STAMP) {
    const serial = stamps[at];
    if (serial !== 0 && !from.sees(serial, stamps[at + 1], threadIn(stamps[at + 2]))) {
      visitor.visit(serial, stamps[at + 1], stamps[at + 2]);
    }
  }
}

export function putStamp(stamps: Uint32Array, at: number, serial: number, clock: number, author: number): void {
  stamps[at] = serial;
  stamps[at + 1] = clock;
  stamps[at + 2] = author;
}

/** Makes four cells of each. */
function quadruple(stamps: Uint32Array, width: number): Uint32Array {
  const bytes = new Uint32Array(stamps.length * 4);
  for (let at = 0; at < bytes.length; at++) bytes[at] = stamps[Math.floor(at / (4 * width)) * width + (at % width)];
  return bytes;
}

/** The last plain write of each cell. */
export class LastWrites {
  stamps: Uint32Array;

  constructor(cells: number) {
    this.stamps = new Uint32Array(cells * STAMP);
  }

  put(cell: number, serial: number, clock: number, author: number): void {
    putStamp(this.stamps, cell * STAMP, serial, clock, author);
  }

  visitUnseen(cell: number, from: Viewpoint, visitor: StampVisitor): void {
    visitUnseen(this.stamps, cell * STAMP, (cell + 1) * STAMP, from, visitor);
  }

  split(): void {
    this.stamps = quadruple(this.stamps, STAMP);
  }
}

/** How far apart two threads of one launch are. */
const SAME_WARP = 0;
const SAME_BLOCK = 1;
const OTHER_BLOCK = 2;

/**
 * For each cell, accesses that do not conflict with one another, such as reads: enough of them that whoever is
 * unordered with any that was made is unordered with one that is kept.
 *
 * Barriers order whole blocks, so two threads that are as far apart as possible stand for all the others. Only
 * a partial `__syncwarp`, fences and other streams can order some and not the rest; for those, further stamps are spilled.
 */
export class Crowds {
  stamps: Uint32Array;
  private spills: Map<number, number[]> | undefined;
  spilled = 0;

  constructor(cells: number) {
    this.stamps = new Uint32Array(cells * 2 * STAMP);
  }

  /** Adds an access by the thread that `order` is looking from. */
  add(cell: number, order: HappensBefore, clock: number, author: number): void {
    const { stamps } = this;
    const { firstSerial, traits } = order.span;
    const { serial } = order.block;
    const x = cell * 2 * STAMP;
    const y = x + STAMP;
    const serialX = stamps[x];
    const serialY = stamps[y];
    const bothInSpan = serialX >= firstSerial && serialY >= firstSerial;
    if (bothInSpan && serialX !== serialY && !traits.fences) return;
    const threadX = threadIn(stamps[x + 2]);
    if (order.sees(serialX, stamps[x + 1], threadX)) return putStamp(stamps, x, serial, clock, author);
    const threadY = threadIn(stamps[y + 2]);
    if (order.sees(serialY, stamps[y + 1], threadY)) return putStamp(stamps, y, serial, clock, author);

    let replaced = serialX < firstSerial ? x : y;
    let covered = false;
    if (bothInSpan && !traits.fences) {
      const toX = serialX !== serial ? OTHER_BLOCK : (threadX ^ order.thread) < 32 ? SAME_WARP : SAME_BLOCK;
      const toY = serialY !== serial ? OTHER_BLOCK : (threadY ^ order.thread) < 32 ? SAME_WARP : SAME_BLOCK;
      replaced = toX >= toY ? y : x;
      covered = !traits.partialSyncwarp || Math.max(toX, toY) > SAME_WARP;
    }
    if (!covered) this.spill(cell, replaced, order);
    putStamp(stamps, replaced, serial, clock, author);
  }

  private spill(cell: number, at: number, order: HappensBefore): void {
    const { stamps } = this;
    let list = this.spills?.get(cell);
    if (list && list.length >= MOST_SPILLED * STAMP) return;
    let free = 0;
    while (list && free < list.length && !order.sees(list[free], list[free + 1], threadIn(list[free + 2])))
      free += STAMP;
    if (!list || free === list.length) {
      if (this.spilled >= MOST_SPILLED_IN_PAGE) return;
      this.spilled++;
      if (!list) (this.spills ??= new Map()).set(cell, (list = []));
    }
    for (let field = 0; field < STAMP; field++) list[free + field] = stamps[at + field];
  }

  visitUnseen(cell: number, from: Viewpoint, visitor: StampVisitor): void {
    visitUnseen(this.stamps, cell * 2 * STAMP, (cell + 1) * 2 * STAMP, from, visitor);
    const list = this.spills?.get(cell);
    if (list) visitUnseen(list, 0, list.length, from, visitor);
  }

  clear(cell: number): void {
    this.stamps[cell * 2 * STAMP] = 0;
    this.stamps[cell * 2 * STAMP + STAMP] = 0;
    const list = this.spills?.get(cell);
    if (!list) return;
    this.spilled -= list.length / STAMP;
    this.spills?.delete(cell);
  }

  split(): void {
    this.stamps = quadruple(this.stamps, 2 * STAMP);
    if (!this.spills) return;
    const words = [...this.spills];
    this.spills = new Map(words.flatMap(([word, list]) => [0, 1, 2, 3].map((byte) => [4 * word + byte, [...list]])));
    this.spilled *= 4;
  }
}

/** The past accesses to one page of an allocation. A cell is a word, until part of a word is accessed; then a byte. */
export class ShadowPage {
  /** From an offset in the page to a cell. */
  shift = 2;
  writes: LastWrites | undefined;
  reads: Crowds | undefined;
  atomics: Crowds | undefined;
  private readonly words: number;

  constructor(bytes: number) {
    this.words = Math.ceil(bytes / 4);
  }

  get cells(): number {
    return (this.words * 4) >> this.shift;
  }

  cellAt(offset: number): number {
    return (offset & (PAGE_BYTES - 1)) >> this.shift;
  }

  splitIntoBytes(): void {
    this.shift = 0;
    this.writes?.split();
    this.reads?.split();
    this.atomics?.split();
  }
}
