// Tells compiled host code where allocations are. An entry lasts until its allocation changes, or another takes its place.
import type { Machine } from "../../machine.ts";
import { HOST_READ, HOST_WRITE, type MachineAllocation, WATCHED } from "../../memory/allocation.ts";
import { dropIfAllSet } from "../../memory/marks.ts";
import type { HostBorrower, Loan } from "../../observer.ts";
import { OFFSET_BIAS } from "../../pointer.ts";
import { type KernelPlan, Rerun } from "../plan.ts";
import * as layout from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";

export const entryOf = (id: number): number =>
  layout.HOST_LOANS + ((id & layout.HOST_LOAN_MASK) << layout.HOST_LOAN_SHIFT);

/** The fields whose zeros make an entry lend nothing. */
export const REVOKING_FIELDS = [
  layout.HOST_POINTER,
  ...[
    layout.HOST_READ_LIMITS,
    layout.HOST_WRITE_LIMITS,
    layout.HOST_PLAIN_READ_LIMITS,
    layout.HOST_PLAIN_WRITE_LIMITS,
  ].flatMap((limits) => [limits, limits + 8]),
];

/** For accesses of 1, 2, 4 and 8 bytes. */
export const limitsFor = (size: number): number[] => [1, 2, 4, 8].map((bytes) => Math.max(size - bytes + 1, 0));

export class HostLoans {
  private readonly machine: Machine;
  private readonly toolkit: Toolkit;
  private readonly mayLendWatched: boolean;
  private readonly plan: KernelPlan | undefined;
  /** Their loans end when a task is queued or a kernel has run. */
  private readonly watched = new Set<MachineAllocation>();
  private lastTaskId = 0;
  private deviceSteps = 0;

  constructor(machine: Machine, toolkit: Toolkit, mayLendWatched: boolean, plan: KernelPlan | undefined) {
    this.plan = plan;
    this.machine = machine;
    this.toolkit = toolkit;
    this.mayLendWatched = mayLendWatched;
  }

  private readonly revoke = (id: number): void => {
    const { words } = this.toolkit;
    for (const field of REVOKING_FIELDS)
      words[(entryOf(id) + field) >> 2] = words[((entryOf(id) + field) >> 2) + 1] = 0;
  };

  /** Before compiled code runs. */
  check(): void {
    if (this.watched.size === 0) return;
    const { queue, instructions, main } = this.machine;
    if (queue.order.lastTaskId === this.lastTaskId && instructions - main.clock === this.deviceSteps) return;
    for (const { id } of this.watched) this.revoke(id);
    this.watched.clear();
  }

  /** Absent where queued work may be affected by the host in ways that only the interpreter shows. */
  private besideQueue(id: number, writes: boolean): HostBorrower | undefined {
    const { plan } = this;
    const { queue } = this.machine;
    if (!plan || plan.sharedWithQueue.has(id) || queue.hasUnfinishedTask || queue.order.hasOutstandingThreads)
      return undefined;
    const rerun = (): never => {
      plan.sharedWithQueue.add(id);
      throw new Rerun();
    };
    return { lastTaskId: queue.order.lastTaskId, writes, rerun };
  }

  lend(id: number, writes: boolean): void {
    const { machine, toolkit } = this;
    const allocation = machine.memory.entry(id);
    this.revoke(id);
    if (allocation.id !== id || !(allocation.rights & HOST_READ)) return;
    const isWatched = (allocation.rights & WATCHED) !== 0;
    const mayRace = isWatched && machine.queue.order.latest.size > 0;
    const besideQueue = mayRace ? this.besideQueue(id, writes) : undefined;
    if ((isWatched && !this.mayLendWatched) || (mayRace && !besideQueue)) return;
    const loan: Loan = { allocation, besideQueue, isRefused: false, races: "none", written: undefined };
    if (isWatched) {
      machine.hooks.lend?.(loan);
      this.watched.add(allocation);
      this.lastTaskId = machine.queue.order.lastTaskId;
      this.deviceSteps = machine.instructions - machine.main.clock;
      // Compiled code is about to write it, for all that anyone will know.
      machine.memory.version++;
    }
    if (allocation.marks) dropIfAllSet(allocation);
    const { marks } = allocation;
    const rights = mayRace && !writes ? HOST_READ : allocation.rights;
    const written = loan.written?.view().getInt32(0, true) ? loan.written : undefined;
    const address = machine.memory.adopt(allocation);
    if (
      loan.isRefused ||
      !address ||
      [written, marks?.storage].some((storage) => storage && !toolkit.linear.adopt(storage))
    )
      return;
    const entry = entryOf(id);
    toolkit.set(entry + layout.HOST_POINTER, OFFSET_BIAS);
    toolkit.set(entry + layout.HOST_POINTER + 4, id);
    const limits = limitsFor(written ? 0 : allocation.size);
    toolkit.words.set(limits, (entry + layout.HOST_READ_LIMITS) >> 2);
    if (rights & HOST_WRITE) toolkit.words.set(limits, (entry + layout.HOST_WRITE_LIMITS) >> 2);
    if (!marks)
      toolkit.words.copyWithin(
        (entry + layout.HOST_PLAIN_READ_LIMITS) >> 2,
        (entry + layout.HOST_READ_LIMITS) >> 2,
        (entry + layout.HOST_PLAIN_READ_LIMITS) >> 2,
      );
    toolkit.set(entry + layout.HOST_IS_WRITABLE, rights & HOST_WRITE);
    toolkit.set(entry + layout.HOST_ADDRESS, address);
    toolkit.set(entry + layout.HOST_SIZE, allocation.size);
    toolkit.set(entry + layout.HOST_WRITTEN, written ? written.address + layout.COUNT_BYTES : 0);
    toolkit.set(entry + layout.HOST_MARKS, marks ? marks.lend() + allocation.marksStart : 0);
    toolkit.set(entry + layout.HOST_SET_MARK, Math.imul(marks?.base ?? 0, 0x01010101));
    toolkit.set(
      entry + layout.HOST_UNSET_COUNT,
      marks && allocation.origin !== "slot" ? marks.lend() - layout.COUNT_BYTES : 0,
    );
    allocation.onChange = this.revoke;
  }

  /** For a slot whose entry compiled code fills in by itself. */
  watch(slot: MachineAllocation): void {
    slot.onChange = this.revoke;
  }
}
