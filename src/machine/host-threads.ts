/**
 * The threads of host code: the main one, and those that the program starts.
 *
 * One runs at a time. Its turn ends when it waits, sleeps or polls, and after a while if its accesses are being watched
 * (host-sharing.ts). A turn never ends inside the library's code, so the headers need no locks of their own: they build
 * mutexes and the rest from `wait` and `wakeAll`.
 */
import type { IrFunction } from "../ir/program.ts";
import { isWide } from "./frame-layout.ts";
import { Halt, refusal } from "./halt.ts";
import type { Machine } from "./machine.ts";
import { machineTexts } from "./messages.ts";
import type { Threads } from "./native.ts";
import { OFFSET_BIAS, type Pointer } from "./pointer.ts";
import type { StackPosition } from "./positions.ts";
import type { Goal } from "./queue.ts";
import type { ThreadOrder } from "./stream-order.ts";
import type { Position } from "./views.ts";
import { MachineWarp } from "./warp.ts";

/** A host thread is a warp of one lane. */
export const HOST_LANES = 1;

const MOST_THREADS = 1024;
/** A thread that looks at a flag this often, and sets none, is taken to be waiting. */
const POLLS_PER_TURN = 16;
/** How much time passes in such a turn if all the other threads sleep. */
const POLLING_NANOSECONDS = 1e6;

export interface Hold {
  readonly goal: Goal;
  readonly resume: () => void;
}

export interface HostThread {
  readonly warp: MachineWarp;
  readonly order: ThreadOrder;
  /** Set while it waits and queued work runs. */
  hold?: Hold;
  /** It can run from this time on. */
  wakesAt: number;
  /** `wakeAll` leaves it alone. */
  sleeps?: boolean;
  /** The bytes of its `thread_local` variables, while another thread has the turn. */
  variables?: readonly Uint8Array[];
  /** How often it has looked at flags since it last set one or gave way. */
  polls: number;
  /** Set when it ends. */
  result?: Pointer;
}

/** A warp that is about to call a host function. Its stacks start from the call that asked for it. */
export function openHostWarp(
  machine: Machine,
  index: number,
  callee: IrFunction,
  args: readonly (Pointer | number)[],
  askedAt: Position,
): MachineWarp {
  const routine = machine.routines.get(machine.program.functions.indexOf(callee));
  const warp = new MachineWarp(machine, routine, undefined, index, HOST_LANES);
  const { frame } = warp;
  frame.queuedAt = askedAt as StackPosition;
  // A debugger that steps over a line of the main thread passes over deeper frames.
  frame.depth = machine.main.frame.depth + 1;
  args.slice(0, callee.parameterCount).forEach((value, position) => {
    const [low, high] = typeof value === "number" ? [value, 0] : [value.offset ^ OFFSET_BIAS, value.id];
    frame.broadcast(routine.layout.registers[position], low, isWide(callee.registers[position]) ? high : undefined);
  });
  for (const { mark } of callee.parameterMarks ?? [])
    frame.broadcast(routine.layout.registers[mark.index], 0, undefined);
  return warp;
}

export class HostThreads implements Threads {
  /** The one whose turn it is. */
  current: HostThread;
  /** The current thread's turn is over. */
  mustSwitch = false;
  private readonly machine: Machine;
  /** The main thread first. */
  private alive: HostThread[];
  /** Those that have been started and not yet joined, by id. */
  private readonly joinable = new Map<number, HostThread>();
  private lastId = 0;
  private stepsOfEnded = 0;

  constructor(machine: Machine, main: MachineWarp) {
    this.machine = machine;
    this.current = { warp: main, order: machine.queue.order.main, wakesAt: 0, polls: 0 };
    this.alive = [this.current];
  }

  get count(): number {
    return this.alive.length;
  }

  /** The instructions of all of them so far. */
  get steps(): number {
    return this.alive.reduce((sum, { warp }) => sum + warp.clock, this.stepsOfEnded);
  }

  /** Another thread can run now, or will when its time has come. */
  get mayOthersRun(): boolean {
    return this.alive.some((thread) => thread !== this.current && thread.wakesAt < Infinity);
  }

  start(entry: IrFunction, args: readonly Pointer[]): number {
    const { machine, current } = this;
    const lacked = machine.program.globals.find(({ sharing }) => sharing === "thread-object");
    if (lacked)
      throw refusal("unsupported", machineTexts.message("threadObject", { name: lacked.name ?? "" }), lacked.range);
    const startedAt = current.warp.position();
    if (this.count >= MOST_THREADS) {
      const message = machineTexts.message("tooManyHostThreads", { limit: MOST_THREADS });
      throw refusal("limit", message, startedAt.user.instruction.range);
    }
    const warp = openHostWarp(machine, ++this.lastId, entry, args, startedAt);
    const thread = { warp, order: machine.queue.order.startThread(startedAt), wakesAt: 0, polls: 0 };
    this.alive.push(thread);
    this.joinable.set(warp.index, thread);
    machine.sharing.noteThreadStart(startedAt);
    return warp.index;
  }

