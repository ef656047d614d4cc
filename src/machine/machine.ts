import { DivisionTrap } from "../ir/operations/support.ts";
import type { IrFunction, Program } from "../ir/program.ts";
import type { SourceRange } from "../ir/source.ts";
import { BarrierBranches } from "./barrier-branches.ts";
import { beginTurn, Callbacks, HOST_LANES } from "./callbacks.ts";
import { prepareCompilation, type Tiering } from "./compiled/tier.ts";
import { UnsetOrigins } from "./memory/unset-origins.ts";
import type { Routine } from "./routine.ts";
import { crash, Halt, KernelKill, refusal, SIGNAL, type Outcome } from "./halt.ts";
import { combineObservers } from "./hooks.ts";
import { DEVICE_STEP_WORK, HEAVY_WORK, MEMORY_LIMIT_BYTES, OUTPUT_LIMIT_BYTES } from "./limits.ts";
import { loadRoutine } from "./loader.ts";
import type { MachineAllocation } from "./memory/allocation.ts";
import { Globals } from "./memory/globals.ts";
import { LaneAccess } from "./memory/lane-access.ts";
import { CODE_ID, FUNCTION_STRIDE, Memory, NOWHERE } from "./memory/memory.ts";
import { machineTexts } from "./messages.ts";
import { MachineNativeCall, NO_SITE } from "./native-call.ts";
import type { Native, NativeMachine, Natives } from "./native.ts";
import type { HostAccess, Observer } from "./observer.ts";
import { Output } from "./output.ts";
import type { Pointer } from "./pointer.ts";
import { Positions } from "./positions.ts";
import { MachineQueue, type Goal } from "./queue.ts";
import { createSchedule, type Schedule } from "./schedule.ts";
import { CLOCK_READ_NANOSECONDS, HOST_STEP_NANOSECONDS } from "./timing.ts";
import type { Allocation, ByteRange, MachineView, Position } from "./views.ts";
import { tableSearch } from "./table-search.ts";
import { MachineWarp } from "./warp.ts";
import { WriteReach } from "./write-reach.ts";

export interface MachineSetup {
  readonly program: Program;
  readonly natives: Natives;
  readonly observers: readonly Observer[];
  readonly seed: number;
  /** Any invalid access on the device kills its kernel. */
  readonly strictMemory: boolean;
  /** The result is the same with each. */
  readonly tiering: Tiering;
}

/** One instruction can be far more work than one step, so the fuel is checked after this many steps. */
const STEPS_BETWEEN_CHECKS = { host: 1 << 15, device: 1 << 12 } as const;

/** Runs a warp one instruction at a time. False where it was paused. */
function runStepwise(warp: MachineWarp): boolean {
  const { pausesBefore, callbacks } = warp.machine;
  for (const end = warp.until; warp.clock < end && warp.until !== 0;) {
    if (pausesBefore?.(warp)) return false;
    warp.until = warp.clock + 1;
    if (!warp.block && callbacks.areOutstanding) callbacks.step(warp);
    else warp.runFollowed();
  }
  return true;
}

/** One run of a program. Making it throws a `Halt` if the program's variables do not fit in memory. */
export class Machine implements MachineView, NativeMachine {
  readonly program: Program;
  readonly findNative: (name: string) => Native | undefined;
  readonly hooks: Observer;
  readonly schedule: Schedule;
  readonly strictMemory: boolean;
  readonly memoryLimit = MEMORY_LIMIT_BYTES;
  readonly memory: Memory;
  readonly globals: Globals;
  readonly unsetOrigins: UnsetOrigins;
  readonly barrierBranches: BarrierBranches;
  readonly writeReach: WriteReach;
  readonly positions = new Positions();
  readonly queue = new MachineQueue(this);
  readonly callbacks = new Callbacks(this);
  readonly output = { stdout: new Output(), stderr: new Output() };
  readonly access = new LaneAccess();
  /** For the target of a copy. */
  readonly secondAccess = new LaneAccess();
  /** The host thread that runs `main`. */
  readonly main: MachineWarp;
  readonly hostCall: MachineNativeCall;
  readonly deviceCall: MachineNativeCall;
  outcome: Outcome | undefined = undefined;
  usedClock = false;
  /** Work that steps do not count: see limits.ts. */
  extraWork = 0;
  /** Set by a debugger, and asked before every instruction. That needs the `interpreter` tiering. */
  pausesBefore: ((warp: MachineWarp) => boolean) | undefined = undefined;

  private readonly natives: Natives;
  private readonly tiering: Tiering;
  private readonly routines: (Routine | undefined)[];
  private readonly hostAccess: { -readonly [Key in keyof HostAccess]: HostAccess[Key] };
  /** Set while the main thread waits and queued work runs. */
  private hold: { readonly goal: Goal; readonly resume: () => void } | undefined = undefined;
  private latestWarp: MachineWarp;
  /** While a warp of a kernel or a callback runs, the clock at which it started its run. */
  private runningSince: number | undefined = undefined;
  private pastQueuedSteps = 0;
  private workEnd = Infinity;
  private stepsEnd = 0;
  private sleptNanoseconds = 0;

