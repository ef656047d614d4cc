import type { SourceRange } from "../../ir/source.ts";
import { LARGEST_ALLOCATION_BYTES, MEMORY_LIMIT_BYTES } from "../limits.ts";
import type { Observer } from "../observer.ts";
import { POISON } from "../pointer.ts";
import type { ByteRange } from "../views.ts";
import { INDEX_MASK, MachineAllocation, nextGeneration, RIGHTS, WATCHED, type AllocationFacts } from "./allocation.ts";
import { Arena } from "./arena.ts";
import type { LinearMemory } from "./linear-memory.ts";

/** The id in pointers to functions, whose offsets are their indices times `FUNCTION_STRIDE`. */
export const CODE_ID = 1;
export const FUNCTION_STRIDE = 16;

/** It leaves room for the slots of one more frame. */
const LAST_INDEX = INDEX_MASK - 0x20000;

/** What an allocation costs us beyond its bytes. */
const OVERHEAD_BYTES = 288;

/** The checks keep records of their own for the blocks that they watch. */
function chargeFor({ size, origin, space }: AllocationFacts): number {
  return size + (origin === "runtime" ? 2048 : origin === "heap" && space === "device" ? 512 : 0);
}

/** Freed allocations keep their ids for a while, so that a late use can still be explained by name. */
class Quarantine {
  private readonly ids: number[] = [];
  private oldest = 0;
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** Gives the id that has now waited long enough, if one has. */
  admit(id: number): number | undefined {
    const released = this.ids[this.oldest];
    this.ids[this.oldest] = id;
    this.oldest = (this.oldest + 1) % this.capacity;
    return released;
  }
}

/** Stands in the table where no allocation is. Nothing may touch it. */
export const NOWHERE = new MachineAllocation(0, { space: "host", origin: "library", size: 0 });
NOWHERE.rights = 0;

export class Memory {
  readonly table: MachineAllocation[] = [NOWHERE, NOWHERE];
  readonly linear: LinearMemory;
  used = 0;
  /** Of what `allocate` has given. */
  liveCount = 0;
  /** Goes up whenever watched memory changes, which is what a spinning thread waits for. */
  version = 0;
  private readonly hooks: Observer;
  private readonly arena: Arena;
  /**
   * Local and shared variables take the odd places of the table, and all others the even ones. Compiled blocks make none
   * of the former, and the addresses that a program sees must not depend on that.
   */
  private readonly idPools = [0, 1].map((parity) => ({ next: 2 + parity, spare: [] as number[] }));
  private readonly quarantines = {
    shared: new Quarantine(64),
    host: new Quarantine(16_384),
    rest: new Quarantine(4096),
  };

  constructor(hooks: Observer, linear: LinearMemory) {
    this.hooks = hooks;
    this.linear = linear;
    this.arena = new Arena(linear);
  }

  /** What the table holds where `id` points. It is the right one only if its own id is the same. */
  entry(id: number): MachineAllocation {
    const index = id & INDEX_MASK;
    return index < this.table.length ? this.table[index] : NOWHERE;
  }

  /** Where a pointer came from. A slot's entry is the same variable in every generation. */
  origin(id: number): MachineAllocation | undefined {
    const entry = this.entry(id);
    const matches = entry.id === (id & ~POISON) || (entry.origin === "slot" && id > 0);
    return entry !== NOWHERE && matches ? entry : undefined;
  }

  /** False past the limit. */
  reserve(bytes: number): boolean {
    if (this.used + bytes + OVERHEAD_BYTES > MEMORY_LIMIT_BYTES) return false;
    if (this.idPools.some(({ next, spare }) => next > LAST_INDEX && spare.length === 0)) return false;
    this.used += bytes + OVERHEAD_BYTES;
    return true;
  }

  /** Gives an id to memory that the caller has reserved and provides. */
  register(facts: AllocationFacts): MachineAllocation {
    const pool = this.idPools[Number(facts.space === "local" || facts.space === "shared")];
    const allocation = new MachineAllocation(pool.spare.pop() ?? (pool.next += 2) - 2, facts);
    while (this.table.length < pool.next) this.table.push(NOWHERE);
    this.table[allocation.id & INDEX_MASK] = allocation;
    return allocation;
  }

  allocate(facts: AllocationFacts): MachineAllocation | undefined {
    if (facts.size > LARGEST_ALLOCATION_BYTES || !this.reserve(chargeFor(facts))) return undefined;
    const allocation = this.register(facts);
    this.liveCount++;
    this.arena.provide(allocation);
    if (allocation.rights & WATCHED) this.hooks.allocate?.(allocation);
    return allocation;
  }

  /** Moves an allocation's bytes into the linear memory. Gives their address, or 0 if there is no room. */
  adopt(allocation: MachineAllocation): number {
    return this.arena.adopt(allocation);
  }

  free(allocation: MachineAllocation, at: SourceRange | undefined): void {
    const watched = allocation.rights & WATCHED;
    allocation.replaceMarks(undefined);
    allocation.onFree?.();
    allocation.rights = 0;
    allocation.freedAt = at;
    if (watched) this.hooks.free?.(allocation);
    this.liveCount--;
    this.arena.reclaim(allocation);
    this.used -= chargeFor(allocation) + OVERHEAD_BYTES;
    const { space } = allocation;
    const released = this.quarantines[space === "shared" || space === "host" ? space : "rest"].admit(allocation.id);
    if (released !== undefined) this.idPools[released & 1].spare.push(nextGeneration(released));
  }

  /** Host memory is `pinned` while any part of it is registered. */
  setRegistered(allocation: MachineAllocation, ranges: readonly ByteRange[]): void {
    if (ranges.length === 0) return this.stopWatching(allocation);
    allocation.noteChange();
    allocation.registered = ranges;
    if (allocation.space === "pinned") return;
    allocation.space = "pinned";
    allocation.rights = RIGHTS.pinned;
    this.hooks.allocate?.(allocation);
  }

  /** Makes watched host memory ordinary pageable memory again. */
  stopWatching(allocation: MachineAllocation): void {
    allocation.noteChange();
    allocation.onFree?.();
    this.hooks.free?.(allocation);
    allocation.registered = undefined;
    allocation.space = "host";
    allocation.rights = RIGHTS.host;
  }
}
