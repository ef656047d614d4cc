import { VARIADIC_ENTRY_BYTES, VARIADIC_TAG, type MemoryType } from "../../ir/layout.ts";
import type { NativeCall } from "../../machine/native.ts";
import { advance, isNull, pointerAt, type Pointer } from "../../machine/pointer.ts";
import { readText } from "./byte-strings.ts";
import type { FormatArguments } from "./format.ts";
import { libcMessages } from "./messages.ts";
import { loadLongDouble } from "./long-double.ts";

const TAG_OFFSET = 8;
const INTEGER_TYPES: Readonly<Record<number, MemoryType>> = { 1: "i8", 2: "i16", 4: "i32", 8: "i64" };

export function storeInteger(call: NativeCall, to: Pointer, bytes: number, value: bigint): void {
  const cut = BigInt.asIntN(bytes * 8, value);
  call.store(INTEGER_TYPES[bytes], to, bytes === 8 ? cut : Number(cut));
}

/**
 * The `...` of a call on the host. x86-64 passes integers and doubles in separate registers, so a format that asks for
 * the wrong kind takes the next of the kind that it asks for, and leaves the other. One that is missing reads as zero.
 */
export class HostArguments implements FormatArguments {
  private readonly call: NativeCall;
  private readonly integers: bigint[] = [];
  private readonly doubles: bigint[] = [];
  private readonly inOrder: bigint[] = [];
  /** The argument that the format has named by its position. */
  private chosen: bigint | undefined;
  /** Their addresses. */
  private readonly longDoubles: bigint[] = [];

  constructor(call: NativeCall, list: Pointer) {
    this.call = call;
    for (let entry = list; ; entry = advance(entry, VARIADIC_ENTRY_BYTES)) {
      const tag = call.load("i32", advance(entry, TAG_OFFSET));
      if (tag === VARIADIC_TAG.end) return;
      const value = tag === VARIADIC_TAG.i32 ? BigInt(call.load("i32", entry) >>> 0) : call.loadBigint(entry);
      this.inOrder.push(value);
      (tag === VARIADIC_TAG.f64
        ? this.doubles
        : tag === VARIADIC_TAG.longDouble
          ? this.longDoubles
          : this.integers
      ).push(value);
    }
  }

  moveTo(position: number): void {
    this.chosen = this.inOrder[position - 1] ?? 0n;
  }

  private next(ofKind: bigint[]): bigint {
    const value = this.chosen ?? ofKind.shift() ?? 0n;
    this.chosen = undefined;
    return value;
  }

  integer(): bigint {
    return this.next(this.integers);
  }

  doubleBits(): bigint {
    return this.next(this.doubles);
  }

  longDouble(): bigint {
    const address = this.next(this.longDoubles);
    return address ? loadLongDouble(this.call, pointerAt(address)) : 0n;
  }

  pointer(): Pointer {
    return pointerAt(this.integer());
  }

  string(limit: number): string | null {
    const pointer = this.pointer();
    return isNull(pointer) ? null : readText(this.call, pointer, limit === Infinity ? undefined : limit);
  }

  refuse(feature: string): never {
    return this.call.refuse("unsupported", libcMessages.message("lacked", { feature }));
  }

  storeCount(count: number, bytes: number): void {
    storeInteger(this.call, this.pointer(), bytes, BigInt(count));
  }
}
