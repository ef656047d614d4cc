/**
 * Callbacks: host functions that a stream calls, on a second host thread.
 *
 * From the queueing of a callback until the main thread has waited for it, the two threads take turns, and observers
 * hear of accesses to pageable memory too. Host code is interpreted meanwhile, so that a turn ends at the same
 * instruction in every replay. A `volatile` variable counts as a flag: a thread that reads it comes after all that
 * led to the latest write of it.
 */
import { MEMORY_SIZE } from "../ir/layout.ts";
import type { IrFunction } from "../ir/program.ts";
import { isWide } from "./frame-layout.ts";
import type { Machine } from "./machine.ts";
import { WATCHED, type MachineAllocation } from "./memory/allocation.ts";
import { OFFSET_BIAS, type Pointer } from "./pointer.ts";
import type { StackPosition } from "./positions.ts";
import type { TurnEnd } from "./queue.ts";
import { slotPlace } from "./routine.ts";
import type { Past, QueuedTask } from "./stream-order.ts";
import { MachineWarp } from "./warp.ts";

const STEPS_PER_TURN = 1 << 20;
/** A thread that reads a flag is probably waiting, so each such read takes this many steps off its turn. */
const STEPS_PER_POLL = 1 << 13;

/** A host thread is a warp of one lane. */
export const HOST_LANES = 1;

export class RunningCallback {
  readonly task: QueuedTask;
  readonly warp: MachineWarp;
  private readonly machine: Machine;

  constructor(machine: Machine, task: QueuedTask, callee: IrFunction, args: readonly (Pointer | number)[]) {
    const routine = machine.routines.get(machine.program.functions.indexOf(callee));
    this.machine = machine;
    this.task = task;
    this.warp = new MachineWarp(machine, routine, undefined, task.id, HOST_LANES);
    this.warp.sliceEnd = STEPS_PER_TURN;
    const { frame } = this.warp;
    frame.queuedAt = task.queuedAt as StackPosition;
    // A debugger that steps over a line of the main thread passes over deeper frames.
    frame.depth = machine.main.frame.depth + 1;
    args.slice(0, callee.parameterCount).forEach((value, index) => {
      const [low, high] = typeof value === "number" ? [value, 0] : [value.offset ^ OFFSET_BIAS, value.id];
      frame.broadcast(routine.layout.registers[index], low, isWide(callee.registers[index]) ? high : undefined);
    });
    for (const { mark } of callee.parameterMarks ?? [])
      frame.broadcast(routine.layout.registers[mark.index], 0, undefined);
  }

  advance(): TurnEnd {
    const { machine, warp } = this;
    while (warp.alive !== 0) {
      if (warp.preempted) {
        beginTurn(warp);
        return "gave-way";
      }
      if (!machine.execute(warp)) return "paused";
    }
    return "done";
  }
}

export function beginTurn(thread: MachineWarp): void {
  thread.preempted = false;
  thread.sliceEnd = thread.clock + STEPS_PER_TURN;
}

/** The library guards its own state, such as that of `std::cout`, and constants cannot race. */
function belongsToUser({ origin, range }: MachineAllocation): boolean {
  return origin === "heap" || ((origin === "global" || origin === "slot") && !range?.library);
}

export class Callbacks {
  /** Some callback is not done, or the main thread has not waited for it. */
  areOutstanding = false;
  private readonly machine: Machine;
  private outstanding: QueuedTask[] = [];
  private readonly watchedPageable = new Set<MachineAllocation>();
  /** What led to the latest write of each flag, by the flag's allocation and offset. */
  private readonly flags = new Map<string, { readonly writer: MachineWarp; readonly past: Past }>();

  constructor(machine: Machine) {
    this.machine = machine;
  }

  get areDone(): boolean {
    return this.outstanding.findLast(({ done }) => !done) === undefined;
  }

  noteQueued(task: QueuedTask): void {
    const { main } = this.machine;
    if (!this.areOutstanding) beginTurn(main);
    this.outstanding.push(task);
    this.areOutstanding = true;
    // This leaves compiled code.
    main.until = 0;
  }

  forgetFinished(): void {
    if (!this.areOutstanding) return;
    this.outstanding = this.outstanding.filter(({ done, awaited }) => !done || !awaited);
    if (this.outstanding.length > 0) return;
    this.areOutstanding = false;
    for (const allocation of this.watchedPageable)
      if (allocation.space === "host" && allocation.rights & WATCHED) this.machine.memory.stopWatching(allocation);
    this.watchedPageable.clear();
    this.flags.clear();
  }

  /** Runs one instruction of a host thread, and then ends the thread's turn if that is due. */
  step(thread: MachineWarp): void {
    const { frame, pc } = thread;
    const { source, layout } = frame.routine;
    const instruction = source.code[pc];
    thread.runFollowed();
    // A function's accesses to its own variables are not checked, so they have not been reported yet.
    if ((instruction.op === "load" || instruction.op === "store") && instruction.address.kind === "slot") {
      const { index, offset } = instruction.address;
      const kind = instruction.op === "load" ? "read" : "write";
      if (slotPlace(source, layout, instruction) !== undefined)
        this.machine.publishHostAccess(thread, kind, frame.slots[index], offset, MEMORY_SIZE[instruction.type]);
    }
    if (thread.clock < thread.sliceEnd || thread.alive === 0) return;
    // The library's state may be half changed while its code runs.
    if (thread.frame.routine.source.code[thread.pc].range.library) return;
    thread.preempted = true;
    thread.until = 0;
  }

  /** Takes note of an access while callbacks are outstanding. False if observers are not to hear of it. */
  noteAccess(thread: MachineWarp, kind: "read" | "write", allocation: MachineAllocation, offset: number): boolean {
    const instruction = thread.frame.routine.source.code[thread.pc - 1];
    const isPageable = allocation.space === "host";
    if ("volatile" in instruction && instruction.volatile) {
      const flag = `${allocation.id} ${offset}`;
      if (kind === "read") this.readFlag(thread, flag);
      else this.writeFlag(thread, flag);
      // The main thread may also share a flag with a kernel.
      return !isPageable && thread === this.machine.main;
    }
    if (!isPageable) return true;
    if (!belongsToUser(allocation)) return false;
    // Observers are then told when it is freed.
    allocation.rights |= WATCHED;
    this.watchedPageable.add(allocation);
    return true;
  }

  private writeFlag(writer: MachineWarp, flag: string): void {
    const { queue } = this.machine;
    this.flags.set(flag, { writer, past: queue.activeCallback?.task ?? queue.order.hostPast() });
  }

  private readFlag(reader: MachineWarp, flag: string): void {
    const { queue } = this.machine;
    const written = this.flags.get(flag);
    reader.sliceEnd -= STEPS_PER_POLL;
    if (!written || written.writer === reader) return;
    if (queue.activeCallback) return queue.passOn(queue.activeCallback.task, written.past);
    queue.order.hostFollows([written.past]);
    this.forgetFinished();
  }
}