  end(result: Pointer): void {
    const { current } = this;
    const { warp } = current;
    warp.abandon();
    warp.alive = warp.active = 0;
    current.result = result;
    this.stepsOfEnded += warp.clock;
    this.alive = this.alive.filter((thread) => thread !== current);
    this.machine.queue.order.endThread();
    this.wakeAll();
    this.endTurn();
  }

  canJoin(id: number): boolean {
    return this.joinable.has(id);
  }

  join(id: number): Pointer | undefined {
    const thread = this.joinable.get(id);
    if (!thread?.result) return undefined;
    this.joinable.delete(id);
    this.machine.sharing.follow(thread.order);
    return thread.result;
  }

  detach(id: number): void {
    this.joinable.delete(id);
  }

  wait(nanoseconds: number, sleeps = false): void {
    const { activeCallback } = this.machine.queue;
    if (activeCallback) {
      activeCallback.warp.preempted = true;
      activeCallback.warp.until = 0;
      return;
    }
    this.current.wakesAt = this.machine.clock.time + nanoseconds;
    this.current.sleeps = sleeps;
    this.endTurn();
  }

  synchronise(flag: Pointer, sets: boolean): void {
    const { sharing, queue } = this.machine;
    sharing.readFlag(flag);
    if (sets) {
      sharing.writeFlag(flag);
      this.wakeAll();
    }
    if (!queue.activeCallback && this.notePoll(sets)) this.giveWay();
  }

  /** The current thread has looked at a flag, or set one. True if it seems to be waiting. */
  notePoll(sets: boolean): boolean {
    const { current } = this;
    current.polls = sets ? 0 : current.polls + 1;
    if (current.polls < POLLS_PER_TURN) return false;
    current.polls = 0;
    return true;
  }

  /** A thread that waits by polling does not spend steps on all the time that the others sleep. */
  hurry(): void {
    if (this.mayOthersRun) this.passTime(POLLING_NANOSECONDS);
  }

  giveWay(): void {
    if (this.machine.queue.activeCallback) return this.wait(0);
    this.current.warp.preempted = true;
    this.current.warp.until = 0;
    this.hurry();
  }

  /** Lets time pass until another thread wakes, but no longer than `most`. */
  passTime(most = Infinity): void {
    const { clock } = this.machine;
    const others = this.alive.filter((thread) => thread !== this.current || thread.wakesAt > clock.time);
    const left = Math.min(most, ...others.map(({ wakesAt }) => wakesAt - clock.time));
    if (left > 0 && left < Infinity) clock.pass(Math.ceil(left));
  }

  endTurn(): void {
    this.mustSwitch = true;
    this.current.warp.until = 0;
  }

  /** The program ends, so no other thread runs again. */
  stopOthers(): void {
    this.stepsOfEnded = this.steps - this.current.warp.clock;
    this.alive = [this.current];
    this.current.wakesAt = 0;
    this.mustSwitch = false;
  }

  /** Gives the turn to the next thread that can run. If none can, it lets callbacks run or time pass. */
  switch(): void {
    const { machine, current } = this;
    const [next] = machine.schedule.warpOrder(this.ready());
    if (!next) return this.idle();
    this.mustSwitch = false;
    machine.sharing.beginTurn(next.warp);
    if (next === current) return;
    current.variables = machine.globals.swapThreadVariables(next.variables);
    this.current = next;
    machine.queue.order.current = next.order;
  }

  /** Those after the current one come first. */
  private ready(): HostThread[] {
    const { time } = this.machine.clock;
    const ready = this.alive.filter(({ wakesAt }) => wakesAt <= time);
    const earlier = ready.filter(({ warp }) => warp.index <= this.current.warp.index);
    return [...ready.slice(earlier.length), ...earlier];
  }

  private wakeAll(): void {
    for (const thread of this.alive) if (!thread.sleeps) thread.wakesAt = 0;
  }

  private idle(): void {
    const { machine } = this;
    const { callbacks } = machine;
    if (!callbacks.areDone) {
      const isReached = (): boolean => callbacks.areDone || this.ready().length > 0;
      return machine.holdHost({ isReached, onlyPolls: true }, () => this.passTime());
    }
    if (this.alive.some(({ wakesAt }) => wakesAt < Infinity)) return this.passTime();
    // The main thread mostly waits only to join the others, so its line says least.
    const [last, ...others] = this.alive.map(({ warp }) => warp.position().user.instruction.range).reverse();
    const notes = others.map((range) => ({ message: machineTexts.message("alsoWaits"), range }));
    const message = machineTexts.message("hostDeadlock");
    throw new Halt({
      ending: "deadlock",
      exitCode: null,
      diagnostic: { severity: "warning", message, range: last, notes },
    });
  }
}
