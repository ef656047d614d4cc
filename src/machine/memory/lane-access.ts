import type { AccessKind, Scope, WarpAccess } from "../observer.ts";
import { OFFSET_BIAS } from "../pointer.ts";
import { lanesOf, lowestLane, WARP_SIZE, type DeviceWarp, type LaneMask } from "../views.ts";
import { isInWaitingLoop } from "../waiting-loops.ts";
import type { MachineWarp } from "../warp.ts";
import { DEVICE_READ, DEVICE_WRITE, WATCHED, type MachineAllocation } from "./allocation.ts";
import { findFault, reportFaults } from "./faults.ts";
import { NOWHERE } from "./memory.ts";

/** What is the same each time that a device instruction accesses memory. */
export interface AccessPlan {
  readonly kind: AccessKind;
  /** Where the register with the pointers starts. */
  readonly address: number;
  readonly size: number;
  readonly align: number;
  readonly volatile: boolean;
  readonly operation: string;
  readonly scope: Scope;
}

export function planAccess(
  kind: AccessKind,
  address: number,
  size: number,
  { align = size, volatile = false, operation = "", scope = "device" }: Partial<AccessPlan> = {},
): AccessPlan {
  return { kind, address, size, align, volatile, operation, scope };
}

/** Decodes a warp's pointers one allocation at a time, and is then the event that observers get. */
export class LaneAccess implements WarpAccess {
  warp!: DeviceWarp;
  kind: AccessKind = "read";
  allocation: MachineAllocation = NOWHERE;
  lanes: LaneMask = 0;
  offsets: Int32Array = new Int32Array(WARP_SIZE);
  size = 0;
  volatile = false;
  unchanged: LaneMask = 0;
  operation = "";
  failed: LaneMask = 0;
  readonly found = new Float64Array(WARP_SIZE);
  scope: Scope = "device";

  /**
   * Takes those of `wanted` that point into the same allocation as the first of them. If any access is invalid, it
   * reports all that are, takes those lanes instead, and returns false.
   */
  decode(warp: MachineWarp, plan: AccessPlan, wanted: LaneMask): boolean {
    const { words } = warp;
    const { offsets } = this;
    const { address } = plan;
    const id = words[address + 2 * lowestLane(wanted) + 1];
    const allocation = warp.machine.memory.entry(id);
    const last = allocation.size - plan.size;
    let lanes = wanted;
    let anyBits = 0;
    let anyRoom = 0;
    for (let rest = wanted; rest !== 0; rest &= rest - 1) {
      const lane = 31 - Math.clz32(rest & -rest);
      if (words[address + 2 * lane + 1] === id) {
        const offset = words[address + 2 * lane] ^ OFFSET_BIAS;
        offsets[lane] = offset;
        anyBits |= offset;
        anyRoom |= last - offset;
      } else lanes ^= 1 << lane;
    }
    this.allocation = allocation;
    this.lanes = lanes;
    const inside = (anyBits | anyRoom) >= 0 && (anyBits & (plan.align - 1)) === 0;
    const right = plan.kind === "read" ? DEVICE_READ : DEVICE_WRITE;
    if (inside && allocation.id === id && (allocation.rights & right) !== 0 && warp.owns(allocation)) return true;
    this.lanes = skipFaults(warp, plan, wanted);
    return false;
  }

  valueAt(lane: number): number {
    const { size } = this;
    const { view, start } = this.allocation;
    const at = start + this.offsets[lane];
    if (size < 4) return size === 2 ? view.getUint16(at, true) : view.getUint8(at);
    return view.getInt32(at, true) + (size === 8 ? view.getInt32(at + 4, true) * 2 ** 32 : 0);
  }

  /** To be called once the decoded lanes have made their accesses. */
  publish(warp: MachineWarp, plan: AccessPlan, unchanged: LaneMask, failed: LaneMask): void {
    const { machine } = warp;
    const changed = plan.kind !== "read" && unchanged !== this.lanes;
    if ((this.allocation.rights & WATCHED) === 0) {
      if (changed) warp.privateChanges++;
      return;
    }
    if (changed) machine.memory.version++;
    const { launch } = warp.block!;
    if (launch.mayWait && (plan.kind === "atomic" || (plan.volatile && plan.kind === "read")))
      warp.polled ||= isInWaitingLoop(warp, warp.pc - 1);
    if (warp.block!.schedule.interleavesAccesses) warp.mayPreempt();
    this.warp = warp as DeviceWarp;
    this.kind = plan.kind;
    this.size = plan.size;
    this.volatile = plan.volatile;
    this.operation = plan.operation;
    this.scope = plan.scope;
    this.unchanged = unchanged;
    this.failed = failed;
    launch.compiled?.interpreted.note(this);
    machine.hooks.access?.(this);
  }
}

/** Reports the invalid accesses among `lanes`, and gives the lanes that made them. */
export function skipFaults(warp: MachineWarp, plan: AccessPlan, lanes: LaneMask): LaneMask {
  const faults = lanesOf(lanes).flatMap((lane) => findFault(warp, lane, warp.pointer(plan.address, lane), plan) ?? []);
  reportFaults(warp, plan, faults);
  return faults.reduce((skipped, fault) => skipped | (1 << fault.lane), 0);
}
