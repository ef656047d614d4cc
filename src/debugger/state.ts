import type { Finding, LaunchShape } from "../checks/finding.ts";
import type { SourceLine } from "../ir/source.ts";
import type { Ending } from "../machine/observer.ts";

/**
 * Where a debugged program stands. Plain data, like everything in this file. Lines are those of the user's files;
 * blocks and threads are numbered linearly, x fastest.
 */
export interface DebugState {
  /** `stopped` is the only phase with a stack. From `ended` the program can still be run backwards. */
  readonly phase: "not-started" | "stopped" | "ended";
  readonly stop?: StopReason;
  /** How many instructions have run. */
  readonly steps: number;
  readonly breakpoints: readonly BreakpointState[];
  /** Absent while the focus is on the host. */
  readonly focus?: DeviceFocus;
  /** The block that has the focus. */
  readonly block?: BlockState;
  /** The focused thread's calls, innermost first, without frames inside our own headers. */
  readonly stack: readonly FrameState[];
  /** An index into `stack`: the frame whose `variables` are shown, and in which expressions are evaluated. */
  readonly selectedFrame: number;
  /** The selected frame's parameters, then its locals in scope. */
  readonly variables: readonly VariableState[];
  /** The block's shared arrays, then the memory that the frame's pointers and the program's globals reach. */
  readonly arrays: readonly ArrayState[];
  readonly displays: readonly DisplayState[];
  /** There is something before this moment to go back to. */
  readonly canReverse: boolean;
  /** What the program has printed up to this moment. */
  readonly stdout: string;
  readonly stderr: string;
  /** The findings made up to this moment. */
  readonly findings: readonly Finding[];
}

export type StopReason =
  | { readonly kind: "breakpoint"; readonly breakpoint: number }
  | { readonly kind: "watchpoint"; readonly breakpoint: number; readonly before: string; readonly after: string }
  /** The end of next, step, finish or until, in either direction. */
  | { readonly kind: "step" }
  /** With `leavesEarly`, the focused thread is at the `return` or `break` that makes it miss the finding's barrier. */
  | { readonly kind: "finding"; readonly finding: Finding; readonly leavesEarly?: boolean }
  /** The user jumped to a moment of the timeline. */
  | { readonly kind: "moment" }
  /** By the user, or by the limit of steps or time. */
  | { readonly kind: "interrupted" }
  /** It ran backwards to where the program begins. */
  | { readonly kind: "history-start" }
  | { readonly kind: "ended"; readonly ending: Ending; readonly exitCode: number | null };

export interface BreakpointState {
  readonly number: number;
  readonly kind: "breakpoint" | "watchpoint";
  readonly enabled: boolean;
  readonly temporary: boolean;
  /** Where it stops: the line asked for, or the next one that has code. A name may fit functions in several files. */
  readonly places: readonly SourceLine[];
  /** What a watchpoint watches. */
  readonly expression?: string;
  readonly condition?: string;
  readonly hits: number;
}

export interface DeviceFocus {
  readonly launch: number;
  readonly block: number;
  readonly thread: number;
  readonly warp: number;
  readonly lane: number;
}

export interface BlockState {
  readonly launch: LaunchShape;
  readonly index: number;
  /** By thread. */
  readonly threads: readonly ThreadState[];
  /** Every line on which threads that have not exited stand, by file and then by line. */
  readonly lines: readonly LineCount[];
  /** By warp: its clock on the timeline. */
  readonly clocks: readonly number[];
}

/**
 * `active` lanes run their warp's next instruction, and `divergent` ones are masked off until their turn.
 * `at-barrier` is a block barrier, `at-intrinsic` a shuffle, vote or `__syncwarp`, and `spinning` a loop that polls.
 */
export type ThreadStatus = "active" | "divergent" | "at-barrier" | "at-intrinsic" | "spinning" | "exited";

/** The place of an exited thread is where it left the kernel. */
export interface ThreadState extends SourceLine {
  readonly status: ThreadStatus;
}

export interface LineCount extends SourceLine {
  readonly count: number;
  /** How many of them wait at a barrier or an intrinsic. */
  readonly waiting: number;
}

export interface FrameState extends SourceLine {
  readonly function: string;
  /** "v=5, factor=0.5" */
  readonly arguments: string;
}

export interface VariableState {
  readonly name: string;
  readonly type: string;
  readonly isParameter: boolean;
  /** As `print` shows it. */
  readonly value: string;
  /**
   * On the device, for scalars and small structs of a thread's own: by lane of the focused warp.
   * It is null for a lane that has exited or in which the variable is not in scope.
   */
  readonly lanes?: readonly (string | null)[];
}

export interface ArrayState {
  /** Distinguishes arrays that have the same name. */
  readonly id: string;
  /** An expression for it: element `i` of a flat one is `name[i]`. */
  readonly name: string;
  readonly space: "shared" | "global" | "constant" | "managed" | "host";
  readonly elementType: string;
  /** In elements, all dimensions together. */
  readonly length: number;
  /** The length of each dimension, outermost first. */
  readonly shape: readonly number[];
  /** The index of the first of `values`. A long array shows one page: at first, that of its latest writes. */
  readonly first: number;
  readonly values: readonly string[];
  /** Device threads' writes to this page since the previous stop. After a jump, each warp's last write. */
  readonly writes: readonly ArrayWrite[];
}

export interface ArrayWrite {
  readonly index: number;
  readonly block: number;
  readonly thread: number;
}

export interface DisplayState {
  readonly number: number;
  readonly expression: string;
  /** Absent where it is not in scope. */
  readonly value?: string;
}

export type Evaluation =
  | {
      readonly ok: true;
      readonly type: string;
      /** As `print` shows it. */
      readonly value: string;
      /** For an arithmetic, enum or `bool` value. */
      readonly number?: number;
    }
  | { readonly ok: false; readonly error: string };

/** A point of the timeline. All the block's warps are brought as near to `clock` as their barriers allow. */
export interface TimelineMoment {
  readonly launch: number;
  readonly block: number;
  readonly clock: number;
  /** The thread that gets the focus. */
  readonly thread: number;
}

/** A moment in the program's own terms, so that a link can hold it: a thread, and one of its visits to a line. */
export interface NamedMoment extends SourceLine {
  /** Absent for the host. */
  readonly thread?: { readonly launch: number; readonly block: number; readonly thread: number };
  /** How many times the thread had come to this line before. */
  readonly occurrence: number;
  /** The thread has gone on to wait at the line's barrier. */
  readonly waiting?: boolean;
}
