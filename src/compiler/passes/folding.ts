// Works out the integer and address arithmetic that indexes are made of, where all its operands are known.
import type { Address, Constant, CoreOperation, Instruction } from "../../ir/instructions.ts";

export type Known = Constant | Address;

/** Pointers that stray further are left to the machine. */
const MAX_OFFSET = 2 ** 30;

/** Of operands that are not negative, for which signed and unsigned operations agree. */
const ON_NATURALS: Readonly<Record<string, (a: number, b: number) => number | boolean>> = {
  div: (a, b) => Math.floor(a / b),
  rem: (a, b) => a % b,
  shl: (a, b) => (b < 31 ? a * 2 ** b : NaN),
  shr: (a, b) => (b < 31 ? a >> b : NaN),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  convert: (a) => a,
};

const ON_SIGNED: typeof ON_NATURALS = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

const isSmall = (value: number): boolean => Math.abs(value) < 2 ** 31;

export function smallInteger(known: Known | undefined): number | undefined {
  const isInteger = known?.kind === "constant" && (known.type === "i32" || known.type === "i64");
  return isInteger && isSmall(Number(known.value)) ? Number(known.value) : undefined;
}

/** Nothing unless operands and result are integers that fit in 32 bits, so that nothing wraps or traps. */
export function foldNumbers(operation: CoreOperation, args: readonly number[]): number | undefined {
  const [name, kind] = operation.split(".");
  if (kind.startsWith("f")) return undefined;
  const areNatural = args.every((each) => each >= 0);
  const rule = areNatural ? (ON_NATURALS[name] ?? ON_SIGNED[name]) : kind.startsWith("i") && ON_SIGNED[name];
  const value = rule ? Number(rule(args[0], args[1])) : NaN;
  return isSmall(value) ? value | 0 : undefined;
}

export function fold(instruction: Instruction, args: readonly (Known | undefined)[]): Known | undefined {
  if (instruction.op === "offset") {
    const [base, index] = [args[0], smallInteger(args[1])];
    if ((base?.kind !== "slot" && base?.kind !== "global") || index === undefined) return undefined;
    const offset = base.offset + (instruction.indexKind === "u32" ? index >>> 0 : index) * instruction.scale;
    return offset >= 0 && offset < MAX_OFFSET ? { ...base, offset } : undefined;
  }
  if (instruction.op !== "compute" || !args.every(Boolean)) return undefined;
  const numbers = args.map(smallInteger).filter((each) => each !== undefined);
  const value = numbers.length === args.length ? foldNumbers(instruction.operation, numbers) : undefined;
  const { type } = instruction.result;
  return value === undefined ? undefined : { kind: "constant", type, value: type === "i64" ? BigInt(value) : value };
}

export function sameKnown(a: Known | undefined, b: Known | undefined): boolean {
  if (!a || !b) return false;
  if (a.kind === "constant") return b.kind === "constant" && a.type === b.type && Object.is(a.value, b.value);
  return a.kind === b.kind && a.index === b.index && a.offset === b.offset;
}
