import type { AccessSets } from "./access-sets.ts";
import type { Viewpoint } from "./happens-before.ts";
import { IN_FLIGHT, putStamp, quadruple, STAMP, threadIn, visitIfUnseen } from "./stamps.ts";
import type { StampVisitor } from "./stamps.ts";

export const PAGE_BITS = 12;
export const PAGE_BYTES = 1 << PAGE_BITS;

/** The last plain write of each cell. */
export class LastWrites {
  stamps: Uint32Array;

  constructor(cells: number) {
    this.stamps = new Uint32Array(cells * STAMP);
  }

  put(cell: number, serial: number, clock: number, author: number): void {
    putStamp(this.stamps, cell * STAMP, serial, clock, author);
  }

  /** Gives a thread's copy the clock at which it has landed, unless the cell has been written since. */
  land(cell: number, thread: number, clock: number): void {
    const at = cell * STAMP;
    if (this.stamps[at + 1] >= IN_FLIGHT && threadIn(this.stamps[at + 2]) === thread) this.stamps[at + 1] = clock;
  }

  visitUnseen(cell: number, from: Viewpoint, visitor: StampVisitor): void {
    visitIfUnseen(this.stamps, cell * STAMP, from, visitor);
  }

  splitIntoBytes(): void {
    this.stamps = quadruple(this.stamps, STAMP);
  }
}

/** The past accesses to one page of an allocation. A cell is a word, until part of a word is accessed; then a byte. */
export class ShadowPage {
  /** An offset in the page, shifted right by this, is a cell. */
  shift = 2;
  writes: LastWrites | undefined;
  reads: AccessSets | undefined;
  /** To compare with plain accesses. */
  atomics: AccessSets | undefined;
  /** To compare atomics with one another. Kept only in programs that have block-scoped atomics. */
  atomicsOfAnyScope: AccessSets | undefined;
  blockScopedAtomics: AccessSets | undefined;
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
    for (const cells of [this.writes, this.reads, this.atomics, this.atomicsOfAnyScope, this.blockScopedAtomics])
      cells?.splitIntoBytes();
  }
}
