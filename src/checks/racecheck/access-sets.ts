import { WARP_SIZE } from "../../machine/views.ts";
import type { LaneMask } from "../../machine/views.ts";
import type { HappensBefore, Viewpoint } from "./happens-before.ts";
import { Overflow } from "./overflow.ts";
import type { Reserve } from "./overflow.ts";
import { putStamp, quadruple, STAMP, threadIn, visitIfUnseen } from "./stamps.ts";
import type { StampVisitor } from "./stamps.ts";

/** How far apart two threads of one launch are. */
const SAME_WARP = 0;
const SAME_BLOCK = 1;
const OTHER_BLOCK = 2;

/**
 * For each cell of a page, a set of accesses that do not conflict with one another, such as reads. The set need not
 * hold them all. It is enough that a thread which races with any of them also races with one that is kept.
 *
 * A barrier orders a whole block, so the two threads that are farthest apart can stand for all the others, and each
 * cell has room for two stamps. Where some threads can be ordered and others not (by a fence, by a `__syncwarp` that
 * a lane misses, or by another stream), the rest go to the overflow.
 */
export class AccessSets {
  stamps: Uint32Array;
  overflow: Overflow | undefined;
  private readonly reserve: Reserve | undefined;

  constructor(cells: number, reserve?: Reserve) {
    this.reserve = reserve;
    this.stamps = new Uint32Array(cells * 2 * STAMP);
  }

  /** Adds an access by `order`'s current thread. It replaces a stamp that happens before it, as judged by `replaces`. */
  add(cell: number, order: HappensBefore, clock: number, author: number, replaces: Viewpoint = order): void {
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
    if (replaces.sees(serialX, stamps[x + 1], threadX)) return putStamp(stamps, x, serial, clock, author);
    const threadY = threadIn(stamps[y + 2]);
    if (replaces.sees(serialY, stamps[y + 1], threadY)) return putStamp(stamps, y, serial, clock, author);

    if (!bothInSpan) {
      const ofOtherLaunch = serialX < firstSerial ? x : y;
      this.addToOverflow(cell, order, stamps[ofOtherLaunch], stamps[ofOtherLaunch + 1], stamps[ofOtherLaunch + 2]);
      return putStamp(stamps, ofOtherLaunch, serial, clock, author);
    }
    if (traits.fences) return this.addToOverflow(cell, order, serial, clock, author);
    const toX = serialX !== serial ? OTHER_BLOCK : (threadX ^ order.thread) < 32 ? SAME_WARP : SAME_BLOCK;
    const toY = serialY !== serial ? OTHER_BLOCK : (threadY ^ order.thread) < 32 ? SAME_WARP : SAME_BLOCK;
    if (toX > SAME_WARP || toY > SAME_WARP) putStamp(stamps, toX >= toY ? y : x, serial, clock, author);
    else if (threadX === threadY) putStamp(stamps, y, serial, clock, author);
    else if (order.mayMissSyncwarp) this.addToOverflow(cell, order, serial, clock, author);
  }

  /** Adds lanes of the author's warp that may miss a `__syncwarp`, unless the stamps of two warps stand for them. */
  addLanes(cell: number, order: HappensBefore, author: number, lanes: LaneMask): void {
    const { stamps } = this;
    const x = cell * 2 * STAMP;
    const y = x + STAMP;
    const areApart = stamps[x] !== stamps[y] || threadIn(stamps[x + 2] ^ stamps[y + 2]) >= WARP_SIZE;
    if (areApart && this.isSinceBarrier(x, order) && this.isSinceBarrier(y, order)) return;
    (this.overflow ??= new Overflow(this.reserve)).add(cell, order, order.block.serial, order.clock, author, lanes);
  }

  private isSinceBarrier(at: number, order: HappensBefore): boolean {
    const serial = this.stamps[at];
    return serial >= order.span.firstSerial && !order.seesAll(serial, serial, this.stamps[at + 1]);
  }

  private addToOverflow(cell: number, order: HappensBefore, serial: number, clock: number, author: number): void {
    (this.overflow ??= new Overflow(this.reserve)).add(
      cell,
      order,
      serial,
      clock,
      author,
      1 << (threadIn(author) & 31),
    );
  }

  visitUnseen(cell: number, from: Viewpoint, visitor: StampVisitor): void {
    visitIfUnseen(this.stamps, cell * 2 * STAMP, from, visitor);
    visitIfUnseen(this.stamps, cell * 2 * STAMP + STAMP, from, visitor);
    this.overflow?.visitUnseen(cell, from, visitor);
  }

  /** The authors of a cell's two stamps, if they are in this block, and on request those of its overflow. */
  authorsInBlock(cell: number, serial: number, withOverflow: boolean): number[] {
    const authors = (withOverflow && this.overflow?.authorsInBlock(cell, serial)) || [];
    for (let at = cell * 2 * STAMP; at < (cell + 1) * 2 * STAMP; at += STAMP)
      if (this.stamps[at] === serial) authors.push(this.stamps[at + 2]);
    return authors;
  }

  clear(cell: number): void {
    this.stamps[cell * 2 * STAMP] = 0;
    this.stamps[cell * 2 * STAMP + STAMP] = 0;
    this.overflow?.clear(cell);
    if (this.overflow?.isEmpty) this.overflow = undefined;
  }

  splitIntoBytes(): void {
    this.stamps = quadruple(this.stamps, 2 * STAMP);
    this.overflow?.splitIntoBytes();
  }
}
