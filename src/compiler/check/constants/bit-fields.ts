import type { Field } from "../model/symbols.ts";
import { CHAR, integerOf, type Type } from "../model/types.ts";
import type { ObjectPointer } from "./objects.ts";

/** Bit-fields share bytes, so a constant object holds theirs one byte to a cell. */
type Bits = NonNullable<Field["bits"]>;

function bytesOf({ start, width }: Bits): number[] {
  const first = Math.floor(start / 8);
  return Array.from({ length: Math.ceil((start + width) / 8) - first }, (_, index) => first + index);
}

function unitOf({ object, offset }: ObjectPointer, bits: Bits): bigint {
  return bytesOf(bits).reduce((unit, index) => {
    const value = object.cells.get(offset + index)?.value;
    return typeof value === "bigint" ? unit | (BigInt.asUintN(8, value) << BigInt(8 * index)) : unit;
  }, 0n);
}

export function readBits(from: ObjectPointer, bits: Bits, type: Type): bigint {
  const shifted = unitOf(from, bits) >> BigInt(bits.start);
  return integerOf(type).signed ? BigInt.asIntN(bits.width, shifted) : BigInt.asUintN(bits.width, shifted);
}

export function writeBits(to: ObjectPointer, bits: Bits, value: bigint): void {
  const mask = BigInt.asUintN(bits.width, -1n) << BigInt(bits.start);
  const unit = (unitOf(to, bits) & ~mask) | ((value << BigInt(bits.start)) & mask);
  for (const index of bytesOf(bits))
    to.object.cells.set(to.offset + index, { type: CHAR, value: BigInt.asIntN(8, unit >> BigInt(8 * index)) });
}
