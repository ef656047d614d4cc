// The marks of unset bytes (ir/value-checks.ts). A frame keeps those of its slots beside the slots. Any other allocation
// has marks only while some byte of it is unset.
import type { MachineAllocation } from "./allocation.ts";
import { Marks } from "./mark-bytes.ts";

/** Where a byte's mark is. In a slot each lane has its own. */
export const markPlace = (allocation: MachineAllocation, lane: number, offset: number): number =>
  allocation.marksStart + lane * allocation.laneStride + offset;

function marksFor(allocation: MachineAllocation): Marks {
  return (allocation.marks ??= new Marks(new Uint8Array(allocation.size), 0, 0));
}

function dropIfAllSet(allocation: MachineAllocation): void {
  if (allocation.marks!.unsetBytes === 0 && allocation.origin !== "slot") allocation.marks = undefined;
}

/** For a scalar that is stored with the mark of its register. */
export function storeMark(allocation: MachineAllocation, place: number, size: number, mark: number): void {
  if (mark === 0 && !allocation.marks) return;
  marksFor(allocation).setValue(place, size, mark);
  dropIfAllSet(allocation);
}

export function fillMarks(allocation: MachineAllocation, place: number, size: number, mark: number): void {
  if (allocation.origin === "slot") return void allocation.marks!.bytes.fill(mark, place, place + size);
  if (size === allocation.size) {
    allocation.marks = mark === 0 || size === 0 ? undefined : new Marks(new Uint8Array(size), mark, size);
  } else if (mark !== 0 || allocation.marks) {
    const marks = marksFor(allocation);
    for (let at = place; at < place + size; at++) marks.setByte(at, mark);
    dropIfAllSet(allocation);
  }
}

/** The marks of some bytes: one for all of them, or one for each. */
export type MarkedRange = number | Uint8Array;

export function readMarks({ marks, size: whole, origin }: MachineAllocation, place: number, size: number): MarkedRange {
  if (!marks) return 0;
  const { bytes, base } = marks;
  if (base !== 0 && origin !== "slot" && marks.unsetBytes === whole && bytes[place] === 0) return base;
  let at = place;
  while (at < place + size && bytes[at] === base) at++;
  return at === place + size ? 0 : bytes.slice(place, place + size).map((stored) => stored ^ base);
}

export function writeMarks(allocation: MachineAllocation, place: number, size: number, given: MarkedRange): void {
  if (typeof given === "number") return fillMarks(allocation, place, size, given);
  const marks = marksFor(allocation);
  for (let byte = 0; byte < size; byte++) marks.setByte(place + byte, given[byte] ?? 0);
  dropIfAllSet(allocation);
}
