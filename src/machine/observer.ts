import type { Message } from "../ir/message.ts";
import type { CheckSubject, UnsetOrigin } from "../ir/value-checks.ts";
import type { IrFunction } from "../ir/program.ts";
import type { LibraryOperand, OperandFault } from "./library-work.ts";
import type { Storage } from "./memory/linear-memory.ts";
import type { Turn } from "./turns.ts";
import type {
  Allocation,
  Block,
  ByteRange,
  DeviceWarp,
  Iteration,
  LaneMask,
  Launch,
  MachineView,
  Position,
  Task,
  Warp,
} from "./views.ts";

export type AccessKind = "read" | "write" | "atomic";
export type Scope = "block" | "device" | "system";

/**
 * The valid accesses of one instruction to one allocation, reported after they were made, in the order of the lanes.
 * An instruction whose lanes reach several allocations gives several. The object is reused: keep none of it.
 */
export interface WarpAccess {
  readonly warp: DeviceWarp;
  readonly kind: AccessKind;
  readonly allocation: Allocation;
  readonly lanes: LaneMask;
  /** By lane, in bytes from the allocation's start. */
  readonly offsets: Int32Array;
  /** In bytes. Any number for a whole struct or a native such as `memcpy`; else 1, 2, 4 or 8, and aligned. */
  readonly size: number;
  readonly volatile: boolean;
  /** Of a write or an atomic: the lanes that left the bytes as they found them, after the lanes before them. */
  readonly unchanged: LaneMask;
  /** Of an atomic: "add", "exch", "cas" and so on. Of a write: perhaps `ASYNC_COPY`. */
  readonly operation: string;
  /** Of an atomic: the lanes whose compare-and-swap failed, and so only read. */
  readonly failed: LaneMask;
  /** Of an atomic, by lane: the bits that it found, as an integer. 64 bits are rounded to the nearest double. */
  readonly found: Float64Array;
  /** Of an atomic. */
  readonly scope: Scope;
  /** Of a write or an atomic of up to 8 bytes: what the warp has left where a lane points, in the form of `found`. */
  valueAt(lane: number): number;
}

/**
 * A valid access by host code, or by a native that it called, to `pinned` or `managed` memory. While the host has
 * several threads (host-sharing.ts), accesses to `host` memory are reported too. The object is reused.
 */
export interface HostAccess {
  readonly warp: Warp;
  readonly kind: "read" | "write";
  readonly allocation: Allocation;
  readonly offset: number;
  readonly size: number;
  /** The callback, or the stretch of a started thread, that made it. Absent for the main thread. */
  readonly task: Task | undefined;
  /** The main thread's access comes after the tasks that are `awaited`, and before those that `followsHost` this. */
  readonly lastTaskId: number;
  /** Some task or started thread is not yet `awaited`. */
  readonly concurrent: boolean;
  /** Some task that need not come after this access has not run yet. */
  isWorkPending(): boolean;
}

/**
 * Compiled code is about to use a watched allocation, and will report none of its accesses. It makes only those that the
 * terms allow, and leaves the others to the interpreter.
 */
export interface Loan {
  readonly allocation: Allocation;
  /** Absent for the host. */
  readonly borrower?: Borrower;
  /** Present for the host, unless it has waited for all queued work. */
  readonly besideQueue?: HostBorrower;
  /** Every access is left to the interpreter. */
  isRefused: boolean;
  /**
   * `excluded` lets no thread access bytes that another thread of the launch accesses, unless a barrier parts them or both
   * only read. With `excluded if written`, nothing outside the launch can race with its reads. `traced` is for a borrower
   * that `isTraced`.
   */
  races: "none" | "excluded" | "excluded if written" | "traced";
  /**
   * Only bytes that have been written may be read. The storage holds the number of those that have not, in 8 bytes, and
   * then a bit for each byte. Compiled code keeps both up to date.
   */
  written: Storage | undefined;
  /** Where it is `traced`: a bit for each byte whose reads the observer need not hear of any more. It may set more at any time. */
  known?: Storage;
}

