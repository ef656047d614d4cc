import { ARITHMETIC, compare, isNan, SIGN, toInteger, toNumber } from "../../../ir/long-double.ts";
import type { ArithmeticOperator, ComparisonOperator } from "../model/tree.ts";
import { integerOf, isBool, isLongDouble, sizeOf, type Type } from "../model/types.ts";
import { isLongConstant, longConstant, longDoubleBits } from "./long-double.ts";

/** Each function here gives nothing where C++ leaves the result open, since host and GPU then differ. */
export type Numeric = bigint | number;

export function wrapInteger(value: bigint, type: Type): bigint {
  const { size, signed } = integerOf(type);
  return signed ? BigInt.asIntN(size * 8, value) : BigInt.asUintN(size * 8, value);
}

const roundFloat = (value: number, type: Type): number => (sizeOf(type) === 4 ? Math.fround(value) : value);

const ifItFits = (whole: bigint, to: Type): bigint | undefined =>
  wrapInteger(whole, to) === whole ? whole : undefined;

export function convertNumber(value: Numeric, to: Type): Numeric | undefined {
  if (isBool(to)) return value === 0 || value === 0n ? 0n : 1n;
  if (isLongDouble(to)) return longConstant(longDoubleBits(value));
  if (isLongConstant(value)) {
    const bits = longDoubleBits(value);
    if (to.kind === "float") return toNumber(bits, to.size === 4 ? "f32" : "f64");
    return ifItFits(toInteger(bits), to);
  }
  if (to.kind === "float")
    return roundFloat(typeof value === "bigint" && to.size === 4 ? roundedToOdd(value) : Number(value), to);
  if (typeof value === "bigint") return wrapInteger(value, to);
  return Number.isFinite(value) ? ifItFits(BigInt(Math.trunc(value)), to) : undefined;
}

/** Keeps a trace of the bits that a double cannot hold, so that rounding it to a float rounds only once. */
function roundedToOdd(value: bigint): number {
  if (value < 0n) return -roundedToOdd(-value);
  return Number(value >= 1n << 53n && (value & 0x7ffn) !== 0n ? (value & ~0x7ffn) | 0x800n : value);
}

export function foldUnary(operator: "-" | "~", value: Numeric, type: Type): Numeric {
  if (isLongConstant(value)) return longConstant(longDoubleBits(value) ^ SIGN);
  return typeof value === "number" ? -value : wrapInteger(operator === "-" ? -value : ~value, type);
}

const COMPARISONS: Readonly<Record<ComparisonOperator, (a: Numeric, b: Numeric) => boolean>> = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const INTEGER_OPERATORS: Readonly<Record<ArithmeticOperator, (a: bigint, b: bigint) => bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
};

export function isComparison(operator: string): operator is ComparisonOperator {
  return Object.hasOwn(COMPARISONS, operator);
}

/** `type` is that of the left operand. */
export function foldBinary(
  operator: ArithmeticOperator | ComparisonOperator,
  a: Numeric,
  b: Numeric,
  type: Type,
): Numeric | undefined {
  if (isLongDouble(type)) {
    const [x, y] = [longDoubleBits(a), longDoubleBits(b)];
    if (isComparison(operator)) return BigInt(COMPARISONS[operator](compare(x, y), 0));
    const result = ARITHMETIC[operator](x, y);
    return isNan(result) ? undefined : longConstant(result);
  }
  if (isComparison(operator)) return COMPARISONS[operator](a, b) ? 1n : 0n;
  if (typeof a === "bigint" && typeof b === "bigint") {
    if ((operator === "/" || operator === "%") && b === 0n) return undefined;
    if ((operator === "<<" || operator === ">>") && (b < 0n || b >= sizeOf(type) * 8)) return undefined;
    return wrapInteger(INTEGER_OPERATORS[operator](a, b), type);
  }
  const [x, y] = [Number(a), Number(b)];
  const result = operator === "+" ? x + y : operator === "-" ? x - y : operator === "*" ? x * y : x / y;
  return Number.isNaN(result) ? undefined : roundFloat(result, type);
}
