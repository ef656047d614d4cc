import type { CallSpelling } from "../ir/instructions.ts";
import type { Message } from "../ir/message.ts";
import { highHalf, joinHalves, splitBigint, splitHalves } from "../ir/operations/support.ts";
import type { Side } from "../ir/program.ts";
import type { SourceRange } from "../ir/source.ts";
import type { BuiltinSite } from "./builtin-site.ts";
import { crash, KernelKill, refusal } from "./halt.ts";
import { ALLOCATION_LIMIT, QUEUE_LIMIT } from "./limits.ts";
import type { Machine } from "./machine.ts";
import type { MachineAllocation } from "./memory/allocation.ts";
import { LaneMemory } from "./memory/checked-memory.ts";
import { fillMarks } from "./memory/marks.ts";
import { machineTexts, memoryLimit } from "./messages.ts";
import type { AllocationRequest, Native, NativeCall, NativeResult } from "./native.ts";
import type { DeviceFault, Region, Report } from "./observer.ts";
import { OFFSET_BIAS, type Pointer } from "./pointer.ts";
import type { Goal } from "./queue.ts";
import { lowestLane, type Allocation, type Position, type Task } from "./views.ts";
import type { Handler } from "./warp.ts";

export const NO_SITE: BuiltinSite = { name: "", args: [], result: { type: "i32", start: 0 } };

export class MachineNativeCall extends LaneMemory implements NativeCall {
  site = NO_SITE;
  kill: DeviceFault | undefined = undefined;

  get machine(): Machine {
    return this.warp.machine;
  }

  get side(): Side {
    return this.warp.block ? "device" : "host";
  }

  get inCallback(): boolean {
    return !this.warp.block && this.warp !== this.machine.threads.current.warp;
  }

  get argumentCount(): number {
    return this.site.args.length;
  }

  number(index: number): number {
    if (index >= this.site.args.length) return 0;
    const { type, start } = this.site.args[index];
    const { warp, lane } = this;
    switch (type) {
      case "i32":
        return warp.words[start + lane];
      case "i64":
        return warp.words[start + 2 * lane + 1] * 0x100000000 + (warp.words[start + 2 * lane] >>> 0);
      case "f32":
        return warp.floats[start + lane];
      case "f64":
        return warp.doubles[(start >> 1) + lane];
    }
  }

  unsigned(index: number): number {
    const value = this.number(index);
    return value >= 0 ? value : value + (this.site.args[index].type === "i64" ? 2 ** 64 : 2 ** 32);
  }

  bigint(index: number): bigint {
    const { type, start } = this.site.args[index];
    const at = start + 2 * this.lane;
    return type === "i64" ? joinHalves(this.warp.words[at], this.warp.words[at + 1], true) : BigInt(this.number(index));
  }

  pointer(index: number): Pointer {
    return this.warp.pointer(this.site.args[index].start, this.lane);
  }

  setResult(value: NativeResult): void {
    if (value === undefined) return;
    const { type, start } = this.site.result;
    const { warp, lane } = this;
    if (type === "f32") warp.floats[start + lane] = Number(value);
    else if (type === "f64") warp.doubles[(start >> 1) + lane] = Number(value);
    else {
      const low = splitResult(value);
      warp.words[start + (type === "i32" ? lane : 2 * lane)] = low;
      if (type === "i64") warp.words[start + 2 * lane + 1] = highHalf[0];
    }
  }

  position(): Position {
    return this.warp.position();
  }

  userRange(): SourceRange {
    return this.warp.userInstruction().range;
  }

  spelling(): CallSpelling | undefined {
    const instruction = this.warp.userInstruction();
    return instruction.op === "call" || instruction.op === "builtin" ? instruction.spelling : undefined;
  }