/** The main thread's use of an allocation, until it queues another task. May be kept. */
export interface HostBorrower {
  /** As in `HostAccess`. */
  readonly lastTaskId: number;
  readonly writes: boolean;
  /** For an observer that turns out to need its accesses: the run starts again, and the allocation is not lent like this. */
  rerun(): never;
}

/** A launch's use of an allocation. May be kept. */
export interface Borrower {
  readonly launch: Launch;
  /** Once each of its blocks has ended, the observer that `findsRaces` can hear of that block's accesses, fences and barriers. */
  readonly isTraced: boolean;
  /** Where races are `excluded`, these hold all that it has accessed up to the last `cleanBlocks`. Atomics count as writes. */
  readonly reads: ByteRange;
  readonly writes: ByteRange;
  /** For an observer that turns out to need those accesses after all: the run starts again, with this kernel traced. */
  rerun(): never;
}

/** Blocks that have run as compiled code. Nothing in them was worth a finding, unless their trace showed a race. */
export interface CleanBlocks {
  readonly launch: Launch;
  readonly count: number;
  /** The first one's index. The others follow at this distance, wrapping at the launch's number of blocks. */
  readonly first: number;
  readonly stride: number;
  /** The barriers, fences, atomics and calls of `__syncwarp` that the launch's compiled blocks have come to. */
  readonly reached: readonly Position[];
}

/** The `operation` of a write to shared memory that has only begun. `copyLands` tells of its end. */
export const ASYNC_COPY = "async";

export interface LandedCopy {
  readonly block: Block;
  readonly thread: number;
  readonly allocation: Allocation;
  readonly offset: number;
  readonly size: number;
  /** It counts as a write that its thread made at this clock: when it waited, or tied the copy to a barrier. */
  readonly clock: number;
}

export interface Region {
  readonly allocation: Allocation;
  readonly offset: number;
}

/** A copy or memset by the runtime, or one row of one in 2D. Either side may be in any space. Or a range that a library uses. */
export interface Transfer {
  readonly task: Task;
  /** Absent where a library reads values to compute with them. */
  readonly to: Region | undefined;
  /** Absent for a memset, and where a library writes its results. */
  readonly from: Region | undefined;
  readonly size: number;
}

export type FaultCause =
  | "null"
  /** No allocation has this id. */
  | "wild"
  | "out-of-bounds"
  /** Freed, or the slot of a call that has returned, or the shared memory of a block that has ended. */
  | "freed"
  /** Host memory from the device, device memory from the host, or another block's shared memory, or another warp's local. */
  | "wrong-space"
  /** A write to a string literal or to `__constant__` memory. */
  | "read-only"
  | "misaligned"
  /** Atomics exist only for global and shared memory. */
  | "atomic-on-local";

export interface LaneFault {
  readonly lane: number;
  readonly cause: FaultCause;
  readonly address: bigint;
  /** Where the pointer came from, if that is still known. */
  readonly allocation: Allocation | undefined;
  /** In bytes from the allocation's start, or from null. Absent where arithmetic took it over 2 GiB away. */
  readonly offset: number | undefined;
}

/** The invalid accesses of one instruction, on the host or the device. May be kept. */
export interface InvalidAccess {
  readonly warp: Warp;
  readonly position: Position;
  /** `call` is one through a pointer that is not to a function of this side. */
  readonly kind: AccessKind | "call";
  readonly size: number;
  /** The alignment that it needs. */
  readonly align: number;
  readonly faults: readonly LaneFault[];
  /** It ends the kernel, or on the host the program. Otherwise it is skipped. */
  readonly fatal: boolean;
}

/** A check of a value has failed for some lanes of `warp.position()`. The run goes on. */
export interface BadValue {
  readonly warp: Warp;
  readonly subject: CheckSubject;
  readonly lanes: LaneMask;
  /** The check's arguments in the first of those lanes. */
  readonly values: readonly [number, number];
  /** Of an unset value. */
  readonly origin?: UnsetOrigin;
  /** The check has failed so often that it is not made again. */
  readonly isLast: boolean;
}

/** Threads at the same call of a barrier, through the same stack, in the same iteration of every loop around it. */
export interface BarrierGroup {
  readonly position: Position;
  readonly iterations: readonly Iteration[];
  /** By warp. */
  readonly lanes: readonly LaneMask[];
}

