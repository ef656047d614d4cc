import { DivisionTrap } from "../ir/operations/support.ts";
import type { IrFunction, Program } from "../ir/program.ts";
import type { SourceRange } from "../ir/source.ts";
import { BarrierBranches } from "./barrier-branches.ts";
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
import { MachineQueue } from "./queue.ts";
import { createSchedule, type Schedule } from "./schedule.ts";
import { CLOCK_READ_NANOSECONDS, HOST_STEP_NANOSECONDS } from "./timing.ts";
import type { Allocation, MachineView, Position } from "./views.ts";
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

/** Instructions can cost far more than their step, so the fuel is looked at this often. */
const STEPS_BETWEEN_CHECKS = { host: 1 << 15, device: 1 << 12 } as const;

const HOST_LANES = 1;

/** As `warp.run`, but false where it was paused. */
function runWatched(warp: MachineWarp, pausesBefore: (warp: MachineWarp) => boolean): boolean {
  for (const end = warp.until; warp.clock < end && warp.until !== 0; warp.runFollowed()) {
    if (pausesBefore(warp)) return false;
    warp.until = warp.clock + 1;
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
  readonly output = { stdout: new Output(), stderr: new Output() };
  readonly access = new LaneAccess();
  /** For the target of a copy. */
  readonly secondAccess = new LaneAccess();
  readonly host: MachineWarp;
  readonly hostCall: MachineNativeCall;
  readonly deviceCall: MachineNativeCall;
  outcome: Outcome | undefined = undefined;
  usedClock = false;
  /** Work that steps do not count: see limits.ts. */
  extraWork = 0;
  /** A debugger's. It is asked before every instruction, which needs the `interpreter` tiering. */
  pausesBefore: ((warp: MachineWarp) => boolean) | undefined = undefined;

  private readonly natives: Natives;
  private readonly tiering: Tiering;
  private readonly routines: (Routine | undefined)[];
  private readonly hostAccess: { -readonly [Key in keyof HostAccess]: HostAccess[Key] };
  private hold: { readonly lastTaskId: number; readonly resume: () => void } | undefined = undefined;
  private latestWarp: MachineWarp;
  /** The clock of the device warp that is running, when it began to. */
  private runningSince: number | undefined = undefined;
  private pastDeviceSteps = 0;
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
    this.host = this.latestWarp = warp;
    this.hostCall = new MachineNativeCall(warp);
    this.deviceCall = new MachineNativeCall(warp);
    this.hostAccess = { warp, kind: "read", allocation: NOWHERE, offset: 0, size: 0, lastTaskId: 0, concurrent: false };
  }

  private get deviceSteps(): number {
    return this.pastDeviceSteps + (this.runningSince === undefined ? 0 : this.latestWarp.clock - this.runningSince);
  }

  get steps(): number {
    return (this.host?.clock ?? 0) + this.deviceSteps;
  }

  get work(): number {
    return (this.host?.clock ?? 0) + DEVICE_STEP_WORK * this.deviceSteps + this.extraWork;
  }

  get isOutOfWork(): boolean {
    return this.work >= this.workEnd;
  }

  /** Counts work that grows with a size, of which a few steps may be enough to use up the fuel. */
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

  /** Runs a warp for a while. False if there is no fuel to. */
  execute(warp: MachineWarp): boolean {
    const affordable = Math.ceil((this.workEnd - this.work) / (warp.block ? DEVICE_STEP_WORK : 1));
    const steps = Math.min(
      affordable,
      this.stepsEnd - this.steps,
      warp.block ? STEPS_BETWEEN_CHECKS.device : STEPS_BETWEEN_CHECKS.host,
    );
    if (steps <= 0) return false;
    this.latestWarp = warp;
    this.runningSince = warp.block ? warp.clock : undefined;
    warp.until = warp.clock + steps;
    try {
      if (this.pausesBefore) return runWatched(warp, this.pausesBefore);
      if (warp.block?.followed) warp.runFollowed();
      else warp.run();
    } finally {
      this.pastDeviceSteps = this.deviceSteps;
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

  /** Stops the host after its instruction, until the queue has run this far. */
  holdHost(lastTaskId: number, resume: () => void): void {
    this.hold = { lastTaskId, resume };
    this.host.until = 0;
  }

  /** Runs queued work without the host synchronising with it, if more than `backlog` tasks wait. */
  letQueueRun(backlog: number): void {
    const lastTaskId = this.queue.lastTaskId - backlog;
    if (!this.hold && lastTaskId > this.queue.lastDoneId) this.holdHost(lastTaskId, () => {});
  }

  exit(code: number): never {
    throw new Halt({ ending: "exited", exitCode: code & 0xff });
  }

  publishHostAccess(kind: "read" | "write", allocation: Allocation, offset: number, size: number): void {
    const { hostAccess, queue } = this;
    hostAccess.kind = kind;
    hostAccess.allocation = allocation;
    hostAccess.offset = offset;
    hostAccess.size = size;
    hostAccess.lastTaskId = queue.lastTaskId;
    hostAccess.concurrent = queue.concurrent;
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

  setPinned(allocation: Allocation, pinned: boolean): void {
    this.memory.setPinned(allocation as MachineAllocation, pinned);
  }

  resetDeviceGlobals(): void {
    this.globals.resetDevice();
  }

  functionAt(pointer: Pointer): IrFunction | undefined {
    return this.program.functions[this.functionIndex(pointer)];
  }

  /** No index of the program's functions, if it points to none. */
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
    return this.host.clock * HOST_STEP_NANOSECONDS + this.sleptNanoseconds;
  }

  now(): number {
    this.usedClock = true;
    this.sleep(CLOCK_READ_NANOSECONDS);
    return Math.floor(this.hostTime);
  }

  sleep(nanoseconds: number): void {
    this.sleptNanoseconds += nanoseconds;
  }

  /** False when the fuel is spent. */
  private proceed(): boolean {
    const { hold } = this;
    if (!hold) return this.execute(this.host);
    if (!this.queue.advance(hold.lastTaskId)) return false;
    this.hold = undefined;
    this.latestWarp = this.host;
    hold.resume();
    return true;
  }

  private halt(thrown: unknown): void {
    if (thrown instanceof DivisionTrap) {
      this.hostCall.report({ kind: "host-fault", reason: machineTexts.message("divisionTrap") });
      return this.finish(crash(SIGNAL.floatingPoint).outcome);
    }
    if (!(thrown instanceof Halt)) throw thrown;
    const { outcome } = thrown;
    if (outcome.ending === "exited") this.holdHost(this.queue.lastTaskId, () => this.finish(outcome));
    else this.finish(outcome);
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
