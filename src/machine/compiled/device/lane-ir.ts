// A kernel as the back end works on it: one function with all calls inlined, in which every value is a 32-bit word.
// A pointer is two words. That matters because its id is mostly the same in all lanes, while its offset is not.
import type { NumberFormula } from "../../native.ts";
import type { WarpAccess } from "../../observer.ts";
import type { Position } from "../../views.ts";

/** A register of 32 bits, by number. */
export type Word = number;
export type Input = Word | { readonly constant: number };

export const constant = (value: number): Input => ({ constant: value | 0 });
export const ZERO = constant(0);
export const valueOf = (input: Input): number | undefined => (typeof input === "number" ? undefined : input.constant);
export const isWord = (input: Input): input is Word => typeof input === "number";

// Compiled blocks have no allocations of their own, so pointers to their variables carry ids that no allocation has.
export const FIRST_SLOT_ID = 0x81000000 | 0;
export const FIRST_SHARED_ID = 0x82000000 | 0;
const IDS_OF_A_KIND = 0x1000000;

function indexFrom(first: number, id: number | undefined): number | undefined {
  return id !== undefined && id >= first && id < first + IDS_OF_A_KIND ? id - first : undefined;
}

export const slotWithId = (id: number | undefined): number | undefined => indexFrom(FIRST_SLOT_ID, id);
export const sharedWithId = (id: number | undefined): number | undefined => indexFrom(FIRST_SHARED_ID, id);

/** `from` starts with the pointer's id and its low half. `size` is 1, 2 or a multiple of 4. */
export interface Access {
  readonly size: number;
  readonly align: number;
  /** Of a struct that is loaded whole: a bit for each of its first 64 bytes that is padding. */
  readonly padding?: bigint;
  /** Of a load of whole words: it is from a shared variable that blocks may well leave partly unwritten. */
  readonly mayBeUnwritten?: boolean;
}

export type OpKind =
  | { readonly op: "move" }
  /** One of ir/operations, with the words of all its operands in a row. */
  | { readonly op: "compute"; readonly name: string }
  /** A pointer's low half, from another and an index. The block is given up if it leaves its range. */
  | { readonly op: "offset"; readonly isUnsigned: boolean; readonly scale: number }
  /** Gives up the block if its input is not 0 in some lane. */
  | { readonly op: "giveUpIf" }
  /** The same, for a scalar with a bit for each lane. */
  | { readonly op: "giveUpWhere" }
  /** If its input, a scalar, is not 0, the kernel is compiled again with fewer rules for ramps. */
  | { readonly op: "assumeZero" }
  /** From a ramp's base and step down, and a limit: a scalar with a bit for each lane whose value is less. */
  | { readonly op: "lanesBelow"; readonly across: number }
  /** A WebAssembly expression that is the same for all lanes. Without a result, it is a statement. */
  | { readonly op: "scalar"; readonly text: string }
  /** Reads the plane that lies at an address. With `byThread` that is the address for the block's first warp. facts.ts explains `stride`. With `down`, the two are the steps of a ramp. */
  | {
      readonly op: "plane";
      readonly address: number;
      readonly byThread?: boolean;
      readonly stride?: number;
      readonly down?: number;
    }
  /** Until `resolveAccesses`, a load also gives a word of marks after its words, and a store also takes them. */
  | ({ readonly op: "load" } & Access)
  | ({ readonly op: "store" } & Access)
  /** An access whose pointer is a ramp. Its step down comes after the low half. */
  | ({ readonly op: "loadRamp" | "storeRamp"; readonly across: number } & Access)
  | ({ readonly op: "atomic"; readonly action: number; readonly isBlockScoped: boolean } & Access)
  /** Sets the marks of some bytes. With the mark 0, it also zeroes them. Gone after `resolveAccesses`. */
  | { readonly op: "fill"; readonly size: number; readonly mark: number }
  /** The call that a slot belongs to begins or ends. Gone after `resolveAccesses`. */
  | { readonly op: "open" | "close"; readonly slot: number }
  /** A word of a local array whose planes start at `first` in the frame. The first input is the offset, in bytes. */
  | { readonly op: "loadLocal" | "storeLocal"; readonly first: number; readonly words: number }
  | { readonly op: "fillLocal"; readonly first: number; readonly words: number; readonly word: number }
  /** Calls the runtime with the active lanes and `numbers`. Inputs and results are in the planes of the operands. */
  | { readonly op: "call"; readonly name: string; readonly numbers: readonly number[] }
  /** A native's formula, from two doubles to one. */
  | { readonly op: "formula"; readonly formula: NumberFormula }
  /** The value that all active lanes have. If they differ the block is given up, unless it takes the first lane's. */
  | { readonly op: "common"; readonly takesFirst?: boolean };