/** Every thread of a block has exited (see `Warp.exits`) or waits at a barrier. May be kept. */
export interface Meeting {
  readonly block: Block;
  /** Counts the block's meetings from 0. */
  readonly index: number;
  readonly groups: readonly BarrierGroup[];
  /** There are several groups, or some threads have exited. */
  readonly divergent: boolean;
  /** Lanes of one warp wait at different barriers, so nobody is released and the run ends with `deadlock`. */
  readonly deadlock: boolean;
  /** That of the last warp to arrive or exit, to which all the warps that go on are levelled. */
  readonly clock: number;
}

export type WarpIntrinsic = "syncwarp" | "shuffle" | "vote" | "match" | "reduce";

/** Lanes of one warp at one call of a warp intrinsic, with the same mask. May be kept. */
export interface WarpCall {
  readonly warp: DeviceWarp;
  readonly intrinsic: WarpIntrinsic;
  readonly position: Position;
  readonly lanes: LaneMask;
  /** The mask that they passed. */
  readonly named: LaneMask;
}

export interface BadWarpMask extends WarpCall {
  /** `lanes` are not in their own mask, or shuffle from lanes that take no part, or with an invalid width. The run goes on. */
  readonly problem: "caller-absent" | "source-absent" | "bad-width";
  /** For `bad-width`: what the first of the lanes passed. */
  readonly width?: number;
  /** The lanes that do take part. */
  readonly present: LaneMask;
  /** By lane, for `source-absent`: the lane that it reads from. */
  readonly sources: readonly number[];
}

/** No thread of the block can ever run again. The run ends with `deadlock`. */
export interface Stuck {
  readonly block: Block;
  readonly inIntrinsics: readonly WarpCall[];
  readonly atBarriers: readonly BarrierGroup[];
  /** In loops that wait for memory to change. */
  readonly spinning: readonly { readonly warp: DeviceWarp; readonly lanes: LaneMask; readonly position: Position }[];
}

/** Why a kernel was killed. The queue keeps it as its sticky fault. */
export type DeviceFault = "illegal-address" | "misaligned" | "illegal-instruction" | "assert" | "trap";

/** What natives, and the machine about the host, have to tell. The position is that of the running native's call. */
export type TextureFault =
  | "outside"
  | "outsideSlices"
  | "misaligned"
  | "noObject"
  | "otherObject"
  | "isLinear"
  | "notLinear"
  | "holdsIntegers"
  | "holdsFloats";

