import type { NumberKind, ValueType } from "../instructions.ts";
import type { Side } from "../program.ts";

/**
 * JavaScript expressions of the operands `a`, `b` and `c`. Of an `i64` those are the low halves, beside `aHigh` and
 * so on. Integers come and go in signed form. They may call what support.ts exports, as `support.name`.
 */
export interface Formula {
  /** The result, or its low half. */
  readonly value: string;
  /** The high half of an `i64` result. It may use `value`. */
  readonly high?: string;
  /** Any NaN that comes out is made the positive one, as `support.deviceFloat` does. */
  readonly positiveNaN?: boolean;
}

export interface Operation extends Formula {
  readonly operands: readonly ValueType[];
  readonly result: ValueType;
  /** Where x86-64 differs from the GPU. */
  readonly host?: Formula;
}

export function formulaFor(operation: Operation, side: Side): Formula {
  return (side === "host" && operation.host) || operation;
}

export type Operations = Record<string, Operation>;

export const OPERAND_NAMES = ["a", "b", "c"] as const;

export const REGISTER_TYPE: Readonly<Record<NumberKind, ValueType>> = {
  i32: "i32",
  u32: "i32",
  i64: "i64",
  u64: "i64",
  f32: "f32",
  f64: "f64",
};

export const COMPARISONS = { lt: "<", le: "<=", gt: ">", ge: ">=" } as const;

export function operation(
  result: ValueType,
  operands: readonly ValueType[],
  device: string | Formula,
  host?: string | Formula,
): Operation {
  const formula = (given: string | Formula): Formula => (typeof given === "string" ? { value: given } : given);
  return { result, operands, ...formula(device), host: host === undefined ? undefined : formula(host) };
}

/** A call of a support function that returns a low half and leaves the high half behind. */
export function wideCall(call: string): Formula {
  return { value: `support.${call}`, high: "support.highHalf[0]" };
}

export function tabulate<Key>(keys: readonly Key[], define: (key: Key) => Operations): Operations {
  return Object.assign({}, ...keys.map(define));
}
