// Small pieces of WebAssembly text. An expression is a string, and only numbers from a program ever enter one.
import type { WasmType } from "./assemble.ts";

export const int = (value: number): string => `(i32.const ${value})`;
export const get = (local: number): string => `(local.get ${local})`;
export const set = (local: number, value: string): string => `(local.set ${local} ${value})`;
export const when = (condition: string, then: string): string => `(if ${condition} (then ${then}))`;
export const choose = (condition: string, yes: string, no: string): string => `(select ${yes} ${no} ${condition})`;
export const lowHalf = (wide: string): string => `(i32.wrap_i64 ${wide})`;
export const highHalf = (wide: string): string => lowHalf(`(i64.shr_u ${wide} (i64.const 32))`);
/** The same 32 bits in all four lanes of a vector. */
export const four = (value: number): string => `(v128.const ${value} ${value} ${value} ${value})`;

export function joinHalves(low: string, high: string): string {
  return `(i64.or (i64.extend_i32_u ${low}) (i64.shl (i64.extend_i32_u ${high}) (i64.const 32)))`;
}

/** Picks four 32-bit lanes from the eight of `a` and `b`. */
export function pick(lanes: readonly number[], a: string, b: string): string {
  return `(i8x16.shuffle ${lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)).join(" ")} ${a} ${b})`;
}

/** Numbers the locals of a function. Each starts as zero. */
export class Locals {
  readonly types: WasmType[] = [];
  private readonly parameterCount: number;

  constructor(parameterCount: number) {
    this.parameterCount = parameterCount;
  }

  add(type: WasmType): number {
    return this.parameterCount + this.types.push(type) - 1;
  }
}
