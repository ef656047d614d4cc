import type { Field, FunctionSymbol, Variable } from "../model/symbols.ts";
import type { ExpressionOf } from "../model/tree.ts";
import type { Type } from "../model/types.ts";

/** An object in the compiler's own memory: its scalars by offset. What is absent is zero. */
export interface ConstantObject {
  readonly cells: Map<number, { readonly type: Type; readonly value: ConstantValue }>;
  /** What the running program knows it as, where it has an address there. */
  readonly origin?: Variable | ExpressionOf<"string">;
  /** Only its address is constant. */
  readonly opaque?: boolean;
}

export interface ObjectPointer {
  readonly object: ConstantObject;
  readonly offset: number;
  readonly bits?: Field["bits"];
}

export interface FunctionPointer {
  readonly function: FunctionSymbol;
  readonly withoutObject?: boolean;
  readonly dispatches?: boolean;
}

export type ConstantValue = bigint | number | ObjectPointer | FunctionPointer;
