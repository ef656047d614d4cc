// The marks of unset bytes (ir/value-checks.ts). A frame keeps those of its slots beside the slots. Any other allocation
// has marks only while some byte of it is unset.
import { COUNT_BYTES } from "../compiled/runtime/layout.ts";
import type { MachineAllocation } from "./allocation.ts";
import { type LinearMemory, Storage } from "./linear-memory.ts";
import { Marks, withBase } from "./mark-bytes.ts";

/** Where a byte's mark is. In a slot each lane has its own. */
export const markPlace = (allocation: MachineAllocation, lane: number, offset: number): number =>
  allocation.marksStart + lane * allocation.laneStride + offset;

function marksFor(allocation: MachineAllocation): Marks {
  if (!allocation.marks) allocation.replaceMarks(Marks.filling(new Storage(allocation.size + COUNT_BYTES), 0));
  return allocation.marks!;
}

export function dropIfAllSet(allocation: MachineAllocation): void {
  if (allocation.marks!.unsetBytes === 0 && allocation.origin !== "slot") allocation.replaceMarks(undefined);
}

/** For a scalar that is stored with the mark of its register. */
export function storeMark(allocation: MachineAllocation, place: number, size: number, mark: number): void {
  if (mark === 0 && !allocation.marks) return;
  marksFor(allocation).setValue(place, size, mark);
  dropIfAllSet(allocation);
}

/** `linear` is for a new allocation, since only then may the linear memory grow. */
export function fillMarks(
  allocation: MachineAllocation,
  place: number,
  size: number,
  mark: number,
  linear?: LinearMemory,
): void {
  if (allocation.origin === "slot") return void allocation.marks!.bytes.fill(mark, place, place + size);
  if (size === allocation.size) {
    const storage = mark !== 0 && size > 0 && (linear?.create(size + COUNT_BYTES) ?? new Storage(size + COUNT_BYTES));
    allocation.replaceMarks(storage ? Marks.filling(storage, mark) : undefined);
  } else if (mark !== 0 || allocation.marks) {
    marksFor(allocation).fill(place, size, mark);
    dropIfAllSet(allocation);
  }
}

/** The marks of some bytes: one for all of them, or one for each. */
export type MarkedRange = number | Uint8Array;

export function readMarks({ marks, size: whole, origin }: MachineAllocation, place: number, size: number): MarkedRange {
  if (!marks) return 0;
  const { bytes, base } = marks;
  if (base !== 0 && origin !== "slot" && marks.unsetBytes === whole && bytes[place] === 0) return base;
  if (marks.countUnset(place, size) === 0) return 0;
  return withBase(bytes.subarray(place, place + size), base);
}

export function writeMarks(allocation: MachineAllocation, place: number, size: number, given: MarkedRange): void {
  if (typeof given === "number") return fillMarks(allocation, place, size, given);
  const marks = marksFor(allocation);
  marks.fill(place + given.length, Math.max(size - given.length, 0), 0);
  marks.setAll(place, given.subarray(0, size));
  dropIfAllSet(allocation);
}
