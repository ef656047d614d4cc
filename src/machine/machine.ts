import { DivisionTrap } from "../ir/operations/support.ts";
import type { IrFunction, Program } from "../ir/program.ts";
import type { MachineLaunch } from "./launch.ts";
import type { SourceRange } from "../ir/source.ts";
import { BarrierBranches } from "./barrier-branches.ts";
import { Callbacks } from "./callbacks.ts";
import type { KernelPlan } from "./compiled/plan.ts";
import { Tier, type Tiering } from "./compiled/tier.ts";
import { DebugControl, EVERYTHING } from "./debug-control.ts";
import { FailedChecks } from "./failed-checks.ts";
import { type Allowance, Fuel } from "./fuel.ts";
import { UnsetOrigins } from "./memory/unset-origins.ts";
import { crash, Halt, SIGNAL, type Outcome } from "./halt.ts";
import { DeviceStack } from "./device-stack.ts";
import { combineObservers } from "./hooks.ts";
import { HostSharing } from "./host-sharing.ts";
import { type Hold, HOST_LANES, HostThreads } from "./host-threads.ts";
import type { MachineAllocation } from "./memory/allocation.ts";
import { Globals } from "./memory/globals.ts";
import { LaneAccess } from "./memory/lane-access.ts";
import { LinearMemory, type Storage } from "./memory/linear-memory.ts";
import { CODE_ID, FUNCTION_STRIDE, Memory, NOWHERE } from "./memory/memory.ts";
import { machineTexts } from "./messages.ts";
import { MachineNativeCall, NO_SITE } from "./native-call.ts";
import type { Native, NativeMachine, Natives } from "./native.ts";
import type { HostAccess, Observer } from "./observer.ts";
import { Output } from "./output.ts";
import type { Pointer } from "./pointer.ts";
import { Positions } from "./positions.ts";
import { MachineQueue, type Goal } from "./queue.ts";
import { Routines } from "./routines.ts";
import { createSchedule, type Schedule } from "./schedule.ts";
import type { Allocation, ByteRange, Launch, MachineView, Position } from "./views.ts";
import { tableSearch } from "./table-search.ts";
import { HostClock, readsClock } from "./timing/host-clock.ts";
import { RecentSamples } from "./timing/recent-samples.ts";
import type { Turn } from "./turns.ts";
import { WaitingLoops } from "./waiting-loops.ts";
import { MachineWarp } from "./warp.ts";
import { WriteReach } from "./write-reach.ts";

export interface MachineSetup {
  readonly program: Program;
  readonly natives: Natives;
  readonly observers: readonly Observer[];
  readonly seed: number;
  readonly turns?: readonly Turn[];
  /** Any invalid access on the device kills its kernel. */
  readonly strictMemory: boolean;
  /** The result is the same with each. */
  readonly tiering: Tiering;
  /** Lets kernels be compiled. `run` may then throw `Rerun`. */
  readonly plan?: KernelPlan;
}

/** Runs a warp one instruction at a time. False where it was paused. */
function runStepwise(warp: MachineWarp): boolean {
  const { sharing } = warp.machine;
  const { pausesBefore } = warp.machine.debug;
  for (const end = warp.until; warp.clock < end && warp.until !== 0;) {
    if (pausesBefore?.(warp)) return false;
    warp.until = warp.clock + 1;
    if (!warp.block && sharing.isWatched) sharing.step(warp);
    else if (warp.block || warp.machine.debug.attention === EVERYTHING) warp.runFollowed();
    // One op, which may be a stretch of compiled code that the debugger need not see.
    else warp.run();
  }
  return true;
}

