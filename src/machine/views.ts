import type { CallSpelling, Instruction } from "../ir/instructions.ts";
import type { Layout } from "../ir/layout.ts";
import type { BarrierLoop, IrFunction, Program } from "../ir/program.ts";
import type { SourceRange } from "../ir/source.ts";
import type { LaunchCounts } from "./counting/counts.ts";
import type { KernelTime } from "./timing/kernel-time.ts";
import type { LaunchSample } from "./timing/sample.ts";
import type { Pointer } from "./pointer.ts";
import type { Storage } from "./memory/linear-memory.ts";

export const WARP_SIZE = 32;

/** Bit `n` stands for lane `n`. A signed 32-bit integer, so a full warp is -1. */
export type LaneMask = number;

export interface Dim3 {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** An instruction and the calls that led to it. Equal positions are the same object, which may be kept for good. */
export interface Position {
  /** Counts from 1, for keeping in a typed array. `MachineView.position` turns it back. */
  readonly id: number;
  readonly function: IrFunction;
  /** Into `function.code`. */
  readonly index: number;
  readonly instruction: Instruction;
  /** The call that entered `function`. Absent in a kernel and in the host's entry. */
  readonly caller: Position | undefined;
  /** The innermost position of this stack that is in the user's code: itself, unless it is inside a header. */
  readonly user: Position;
}

/** `host` is pageable; `pinned` can also be reached from the device; `local` is a slot of a device thread. */
export type MemorySpace = "host" | "pinned" | "managed" | "device" | "constant" | "shared" | "local";

/** `runtime` is `cudaMalloc` and its kin, `heap` is `malloc` or `new` on either side, `literal` a string. */
export type AllocationOrigin = "runtime" | "heap" | "global" | "literal" | "slot" | "dynamic-shared" | "library";

/** In bytes: the width of a row that was asked for, and the distance between rows. */
export interface PitchedRows {
  readonly width: number;
  readonly pitch: number;
}

/** The objects of slots are reused by later calls, so copy what you need of one. All others may be kept. */
export interface Allocation {
  /** The high half of pointers into it. */
  readonly id: number;
  readonly space: MemorySpace;
  readonly origin: AllocationOrigin;
  /** In bytes. */
  readonly size: number;
  /** The variable, or the pointer that received it: "d_out". */
  readonly name: string | undefined;
  /** A variable's own type; for memory from `heap` or `runtime`, the type of one element. */
  readonly layout: Layout | undefined;
  /** The user's declaration, or the user's call that allocated it. */
  readonly range: SourceRange | undefined;
  /** The stack that allocated it, for `runtime` and the device's `heap`. */
  readonly allocatedAt: Position | undefined;
  /** For memory from `cudaMallocPitch` or `cudaMalloc3D`. */
  readonly rows?: PitchedRows;
  readonly live: boolean;
  /** The user's call that freed it. After a free that does not wait, it stays live for the work queued before. */
  readonly freedAt: SourceRange | undefined;
  /** Of memory that `cudaHostRegister` made `pinned`: the parts that were registered. The rest is still pageable. */
  readonly registered: readonly ByteRange[] | undefined;
  /** The block that owns a `shared` one. */
  readonly block: Block | undefined;
  /** For a host stand-in of a `__device__` or `__constant__` variable, the real one. */
  readonly symbol: Allocation | undefined;
  /** Its content is `size` bytes of `view` from `start`, while it is live. Going through them tells no observer. */
  readonly view: DataView;
  readonly start: number;
}

/** Offsets in an allocation, from `start` up to but not including `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

export interface Stream {
  /** 0 is the legacy default stream. Never reused. */
  readonly id: number;
  /** It does not synchronise with the default stream. */
  readonly nonBlocking: boolean;
}

/** One call of `cudaGraphLaunch`. */
export interface GraphLaunch {
  readonly at: Position;
}

/** A piece of queued work. CUDA promises only the order that `isAfter`, `followsHost` and `awaited` tell. */
export interface Task {
  /** Counts from 1 in the order of queueing. */
  readonly id: number;
  /** A `marker` is only a place in a stream, such as an event's record or a wait for an event. A `callback` is host code, and a `thread` is a stretch of a started host thread. */
  readonly kind: "launch" | "copy" | "memset" | "library" | "callback" | "marker" | "thread";
  /** The number of the host thread that queued it, or whose stretch it is. Absent for the main thread. */
  readonly hostThread: number | undefined;
  readonly stream: Stream;
  /** The host's call that queued it. */
  readonly queuedAt: Position;
  /**
   * Of a launch by a kernel: that kernel's task, and the launch before it in its stream. It has the `id` and `stream` of the
   * host's launch that it descends from, and `queuedAt` is in device code.
   */
  readonly parent?: Task;
  readonly previous?: Task;
  /** Of a launch by a kernel: stands for all that descends from the host's launch. It comes after each of those, and before none. */
  readonly familyEnd?: Task;
  /** For a node of a graph, whose `queuedAt` is the call that made the node. */
  readonly graphLaunch?: GraphLaunch;
  readonly done: boolean;
  /** When it ended, in estimated nanoseconds. */
  readonly endTime: number;
  /** The host thread whose turn it is has synchronised with it, and comes after all that it did. */
  readonly awaited: boolean;
  /** Every host thread has. */
  readonly settled: boolean;
  /** Whether `other` happens before it, by stream order, events and host synchronisation. True of itself. */
  isAfter(other: Task): boolean;
  /** Whether an access of the main thread with this `HostAccess.lastTaskId` happens before it. */
  followsHost(lastTaskId: number): boolean;
}

