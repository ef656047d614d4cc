import type { CallSpelling } from "../ir/instructions.ts";
import type { Layout, MemoryType } from "../ir/layout.ts";
import type { Message } from "../ir/message.ts";
import type { Program, IrFunction, Side } from "../ir/program.ts";
import type { SourceRange } from "../ir/source.ts";
import type { Fuel } from "./fuel.ts";
import type { HostClock } from "./timing/host-clock.ts";
import type { LibraryTask } from "./library-work.ts";
import type { MarkedRange } from "./memory/marks.ts";
import type { DeviceFault, Ending, Region, Report } from "./observer.ts";
import type { Output } from "./output.ts";
import type { Pointer } from "./pointer.ts";
import type {
  Allocation,
  AllocationOrigin,
  ByteRange,
  Dim3,
  GraphLaunch,
  MemorySpace,
  PitchedRows,
  Position,
  Stream,
  Task,
  Warp,
} from "./views.ts";

/** Converted to the type that the header declares. A number does for a `long`, and a boolean for an `int`. */
export type NativeResult = number | bigint | boolean | Pointer | void;

export type NumberFormula = (x: number, y: number, z: number) => number;

/** Called once for each active lane, in order. It must not catch what the methods of `call` throw. */
export interface Native {
  (call: NativeCall): NativeResult;
  /** Of a pure function of up to three numbers. A compiled kernel calls this instead. */
  readonly formula?: NumberFormula;
  /**
   * Of a native that does nothing but mark the start of long code: how many copies of that code a kernel may have
   * compiled, as the run stands. A block that reaches any other copy goes to the interpreter.
   */
  readonly copiesToCompile?: () => number;
}

export type NativeTable = Readonly<Record<string, Native>>;

/** The natives of one run. They keep their state in their closures. */
export interface Natives {
  /**
   * Tables by the name that headers bind, read once and only as far as needed. Data operations and intrinsics of the
   * same name come first.
   */
  readonly functions: Iterable<NativeTable>;
  /** Once, however the run ends. After `exit`, the queued work has run by then. `call` has no arguments. */
  finish?(call: NativeCall, ending: Ending): void;
}

/** Makes a native of a function of numbers: `scalar(Math.atan2)`. A `float` result is rounded for you. */
export function scalar(compute: (a: number, b: number, c: number, d: number) => number | boolean): Native {
  const native: Native = (call) => compute(call.number(0), call.number(1), call.number(2), call.number(3));
  return Object.assign(native, { formula: compute });
}

/** One lane's call of a native. The object is reused, so take what a queued task needs out of it first. */
export interface NativeCall extends NativeArguments, CheckedMemory {
  readonly machine: NativeMachine;
  readonly side: Side;
  /** The caller is a host function that a stream called. */
  readonly inCallback: boolean;
  /** `warp.block` gives the block and the launch. */
  readonly warp: Warp;
  readonly lane: number;
  /** The stack of this call. On the host it costs memory in deep recursion, so ask only when you need it. */
  position(): Position;
  /** The user's own call that led here, even through inline functions of headers. */
  userRange(): SourceRange;
  spelling(): CallSpelling | undefined;

  /**
   * Zeroed memory, named after `spelling().assignedTo` unless `name` is given. A pointer to it is
   * `{ id: allocation.id, offset: 0 }`. Past our memory limit this ends the run, and throws. So first give the program
   * its error for any size that a real machine refuses: see library/real-memory.ts.
   */
  allocate(request: AllocationRequest): Allocation;
  /** It must be live: look it up with `machine.allocationAt` and check its space and origin first. */
  free(allocation: Allocation): void;

  /** A copy that the host has waited for wrote this pageable memory. Beside a callback, that counts as the host's own write. */
  noteCopiedTo(region: Region, size: number): void;

  report(report: Report): void;

  /**
   * Not in a callback: `return call.wait(task, () => result)`. The host sleeps until `task` has run or been dropped
   * after a fault, and is then synchronised with it. "device" is all queued work; `undefined` is none.
   * `then` may use `call`, and may wait again.
   */
  wait(until: Task | "device" | undefined, then: () => NativeResult): NativeResult;
  /** Like `wait`, but the host is not synchronised, and it goes on sooner if the queued work is waiting for the host. */
  letRun(until: Task, then: () => NativeResult): NativeResult;

