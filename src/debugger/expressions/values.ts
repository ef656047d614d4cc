import { type Numeric, wrapInteger } from "../../compiler/check/constants/arithmetic.ts";
import { longConstant, longDoubleBits } from "../../compiler/check/constants/long-double.ts";
import type { Field } from "../../compiler/check/model/symbols.ts";
import { integerOf, isLongDouble, sizeOf, type Type } from "../../compiler/check/model/types.ts";

/** A copy of an object, as it was when it was read. */
export interface Value {
  readonly type: Type;
  readonly bytes: Uint8Array;
  /** Absent unless it is in the program's memory. */
  readonly address?: bigint;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Little-endian and unsigned. */
export function bitsOf(bytes: Uint8Array): bigint {
  return bytes.reduceRight((bits, byte) => (bits << 8n) | BigInt(byte), 0n);
}

export function bytesOfBits(bits: bigint, size: number): Uint8Array {
  return Uint8Array.from({ length: size }, (_, index) => Number(BigInt.asUintN(8, bits >> BigInt(8 * index))));
}

/** The GPU holds a `long double` as a `double`, which leaves the bytes of the host's exponent empty. */
export const isExtended = ({ type, bytes }: Value): boolean => isLongDouble(type) && Boolean(bytes[8] || bytes[9]);

/** The number that a scalar holds. */
export function numberOf({ type, bytes }: Value): Numeric {
  if (type.kind !== "float") return wrapInteger(bitsOf(bytes), type);
  if (isExtended({ type, bytes })) return longConstant(bitsOf(bytes.subarray(0, 10)));
  return type.size === 4 ? viewOf(bytes).getFloat32(0, true) : viewOf(bytes).getFloat64(0, true);
}

export function scalar(type: Type, number: Numeric): Value {
  if (type.kind !== "float") return { type, bytes: bytesOfBits(BigInt(number), sizeOf(type)) };
  if (isLongDouble(type)) return { type, bytes: bytesOfBits(longDoubleBits(number), type.size) };
  const bytes = new Uint8Array(type.size);
  viewOf(bytes)[type.size === 4 ? "setFloat32" : "setFloat64"](0, Number(number), true);
  return { type, bytes };
}

export function partOf({ bytes }: Value, offset: number, type: Type): Value {
  return { type, bytes: bytes.subarray(offset, offset + sizeOf(type)) };
}

type Bits = NonNullable<Field["bits"]>;

export function extractBits(unit: Uint8Array, { start, width }: Bits, type: Type): bigint {
  return (integerOf(type).signed ? BigInt.asIntN : BigInt.asUintN)(width, bitsOf(unit) >> BigInt(start));
}

export function insertBits(unit: Uint8Array, { start, width }: Bits, bits: bigint): Uint8Array {
  const mask = ((1n << BigInt(width)) - 1n) << BigInt(start);
  return bytesOfBits((bitsOf(unit) & ~mask) | ((bits << BigInt(start)) & mask), unit.length);
}