  constructor({ program, natives, observers, seed, strictMemory, tiering }: MachineSetup) {
    this.tiering = tiering;
    this.program = program;
    this.natives = natives;
    this.findNative = tableSearch(natives.functions);
    this.hooks = combineObservers(observers);
    this.schedule = createSchedule(seed);
    this.strictMemory = strictMemory;
    this.hooks.start?.(this);
    this.memory = new Memory(this.hooks);
    this.unsetOrigins = new UnsetOrigins(program.unsetOrigins ?? []);
    this.globals = new Globals(program, this.memory);
    this.barrierBranches = new BarrierBranches(program);
    this.writeReach = new WriteReach(program);
    this.routines = program.functions.map(() => undefined);
    const warp = new MachineWarp(this, this.routine(program.entry), undefined, 0, HOST_LANES);
    this.main = this.latestWarp = warp;
    this.hostCall = new MachineNativeCall(warp);
    this.deviceCall = new MachineNativeCall(warp);
    this.hostAccess = {
      warp,
      kind: "read",
      allocation: NOWHERE,
      offset: 0,
      size: 0,
      callback: undefined,
      lastTaskId: 0,
      concurrent: false,
      isWorkPending: () => this.queue.hasUnorderedWork,
    };
  }

  /** The host thread whose turn it is: a callback's, or else the main one. */
  get host(): MachineWarp {
    return this.queue.activeCallback?.warp ?? this.main;
  }

  get isHostHeld(): boolean {
    return this.hold !== undefined;
  }

  /** Those of kernels and callbacks. */
  private get queuedSteps(): number {
    return this.pastQueuedSteps + (this.runningSince === undefined ? 0 : this.latestWarp.clock - this.runningSince);
  }

  get steps(): number {
    return (this.main?.clock ?? 0) + this.queuedSteps;
  }

  get work(): number {
    return (this.main?.clock ?? 0) + DEVICE_STEP_WORK * this.queuedSteps + this.extraWork;
  }

  get isOutOfWork(): boolean {
    return this.work >= this.workEnd;
  }

  /** Counts work that grows with a size. A large amount may use up the fuel at once, and then the running warp stops. */
  spend(work: number): void {
    this.extraWork += work;
    if (work > HEAVY_WORK && this.isOutOfWork) this.latestWarp.until = 0;
  }

  /** The user's line that ran last. */
  get currentRange(): SourceRange {
    const warp = this.latestWarp.active === 0 ? this.host : this.latestWarp;
    return warp.userInstruction().range;
  }

  /** Runs until the program ends, or until `work` or `steps` has come this far. */
  run(workEnd: number, stepsEnd: number): void {
    this.workEnd = workEnd;
    this.stepsEnd = stepsEnd;
    for (let fuelled = true; fuelled && !this.outcome;) {
      try {
        fuelled = this.proceed();
      } catch (thrown) {
        this.halt(thrown);
      }
    }
  }

