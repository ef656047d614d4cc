/** How a scalar lies in memory: LP64, little-endian. Pointers are `i64`, and `bool` is `u8`. */
export type MemoryType = "i8" | "u8" | "i16" | "u16" | "i32" | "i64" | "f32" | "f64";

export const MEMORY_SIZE: Readonly<Record<MemoryType, number>> = {
  i8: 1,
  u8: 1,
  i16: 2,
  u16: 2,
  i32: 4,
  i64: 8,
  f32: 4,
  f64: 8,
};

/** A C++ type as the stages after the compiler need it: enough to name a byte and to show a value. */
export type Layout = ScalarLayout | ArrayLayout | RecordLayout;

interface LayoutBase {
  /** As C++ spells it: "unsigned int", "float *", "int[4][4]". */
  readonly name: string;
  /** In bytes. */
  readonly size: number;
}

export interface ScalarLayout extends LayoutBase {
  readonly kind: "signed" | "unsigned" | "bool" | "float" | "pointer" | "opaque";
}

export interface ArrayLayout extends LayoutBase {
  readonly kind: "array";
  readonly element: Layout;
  /** 0 where it is not known while compiling, as for `extern __shared__`. */
  readonly length: number;
}

export interface RecordLayout extends LayoutBase {
  readonly kind: "record";
  /** The fields of base classes included. */
  readonly fields: readonly { readonly name: string; readonly offset: number; readonly layout: Layout }[];
}

/**
 * The arguments that a `...` stands for are passed as one extra pointer, to an array of entries of this size:
 * the promoted value in the first 8 bytes, then a 32-bit tag. The last entry has the tag `end`.
 * For the host's `long double`, the value is its address.
 */
export const VARIADIC_ENTRY_BYTES = 16;
export const VARIADIC_TAG = { end: 0, i32: 1, i64: 2, f64: 3, longDouble: 4 } as const;

export function roundUp(value: number, multiple: number): number {
  return Math.ceil(value / multiple) * multiple;
}
