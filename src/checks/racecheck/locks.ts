import type { WarpAccess } from "../../machine/observer.ts";
import { lanesOf, WARP_SIZE } from "../../machine/views.ts";
import type { Allocation, LaneMask } from "../../machine/views.ts";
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
  readonly forBlock: Sharing;
  readonly forWarp: Sharing;
}

/** The first and last barrier, or `__syncwarp`, within a section. Between them, the lock is held for the other threads too. */
interface Sharing {
  first: number;
  last: number;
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
  private readonly byWarp = new Map<number, Section[]>();
  private readonly byBlock = new Map<number, Section[]>();

  add(serial: number, section: Section): void {
    const { thread, forWarp, forBlock } = section;
    addTo(this.byThread, serial * MOST_THREADS + thread, section);
    if (forWarp.first < forWarp.last) addTo(this.byWarp, serial * WARP_SIZE + (thread >> 5), section);
    if (forBlock.first < forBlock.last) addTo(this.byBlock, serial, section);
  }

  sectionAt(serial: number, thread: number, clock: number): Section | undefined {
    const own = this.byThread.get(serial * MOST_THREADS + thread)?.findLast(({ takenAt }) => takenAt < clock);
    if (own && clock < own.releasedAt) return own;
    const warps = this.byWarp.get(serial * WARP_SIZE + (thread >> 5))?.findLast(({ forWarp }) => forWarp.first < clock);
    if (warps && clock <= warps.forWarp.last) return warps;
    const blocks = this.byBlock.get(serial)?.findLast(({ forBlock }) => forBlock.first < clock);
    return blocks && clock <= blocks.forBlock.last ? blocks : undefined;
  }
}

function addTo(lists: Map<number, Section[]>, key: number, section: Section): void {
  const list = lists.get(key);
  if (list) list.push(section);
  else lists.set(key, [section]);
}

function isSameWarp(a: number, b: number): boolean {
  return (a ^ b) < WARP_SIZE;
}

function isFencedAfterTaking({ section, thread, clock }: Guarded, scope: keyof BlockFences): boolean {
  const times = section.fences[scope];
  return (
    times.hasBetween(section.thread, section.takenAt, clock) || times.hasBetween(thread, section.forBlock.first, clock)
  );
}

function isFencedBeforeRelease({ section, thread, clock }: Guarded, scope: keyof BlockFences): boolean {
  const times = section.fences[scope];
  if (isSameWarp(thread, section.thread)) return times.hasBetween(thread, clock, section.releasedAt);
  return (
    times.hasBetween(thread, clock, section.forBlock.last) ||
    times.hasBetween(section.thread, section.forBlock.last, section.releasedAt)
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

/** The locks that the threads of one running block hold. */
export class HeldLocks {
  private readonly serial: number;
  private readonly fences: BlockFences = { any: new FenceTimes(), deviceWide: new FenceTimes() };
  private readonly byThread: Section[][] = [];
  /** The open sections of known locks that have passed a barrier or a `__syncwarp`. */
  private readonly shared = new Set<Section>();
  private readonly syncwarpClocks: number[] = [];
  private takenSinceBarrier = false;
  /** Most compare-and-swaps only update a number, and then no race needs a look at the sections. */
  private hasTakenKnownLock = false;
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
    for (const section of this.byThread.flat()) this.share(section, section.forBlock, clock);
  }

  syncwarp(warp: number, clock: number, lanes: LaneMask): void {
    this.syncwarpClocks[warp] = clock;
    for (const lane of lanesOf(lanes))
      for (const section of this.byThread[warp * WARP_SIZE + lane] ?? []) this.share(section, section.forWarp, clock);
  }

  private share(section: Section, sharing: Sharing, clock: number): void {
    sharing.first = Math.min(sharing.first, clock);
    if (section.lock) this.shared.add(section);
  }

  /** One lane has changed a word, which may take or release a lock. `owner` keeps the allocation's locks by offset. */
  change(access: WarpAccess, lane: number, site: Site, owner: { locks: Map<number, Lock> | undefined }): void {
    const { allocation, kind, warp } = access;
    const offset = access.offsets[lane];
    const thread = warp.index * WARP_SIZE + lane;
    const open = (this.byThread[thread] ??= []);
    const at = open.findIndex((section) => section.allocation === allocation && section.offset === offset);
    if (at < 0 && !mayTakeLock(access)) return;
    const value = access.valueAt(lane);
    if (at >= 0) {
      const section = this.close(open, at);
      if (value === section.freeValue && (kind === "write" || access.found[lane] === section.heldValue)) {
        const released = (owner.locks ??= new Map()).get(offset) ?? new Lock();
        owner.locks.set(offset, released);
        section.releasing = site;
        section.taking.takesLock ??= { releasing: site, isInSharedMemory: allocation.space === "shared" };
        section.releasedAt = warp.clock;
        section.forBlock.last = this.barrierClock;
        section.forWarp.last = this.syncwarpClocks[warp.index] ?? 0;
        return released.add(this.serial, section);
      }
      if (!mayTakeLock(access)) return;
    }
    // A known lock is the last to be forgotten.
    if (open.length === NESTED_LOCKS)
      this.close(
        open,
        Math.max(
          open.findLastIndex((section) => !section.lock),
          0,
        ),
      );
    const lock = owner.locks?.get(offset);
    this.takenSinceBarrier = true;
    this.hasTakenKnownLock ||= lock !== undefined;
    open.push({
      allocation,
      offset,
      lock,
      thread,
      fences: this.fences,
      freeValue: access.found[lane],
      heldValue: value,
      taking: site,
      takenAt: warp.clock,
      releasing: undefined,
      releasedAt: Infinity,
      forBlock: { first: Infinity, last: Infinity },
      forWarp: { first: Infinity, last: Infinity },
    });
  }

  private close(open: Section[], at: number): Section {
    const [section] = open.splice(at, 1);
    this.shared.delete(section);
    return section;
  }

  /** The current access and an earlier one, for each lock under which both were made. */
  private underOneLock(own: Omit<Guarded, "section">, serial: number, thread: number, clock: number): Guarded[][] {
    const pairs: Guarded[][] = [];
    for (const sections of [this.byThread[own.thread] ?? [], this.shared]) {
      for (const section of sections) {
        if (section.forBlock.first === Infinity && !isSameWarp(section.thread, own.thread)) continue;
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
    if (!this.hasTakenKnownLock) return undefined;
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
