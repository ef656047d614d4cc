// An array that is a row or a member lies inside a larger variable, so the variable's own bounds do not guard it.
import type { Operand } from "../../ir/instructions.ts";
import { dereference } from "../check/model/nodes.ts";
import { sourceText } from "../check/model/spelling.ts";
import type { Expression } from "../check/model/tree.ts";
import type { Type } from "../check/model/types.ts";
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

/** Of a plain array or a `std::array`. */
function lengthOf(type: Type): number | undefined {
  if (type.kind === "array") return typeof type.length === "number" ? type.length : undefined;
  const isStdArray = type.kind === "class" && type.symbol.name === "array" && type.symbol.at.file.library;
  return isStdArray && type.symbol.fields.length === 1 ? lengthOf(type.symbol.fields[0].type) : undefined;
}

/** The `std::array` whose `operator[]` gives this pointer, if that is what the expression is. */
export function subscriptedArray(e: Expression): Expression | undefined {
  if (e.kind !== "call" || e.callee.kind !== "function" || e.callee.function.name !== "operator[]") return undefined;
  let [object] = e.args;
  while (object.kind === "relabel") object = object.operand;
  // The address of what a pointer points to is that pointer.
  const array = object.kind === "address" ? object.operand : dereference(object);
  const isOwner = array.type.kind === "class" && array.type.symbol === e.callee.function.member?.owner;
  return isOwner && lengthOf(array.type) !== undefined ? array : undefined;
}

/** The array of which `row` is an element. */
function arrayAround(row: Expression): Expression | undefined {
  if (row.kind !== "dereference") return undefined;
  return row.operand.kind === "offset" ? decayedArray(row.operand.pointer) : subscriptedArray(row.operand);
}

/** Nothing where the index needs no check of its own. */
export function innerIndex(f: Frame, e: Expression, array: Expression, index: Operand): InnerIndex | undefined {
  const length = lengthOf(array.type);
  const isMember = array.kind === "part";
  if (length === undefined || !(isMember || array.kind === "dereference")) return undefined;
  // An array of one element that ends a struct stands for a longer one, and `*(rows[0] + i)` walks all rows on purpose.
  if ((isMember && length <= 1) || !isUsersCode(f, e) || e.span.last.text !== "]") return undefined;
  if (index.kind === "constant" && index.value >= 0 && index.value < length) return undefined;
  const outer = arrayAround(array);
  return { index, length, array: sourceText(array.span), rows: outer && lengthOf(outer.type), isMember };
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
