/**
 * Callbacks: host functions that a stream calls, on a host thread of their own.
 *
 * From the queueing of a callback until the main thread has waited for it, it takes turns with the other host threads, and
 * their accesses are watched (host-sharing.ts).
 */
import type { IrFunction } from "../ir/program.ts";
import { openHostWarp } from "./host-threads.ts";
import type { Machine } from "./machine.ts";
import type { Pointer } from "./pointer.ts";
import type { TurnEnd } from "./queue.ts";
import type { QueuedTask } from "./stream-order.ts";
import type { MachineWarp } from "./warp.ts";

export class RunningCallback {
  readonly task: QueuedTask;
  readonly warp: MachineWarp;
  private readonly machine: Machine;

  constructor(machine: Machine, task: QueuedTask, callee: IrFunction, args: readonly (Pointer | number)[]) {
    this.machine = machine;
    this.task = task;
    this.warp = openHostWarp(machine, task.id, callee, args, task.queuedAt);
    machine.sharing.beginTurn(this.warp);
  }

  advance(): TurnEnd {
    const { machine, warp } = this;
    while (warp.alive !== 0) {
      if (warp.preempted) {
        machine.sharing.beginTurn(warp);
        return "gave-way";
      }
      if (!machine.execute(warp)) return "paused";
    }
    return "done";
  }
}

export class Callbacks {
  private readonly machine: Machine;
  private outstanding: QueuedTask[] = [];

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** Some callback is not done, or the host has not waited for it. */
  get areOutstanding(): boolean {
    return this.outstanding.length > 0;
  }

  get areDone(): boolean {
    return this.outstanding.findLast(({ done }) => !done) === undefined;
  }

  noteQueued(task: QueuedTask): void {
    this.outstanding.push(task);
    this.machine.sharing.update();
  }

  forgetFinished(): void {
    if (this.areOutstanding) this.outstanding = this.outstanding.filter(({ done, settled }) => !done || !settled);
    this.machine.sharing.update();
  }
}
