import type { WarpAccess } from "../../machine/observer.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import type { Allocation } from "../../machine/views.ts";
import type { Site } from "./sites.ts";

/*
 * CUDA has no lock type, so a lock is known by its use: a thread changes a word with a compare-and-swap or an
 * exchange, and later the same thread puts the old value back. The time between is a critical section. Its accesses
 * are in order with those of the lock's other sections only once a fence has followed the taking of the lock.
 */

/** Most changes of a word are never undone, so only a thread's last few are watched as possible locks. */
const NESTED_LOCKS = 4;
const MOST_THREADS = 1024;

/** The clocks at which the warps of one block ran fences, in order. */
class FenceTimes {
  private readonly byWarp: number[][] = [];

  add(warp: number, clock: number): void {
    (this.byWarp[warp] ??= []).push(clock);
  }

  hasBetween(thread: number, after: number, before: number): boolean {
    const clocks = this.byWarp[thread >> 5] ?? [];
    let low = 0;
    for (let high = clocks.length; low < high;) {
      const middle = (low + high) >> 1;
      if (clocks[middle] <= after) low = middle + 1;
      else high = middle;
    }
    return clocks[low] < before;
  }
}

interface BlockFences {
  readonly any: FenceTimes;
  readonly deviceWide: FenceTimes;
}

/** One thread's turn with a lock. Times are the clocks of warps. */
interface Section {
  readonly allocation: Allocation;
  readonly offset: number;
  /** Absent if no thread had released the word before, so that it may be no lock at all. */
  readonly lock: Lock | undefined;
  readonly thread: number;
  readonly fences: BlockFences;
  readonly freeValue: number;
  readonly heldValue: number;
  readonly taking: Site;
  readonly takenAt: number;
  releasing: Site | undefined;
  releasedAt: number;
  /** The first and last barriers within the section. Between them, the thread holds the lock for its whole block. */
  firstBarrier: number;
  lastBarrier: number;
}

/** An access within a critical section. */
interface Guarded {
  readonly section: Section;
  readonly thread: number;
  readonly clock: number;
}

/** The sections of one lock that have ended. */
export class Lock {
  private readonly byThread = new Map<number, Section[]>();
  private readonly byBlock = new Map<number, Section[]>();

  add(serial: number, section: Section): void {
    addTo(this.byThread, serial * MOST_THREADS + section.thread, section);
    if (section.firstBarrier < section.lastBarrier) addTo(this.byBlock, serial, section);
  }

  sectionAt(serial: number, thread: number, clock: number): Section | undefined {
    const own = this.byThread.get(serial * MOST_THREADS + thread)?.findLast(({ takenAt }) => takenAt < clock);
    if (own && clock < own.releasedAt) return own;
    const blocks = this.byBlock.get(serial)?.findLast(({ firstBarrier }) => firstBarrier < clock);
    return blocks && clock <= blocks.lastBarrier ? blocks : undefined;
  }
}

function addTo(lists: Map<number, Section[]>, key: number, section: Section): void {
  const list = lists.get(key);
  if (list) list.push(section);
  else lists.set(key, [section]);
}

function isFencedAfterTaking({ section, thread, clock }: Guarded, scope: keyof BlockFences): boolean {
  const times = section.fences[scope];
  return (
    times.hasBetween(section.thread, section.takenAt, clock) || times.hasBetween(thread, section.firstBarrier, clock)
  );
}

function isFencedBeforeRelease({ section, thread, clock }: Guarded, scope: keyof BlockFences): boolean {
  const times = section.fences[scope];
  if (thread === section.thread) return times.hasBetween(thread, clock, section.releasedAt);
  return (
    times.hasBetween(thread, clock, section.lastBarrier) ||
    times.hasBetween(section.thread, section.lastBarrier, section.releasedAt)
  );
}

/** Why a lock that two threads held does not order their accesses. */
export interface LockFlaw {
  readonly allocation: Allocation;
  readonly offset: number;
  readonly taking: Site;
  readonly releasing: Site;
  readonly lacksFenceAfterTaking: boolean;
  readonly lacksFenceBeforeRelease: boolean;
  /** One of the fences is there, but orders only its own block. */
  readonly hasBlockFence: boolean;
  /** The threads are in different blocks, and the lock's atomics have the scope of a block. */
  readonly hasBlockAtomics: boolean;
}

/** What a lock's word holds. A 64-bit word is rounded, as in `WarpAccess.found`. */
function valueAt({ view, start }: Allocation, offset: number, size: number): number {
  if (size < 4) return size === 2 ? view.getUint16(start + offset, true) : view.getUint8(start + offset);
  return view.getInt32(start + offset, true) + (size === 8 ? view.getInt32(start + offset + 4, true) * 2 ** 32 : 0);
}

/** The locks that the threads of one running block hold. */
export class HeldLocks {
  private readonly serial: number;
  private readonly fences: BlockFences = { any: new FenceTimes(), deviceWide: new FenceTimes() };
  private readonly byThread: Section[][] = [];
  /** The open sections of known locks that have passed a barrier. */
  private forBlock: Section[] = [];
  private takenSinceBarrier = false;
  private barrierClock = 0;

