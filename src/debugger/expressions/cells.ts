// The scalars of a small struct or array may live in registers (ir/optimised.ts). Its slot is still there, and the
// debugger shows that slot as if the registers' values were in it.
import type { Register } from "../../ir/instructions.ts";
import { MEMORY_SIZE } from "../../ir/layout.ts";
import type { Cell } from "../../ir/optimised.ts";
import { isWide } from "../../machine/frame-layout.ts";
import type { Frame } from "../../machine/frame.ts";
import { refuse } from "../refusal.ts";
import { type Lane, standingOf } from "../threads.ts";

/** A frame in a thread's stack, and the instruction at which the thread stands in it. */
export interface Level {
  readonly frame: Frame;
  readonly pc: number;
}

export function* levelsOf(thread: Lane): Generator<Level, undefined> {
  const standing = standingOf(thread);
  let pc = standing?.index ?? 0;
  for (let frame = standing?.frame; frame; pc = frame.callIndex, frame = frame.parent) yield { frame, pc };
}

export function registerBytes({ words, layout }: Frame, { index, type }: Register, lane: number): Uint8Array {
  const size = isWide(type) ? 8 : 4;
  return new Uint8Array(words.buffer, words.byteOffset + 4 * layout.registers[index] + size * lane, size);
}

/** Where the code has been worked out for the register's present value, a change would have no effect or half of one. */
export function requireAssignable({ frame, pc }: Level, { index }: Register, name: string | undefined): void {
  const { optimised, side } = frame.routine.source;
  if (!optimised?.fixed.some(({ register, start, end }) => register === index && start <= pc && pc < end)) return;
  const option = side === "host" ? "-g" : "-G";
  refuse(`The compiler has built the value of "${name}" into the code. To assign to it here, compile with ${option}.`);
}

/** Those of the slot with this allocation id, if it is one of the thread's and has any. */
export function cellsOf(thread: Lane, id: number): (Level & { readonly cells: readonly Cell[] }) | undefined {
  for (const { frame, pc } of levelsOf(thread)) {
    const slot = frame.slots.findIndex((each) => each.id === id);
    if (slot < 0) continue;
    const { optimised, code, kernel } = frame.routine.source;
    // A kernel's first instructions fetch its arguments into the registers.
    const isFetched = !kernel || code.findIndex(({ stop }) => stop) <= pc;
    const cells = optimised?.cells.filter((cell) => cell.slot === slot) ?? [];
    return cells.length > 0 && isFetched ? { frame, pc, cells } : undefined;
  }
  return undefined;
}

/** A copy of a slot's bytes, with the values of its cells. */
export function withCells(bytes: Uint8Array, frame: Frame, cells: readonly Cell[], lane: number): Uint8Array {
  const copy = bytes.slice();
  for (const { register, type, offset } of cells)
    copy.set(registerBytes(frame, register, lane).subarray(0, MEMORY_SIZE[type]), offset);
  return copy;
}

/** From the bytes of its slot. */
export function fillCell(frame: Frame, { register, mark, type, offset }: Cell, lane: number, bytes: Uint8Array): void {
  const size = MEMORY_SIZE[type];
  const isNegative = type.startsWith("i") && bytes[offset + size - 1] >= 0x80;
  registerBytes(frame, register, lane)
    .fill(isNegative ? 0xff : 0)
    .set(bytes.subarray(offset, offset + size));
  registerBytes(frame, mark, lane).fill(0);
}
