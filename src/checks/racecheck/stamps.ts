import type { Viewpoint } from "./happens-before.ts";

/*
 * A stamp is the record of one access by a device thread. It is three numbers in a typed array: the serial number of
 * the thread's block (0 for no access), the clock of its warp, and the author, which packs the site and the thread.
 */

export const STAMP = 3;
/** Added to the clock of an asynchronous copy until it lands. Nothing comes after such a stamp, even in its own thread. */
export const IN_FLIGHT = 0xf0000000;
const THREAD_BITS = 10;
const THREAD_MASK = (1 << THREAD_BITS) - 1;

export function authorOf(site: number, thread: number): number {
  return ((site << THREAD_BITS) | thread) >>> 0;
}

export function siteIn(author: number): number {
  return author >>> THREAD_BITS;
}

export function threadIn(author: number): number {
  return author & THREAD_MASK;
}

/** Receives the earlier accesses that are not ordered before the current one. */
export interface StampVisitor {
  visit(serial: number, clock: number, author: number): void;
  /** Some earlier accesses were not kept, and one of them might be unordered. */
  visitLost(): void;
}

export function visitIfUnseen(stamps: Uint32Array, at: number, from: Viewpoint, visitor: StampVisitor): void {
  const serial = stamps[at];
  if (serial !== 0 && !from.sees(serial, stamps[at + 1], threadIn(stamps[at + 2])))
    visitor.visit(serial, stamps[at + 1], stamps[at + 2]);
}

export function putStamp(stamps: Uint32Array, at: number, serial: number, clock: number, author: number): void {
  stamps[at] = serial;
  stamps[at + 1] = clock;
  stamps[at + 2] = author;
}

/** Repeats each cell of `width` numbers four times, to go from a cell for each word to a cell for each byte. */
export function quadruple(stamps: Uint32Array, width: number): Uint32Array {
  const bytes = new Uint32Array(stamps.length * 4);
  for (let at = 0; at < bytes.length; at++) bytes[at] = stamps[Math.floor(at / (4 * width)) * width + (at % width)];
  return bytes;
}