/** One run of a program. Making it throws a `Halt` if the program's variables do not fit in memory. */
export class Machine implements MachineView, NativeMachine {
  readonly program: Program;
  readonly findNative: (name: string) => Native | undefined;
  readonly hooks: Observer;
  readonly isCounting: boolean;
  /** The program can tell how long its kernels take. Otherwise they take no time. */
  readonly isTimed: boolean;
  readonly isSampling: boolean;
  readonly recentSamples = new RecentSamples();
  readonly deviceStack = new DeviceStack();
  readonly schedule: Schedule;
  readonly turns: readonly Turn[];
  readonly strictMemory: boolean;
  readonly memory: Memory;
  readonly globals: Globals;
  readonly unsetOrigins: UnsetOrigins;
  readonly barrierBranches: BarrierBranches;
  readonly writeReach: WriteReach;
  readonly waitingLoops: WaitingLoops;
  readonly tier: Tier;
  readonly positions = new Positions();
  readonly queue = new MachineQueue(this);
  readonly callbacks = new Callbacks(this);
  readonly sharing = new HostSharing(this);
  readonly threads: HostThreads;
  readonly fuel = new Fuel();
  readonly clock = new HostClock(this);
  readonly output = new Output(() => this.currentRange);
  readonly debug = new DebugControl(this);
  readonly routines: Routines;
  readonly access = new LaneAccess();
  /** For the target of a copy. */
  readonly secondAccess = new LaneAccess();
  /** The host thread that runs `main`. */
  readonly main: MachineWarp;
  readonly hostCall: MachineNativeCall;
  readonly deviceCall: MachineNativeCall;
  outcome: Outcome | undefined = undefined;

  private readonly linear: LinearMemory;
  private readonly natives: Natives;
  private readonly hostAccess: { -readonly [Key in keyof HostAccess]: HostAccess[Key] };
  private latestWarp: MachineWarp;

  readonly failedChecks = new FailedChecks();
  readonly uncheckedKernels = new Set<IrFunction>();

  constructor({ program, natives, observers, seed, turns = [], strictMemory, tiering, plan }: MachineSetup) {
    this.program = program;
    this.natives = natives;
    this.findNative = tableSearch(natives.functions);
    this.turns = turns;
    const turnCounter: Observer = { access: (access) => this.queue.running?.chosenTurns?.noteAccess(access) };
    this.hooks = combineObservers(turns.length > 0 ? [...observers, turnCounter] : observers);
    this.isCounting = observers.some(({ wantsCounts }) => wantsCounts);
    this.isTimed = readsClock(program);
    this.isSampling = this.isTimed || this.isCounting;
    this.schedule = createSchedule(seed);
    this.strictMemory = strictMemory;
    this.tier = new Tier(this, tiering, observers, plan);
    const linear = (this.linear = new LinearMemory(tiering !== "interpreter" && typeof WebAssembly === "object"));
    this.hooks.start?.(this);
    this.memory = new Memory(this.hooks, linear);
    this.unsetOrigins = new UnsetOrigins(program.unsetOrigins ?? []);
    this.globals = new Globals(program, this.memory);
    this.barrierBranches = new BarrierBranches(program);
    this.writeReach = new WriteReach(program);
    this.routines = new Routines(this);
    this.waitingLoops = new WaitingLoops(this.routines);
    const warp = new MachineWarp(this, this.routines.get(program.entry), undefined, 0, HOST_LANES);
    this.main = this.latestWarp = warp;
    this.threads = new HostThreads(this, warp);
    this.hostCall = new MachineNativeCall(warp);
    this.deviceCall = new MachineNativeCall(warp);
    this.hostAccess = {
      warp,
      kind: "read",
      allocation: NOWHERE,
      offset: 0,
      size: 0,
      task: undefined,
      lastTaskId: 0,
      concurrent: false,
      isWorkPending: () => this.queue.hasUnorderedWork,
    };
  }

  /** The host thread whose turn it is: a callback's, or else one of the program's. */
  get host(): MachineWarp {
    return this.queue.activeCallback?.warp ?? this.threads.current.warp;
  }

  get isHostHeld(): boolean {
    return this.threads.current.hold !== undefined;
  }

  get instructions(): number {
    return this.fuel.instructions;
  }

  get steps(): number {
    return this.fuel.steps;
  }

  /** The user's line that ran last. */
  get currentRange(): SourceRange {
    const warp = this.latestWarp.active === 0 ? this.host : this.latestWarp;
    return (this.queue.running?.compiled?.pausedAt?.user.instruction ?? warp.userInstruction()).range;
  }

  /** Runs until the program ends, or the allowance is used up. */
  run(allowance: Allowance): void {
    this.fuel.allow(allowance);
    for (let fuelled = true; fuelled && !this.outcome;) {
      try {
        fuelled = this.proceed();
      } catch (thrown) {
        this.halt(thrown);
      }
    }
  }

