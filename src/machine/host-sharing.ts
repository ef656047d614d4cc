/**
 * Watches host code while it has more than one thread: while a callback is outstanding, or a thread that the program
 * started has not been joined.
 *
 * Observers then hear of accesses to pageable memory too. The code is interpreted, so that a turn ends at the same
 * instruction in every replay. That is slow, so started threads are watched only for a number of steps, and observers are
 * told when those are used up.
 *
 * A `volatile` variable counts as a flag, and so do the library's locks and atomics: a thread that reads a flag comes
 * after all that led to the latest write of it.
 */
import type { Instruction } from "../ir/instructions.ts";
import { MEMORY_SIZE } from "../ir/layout.ts";
import type { Program } from "../ir/program.ts";
import type { Machine } from "./machine.ts";
import { WATCHED, type MachineAllocation } from "./memory/allocation.ts";
import type { Pointer } from "./pointer.ts";
import { slotPlace } from "./routine.ts";
import type { Past } from "./stream-order.ts";
import type { Position } from "./views.ts";
import type { MachineWarp } from "./warp.ts";

/** Beside callbacks alone. Among started threads, the schedule says how long a turn is. */
const STEPS_PER_TURN = 1 << 20;
const SHORTEST_TURN = 32;
/** A thread that reads a flag is probably waiting, so each such read takes this many steps off its turn. */
const STEPS_PER_POLL = 1 << 13;
/** For each line that starts threads. */
const WATCHED_STEPS = 1 << 20;

/** The library guards its own state, such as that of `std::cout`, and constants cannot race. */
function belongsToUser({ origin, range }: MachineAllocation): boolean {
  return origin === "heap" || ((origin === "global" || origin === "slot") && !range?.library);
}

/** Compiled code does not treat such a variable as a flag. g++'s atomic builtins have nothing else to rely on either. */
function readsVolatile({ functions }: Program): boolean {
  const reads = (each: Instruction): boolean => each.op === "load" && each.volatile === true && !each.range.library;
  return functions.some(
    ({ side, name, code }) => side === "host" && (/^__(atomic|sync)_/.test(name) || code.some(reads)),
  );
}

/** Not in the library's code, nor within an expression into which some of that has been inlined. */
function mayEndTurnAt({ op, range, startsStatement }: Instruction): boolean {
  return !range.library && (startsStatement === true || op === "jump" || op === "branch");
}

export class HostSharing {
  isWatched = false;
  private readonly machine: Machine;
  private readonly watchedPageable = new Set<MachineAllocation>();
  /** What led to the latest write of each flag, by the flag's allocation and offset. */
  private readonly flags = new Map<string, { readonly writer: MachineWarp; readonly past: Past }>();
  private readonly startingCalls = new Set<Instruction>();
  private latestStart: Position | undefined = undefined;
  private stepsLeft = 0;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  noteThreadStart(at: Position): void {
    const { startingCalls } = this;
    if (startingCalls.size === 0 && readsVolatile(this.machine.program)) this.stepsLeft = Infinity;
    if (!startingCalls.has(at.user.instruction)) this.stepsLeft += WATCHED_STEPS;
    startingCalls.add(at.user.instruction);
    this.latestStart = at;
    this.update();
  }

  /** To be called when a callback or a thread has become outstanding, or may have ceased to be. */
  update(): void {
    const { callbacks, queue, threads, memory } = this.machine;
    const { hasOutstandingThreads } = queue.order;
    const wasWatched = this.isWatched;
    this.isWatched = callbacks.areOutstanding || (hasOutstandingThreads && this.stepsLeft > 0);
    if (!callbacks.areOutstanding && !hasOutstandingThreads) this.flags.clear();
    if (this.isWatched === wasWatched) return;
    // This leaves compiled code, or lets it run again.
    threads.current.warp.until = 0;
    if (this.isWatched) return this.beginTurn(threads.current.warp);
    for (const allocation of this.watchedPageable)
      if (allocation.space === "host" && allocation.rights & WATCHED) memory.stopWatching(allocation);
    this.watchedPageable.clear();
  }

