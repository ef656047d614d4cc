import type { Address } from "../../ir/instructions.ts";
import type { MemoryType } from "../../ir/layout.ts";
import { OFFSET_BIAS, POISON } from "../pointer.ts";
import { type MarkPlan, moveMarks } from "../value-checks.ts";
import { WARP_SIZE } from "../views.ts";
import type { Handler } from "../warp.ts";
import { LANE_MOVERS } from "./lane-movers.ts";

/** One side's handlers for the instructions that go through pointers. Registers are given by where they start. */
export interface MemoryInstructions {
  move(marks: MarkPlan, type: MemoryType, address: number, register: number, volatile: boolean): Handler;
  copy(to: number, from: number, size: number, align: number, padding: readonly number[]): Handler;
  zero(to: number, size: number): Handler;
}

export const NO_OFFSETS = new Int32Array(WARP_SIZE);

/** A load or store that is known to stay within one of the frame's own slots, at the byte `place` for lane 0. */
export function slotMove(marks: MarkPlan, type: MemoryType, slot: Address, place: number, register: number): Handler {
  const { direction } = marks;
  const mover = LANE_MOVERS[type][direction];
  return (warp) => {
    const { view, layout } = warp.frame;
    const unchanged = mover(
      warp.words,
      register,
      view,
      layout.slotsStart + place,
      layout.laneBytes,
      NO_OFFSETS,
      warp.active,
    );
    if (direction === "store" && unchanged !== warp.active) warp.privateChanges++;
    moveMarks(warp, marks, warp.frame.slots[slot.index], warp.active, slot.offset, NO_OFFSETS);
  };
}

/** Pointer arithmetic by a 32-bit index. `scale` is the operand `c`. */
const offsetByInt: Handler = ({ words, active }, { result, a, b, c }) => {
  for (let rest = active; rest !== 0; rest &= rest - 1) {
    const lane = 31 - Math.clz32(rest & -rest);
    const offset = (words[a + 2 * lane] ^ OFFSET_BIAS) + words[b + lane] * c;
    const id = words[a + 2 * lane + 1];
    words[result + 2 * lane] = offset ^ OFFSET_BIAS;
    words[result + 2 * lane + 1] = offset === (offset | 0) ? id : strayId(id, offset);
  }
};

function offsetByOther(kind: "u32" | "i64"): Handler {
  return ({ words, active }, { result, a, b, c }) => {
    for (let rest = active; rest !== 0; rest &= rest - 1) {
      const lane = 31 - Math.clz32(rest & -rest);
      const index =
        kind === "u32" ? words[b + lane] >>> 0 : words[b + 2 * lane + 1] * 0x100000000 + (words[b + 2 * lane] >>> 0);
      const offset = (words[a + 2 * lane] ^ OFFSET_BIAS) + index * c;
      const id = words[a + 2 * lane + 1];
      words[result + 2 * lane] = offset ^ OFFSET_BIAS;
      words[result + 2 * lane + 1] = offset === (offset | 0) ? id : strayId(id, offset);
    }
  };
}

/** The id of a pointer whose offset has left its range. Around null, plain arithmetic is all there is to keep. */
export function strayId(id: number, offset: number): number {
  return id === 0 || id === -1 ? (offset < 0 ? -1 : 0) : id | POISON;
}

export const OFFSET_HANDLERS = { i32: offsetByInt, u32: offsetByOther("u32"), i64: offsetByOther("i64") } as const;
