// A `long double` constant is a number where a double holds it exactly. Otherwise it is a bigint: its 80 bits, and
// above them a mark that no integer constant has.
import { fromInteger, fromNumber, toNumber } from "../../../ir/long-double.ts";

const MARK = 1n << 80n;

export const isLongConstant = (value: bigint | number): boolean => typeof value === "bigint" && value >= MARK;

/** Any constant, converted to `long double`. */
export function longDoubleBits(value: bigint | number): bigint {
  if (typeof value === "number") return fromNumber(value);
  return isLongConstant(value) ? value - MARK : fromInteger(value);
}

export function longConstant(bits: bigint): bigint | number {
  const number = toNumber(bits);
  return Number.isNaN(number) || fromNumber(number) === bits ? number : bits + MARK;
}

/** The nearest double. */
export const asNumber = (value: bigint | number): number =>
  isLongConstant(value) ? toNumber(longDoubleBits(value)) : Number(value);