  constructor(serial: number) {
    this.serial = serial;
  }

  fence(warp: number, clock: number, isDeviceWide: boolean): void {
    this.fences.any.add(warp, clock);
    if (isDeviceWide) this.fences.deviceWide.add(warp, clock);
  }

  barrier(clock: number): void {
    this.barrierClock = clock;
    if (!this.takenSinceBarrier) return;
    this.takenSinceBarrier = false;
    const open = this.byThread.flat();
    for (const section of open) section.firstBarrier = Math.min(section.firstBarrier, clock);
    this.forBlock = open.filter(({ lock }) => lock);
  }

  /** One lane has changed a word, which may take or release a lock. `owner` keeps the allocation's locks by offset. */
  change(access: WarpAccess, lane: number, site: Site, owner: { locks: Map<number, Lock> | undefined }): void {
    const { allocation, size, kind, warp } = access;
    const offset = access.offsets[lane];
    const thread = warp.index * WARP_SIZE + lane;
    const open = (this.byThread[thread] ??= []);
    const at = open.findIndex((section) => section.allocation === allocation && section.offset === offset);
    if (at < 0 && !mayTakeLock(access)) return;
    const value = valueAt(allocation, offset, size);
    if (at >= 0) {
      const section = this.close(open, at);
      if (value === section.freeValue && (kind === "write" || access.found[lane] === section.heldValue)) {
        const lock = (owner.locks ??= new Map()).get(offset) ?? new Lock();
        owner.locks.set(offset, lock);
        section.releasing = site;
        section.releasedAt = warp.clock;
        section.lastBarrier = this.barrierClock;
        return lock.add(this.serial, section);
      }
      if (!mayTakeLock(access)) return;
    }
    // A known lock is the last to be forgotten.
    if (open.length === NESTED_LOCKS)
      this.close(
        open,
        Math.max(
          open.findLastIndex(({ lock }) => !lock),
          0,
        ),
      );
    this.takenSinceBarrier = true;
    open.push({
      allocation,
      offset,
      lock: owner.locks?.get(offset),
      thread,
      fences: this.fences,
      freeValue: access.found[lane],
      heldValue: value,
      taking: site,
      takenAt: warp.clock,
      releasing: undefined,
      releasedAt: Infinity,
      firstBarrier: Infinity,
      lastBarrier: Infinity,
    });
  }

  private close(open: Section[], at: number): Section {
    const [section] = open.splice(at, 1);
    if (this.forBlock.includes(section)) this.forBlock = this.forBlock.filter((other) => other !== section);
    return section;
  }

  /** The current access and an earlier one, for each lock under which both were made. */
  private underOneLock(own: Omit<Guarded, "section">, serial: number, thread: number, clock: number): Guarded[][] {
    const pairs: Guarded[][] = [];
    for (const sections of [this.byThread[own.thread] ?? [], this.forBlock]) {
      for (const section of sections) {
        const earlier = section.lock?.sectionAt(serial, thread, clock);
        if (earlier)
          pairs.push([
            { section: earlier, thread, clock },
            { section, thread: own.thread, clock: own.clock },
          ]);
      }
    }
    return pairs;
  }

  /** Whether both accesses rely on a lock, and one of them was made with no fence after the lock was taken. */
  lacksFence(own: Omit<Guarded, "section">, serial: number, thread: number, clock: number): boolean {
    const scope = serial === this.serial ? "any" : "deviceWide";
    const pairs = this.underOneLock(own, serial, thread, clock);
    return pairs.length > 0 && !pairs.some((pair) => pair.every((access) => isFencedAfterTaking(access, scope)));
  }

  /** For two accesses that race. */
  flawOf(own: Omit<Guarded, "section">, serial: number, thread: number, clock: number): LockFlaw | undefined {
    const [pair] = this.underOneLock(own, serial, thread, clock);
    if (!pair) return undefined;
    const [earlier] = pair;
    const isFar = serial !== this.serial;
    const scope = isFar ? "deviceWide" : "any";
    const unfenced = pair.find((access) => !isFencedAfterTaking(access, scope));
    const lacksFenceBeforeRelease = !isFencedBeforeRelease(earlier, scope);
    const { allocation, offset, taking } = (unfenced ?? earlier).section;
    const hasBlockAtomics =
      isFar && pair.some(({ section }) => section.taking.blockScoped || section.releasing?.blockScoped);
    if (!unfenced && !lacksFenceBeforeRelease && !hasBlockAtomics) return undefined;
    return {
      allocation,
      offset,
      taking,
      releasing: earlier.section.releasing!,
      lacksFenceAfterTaking: !!unfenced,
      lacksFenceBeforeRelease,
      hasBlockFence:
        (!!unfenced && isFencedAfterTaking(unfenced, "any")) ||
        (lacksFenceBeforeRelease && isFencedBeforeRelease(earlier, "any")),
      hasBlockAtomics,
    };
  }
}

export function mayTakeLock({ kind, operation }: WarpAccess): boolean {
  return kind === "atomic" && (operation === "cas" || operation === "exch");
}
