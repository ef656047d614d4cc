import type { ValueType } from "../ir/instructions.ts";
import type { Handler } from "./warp.ts";

export interface PlacedValue {
  readonly type: ValueType;
  /** Where its register starts, in words. */
  readonly start: number;
}

/** A call of an intrinsic or a native, with its operands placed in the frame. */
export interface BuiltinSite {
  readonly name: string;
  readonly args: readonly PlacedValue[];
  readonly result: PlacedValue;
  /** For a shuffle, where the registers start that hold its value's mark and the result's. */
  readonly handedMark?: number;
  readonly mark?: number;
  /** See `CallSpelling.pointerSize`. */
  readonly isSizedByPointer?: boolean;
}

export type Intrinsics = Record<string, (site: BuiltinSite) => Handler>;
