// The interpreter's side of ir/value-checks.ts. A check that fails is reported, and the run goes on as it would have.
import type { Instruction } from "../ir/instructions.ts";
import { countBits } from "../ir/operations/support.ts";
import type { CheckSubject } from "../ir/value-checks.ts";
import type { PlacedValue } from "./builtin-site.ts";
import type { MachineAllocation } from "./memory/allocation.ts";
import { fillMarks, markPlace, storeMark } from "./memory/marks.ts";
import { type LaneMask, lowestLane } from "./views.ts";
import type { Handler, MachineWarp, Op } from "./warp.ts";

/** `a` and `b` are the check's arguments in the first of the lanes. */
export function reportValue(warp: MachineWarp, subject: CheckSubject, lanes: LaneMask, a: number, b = 0): void {
  const { machine } = warp;
  const origin = subject.kind === "unset" ? machine.unsetOrigins.of(a) : undefined;
  const isLast = machine.failedChecks.count(subject, countBits(lanes));
  machine.hooks.badValue?.({ warp, subject, lanes, values: [a, b], origin, isLast });
}

/** Of a `check`, or of a load that makes its own. */
export function subjectOf(instruction: Instruction): CheckSubject | undefined {
  if (instruction.op === "check") return instruction.subject;
  return instruction.op === "load" && instruction.usedAt ? { kind: "unset", usedAt: instruction.usedAt } : undefined;
}

function integerAt({ words }: MachineWarp, lane: number, value: PlacedValue | undefined): number {
  if (value?.type !== "i64") return value ? words[value.start + lane] : 0;
  return words[value.start + 2 * lane + 1] * 0x100000000 + (words[value.start + 2 * lane] >>> 0);
}

/** `test` works out the condition, into a register of its own. */
export function checkValue(test: Op, subject: CheckSubject, args: readonly PlacedValue[]): Handler {
  return (warp) => {
    const { words } = warp;
    test.run(warp, test);
    let lanes = 0;
    for (let rest = warp.active; rest !== 0; rest &= rest - 1)
      if (words[test.result + 31 - Math.clz32(rest & -rest)] !== 0) lanes |= rest & -rest;
    if (lanes === 0 || warp.machine.failedChecks.dropped.has(subject)) return;
    const first = lowestLane(lanes);
    reportValue(warp, subject, lanes, integerAt(warp, first, args[0]), integerAt(warp, first, args[1]));
  };
}

export function markAsUnset(to: number, size: PlacedValue, mark: number): Handler {
  return (warp) => {
    for (let rest = warp.active; rest !== 0; rest &= rest - 1) {
      const lane = lowestLane(rest);
      const { id, offset } = warp.pointer(to, lane);
      const allocation = warp.machine.memory.entry(id);
      const bytes = integerAt(warp, lane, size);
      // The address is the caller's where an object is built in place, and an access through a bad one is reported later.
      if (allocation.id !== id || !allocation.live || offset < 0 || offset + bytes > allocation.size) continue;
      fillMarks(allocation, markPlace(allocation, lane, offset), bytes, mark);
      if (!warp.block) warp.machine.fuel.countBytes(bytes);
    }
  };
}

/** What a load or a store does about marks. */
export interface MarkPlan {
  readonly direction: "load" | "store";
  readonly size: number;
  /** Where the register starts that receives or holds the mark. */
  readonly register: number | undefined;
  readonly subject: CheckSubject | undefined;
}

const DELIVERED: CheckSubject = { kind: "unset", delivered: true };

/** A kernel's results are what it stores outside its block, so a local that has no value must not be among them. */
function delivers(warp: MachineWarp, { space }: MachineAllocation, mark: number): boolean {
  if (mark === 0 || !warp.block || space === "local" || space === "shared") return false;
  const { kind } = warp.machine.unsetOrigins.of(mark);
  return kind === "local" || kind === "result" || kind === "shuffle";
}

/** After the lanes have made their accesses, at `offset` plus each one's own of `offsets`. */
export function moveMarks(
  warp: MachineWarp,
  { direction, size, register, subject }: MarkPlan,
  allocation: MachineAllocation,
  lanes: LaneMask,
  offset: number,
  offsets: Int32Array,
): void {
  const { words } = warp;
  const { marks } = allocation;
  if (!marks && register === undefined) return;
  let faulty = 0;
  let firstMark = 0;
  for (let rest = lanes; rest !== 0; rest &= rest - 1) {
    const lane = 31 - Math.clz32(rest & -rest);
    const place = markPlace(allocation, lane, offset + offsets[lane]);
    let mark: number;
    if (direction === "load") {
      mark = marks ? marks.ofValue(place, size) : 0;
      if (register !== undefined) words[register + lane] = mark;
      if (mark === 0 || !subject) continue;
    } else {
      mark = register === undefined ? 0 : words[register + lane];
      const isUse = delivers(warp, allocation, mark);
      storeMark(allocation, place, size, isUse ? 0 : mark);
      if (!isUse) continue;
    }
    faulty |= 1 << lane;
    firstMark ||= mark;
  }
  if (faulty !== 0) reportValue(warp, subject ?? DELIVERED, faulty, firstMark);
}