export type Report =
  | {
      readonly kind: "api-error";
      /** "cudaMemcpy", or "cudaLaunchKernel" for `<<<>>>`. */
      readonly call: string;
      readonly code: number;
      /** "cudaErrorInvalidValue" */
      readonly name: string;
      /** "invalid argument" */
      readonly text: string;
      /** What exactly was wrong, in the program's own names. */
      readonly reason?: Message;
      readonly allocation?: Allocation;
      /** It only repeats the fault of an earlier kernel. */
      readonly sticky: boolean;
      /** The status is not the runtime's, but that of a library such as cuBLAS. */
      readonly ofLibrary?: boolean;
    }
  /** A library's task has been given memory that it cannot use. If that is `fatal`, it ends as a kernel would. */
  | {
      readonly kind: "library-fault";
      readonly task: Task;
      readonly operand: LibraryOperand;
      readonly access: "read" | "write";
      readonly cause: OperandFault;
      readonly allocation: Allocation | undefined;
      readonly fatal: boolean;
    }
  /** On either side. On the device, once for each failing lane. */
  | { readonly kind: "assert"; readonly expression: string }
  /** The kernel ends at `__trap()`, or at a grid barrier in a launch that is not cooperative. */
  | { readonly kind: "trap"; readonly cause: "trap" | "gridBarrier" }
  /** A fetch from a texture, or an access to a surface, does not fit its object. `numbers` are its place and the array's size. */
  | {
      readonly kind: "texture-fault";
      readonly cause: TextureFault;
      readonly writes: boolean;
      readonly allocation?: Allocation;
      readonly numbers?: Readonly<Record<string, number>>;
    }
  /** `free` or `delete` of what is not the start of a live heap block. */
  | { readonly kind: "invalid-free"; readonly reason: Message; readonly allocation?: Allocation }
  /** Any other way in which host code crashes, such as an integer division by zero. */
  | { readonly kind: "host-fault"; readonly reason: Message }
  /** Device `printf` output that was never flushed. */
  | { readonly kind: "lost-output"; readonly printedAt: Position; readonly launch: Launch; readonly text: string }
  /** The program ended without waiting for a callback, which had not run to its end. */
  | { readonly kind: "lost-callback"; readonly task: Task; readonly name: string }
  /** Started threads have run so long that their accesses to pageable memory are no longer reported. */
  | { readonly kind: "threads-unwatched"; readonly startedAt: Position }
  /** A queued copy was left out, because its host memory had been freed by the time that its turn came. */
  | { readonly kind: "copy-after-free"; readonly task: Task; readonly allocation: Allocation; readonly writes: boolean }
  /** `cudaMallocAsync`. The memory exists once its stream has reached `marker`. */
  | { readonly kind: "ordered-allocation"; readonly allocation: Allocation; readonly marker: Task }
  /** A free that waits for nothing. It takes effect at `marker`, or at once if there is none. */
  | { readonly kind: "ordered-free"; readonly allocation: Allocation; readonly marker: Task | undefined }
  /** A GPU would not print this call of device `printf` in full. `amount` counts arguments, or calls that the buffer holds. */
  | { readonly kind: "spoiled-output"; readonly cause: "buffer" | "arguments"; readonly amount: number }
  | { readonly kind: "spoiled-output"; readonly cause: "conversion"; readonly conversion: string }
  /** A recursion needs `bytes` of a thread's stack. Unless `fatal`, that is an estimate, and the kernel goes on. */
  | {
      readonly kind: "stack-overflow";
      readonly callee: IrFunction;
      readonly depth: number;
      readonly bytes: number;
      readonly limit: number;
      readonly fatal: boolean;
    }
  /** A shuffle gives a lane the address of a local of the lane `owner`. */
  | { readonly kind: "shuffled-local"; readonly local: Allocation; readonly owner: number; readonly position: Position }
  /** A memset that the program itself spells, with its value as it was passed. */
  | { readonly kind: "memset"; readonly value: number; readonly size: number; readonly allocation?: Allocation }
  /** A call with `CallSpelling.pointerSize` has made this allocation, or is about to write to it. */
  | { readonly kind: "pointer-size"; readonly allocation?: Allocation; readonly allocates: boolean }
  /** Comes before the reset frees anything. */
  | { readonly kind: "device-reset" };

export type Ending = "exited" | "faulted" | "deadlock" | "unsupported" | "limit";

/**
 * Watches a run and changes nothing in it. Define only the hooks that you need: the others cost nothing.
 * In a hook that is given a warp, `warp.position()` and `warp.clock` are those of the instruction concerned.
 * Memory is watched unless its space is `host` or `local`: valid accesses to those two are not reported.
 */
export interface Observer {
  /** When a run starts again (compiled/plan.ts), this is called again, and all that came before must be forgotten. */
  start?(machine: MachineView): void;
  /** After the last queued work has run. Not called at a limit of steps or time, from which a run may go on. */
  end?(ending: Ending): void;

  /** Watched memory only: globals at the start, shared memory for each block, and host memory once it is pinned. */
  allocate?(allocation: Allocation): void;
  free?(allocation: Allocation): void;
  access?(access: WarpAccess): void;
  copyLands?(copy: LandedCopy): void;
  hostAccess?(access: HostAccess): void;
  transfer?(transfer: Transfer): void;
  invalidAccess?(access: InvalidAccess): void;
  /** Unless some observer has this hook, no memory is marked as unset. */
  badValue?(fault: BadValue): void;
  fence?(warp: DeviceWarp, scope: Scope): void;