/** What racecheck must know of an instruction in a traced kernel. */
export interface TracedSite extends Pick<WarpAccess, "kind" | "size" | "volatile" | "operation" | "scope"> {
  readonly position: () => Position;
}

/** `step` counts the piece's instructions up to and including this one. */
export interface SiteUse {
  readonly index: number;
  readonly step: number;
}

/** An access of a profiled kernel: its number, and the offset of its totals among the counters. */
export interface CountedSite {
  readonly index: number;
  readonly counter: number;
}

export type LaneOp = OpKind & { to: Word[]; from: Input[]; site?: SiteUse; counted?: CountedSite; sampled?: number };

export type MemoryOp = Extract<LaneOp, { op: "load" | "store" | "fill" }>;

export const isMemoryOp = (op: LaneOp): op is MemoryOp => op.op === "load" || op.op === "store" || op.op === "fill";

/** How a piece ends. A branch reads a condition, and a barrier the counters of the loops around it. */
export interface Ending {
  readonly kind: "jump" | "branch" | "barrier" | "exit" | "giveUp";
  from: Input[];
  /** For a branch, where it leads when true and when false. */
  targets: Piece[];
  /** The condition is a scalar with a bit for each lane. */
  isMask?: boolean;
  /** In a profiled kernel, the counter for the times that a branch parts the lanes. */
  partings?: number;
}

/** Code that is entered only at its start. Pieces stand in the order in which the interpreter prefers their lanes. */
export interface Piece {
  index: number;
  ops: LaneOp[];
  ending: Ending;
  /** How many of the IR's instructions it stands for. */
  steps: number;
  /** It ends within a loop that may wait for another thread. */
  mayWait?: boolean;
  /** Of the first of those. */
  start?: () => Position;
}

export const newPiece = (): Piece => ({
  index: 0,
  ops: [],
  ending: { kind: "giveUp", from: [], targets: [] },
  steps: 0,
});

export interface LaneKernel {
  pieces: Piece[];
  wordCount: number;
  /** In bytes. */
  readonly slotSizes: number[];
  /** The indices of the globals that are its shared variables. All dynamic ones count as one. */
  readonly sharedGlobals: number[];
  /** In bytes, or 0 where the launch decides. */
  readonly sharedSizes: number[];
  /** By their byte in `REACHED`. */
  readonly notedPlaces: (() => Position)[];
  /** Empty unless it is traced. */
  readonly sites: TracedSite[];
  /** The part of a warp's frame that is taken so far. */
  frameBytes: number;
}

/** What a kernel is compiled for, beyond its code. */
export interface Variant {
  /** A warp's threads come in rows of this many, which differ only in `threadIdx.x`. It is 1, 4, 8, 16 or 32. */
  readonly row: number;
  /** Which rules for ramps are used. Any need a warp's rows to be whole rows of the block, with one `threadIdx.z`. */
  readonly ramps: "bold" | "careful" | "none";
  readonly isTraced: boolean;
  /** What each thread has for its stack. A recursion is inlined only as far as it fits. */
  readonly stackBytes: number;
  /** Whether the use of an unset local gives the block up. */
  readonly findsUnset: boolean;
}

/** Appends operations to a list. */
export class OpWriter {
  ops: LaneOp[] = [];
  private readonly kernel: LaneKernel;

  constructor(kernel: LaneKernel) {
    this.kernel = kernel;
  }

  words(count: number): Word[] {
    return Array.from({ length: count }, () => this.kernel.wordCount++);
  }

  add(kind: OpKind & Pick<LaneOp, "site" | "counted" | "sampled">, to: readonly Word[], from: readonly Input[]): void {
    this.ops.push({ ...kind, to: [...to], from: [...from] });
  }

  /** Adds an operation with one new word as its result. */
  make(kind: OpKind, ...from: Input[]): Word {
    const to = this.words(1);
    this.add(kind, to, from);
    return to[0];
  }

  compute(name: string, ...from: Input[]): Word {
    return this.make({ op: "compute", name }, ...from);
  }

  move(to: readonly Word[], from: readonly Input[]): void {
    to.forEach((word, index) => this.add({ op: "move" }, [word], [from[index] ?? ZERO]));
  }

  giveUpIf(condition: Input = constant(1)): void {
    this.add({ op: "giveUpIf" }, [], [condition]);
  }
}

/** The kernel stays with the interpreter. */
export class NotCompilable extends Error {}
