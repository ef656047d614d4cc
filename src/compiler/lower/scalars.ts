import type { Constant, CoreOperation, IntegerKind, NumberKind, Operand, ValueType } from "../../ir/instructions.ts";
import type { MemoryType } from "../../ir/layout.ts";
import { asNumber } from "../check/constants/long-double.ts";
import type { ArithmeticOperator, ComparisonOperator } from "../check/model/tree.ts";
import { integerOf, isBool, isLongDouble, type Type } from "../check/model/types.ts";
import type { Frame } from "./frame.ts";

/** A class object or an array is handled by its address. `long double` is held as the GPU holds it. */
export function valueType(type: Type): ValueType {
  if (type.kind === "float") return type.size === 4 ? "f32" : "f64";
  return integerOf(type).size === 8 ? "i64" : "i32";
}

/** The host's `long double`, which is handled by its address: see long-double.ts. */
export const isExtended = (f: Frame, type: Type): boolean => isLongDouble(type) && f.side === "host";

/** As `valueType`, for the side that is being lowered. */
export const heldAs = (f: Frame, type: Type): ValueType => (isExtended(f, type) ? "i64" : valueType(type));

export function numberKind(type: Type): NumberKind {
  const held = valueType(type);
  const { signed, size } = integerOf(type);
  return type.kind === "float" || signed || size < 4 ? held : size === 8 ? "u64" : "u32";
}

export function integerMemoryType(size: number, signed: boolean): MemoryType {
  return size === 1 ? (signed ? "i8" : "u8") : size === 2 ? (signed ? "i16" : "u16") : size === 4 ? "i32" : "i64";
}

export function memoryType(type: Type): MemoryType {
  return type.kind === "float" ? valueType(type) : integerMemoryType(integerOf(type).size, integerOf(type).signed);
}

export function constantOf(value: bigint | number, type: ValueType): Constant {
  if (type === "i64") return { kind: "constant", type, value: BigInt.asIntN(64, BigInt(value)) };
  return { kind: "constant", type, value: type === "i32" ? Number(BigInt.asIntN(32, BigInt(value))) : asNumber(value) };
}

export function convertScalar(f: Frame, value: Operand, from: Type, to: Type): Operand {
  const { out } = f;
  if (isBool(to)) return out.compute(`ne.${value.type}`, "i32", value, constantOf(0, value.type));
  const target = integerOf(to);
  const isNarrow = to.kind !== "float" && target.size < 4;
  // The GPU takes a float to a narrow unsigned type by way of `unsigned`, and x86-64 by way of `int`.
  const wide = isNarrow && !target.signed && from.kind === "float" && f.side === "device" ? "u32" : numberKind(to);
  const held = valueType(to);
  const converted =
    held === value.type
      ? value
      : out.compute(
          `convert.${from.kind === "float" || to.kind === "float" ? wide : held}.${numberKind(from)}`,
          held,
          value,
        );
  const source = integerOf(from);
  const fits =
    from.kind !== "float" &&
    (source.signed === target.signed ? source.size <= target.size : source.size < target.size && target.signed);
  return isNarrow && !fits
    ? out.compute(`narrow.${memoryType(to) as "i8" | "u8" | "i16" | "u16"}`, "i32", converted)
    : converted;
}

/** `type` is that of the left operand. */
export function operationOf(operator: ArithmeticOperator | ComparisonOperator, type: Type): CoreOperation {
  const held = valueType(type);
  const bits = held as "i32" | "i64";
  const kind = numberKind(type);
  const operations: Record<typeof operator, CoreOperation> = {
    "+": `add.${held}`,
    "-": `sub.${held}`,
    "*": `mul.${held}`,
    "/": `div.${kind}`,
    "%": `rem.${kind as IntegerKind}`,
    "&": `and.${bits}`,
    "|": `or.${bits}`,
    "^": `xor.${bits}`,
    "<<": `shl.${bits}`,
    ">>": `shr.${kind as IntegerKind}`,
    "==": `eq.${held}`,
    "!=": `ne.${held}`,
    "<": `lt.${kind}`,
    "<=": `le.${kind}`,
    ">": `gt.${kind}`,
    ">=": `ge.${kind}`,
  };
  return operations[operator];
}
