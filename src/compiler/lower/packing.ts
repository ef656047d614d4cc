import type { Expression } from "../check/model/tree.ts";
import { decayedArray } from "./bounds.ts";

/** Whether a place is a member of a packed struct, or lies inside one. It may then be at any address. */
export function isPacked(e: Expression | undefined): boolean {
  switch (e?.kind) {
    case "part":
      return e.field?.packed === true || isPacked(e.object);
    case "relabel":
      return isPacked(e.operand);
    case "dereference":
      return isPacked(decayedArray(e.operand.kind === "offset" ? e.operand.pointer : e.operand));
    default:
      return false;
  }
}
