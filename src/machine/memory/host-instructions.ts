import { MEMORY_SIZE } from "../../ir/layout.ts";
import { crash, SIGNAL } from "../halt.ts";
import { LARGEST_ALLOCATION_BYTES } from "../limits.ts";
import { OFFSET_BIAS } from "../pointer.ts";
import { moveMarks } from "../value-checks.ts";
import type { MachineWarp } from "../warp.ts";
import { HOST_READ, HOST_WRITE, MachineAllocation, WATCHED } from "./allocation.ts";
import { findFault, reportFaults } from "./faults.ts";
import { NO_OFFSETS, type MemoryInstructions } from "./instructions.ts";
import { copyBytes, LANE_MOVERS, zeroBytes } from "./lane-movers.ts";
import { fillMarks, readMarks, writeMarks } from "./marks.ts";

/** A host that reads watched memory this often through `volatile` is waiting for the device. */
const POLLS_BEFORE_YIELDING = 64;

/** Checks and reports an access by host code. For one that is skipped, it gives zeroed memory to use instead. */
export function reachFromHost(
  warp: MachineWarp,
  kind: "read" | "write",
  id: number,
  offset: number,
  size: number,
): MachineAllocation {
  const { machine } = warp;
  const allocation = machine.memory.entry(id);
  const allowed = allocation.id === id && (allocation.rights & (kind === "read" ? HOST_READ : HOST_WRITE)) !== 0;
  if (allowed && offset >= 0 && offset + size <= allocation.size) {
    if (allocation.rights & WATCHED || machine.sharing.isWatched)
      machine.publishHostAccess(warp, kind, allocation, offset, size);
    return allocation;
  }
  const attempt = { kind, size, align: 1 };
  reportFaults(warp, attempt, [findFault(warp, 0, { id, offset }, attempt)!]);
  // No process could go on for that long past the end of an object.
  if (size > LARGEST_ALLOCATION_BYTES) throw crash(SIGNAL.segmentation);
  const scratch = new MachineAllocation(id, { space: "host", origin: "library", size });
  scratch.view = new DataView(new ArrayBuffer(size));
  scratch.start = scratch.marksStart = -offset;
  return scratch;
}

export const HOST_INSTRUCTIONS: MemoryInstructions = {
  move(marks, type, address, register, volatile) {
    const { direction } = marks;
    const mover = LANE_MOVERS[type][direction];
    const kind = direction === "load" ? "read" : "write";
    const size = MEMORY_SIZE[type];
    const polls = volatile && direction === "load";
    let pollCount = 0;
    let isPlain = true;
    return (warp) => {
      const { words } = warp;
      const offset = words[address] ^ OFFSET_BIAS;
      const allocation = reachFromHost(warp, kind, words[address + 1], offset, size);
      if (isPlain && (allocation.marks || allocation.space === "managed")) {
        isPlain = false;
        warp.machine.tier.accessForms.needs(
          warp.frame.routine.source.code[warp.pc - 1],
          allocation.marks ? "marked" : "general",
        );
      }
      mover(words, register, allocation.view, allocation.start + offset, 0, NO_OFFSETS, 1);
      moveMarks(warp, marks, allocation, 1, offset, NO_OFFSETS);
      if (polls && allocation.rights & WATCHED && ++pollCount % POLLS_BEFORE_YIELDING === 0)
        warp.machine.letQueueRun(0);
    };
  },

  copy: (to, from, size) => (warp) => {
    const { words } = warp;
    const fromOffset = words[from] ^ OFFSET_BIAS;
    const toOffset = words[to] ^ OFFSET_BIAS;
    const source = reachFromHost(warp, "read", words[from + 1], fromOffset, size);
    const target = reachFromHost(warp, "write", words[to + 1], toOffset, size);
    copyBytes(target.view, target.start + toOffset, source.view, source.start + fromOffset, size);
    writeMarks(target, target.marksStart + toOffset, size, readMarks(source, source.marksStart + fromOffset, size));
    warp.machine.fuel.countBytes(size);
  },

  zero: (to, size) => (warp) => {
    const offset = warp.words[to] ^ OFFSET_BIAS;
    const target = reachFromHost(warp, "write", warp.words[to + 1], offset, size);
    zeroBytes(target.view, target.start + offset, size);
    fillMarks(target, target.marksStart + offset, size, 0);
    warp.machine.fuel.countBytes(size);
  },
};
