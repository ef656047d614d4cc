import type { Operand } from "../../ir/instructions.ts";
import type { UnsetOrigin } from "../../ir/value-checks.ts";
import { inLibrary } from "../check/model/symbols.ts";
import type { Expression } from "../check/model/tree.ts";
import { innermostElement, sizeOf, type Type } from "../check/model/types.ts";
import { CONSTRUCTOR } from "../parse/syntax.ts";
import { i64 } from "./emitter.ts";
import type { Frame } from "./frame.ts";
import { constantOf, valueType } from "./scalars.ts";

/** A scalar that has no value. It reads as 0, but carries a mark. */
export function unsetValue(f: Frame, type: Type, unset: UnsetOrigin): Operand {
  const held = valueType(type);
  const result = f.out.temporary(held);
  f.out.emit({ op: "compute", operation: `move.${held}`, result, args: [constantOf(0, held)], unset });
  return result;
}

export function markUnset(f: Frame, to: Operand, size: Operand | Type, origin: UnsetOrigin): void {
  f.out.emit({ op: "unset", to, size: "key" in size ? i64(sizeOf(size)) : size, origin });
}

/** Whether an object may have parts without a value once it is initialised. The library's classes set all they use. */
export function mayLeaveGaps(initializer: Expression): boolean {
  if (initializer.kind === "uninitialized") return true;
  if (initializer.kind === "aggregate") return initializer.rest !== undefined && mayLeaveGaps(initializer.rest);
  const type = innermostElement(initializer.type);
  if (type.kind !== "class" || inLibrary(type.symbol)) return false;
  if (initializer.kind === "construct") return !initializer.zeroFirst;
  const isWritten = type.symbol.scope
    .declared(CONSTRUCTOR)
    .some((each) => each.kind === "function" && each.syntax?.body);
  return initializer.kind === "call" && isWritten;
}