  /** Runs a warp for a while. False if the fuel is spent, or a debugger has paused it. */
  execute(warp: MachineWarp): boolean {
    if (!this.fuel.begin(warp)) return false;
    this.latestWarp = warp;
    try {
      if (this.debug.pausesBefore || (!warp.block && this.sharing.isWatched)) return runStepwise(warp);
      if (warp.block?.followed) {
        warp.runFollowed();
        warp.block.followed = this.hooks.followsBlock!(warp.block);
      } else warp.run();
    } finally {
      this.fuel.end();
      warp.block?.launch.compiled?.enterInterpretedAccesses();
    }
    return true;
  }

  /** Stops the current host thread after its instruction, and runs queued work until the goal is reached. */
  holdHost(goal: Goal, resume: () => void): void {
    const { current } = this.threads;
    current.hold = { goal, resume };
    current.warp.until = 0;
  }

  /** If more than `backlog` tasks wait, runs the surplus. The host does not synchronise with them. */
  letQueueRun(backlog: number): void {
    if (this.isHostHeld || this.queue.backlog <= backlog) return;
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
    const { hostAccess, queue, sharing } = this;
    if (kind === "write" && allocation.space !== "host") this.memory.version++;
    if (sharing.isWatched && !sharing.noteAccess(thread, kind, allocation, offset)) return;
    hostAccess.warp = thread;
    hostAccess.kind = kind;
    hostAccess.allocation = allocation;
    hostAccess.offset = offset;
    hostAccess.size = size;
    hostAccess.task = queue.activeCallback?.task ?? queue.order.currentStretch();
    hostAccess.lastTaskId = queue.order.lastTaskId;
    hostAccess.concurrent = queue.order.latest.size > 0 || queue.order.hasOutstandingThreads;
    this.hooks.hostAccess?.(hostAccess);
  }

  createShadow(size: number): Storage {
    return this.linear.create(size);
  }

  skipChecksOf(launch: Launch): void {
    this.uncheckedKernels.add(launch.kernel);
    (launch as MachineLaunch).skipChecks();
  }

  position(id: number): Position {
    return this.positions.byId(id);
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
    this.memory.version++;
  }

  functionAt(pointer: Pointer): IrFunction | undefined {
    return this.program.functions[this.functionIndex(pointer)];
  }

  /** Into the program's functions. It is no valid index if the pointer is not to a function. */
  functionIndex({ id, offset }: Pointer): number {
    return id === CODE_ID ? offset / FUNCTION_STRIDE : -1;
  }

  /** False when the fuel is spent. */
  private proceed(): boolean {
    const { threads } = this;
    const { hold, warp } = threads.current;
    if (hold) return this.runQueue(hold);
    if (threads.mustSwitch) threads.switch();
    else if (!warp.preempted) return this.execute(warp);
    else this.holdHost({ isReached: () => this.callbacks.areDone, onlyPolls: true }, () => threads.endTurn());
    return true;
  }

  /** If the queued work waits for the host, another host thread gets the turn. False when the fuel is spent. */
  private runQueue({ goal, resume }: Hold): boolean {
    const { threads } = this;
    const { current } = threads;
    const mayGiveWay = !goal.onlyPolls && threads.mayOthersRun;
    if (!this.queue.advance(mayGiveWay ? { ...goal, onlyPolls: true } : goal)) return false;
    if (mayGiveWay && !goal.isReached()) {
      threads.passTime();
      threads.switch();
      return true;
    }
    current.hold = undefined;
    this.latestWarp = current.warp;
    resume();
    return true;
  }

  /** Deals with what an instruction threw. Anything but a `Halt` or a trap is thrown on. */
  halt(thrown: unknown): void {
    if (thrown instanceof DivisionTrap) {
      this.hostCall.warp = this.host;
      this.hostCall.report({ kind: "host-fault", reason: machineTexts.message("divisionTrap") });
      return this.finish(crash(SIGNAL.floatingPoint).outcome);
    }
    if (!(thrown instanceof Halt)) throw thrown;
    const { outcome } = thrown;
    if (outcome.ending !== "exited") return this.finish(outcome);
    this.queue.dropCallbacks();
    this.threads.stopOthers();
    this.holdHost({ isReached: () => this.queue.backlog === 0, onlyPolls: false }, () => this.finish(outcome));
  }

  /** Ends the run where it stands. */
  finish(outcome: Outcome): void {
    this.outcome = outcome;
    this.queue.endLaunches();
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