  beginTurn(thread: MachineWarp): void {
    const { threads, schedule } = this.machine;
    thread.preempted = false;
    thread.sliceEnd = thread.clock + (threads.count > 1 ? SHORTEST_TURN + schedule.timeSlice() : STEPS_PER_TURN);
  }

  /** Runs one instruction of a host thread, and then ends the thread's turn if that is due. */
  step(thread: MachineWarp): void {
    const { machine } = this;
    const { frame, pc } = thread;
    const { source, layout } = frame.routine;
    const instruction = source.code[pc];
    thread.runFollowed();
    // A function's accesses to its own variables are not checked, so they have not been reported yet.
    if ((instruction.op === "load" || instruction.op === "store") && instruction.address.kind === "slot") {
      const { index, offset } = instruction.address;
      const kind = instruction.op === "load" ? "read" : "write";
      if (slotPlace(source, layout, instruction) !== undefined)
        machine.publishHostAccess(thread, kind, frame.slots[index], offset, MEMORY_SIZE[instruction.type]);
    }
    if (this.stepsLeft > 0 && machine.queue.order.hasOutstandingThreads && --this.stepsLeft === 0) {
      machine.hooks.report?.({ kind: "threads-unwatched", startedAt: this.latestStart! }, thread, 0);
      this.update();
    }
    if (thread.clock < thread.sliceEnd || thread.alive === 0) return;
    if (!mayEndTurnAt(thread.frame.routine.source.code[thread.pc])) return;
    thread.preempted = true;
    thread.until = 0;
  }

  /** Takes note of an access while host code is watched. False if observers are not to hear of it. */
  noteAccess(thread: MachineWarp, kind: "read" | "write", allocation: MachineAllocation, offset: number): boolean {
    const { globals, queue, threads } = this.machine;
    const instruction = thread.frame.routine.source.code[thread.pc - 1];
    const isPageable = allocation.space === "host";
    const sharing = allocation.origin === "global" ? globals.sharing.get(allocation) : undefined;
    if (sharing === "guard") {
      // A thread keeps its turn while it initialises a local `static`.
      if (kind === "write") thread.sliceEnd = thread.clock;
      else if (allocation.view.getUint8(allocation.start) === 0) thread.sliceEnd = Infinity;
    } else if (sharing) return false;
    if (sharing || ("volatile" in instruction && instruction.volatile)) {
      const flag = { id: allocation.id, offset };
      if (kind === "read") this.readFlag(flag);
      else this.writeFlag(flag);
      if (kind === "read" && !sharing) thread.sliceEnd -= STEPS_PER_POLL;
      if (!sharing && !instruction.range.library && threads.notePoll(kind === "write")) threads.hurry();
      // A thread may also share a flag with a kernel.
      return !isPageable && !queue.activeCallback;
    }
    if (!isPageable) return true;
    if (!belongsToUser(allocation)) return false;
    // Observers are then told when it is freed.
    allocation.rights |= WATCHED;
    this.watchedPageable.add(allocation);
    return true;
  }

  writeFlag({ id, offset }: Pointer): void {
    const { queue, host } = this.machine;
    this.flags.set(`${id} ${offset}`, { writer: host, past: queue.activeCallback?.task ?? queue.order.hostPast() });
  }

  readFlag({ id, offset }: Pointer): void {
    const written = this.flags.get(`${id} ${offset}`);
    if (written && written.writer !== this.machine.host) this.follow(written.past);
  }

  /** What the running host code does from here on comes after `past`. */
  follow(past: Past): void {
    const { queue, callbacks } = this.machine;
    if (queue.activeCallback) return queue.passOn(queue.activeCallback.task, past);
    queue.order.hostFollows([past]);
    callbacks.forgetFinished();
  }
}
