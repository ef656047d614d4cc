import type { Dimensions, IndexRange } from "../ir/coordinates.ts";
import type { Message, Note, Severity } from "../ir/message.ts";
import type { SourceLine, SourceRange } from "../ir/source.ts";
import type { Evidence } from "./evidence.ts";

export type Tool = "memcheck" | "racecheck" | "synccheck" | "initcheck";
export type ToolChoice = Tool | "all" | "none";

export const TOOL_OF_KIND = {
  "invalid-read": "memcheck",
  "invalid-write": "memcheck",
  misaligned: "memcheck",
  leak: "memcheck",
  "api-error": "memcheck",
  "host-fault": "memcheck",
  assert: "memcheck",
  "lost-output": "memcheck",
  "int-overflow": "memcheck",
  "memset-value": "memcheck",
  "shared-alias": "memcheck",
  "shared-race": "racecheck",
  "global-race": "racecheck",
  "divergent-barrier": "synccheck",
  "bad-warp-mask": "synccheck",
  "uninit-global": "initcheck",
  "uninit-shared": "initcheck",
  "uninit-local": "initcheck",
  "uninit-host": "initcheck",
} as const satisfies Record<string, Tool>;

export type FindingKind = keyof typeof TOOL_OF_KIND;

/** One cause at one place in the source, however many threads met it. Plain data. Every range is in one of the user's files. */
export interface Finding {
  /** From 1, in the order found, except that consequences follow their cause. */
  readonly id: number;
  readonly tool: Tool;
  readonly kind: FindingKind;
  readonly severity: Severity;
  /** Where to put the squiggle. */
  readonly range: SourceRange;
  /** The lines at fault, that of `range` first. */
  readonly locations: readonly SourceLine[];
  /** A few words, for a list. */
  readonly title: Message;
  /** What happened, in the program's own names. */
  readonly explanation: Message;
  readonly fix: Message;
  /** What a real GPU does with such code. */
  readonly onRealGpu?: Message;
  /** What NVIDIA's compute-sanitizer says about such code. */
  readonly inRealTool?: Message;
  /** Who took part the first time. Empty for a fault of the host's. */
  readonly groups: readonly ThreadGroup[];
  readonly notes: readonly Note[];
  /** The launch in which it was first seen. */
  readonly launch?: LaunchShape;
  /** When it was first seen, if that was on the device. */
  readonly moment?: Moment;
  /** The blocks in which it was seen, for the first few launches. */
  readonly blocks: readonly { readonly launch: number; readonly blocks: readonly IndexRange[] }[];
  /** How often it happened: accesses, barriers or allocations. */
  readonly occurrences: number;
  /** It happened so often that the counting of occurrences and blocks stopped. */
  readonly isCountPartial?: boolean;
  /** The `id` of an earlier finding that probably led to this one. */
  readonly consequenceOf?: number;
  readonly picture?: Picture;
  /** What compute-sanitizer would print for it. Absent where that tool would say nothing. */
  readonly evidence?: Evidence;
}

export type { Dimensions, IndexRange };

export interface LaunchShape {
  /** From 0, as the machine numbers launches. */
  readonly index: number;
  readonly kernel: string;
  readonly grid: Dimensions;
  readonly block: Dimensions;
}

/** Blocks and threads are numbered linearly, x fastest; a thread within its block. */
export interface Moment {
  readonly launch: number;
  readonly block: number;
  readonly warp: number;
  /** That warp's own clock. */
  readonly clock: number;
  readonly thread: number;
}

export interface StackFrame {
  readonly function: string;
  readonly range: SourceRange;
}

export type ThreadState = "waiting" | "exited" | "reading" | "writing" | "calling";

/** Threads of one block that did the same thing at the same place. */
export interface ThreadGroup {
  readonly block: number;
  readonly threads: readonly IndexRange[];
  readonly count: number;
  readonly state: ThreadState;
  /** Where they wait, left the kernel or made the access. */
  readonly range: SourceRange;
  /** Innermost first. */
  readonly stack: readonly StackFrame[];
  /** "Threads 0-31 wait at the barrier on line 14" */
  readonly label: Message;
}

export type Picture = BarrierPicture | StripPicture | RacePicture | LifetimesPicture | MaskPicture;

/** A block's threads, parted into the finding's `groups`. */
export interface BarrierPicture {
  readonly kind: "barrier";
  readonly blockThreads: number;
  readonly split?: { readonly kind: "branch" | "loop" | "return" | "call"; readonly range: SourceRange };
}

/** An allocation as a row of elements. Stray elements lie below 0 or from `length` on. */
export interface StripPicture {
  readonly kind: "strip";
  readonly name: string;
  readonly elementType: string;
  readonly elementBytes: number;
  readonly length: number;
  readonly mark: "stray" | "unwritten" | "freed" | "misaligned";
  readonly marked: readonly IndexRange[];
  /** The element that the explanation names. */
  readonly focus: number;
}

export interface RaceSide {
  readonly access: "read" | "write" | "atomic";
  readonly range: SourceRange;
  /** "thread 5 of block 0" */
  readonly who: Message;
  /** How the source spells the access, unless a library makes it. */
  readonly code?: string;
  /** "thread 5 of block 0 writes it on line 9" */
  readonly label: Message;
  /** Absent for the host and for a copy. */
  readonly moment?: Moment;
}

/** Two accesses that nothing orders, in the order in which they happened in this run. */
export interface RacePicture {
  readonly kind: "race";
  /** "tile[3][4]" */
  readonly location: string;
  /** The location is a whole variable or allocation, and not one element among others. */
  readonly soleValue: boolean;
  readonly first: RaceSide;
  readonly second: RaceSide;
}

/** Times count the run's allocations and frees: 0 up to `end`. */
export interface Lifetime {
  readonly name: string;
  readonly bytes: number;
  readonly allocated: number;
  readonly allocatedAt?: SourceLine;
  readonly freed?: number;
  readonly freedAt?: SourceLine;
  /** One of those that the finding is about. */
  readonly marked: boolean;
}

/** Device allocations over the run. */
export interface LifetimesPicture {
  readonly kind: "lifetimes";
  readonly end: number;
  readonly lifetimes: readonly Lifetime[];
  /** How many more there were than are listed. */
  readonly omitted: number;
}

/** Each field but `warp` is an unsigned set of lanes, lane 0 in the lowest bit. */
export interface MaskPicture {
  readonly kind: "mask";
  readonly warp: number;
  /** What the program passed. */
  readonly mask: number;
  /** Those that made the call with this mask. */
  readonly callers: number;
  /** Those that exist and have not exited. */
  readonly alive: number;
  /** Callers left out of the mask, lanes read that take no part, or lanes awaited in vain. */
  readonly faulty: number;
}