  /** Ends the program with the status `exited`, once the queued work has run. */
  exit(code: number): never;
  /** Ends the program with the status `faulted` and the exit code `128 + signal`: 6 for `abort`, 11 for a crash. */
  crash(signal: number): never;
  /** Ends the run with the status `unsupported` or `limit`, and this error at the user's line. */
  refuse(cause: "unsupported" | "limit", message: Message): never;
  /** Device only. The kernel ends after this call's other lanes have had their turn. */
  killKernel(fault: DeviceFault): void;
}

export interface NativeArguments {
  readonly argumentCount: number;
  /** Any `int`, `float`, `double` or `long` (signed, and inexact past 2^53). 0 for one that was not passed. */
  number(index: number): number;
  /** An `unsigned` or a `size_t`, inexact past 2^53. */
  unsigned(index: number): number;
  /** A `long`, signed. */
  bigint(index: number): bigint;
  pointer(index: number): Pointer;
}

/**
 * Reading counts as a use of the bytes, and `copy` and `stage` do not.
 * Memory as the calling lane may use it, with observers told and bulk counted as steps. An overrun is reported: what lies outside
 * reads as zero and is not written. A null, wild or wrong-space pointer ends the program or the kernel, and throws.
 */
export interface CheckedMemory {
  /** May be the memory itself: do not change or keep it. */
  read(from: Pointer, size: number): Uint8Array;
  /** A copy of bytes that are only passed on, so that unset ones are no fault. */
  stage(from: Pointer, size: number): StagedBytes;
  /** Up to but not including the first zero byte, or `limit` bytes. May be the memory itself. */
  readString(from: Pointer, limit?: number): Uint8Array;
  write(to: Pointer, bytes: Uint8Array): void;
  /** The two may overlap. */
  copy(to: Pointer, from: Pointer, size: number): void;
  fill(to: Pointer, byte: number, size: number): void;
  /** An `i64` is signed, and inexact past 2^53. */
  load(type: MemoryType, from: Pointer): number;
  loadBigint(from: Pointer): bigint;
  loadPointer(from: Pointer): Pointer;
  store(type: MemoryType, to: Pointer, value: number | bigint): void;
  storePointer(to: Pointer, value: Pointer): void;
  /** Reports as an access would, but makes none. Gives how many of the `size` bytes can be used. */
  check(kind: "read" | "write", at: Pointer, size: number): number;
}

export interface StagedBytes {
  readonly bytes: Uint8Array;
  /** Which of them are unset. */
  readonly marks: MarkedRange;
}

export interface AllocationRequest {
  /** The program must write it before it uses it, as with `malloc`. */
  readonly startsUnset?: boolean;
  readonly space: MemorySpace;
  readonly origin: AllocationOrigin;
  readonly size: number;
  readonly name?: string;
  readonly rows?: PitchedRows;
  /** Of one element. */
  readonly layout?: Layout;
}

/** The same object throughout a run. */
export interface NativeMachine {
  readonly program: Program;
  readonly queue: WorkQueue;
  readonly threads: Threads;
  readonly clock: HostClock;
  readonly output: Output;
  /** For a bulk operation on bytes that are not the program's memory. Those that are, count by themselves. */
  readonly fuel: Pick<Fuel, "countBytes">;
  /** memcheck is on, so an invalid access kills the kernel as under compute-sanitizer. */
  readonly strictMemory: boolean;
  /** The allocation that a pointer came from, live or not, whatever its offset. */
  allocationAt(pointer: Pointer): Allocation | undefined;
  liveAllocations(): Allocation[];
  /** Sets all the parts of host memory that `cudaHostRegister` has pinned. */
  setRegistered(allocation: Allocation, ranges: readonly ByteRange[]): void;
  /** Gives `__device__`, `__constant__` and `__managed__` variables their initial values again. */
  resetDeviceGlobals(): void;
  functionAt(pointer: Pointer): IrFunction | undefined;
}