  allocate({ space, origin, size, name, layout, rows, startsUnset }: AllocationRequest): Allocation {
    if (this.machine.memory.liveCount >= ALLOCATION_LIMIT)
      this.refuse("limit", machineTexts.message("tooManyAllocations", { most: ALLOCATION_LIMIT }));
    const assignedTo = name === undefined ? this.spelling()?.assignedTo : undefined;
    const allocation = this.machine.memory.allocate({
      space,
      origin,
      size,
      name: name ?? assignedTo?.text,
      layout: layout ?? assignedTo?.element,
      rows,
      range: this.userRange(),
      allocatedAt: space === "host" ? undefined : this.position(),
    });
    if (!allocation) {
      const used = Math.round(this.machine.memory.used / 2 ** 20);
      this.refuse("limit", machineTexts.message("allocationTooLarge", { bytes: size, used, limit: memoryLimit(size) }));
    }
    if (startsUnset && this.machine.hooks.badValue) {
      const kind = space === "pinned" ? "pinned" : "heap";
      const mark = this.machine.unsetOrigins.markFor({ kind, name: allocation.name, range: allocation.range });
      fillMarks(allocation, 0, size, mark, this.machine.memory.linear);
    }
    this.machine.fuel.countAllocation(size);
    if (this.site.isSizedByPointer) this.report({ kind: "pointer-size", allocation, allocates: true });
    return allocation;
  }

  free(allocation: Allocation): void {
    this.machine.memory.free(allocation as MachineAllocation, this.userRange());
  }

  noteCopiedTo({ allocation, offset }: Region, size: number): void {
    const { machine, warp } = this;
    if (machine.sharing.isWatched && allocation.live)
      machine.publishHostAccess(warp, "write", allocation as MachineAllocation, offset, size);
  }

  report(report: Report): void {
    this.machine.hooks.report?.(report, this.warp, this.lane);
  }

  wait(until: Task | "device" | undefined, then: () => NativeResult): NativeResult {
    if (!until) return then();
    const { queue } = this.machine;
    const isReached = (): boolean => (until === "device" ? queue.backlog === 0 : until.done);
    queue.awaiting = until;
    return this.hold({ isReached, onlyPolls: false }, () => {
      queue.synchronise(until);
      return then();
    });
  }

  letRun(until: Task, then: () => NativeResult): NativeResult {
    return this.hold({ isReached: () => until.done, onlyPolls: true }, then);
  }

  private hold(goal: Goal, then: () => NativeResult): NativeResult {
    if (goal.isReached()) return then();
    const { warp, site } = this;
    this.machine.holdHost(goal, () => {
      // Another thread may have used this object meanwhile.
      this.warp = warp;
      this.site = site;
      this.setResult(then());
    });
  }

  exit(code: number): never {
    return this.machine.exit(code);
  }

  crash(signal: number): never {
    throw crash(signal);
  }

  refuse(cause: "unsupported" | "limit", message: Message): never {
    throw refusal(cause, message, this.userRange());
  }

  killKernel(fault: DeviceFault): void {
    this.kill ??= fault;
  }
}

function splitResult(value: number | bigint | boolean | Pointer): number {
  if (typeof value === "bigint") return splitBigint(value);
  if (typeof value !== "object") return splitHalves(Math.trunc(Number(value)));
  highHalf[0] = value.id;
  return value.offset ^ OFFSET_BIAS;
}

/** A call that writes takes its destination first. */
function reportPointerSize(call: MachineNativeCall): void {
  const allocation = call.machine.allocationAt(call.pointer(0));
  call.report({ kind: "pointer-size", allocation, allocates: false });
}

export function callNative(native: Native, site: BuiltinSite): Handler {
  return (warp) => {
    const { machine } = warp;
    const call = warp.block ? machine.deviceCall : machine.hostCall;
    call.warp = warp;
    call.site = site;
    call.kill = undefined;
    for (let rest = warp.active; rest !== 0; rest &= rest - 1) {
      call.lane = lowestLane(rest);
      if (site.isSizedByPointer) reportPointerSize(call);
      call.setResult(native(call));
    }
    if (call.kill) throw new KernelKill(call.kill);
    warp.privateChanges++;
    if (!warp.block) machine.letQueueRun(QUEUE_LIMIT);
  };
}
