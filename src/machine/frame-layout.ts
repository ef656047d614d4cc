import type { Address, Constant, Operand, ValueType } from "../ir/instructions.ts";
import { roundUp } from "../ir/layout.ts";
import type { IrFunction } from "../ir/program.ts";
import { COUNT_BYTES } from "./compiled/runtime/layout.ts";
import type { Globals } from "./memory/globals.ts";
import { OFFSET_BIAS, pointerAt, type Pointer } from "./pointer.ts";
import { WARP_SIZE } from "./views.ts";

export function isWide(type: ValueType): boolean {
  return type === "i64" || type === "f64";
}

function wordsOfPointer({ id, offset }: Pointer): number[] {
  return [offset ^ OFFSET_BIAS, id];
}

export function wordsOfConstant({ type, value }: Constant): number[] {
  if (type === "i32") return [Number(value)];
  if (type === "i64") return wordsOfPointer(pointerAt(BigInt(value)));
  return [...new Int32Array((type === "f32" ? Float32Array : Float64Array).of(Number(value)).buffer)];
}

/**
 * Where a function's values lie in a frame. First come its registers, each with its lanes side by side, then a register
 * for each constant and address that it uses, so that instructions have only one kind of operand. Then the slots.
 */
export class FrameLayout {
  readonly lanes: number;
  /** Where each of the function's own registers starts, in 32-bit words. */
  readonly registers: readonly number[];
  readonly constants: { readonly start: number; readonly words: readonly number[] }[] = [];
  /** Those of slots and shared variables, which are filled in on each call. */
  readonly addresses: { readonly start: number; readonly address: Address }[] = [];
  /** Within a lane's part of the slots, in bytes. */
  readonly slotPlaces: readonly number[];
  readonly laneBytes: number;
  wordCount = 0;
  private readonly globals: Globals;
  private readonly known = new Map<string, number>();

  constructor(source: IrFunction, globals: Globals) {
    this.globals = globals;
    this.lanes = source.side === "host" ? 1 : WARP_SIZE;
    this.registers = source.registers.map((type) => this.reserve(isWide(type)));
    let bytes = 0;
    this.slotPlaces = source.slots.map(({ layout }) => {
      const place = bytes;
      bytes += roundUp(layout.size, 8);
      return place;
    });
    this.laneBytes = bytes;
  }

  /** In bytes. Known once every operand has been placed. */
  get slotsStart(): number {
    return 4 * this.wordCount;
  }

  /** In bytes. The marks of the slots follow the slots, after room for a count that a frame does not use. */
  get marksStart(): number {
    return this.slotsStart + this.lanes * this.laneBytes + COUNT_BYTES;
  }

  place(operand: Operand): number {
    if (operand.kind === "register") return this.registers[operand.index];
    if (operand.kind === "constant") return this.placeConstant(wordsOfConstant(operand));
    const pointer = this.globals.pointerTo(operand);
    if (pointer) return this.placeConstant(wordsOfPointer(pointer));
    return this.intern(`${operand.kind} ${operand.index} ${operand.offset}`, true, (start) =>
      this.addresses.push({ start, address: operand }),
    );
  }

  /** A register for a result that nothing reads. */
  discard(): number {
    return this.intern("discard", true, () => {});
  }

  private placeConstant(words: readonly number[]): number {
    return this.intern(words.join(), words.length === 2, (start) => this.constants.push({ start, words }));
  }

  private intern(key: string, wide: boolean, record: (start: number) => void): number {
    let start = this.known.get(key);
    if (start === undefined) {
      this.known.set(key, (start = this.reserve(wide)));
      record(start);
    }
    return start;
  }

  /** Every register starts at an even word, so that any can be read as doubles. */
  private reserve(wide: boolean): number {
    const start = this.wordCount;
    this.wordCount += wide ? 2 * this.lanes : Math.max(this.lanes, 2);
    return start;
  }
}