  /**
   * Compiled blocks call this in place of all the hooks for blocks, warps and valid accesses. If an observer has one of
   * those and not this, no kernel is compiled.
   */
  cleanBlocks?(blocks: CleanBlocks): void;
  /** The blocks that it must see in full, by index. It is asked again whenever the interpreter has run a block. */
  wantedBlocks?(launch: Launch): readonly number[] | "all";
  /** An observer that has `hostAccess` and not this is told of every access by the host. */
  lend?(loan: Loan): void;
  /**
   * Asks for the launch to be traced. The observer then hears of its compiled blocks' accesses to the allocations that
   * it lends as `traced`. Only for a run in which no observer `findsRaces`.
   */
  tracesLaunch?(launch: Launch): boolean;
  /**
   * Lets the machine leave out a block that is next in order. Only for a replay that will be dropped before the launch
   * ends, and that knows the blocks not to depend on each other.
   */
  skipsBlock?(launch: Launch, index: number): boolean;
  /** Compiled blocks must be free of races in shared memory. */
  readonly findsRaces?: boolean;
  /** Compiled blocks must use no unset local and no unwritten shared memory. */
  readonly findsUnset?: boolean;
  /** Each launch gets `counts`, to which interpreted and compiled blocks both add. */
  readonly wantsCounts?: boolean;

  launchStart?(launch: Launch): void;
  launchEnd?(launch: Launch, fault: DeviceFault | undefined): void;
  /** It goes on after other launches have run while it waited. Only interpreted launches are interrupted. */
  launchResume?(launch: Launch): void;
  /** A thread launches a grid, which comes after all that the thread has done or synchronised with. */
  childLaunch?(warp: DeviceWarp, lane: number, child: Task): void;
  /** Several blocks may be alive at once. All the lanes of its warps start out active, at clock 0. */
  blockStart?(block: Block): void;
  /** One of the request's `turns` begins. */
  chosenTurn?(turn: Turn, block: Block): void;
  /** The warp's clock is about to jump to `until`, because other warps have run since a chosen turn. */
  warpHeld?(warp: DeviceWarp, until: number): void;
  /** Asked after `blockStart`, and again now and then until the answer is no. A followed block is interpreted. */
  followsBlock?(block: Block): boolean;
  /** In a block that some observer follows, before each instruction that starts a statement or resumes one after a call. */
  statement?(warp: DeviceWarp): void;
  /** Also when its kernel is killed. */
  blockEnd?(block: Block): void;
  /** `warp.active` has changed, to 0 if no lane can run. It holds from `warp.clock` and `nextPosition()`. */
  activeLanes?(warp: DeviceWarp): void;
  /** The active lanes leave the kernel. */
  lanesExit?(warp: DeviceWarp): void;
  /** The active lanes part at a branch. */
  diverge?(warp: DeviceWarp, whenTrue: LaneMask, whenFalse: LaneMask): void;
  /** Any run of a branch that decides whether a barrier is reached, even if all the active lanes go the same way. */
  barrierBranch?(warp: DeviceWarp, whenTrue: LaneMask, whenFalse: LaneMask): void;

  /** The active lanes begin to wait at a block barrier. */
  barrierArrive?(warp: DeviceWarp): void;
  /** Comes before the warps' clocks are levelled. Unless it is a deadlock, all who wait are then released together. */
  barrierMeet?(meeting: Meeting): void;
  /** Every block of a cooperative launch has met at a grid barrier, each with its own `barrierMeet` before this. If some have ended instead, the run then ends with `deadlock`. */
  gridMeet?(launch: Launch): void;
  /** The blocks of a cluster that have not ended meet at its barrier, each with its own `barrierMeet` before this. */
  clusterMeet?(blocks: readonly Block[]): void;
  /** Lanes must wait in an intrinsic for others. */
  warpWait?(call: WarpCall): void;
  /** An intrinsic completes for `lanes`, which may come from several calls. Only `syncwarp` orders memory. */
  warpMeet?(warp: DeviceWarp, intrinsic: WarpIntrinsic, lanes: LaneMask): void;
  badWarpMask?(problem: BadWarpMask): void;
  stuck?(stuck: Stuck): void;

  /** `warp` is the host or a device warp, and `lane` the one that called the native. */
  report?(report: Report, warp: Warp, lane: number): void;
}
