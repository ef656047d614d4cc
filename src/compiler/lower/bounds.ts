// An array that is a row or a member lies inside a larger variable, so the variable's own bounds do not guard it.
import type { Operand } from "../../ir/instructions.ts";
import { dereference } from "../check/model/nodes.ts";
import { sourceText } from "../check/model/spelling.ts";
import type { Expression } from "../check/model/tree.ts";
import { i32 } from "./emitter.ts";
import { at, type Frame, type InnerIndex, type Place } from "./frame.ts";
import { isUsersCode } from "./source-names.ts";

/** The array itself, where a pointer is only that array's name. With a cast or an `&`, a program means a flat pointer. */
export function decayedArray(pointer: Expression): Expression | undefined {
  if (pointer.kind !== "relabel" || pointer.type.kind !== "pointer") return undefined;
  const { operand } = pointer;
  if (operand.span.first.text === "&") return undefined;
  const isRow = operand.kind === "offset" && operand.span.last.text === "]";
  const array = isRow ? dereference(operand) : operand.kind === "address" ? operand.operand : undefined;
  return array?.type.kind === "array" && pointer.type.to.key === array.type.element.key ? array : undefined;
}

/** Nothing where the index needs no check of its own. */
export function innerIndex(f: Frame, e: Expression, array: Expression, index: Operand): InnerIndex | undefined {
  const length = array.type.kind === "array" ? array.type.length : undefined;
  const isMember = array.kind === "part";
  if (typeof length !== "number" || !(isMember || array.kind === "dereference")) return undefined;
  // An array of one element that ends a struct stands for a longer one, and `*(rows[0] + i)` walks all rows on purpose.
  if ((isMember && length <= 1) || !isUsersCode(f, e) || e.span.last.text !== "]") return undefined;
  if (index.kind === "constant" && index.value >= 0 && index.value < length) return undefined;
  const outer =
    array.kind === "dereference" && array.operand.kind === "offset" ? decayedArray(array.operand.pointer) : undefined;
  const rows = outer?.type.kind === "array" && typeof outer.type.length === "number" ? outer.type.length : undefined;
  return { index, length, array: sourceText(array.span), rows, isMember };
}

/** Before a place is read or written. Taking its address is no access. */
export function checkBounds(f: Frame, place: Place, writes: boolean): Place {
  if (place.kind !== "memory" || !place.indexes) return place;
  const { span } = place.source;
  for (const { index, length, ...named } of place.indexes) {
    at(f, span).emit({
      op: "check",
      test: index.type === "i64" ? "outside.i64" : "outside.i32",
      args: [index, i32(length)],
      subject: { kind: "index", text: sourceText(span).replace(/^&\s*/, ""), writes, ...named },
    });
  }
  return { ...place, indexes: undefined };
}