  /** Lets a debugger run warps out of their turn, until `steps` has come this far. */
  intervene(stepsEnd: number, act: () => void): void {
    this.workEnd = Infinity;
    this.stepsEnd = stepsEnd;
    try {
      act();
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) return this.halt(thrown);
      this.queue.running!.kill = thrown;
      this.run(Infinity, this.steps);
    }
  }

  /** Runs a warp for a while. False if the fuel is spent. */
  execute(warp: MachineWarp): boolean {
    const affordable = Math.ceil((this.workEnd - this.work) / (warp === this.main ? 1 : DEVICE_STEP_WORK));
    const steps = Math.min(
      affordable,
      this.stepsEnd - this.steps,
      warp.block ? STEPS_BETWEEN_CHECKS.device : STEPS_BETWEEN_CHECKS.host,
    );
    if (steps <= 0) return false;
    this.latestWarp = warp;
    this.runningSince = warp === this.main ? undefined : warp.clock;
    warp.until = warp.clock + steps;
    try {
      if (this.pausesBefore || (!warp.block && this.callbacks.areOutstanding)) return runStepwise(warp);
      if (warp.block?.followed) warp.runFollowed();
      else warp.run();
    } finally {
      this.pastQueuedSteps = this.queuedSteps;
      this.runningSince = undefined;
    }
    return true;
  }

  routine(index: number): Routine {
    let routine = this.routines[index];
    if (!routine) {
      routine = this.routines[index] = loadRoutine(this, this.program.functions[index]);
      prepareCompilation(this, routine, this.tiering);
    }
    return routine;
  }

  /** Stops the main thread after its instruction, and runs queued work until the goal is reached. */
  holdHost(goal: Goal, resume: () => void): void {
    this.hold = { goal, resume };
    this.main.until = 0;
  }

  /** If more than `backlog` tasks wait, runs the surplus. The host does not synchronise with them. */
  letQueueRun(backlog: number): void {
    if (this.hold || this.queue.backlog <= backlog) return;
    this.holdHost({ isReached: () => this.queue.backlog <= backlog, onlyPolls: true }, () => {});
  }

  /** A host thread returns from its first function. */
  endHostThread(thread: MachineWarp): void {
    if (thread === this.main) this.exit(0);
    thread.frame.close(this.memory);
    thread.alive = thread.active = thread.until = 0;
  }

  exit(code: number): never {
    throw new Halt({ ending: "exited", exitCode: code & 0xff });
  }

  publishHostAccess(
    thread: MachineWarp,
    kind: "read" | "write",
    allocation: MachineAllocation,
    offset: number,
    size: number,
  ): void {
    const { hostAccess, queue, callbacks } = this;
    if (kind === "write" && allocation.space !== "host") this.memory.version++;
    if (callbacks.areOutstanding && !callbacks.noteAccess(thread, kind, allocation, offset)) return;
    hostAccess.warp = thread;
    hostAccess.kind = kind;
    hostAccess.allocation = allocation;
    hostAccess.offset = offset;
    hostAccess.size = size;
    hostAccess.callback = queue.activeCallback?.task;
    hostAccess.lastTaskId = queue.order.lastTaskId;
    hostAccess.concurrent = queue.order.latest.size > 0;
    this.extraWork += DEVICE_STEP_WORK;
    this.hooks.hostAccess?.(hostAccess);
  }

  position(id: number): Position {
    return this.positions.byId(id);
  }

  get memoryUsed(): number {
    return this.memory.used;
  }

  allocationAt(pointer: Pointer): Allocation | undefined {
    return this.memory.origin(pointer.id);
  }

  liveAllocations(): Allocation[] {
    return this.memory.table.filter((allocation) => allocation.live);
  }

  setRegistered(allocation: Allocation, ranges: readonly ByteRange[]): void {
    this.memory.setRegistered(allocation as MachineAllocation, ranges);
  }

  resetDeviceGlobals(): void {
    this.globals.resetDevice();
  }

  functionAt(pointer: Pointer): IrFunction | undefined {
    return this.program.functions[this.functionIndex(pointer)];
  }

  /** Into the program's functions. It is no valid index if the pointer is not to a function. */
  functionIndex({ id, offset }: Pointer): number {
    return id === CODE_ID ? offset / FUNCTION_STRIDE : -1;
  }

  print(stream: "stdout" | "stderr", text: Uint8Array | string): void {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const room = OUTPUT_LIMIT_BYTES - this.output.stdout.length - this.output.stderr.length;
    this.output[stream].append(bytes.length > room ? bytes.subarray(0, room) : bytes);
    if (bytes.length <= room) return;
    const message = machineTexts.message("outputLimit", { megabytes: OUTPUT_LIMIT_BYTES / 1e6 });
    throw refusal("limit", message, this.currentRange);
  }

  /** In simulated nanoseconds. */
  get hostTime(): number {
    return this.main.clock * HOST_STEP_NANOSECONDS + this.sleptNanoseconds;
  }

  now(): number {
    this.usedClock = true;
    this.passTime(CLOCK_READ_NANOSECONDS);
    return Math.floor(this.hostTime);
  }

  sleep(nanoseconds: number): void {
    this.passTime(nanoseconds);
    // If callbacks are outstanding, it is their turn.
    if (!this.hold) this.main.sliceEnd = 0;
  }

  passTime(nanoseconds: number): void {
    this.sleptNanoseconds += nanoseconds;
  }

  /** False when the fuel is spent. */
  private proceed(): boolean {
    const { hold, main } = this;
    if (!hold) {
      if (!main.preempted) return this.execute(main);
      beginTurn(main);
      this.holdHost({ isReached: () => this.callbacks.areDone, onlyPolls: true }, () => {});
      return true;
    }
    if (!this.queue.advance(hold.goal)) return false;
    this.hold = undefined;
    this.latestWarp = main;
    hold.resume();
    return true;
  }

  private halt(thrown: unknown): void {
    if (thrown instanceof DivisionTrap) {
      this.hostCall.warp = this.host;
      this.hostCall.report({ kind: "host-fault", reason: machineTexts.message("divisionTrap") });
      return this.finish(crash(SIGNAL.floatingPoint).outcome);
    }
    if (!(thrown instanceof Halt)) throw thrown;
    const { outcome } = thrown;
    if (outcome.ending !== "exited") return this.finish(outcome);
    this.queue.dropCallbacks();
    this.holdHost({ isReached: () => this.queue.backlog === 0, onlyPolls: false }, () => this.finish(outcome));
  }

  /** Ends the run where it stands. */
  finish(outcome: Outcome): void {
    this.outcome = outcome;
    this.queue.running?.end(undefined);
    this.hostCall.site = NO_SITE;
    try {
      this.natives.finish?.(this.hostCall, outcome.ending);
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      if (outcome.ending === "exited") this.outcome = thrown.outcome;
    }
    this.hooks.end?.(this.outcome.ending);
  }
}