export interface Launch {
  /** Counts the program's launches from 0. */
  readonly index: number;
  readonly task: Task;
  readonly kernel: IrFunction;
  /** The kernel's name. A library's own kernel goes by the call that the program made: "thrust::sort". */
  readonly name: string;
  readonly gridDim: Dim3;
  readonly blockDim: Dim3;
  /** Absent unless its blocks form clusters. */
  readonly clusterDim: Dim3 | undefined;
  readonly blockCount: number;
  readonly threadsPerBlock: number;
  readonly dynamicSharedBytes: number;
  /** The words of each argument that is not a class object. */
  readonly scalars: readonly (readonly [low: number, high: number | undefined])[];
  readonly blocksDone: number;
  readonly cooperative: boolean;
  /** Present if some observer `wantsCounts`. They are emptied after `launchEnd`. */
  readonly counts?: LaunchCounts;
  /** The greatest `Warp.clock` in the blocks that have ended. */
  readonly longestClock: number;
  /** Present until after `launchEnd`, if there are `counts` or the program reads a clock. */
  readonly sample?: LaunchSample;
  /** Worked out from the sample just before `launchEnd`. */
  readonly time?: KernelTime;
  /** Nobody looks for races and unset values in it any more (checks/repeated-errors.ts). */
  readonly skipsChecks: boolean;
  /** All that has not yet run, and all that the host will go on to do, comes after it. */
  readonly precedesAllToCome: boolean;
  /** True only if it is certain that neither this launch nor anything later that is unordered with it writes there. */
  leavesUnwritten(allocation: Allocation): boolean;
  /** False only if it is certain that the launch does not write there. */
  mayWrite(allocation: Allocation): boolean;
}

export interface Block {
  readonly launch: Launch;
  /** Linear, with x varying fastest. */
  readonly index: number;
  readonly blockIdx: Dim3;
  readonly warps: readonly Warp[];
}

/** Lane `n` is the block's thread `32 * index + n`. Its fields change as it runs. Host code is a warp of one lane. */
export interface Warp {
  /** Absent for the host. */
  readonly block: Block | undefined;
  /** Within its block. On the host, 0 for the main thread, for a started one its id, and for a callback the id of its task. */
  readonly index: number;
  /** The lanes that exist: all but those past the end of the block. */
  readonly existing: LaneMask;
  /** The lanes that run the current instruction. */
  readonly active: LaneMask;
  readonly exits: readonly Exit[];
  /** Its own instructions so far, the current one included. A block's warps are levelled at each barrier. */
  readonly clock: number;
  /** The instruction that the active lanes are running. Cheap on the device. */
  position(): Position;
  /** The instruction that they will run next. */
  nextPosition(): Position;
  /** The loops around it that can reach a barrier, through all frames and outermost first, for one active lane. */
  iterations(lane: number): readonly Iteration[];
}

export interface DeviceWarp extends Warp {
  readonly block: Block;
}

export interface Exit {
  readonly lanes: LaneMask;
  /** The kernel's `return`, or its closing brace. */
  readonly position: Position;
  readonly clock: number;
}

export interface Iteration {
  readonly loop: BarrierLoop;
  /** From 0. */
  readonly count: number;
}

export interface MachineView {
  readonly program: Program;
  /** Instructions run so far, by all warps and the host. */
  readonly instructions: number;
  /** How many bytes the program has printed so far. */
  readonly output: Readonly<Record<"stdout" | "stderr", { readonly length: number }>>;
  position(id: number): Position;
  /** The allocation that a pointer came from, live or not. */
  allocationAt(pointer: Pointer): Allocation | undefined;
  /** Zeroed bytes that can be lent to compiled code. To be called in `allocate` or `lend` only, and released in `free`. */
  createShadow(size: number): Storage;
  /** To be called when a block ends. From then on, this and every later launch of the kernel `skipsChecks`. */
  skipChecksOf(launch: Launch): void;
}

/** The user's own call in a stack, as the source spells it. */
export function spellingAt(position: Position): CallSpelling | undefined {
  const { instruction } = position.user;
  return instruction.op === "call" || instruction.op === "builtin" ? instruction.spelling : undefined;
}

/** The coordinates of a linear block or thread index. */
export function coordinates(index: number, size: Dim3): Dim3 {
  const row = Math.floor(index / size.x);
  return { x: index % size.x, y: row % size.y, z: Math.floor(row / size.y) };
}

/** To visit a mask: `for (let rest = mask; rest !== 0; rest &= rest - 1) visit(lowestLane(rest))`. */
export function lowestLane(mask: LaneMask): number {
  return 31 - Math.clz32(mask & -mask);
}

export function lanesOf(mask: LaneMask): number[] {
  const lanes: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) lanes.push(lowestLane(rest));
  return lanes;
}
