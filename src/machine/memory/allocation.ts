import type { Layout } from "../../ir/layout.ts";
import type { SourceRange } from "../../ir/source.ts";
import type {
  Allocation,
  AllocationOrigin,
  Block,
  ByteRange,
  MemorySpace,
  PitchedRows,
  Position,
  Warp,
} from "../views.ts";
import type { Storage } from "./linear-memory.ts";
import type { Marks } from "./mark-bytes.ts";

/** An id is an index into the table of allocations, under a generation that tells its successive uses apart. */
export const INDEX_MASK = 0x3fffff;
export const ID_MASK = 0x3fffffff;

export function nextGeneration(id: number): number {
  return (id + INDEX_MASK + 1) & ID_MASK;
}

export const HOST_READ = 1;
export const HOST_WRITE = 2;
export const DEVICE_READ = 4;
export const DEVICE_WRITE = 8;
/** Observers are told of valid accesses. */
export const WATCHED = 16;

const HOST = HOST_READ | HOST_WRITE;
const DEVICE = DEVICE_READ | DEVICE_WRITE;

export const RIGHTS: Readonly<Record<MemorySpace, number>> = {
  host: HOST,
  local: DEVICE,
  pinned: HOST | DEVICE | WATCHED,
  managed: HOST | DEVICE | WATCHED,
  device: DEVICE | WATCHED,
  shared: DEVICE | WATCHED,
  constant: DEVICE_READ | WATCHED,
};

export const NO_BYTES = new DataView(new ArrayBuffer(0));

export interface AllocationFacts {
  readonly space: MemorySpace;
  readonly origin: AllocationOrigin;
  readonly size: number;
  readonly name?: string;
  readonly layout?: Layout;
  readonly range?: SourceRange;
  readonly allocatedAt?: Position;
  readonly block?: Block;
  readonly rows?: PitchedRows;
}

export class MachineAllocation implements Allocation {
  id: number;
  /** 0 once it is freed. */
  rights: number;
  readonly size: number;
  view: DataView = NO_BYTES;
  start = 0;
  /** What `view` shows. Absent for a small one that shares a chunk of the arena. */
  storage: Storage | undefined = undefined;
  /** Set by the compiled tier, which keeps what it knows of the allocation until one of these is called. */
  onChange: ((id: number) => void) | undefined = undefined;
  onFree: (() => void) | undefined = undefined;
  /** As on a GPU, a `local` address is the same in every lane and reaches that lane's own bytes, this far apart. */
  laneStride = 0;
  /** Absent while every byte has a value. Those of its first byte are at `marksStart`. */
  marks: Marks | undefined = undefined;
  marksStart = 0;
  /** The only warp or block that may use it. */
  owner: Warp | Block | undefined;
  space: MemorySpace;
  readonly origin: AllocationOrigin;
  readonly name: string | undefined;
  readonly layout: Layout | undefined;
  readonly range: SourceRange | undefined;
  readonly allocatedAt: Position | undefined;
  readonly rows: PitchedRows | undefined;
  freedAt: SourceRange | undefined = undefined;
  registered: readonly ByteRange[] | undefined = undefined;
  symbol: Allocation | undefined = undefined;

  constructor(id: number, facts: AllocationFacts) {
    this.id = id;
    this.rights = RIGHTS[facts.space] & (facts.origin === "literal" ? ~(HOST_WRITE | DEVICE_WRITE) : -1);
    // Sizes come out of floating-point arithmetic, and V8 would keep all that follows from them as doubles.
    this.size = facts.size | 0;
    this.owner = facts.block;
    this.space = facts.space;
    this.origin = facts.origin;
    this.name = facts.name;
    this.layout = facts.layout;
    this.range = facts.range;
    this.rows = facts.rows;
    this.allocatedAt = facts.allocatedAt;
  }

  /** Before its id, its rights or its marks change. */
  noteChange(): void {
    this.onChange?.(this.id);
    this.onChange = undefined;
  }

  /** Not for a slot, whose marks are its frame's. */
  replaceMarks(marks: Marks | undefined): void {
    this.noteChange();
    this.marks?.release();
    this.marks = marks;
  }

  get live(): boolean {
    return this.rights !== 0;
  }

  get block(): Block | undefined {
    return this.space === "shared" ? (this.owner as Block) : undefined;
  }
}

export function bytesOf(allocation: Allocation, offset: number, size: number): Uint8Array {
  return new Uint8Array(allocation.view.buffer, allocation.view.byteOffset + allocation.start + offset, size);
}
