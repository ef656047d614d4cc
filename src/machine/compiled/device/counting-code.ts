// What a profiled kernel counts, and the code for it. Counters are doubles, named by their offset from `COUNTERS`.
// All instructions of a piece run equally often, so they share their counters of runs and lanes.
import type { Instruction } from "../../../ir/instructions.ts";
import { type AccessShape, isCounted } from "../../counting/counts.ts";
import type { Position } from "../../views.ts";
import { COUNTERS, TOTALS_BYTES } from "../runtime/layout.ts";
import { int } from "../wasm/text.ts";
import type { CountedSite, LaneOp, Piece } from "./lane-ir.ts";
import { ACTIVE_LANES } from "./warp-locals.ts";

/** The counters of a piece, in doubles from its first. */
export const [RUNS, LANES, PARTINGS] = [0, 1, 2];
const PIECE_BYTES = 32;

export interface CountedPiece {
  readonly counter: number;
  readonly positions: Position[];
  /** The branch that ends it. */
  branch?: Position;
}

export interface CountedAccess extends AccessShape, CountedSite {
  readonly position: Position;
}

export function addToCounter(counter: number, amount: string): string {
  const place = `${counter} (i32.load ${int(COUNTERS)})`;
  return `(f64.store ${place} (f64.add (f64.load ${place}) (f64.convert_i32_s ${amount})))`;
}

export function countRequest({ index, counter }: CountedSite, loan: string, offsets: number): string {
  return `(call $countRequest ${int(index)} ${int(counter)} ${loan} ${int(offsets)} ${ACTIVE_LANES})`;
}

/** `ramp` is a base and two steps. The plane `offsets` need not hold them yet. */
export function countRamp({ index, counter }: CountedSite, loan: string, offsets: number, ramp: string): string {
  return `(call $countRamp ${int(index)} ${int(counter)} ${loan} ${int(offsets)} ${ACTIVE_LANES} ${ramp})`;
}

export function countEach({ index, counter }: CountedSite): string {
  return `(call $countEach ${int(index)} ${int(counter)} ${ACTIVE_LANES})`;
}

export function shapeOf(op: Extract<LaneOp, { readonly size: number }>): AccessShape {
  const kind = op.op === "load" ? "read" : op.op === "atomic" ? "atomic" : "write";
  return { kind, size: op.size, align: op.op === "fill" ? 4 : op.align };
}

export class CountingPlan {
  readonly pieces = new Map<Piece, CountedPiece>();
  readonly accesses: CountedAccess[] = [];
  counterBytes = 0;

  /** For an instruction that has just become the piece's operations from `first` on. */
  note(piece: Piece, first: number, instruction: Instruction, positionOf: () => Position): void {
    if (!isCounted(instruction)) return;
    const position = positionOf();
    for (const op of piece.ops.slice(first)) {
      // The interpreter does not count the accesses of a native, such as `memcpy`.
      if (!("size" in op) || (instruction.op === "builtin" && op.op !== "atomic")) continue;
      op.counted = { index: this.accesses.length, counter: this.reserve(2 * TOTALS_BYTES) };
      this.accesses.push({ ...op.counted, ...shapeOf(op), position });
    }
    const counted = this.pieces.get(piece) ?? this.begin(piece);
    counted.positions.push(position);
    if (instruction.op !== "branch") return;
    counted.branch = position;
    piece.ending.partings = counted.counter + 8 * PARTINGS;
  }

  private begin(piece: Piece): CountedPiece {
    const counter = this.reserve(PIECE_BYTES);
    const text =
      addToCounter(counter + 8 * RUNS, int(1)) + addToCounter(counter + 8 * LANES, `(i32.popcnt ${ACTIVE_LANES})`);
    piece.ops.push({ op: "scalar", text, to: [], from: [] });
    return this.pieces.set(piece, { counter, positions: [] }).get(piece)!;
  }

  private reserve(bytes: number): number {
    return (this.counterBytes += bytes) - bytes;
  }
}