/** The host's threads. "The caller" is the one that called the native, and a wait begins when the native returns. */
export interface Threads {
  /** Those that are alive, with the main one. */
  readonly count: number;
  /** Gives the new thread's id, which its warp has as its index. `entry` must end by asking for `end`. */
  start(entry: IrFunction, args: readonly Pointer[]): number;
  /** Ends the caller, which is not the main thread. */
  end(result: Pointer): void;
  canJoin(id: number): boolean;
  /** The thread's result if it has ended. The caller then comes after all that it did. */
  join(id: number): Pointer | undefined;
  detach(id: number): void;
  /** The caller waits until any thread sets a flag or ends, but no longer than this. */
  wait(nanoseconds: number): void;
  giveWay(): void;
  /** The caller has read a flag, and perhaps set it. It comes after all that led to the flag's last setting. */
  synchronise(flag: Pointer, sets: boolean): void;
}

export interface LaunchRequest {
  /** With `kernel.kernel` set, and a configuration that the caller has checked. */
  readonly kernel: IrFunction;
  readonly gridDim: Dim3;
  readonly blockDim: Dim3;
  readonly dynamicSharedBytes: number;
  /** `cudaLimitStackSize` */
  readonly stackBytes: number;
  /** A copy of the bytes of each of `kernel.kernel.parameters`. */
  readonly args: readonly StagedBytes[];
  /** All its blocks are resident, so that they can meet at a grid barrier. */
  readonly cooperative?: boolean;
  /** It divides `gridDim`. */
  readonly clusterDim?: Dim3;
}

/**
 * Names a stream among the launches of one parent grid. Those of `tail` wait for the parent and all its other children,
 * and those that are `alone` for nothing.
 */
export type ChildStream = "tail" | "alone" | number | `${"block" | "thread"} ${string}`;

export interface CallbackRequest {
  /** A function of the host. */
  readonly function: IrFunction;
  /** Called when its turn comes. Gives the function's arguments, or nothing if it is not to be called. */
  begin(fault: DeviceFault | undefined): readonly (Pointer | number)[] | undefined;
}

/** What a queued task may do when its turn comes. Regions must be within their allocations; freed ones are skipped. */
export interface Transfers {
  copy(to: Region, from: Region, size: number): void;
  /** From bytes that were staged when the task was queued, as those of pageable memory are. */
  write(to: Region, staged: StagedBytes): void;
  fill(to: Region, byte: number, size: number): void;
}

/** Work that was not queued, but kept for a graph. */
export interface KeptWork {
  readonly kind: Exclude<Task["kind"], "thread">;
  readonly launch: LaunchRequest | undefined;
  /** May be called any number of times. */
  queue(stream: Stream, graphLaunch: GraphLaunch): Task;
}

/**
 * Work runs only when the host waits, polls, spins or exits, or when the queue is full. The default stream is the
 * legacy one: it waits for all blocking streams, and they for it. An event is the marker of its latest record.
 */
export interface WorkQueue {
  readonly defaultStream: Stream;
  /** Set when a kernel is killed. From then on tasks are dropped: they become `done` without running. */
  readonly fault: DeviceFault | undefined;
  /** The schedule runs streams in another order than that of queueing. */
  readonly reordersStreams: boolean;
  /** The tasks that have not ended. */
  readonly backlog: number;
  createStream(nonBlocking: boolean): Stream;
  launch(stream: Stream, request: LaunchRequest): Task;
  /** For a thread of the running kernel. */
  launchChild(by: Pick<NativeCall, "warp" | "lane">, stream: ChildStream, request: LaunchRequest): void;
  enqueue(stream: Stream, kind: "copy" | "memset", run: (transfers: Transfers) => void): Task;
  enqueueLibrary(stream: Stream, run: LibraryTask): Task;
  enqueueCallback(stream: Stream, request: CallbackRequest): Task;
  /** `cudaEventRecord`, or with `after`, `cudaStreamWaitEvent`. To synchronise with a stream, wait for a new marker. */
  mark(stream: Stream, after?: Task): Task;
  /** From now on the stream's work goes to `keep`, which may throw. The caller then gets a task that is done, with the id 0. */
  divert(stream: Stream, keep: ((work: KeptWork) => void) | undefined): void;
  /** Sets `freedAt` at once, but keeps the memory until the work that is queued so far has run. */
  freeAfterQueuedWork(allocation: Allocation, at: SourceRange): void;
  clearFault(): void;
}
