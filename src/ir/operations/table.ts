import { CONVERSIONS } from "./conversions.ts";
import type { Operation } from "./definition.ts";
import { FLOAT_OPERATIONS } from "./floats.ts";
import { INTEGER_OPERATIONS } from "./integers.ts";
import { WIDE_INTEGER_OPERATIONS } from "./wide-integers.ts";

/** The meaning of every data operation. The interpreter's lane loops and the compiled tier are both made from it. */
export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(
  Object.entries({ ...INTEGER_OPERATIONS, ...WIDE_INTEGER_OPERATIONS, ...FLOAT_OPERATIONS, ...CONVERSIONS }),
);
