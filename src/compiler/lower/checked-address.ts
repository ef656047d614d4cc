import type { Operand } from "../../ir/instructions.ts";
import { dereference } from "../check/model/nodes.ts";
import type { Expression } from "../check/model/tree.ts";
import { checkIndexes, subscriptedArray } from "./bounds.ts";
import type { Frame } from "./frame.ts";
import { addressOfPlace } from "./places.ts";

/** The value of a pointer that is sure to be used: a reference, or the target of an atomic. */
export function checkedAddress(f: Frame, pointer: Expression, writes: boolean): Operand {
  let e = pointer;
  while (e.kind === "relabel" && e.operand.type.kind === "pointer") e = e.operand;
  // The checker has made the address of `array[index]` a sum of a pointer and an index.
  const object =
    e.kind === "address" ? e.operand : e.kind === "offset" || subscriptedArray(e, true) ? dereference(e) : undefined;
  return object ? addressOfPlace(f, checkIndexes(f, f.lower.place(f, object), writes)) : f.lower.value(f, pointer);
}
