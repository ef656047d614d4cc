import type { Access, PointerName } from "../../ir/instructions.ts";
import { sourceText } from "../check/model/spelling.ts";
import type { Expression } from "../check/model/tree.ts";
import type { Type } from "../check/model/types.ts";
import { HIDDEN } from "../check/model/variables.ts";
import type { Frame } from "./frame.ts";
import { layoutOf } from "./layouts.ts";

/** How the program spells what an instruction touches, for findings to quote. */

export function isUsersCode(f: Frame, e: Pick<Expression, "span">): boolean {
  return !f.inlined && !e.span.first.file.library;
}

export const conditionText = (f: Frame, e: Expression): string => (isUsersCode(f, e) ? sourceText(e.span) : "");

/** A macro's use says less than the variable's own name. */
const textOf = (e: Expression): string =>
  e.kind === "variable" && e.variable.name !== HIDDEN ? e.variable.name : sourceText(e.span);

const pointee = (type: Type): Type => (type.kind === "pointer" ? type.to : type.kind === "array" ? type.element : type);

/** The array, pointer or variable that an access starts from. */
function startOf(e: Expression): Expression {
  switch (e.kind) {
    case "offset":
      return startOf(e.pointer);
    case "part":
      return e.type.kind === "array" && e.field ? e : startOf(e.object);
    case "load":
      return e.operand;
    case "dereference":
    case "address":
    case "relabel":
    case "adjust":
    case "convert":
      return startOf(e.operand);
    case "update":
      return e.target;
    default:
      return e;
  }
}

const ENDS_OF_CONTAINER = new Set(["begin", "end", "cbegin", "cend"]);

/** The `list` of `list[i]`, `list.at(i)` and `*list.end()`. */
function containerOf(start: Expression): Expression {
  if (start.kind !== "call" || start.callee.kind !== "function" || !start.callee.function.object) return start;
  const object = startOf(start.args[0]);
  const made = object.kind === "temporary" ? object.value : undefined;
  const isEnd =
    made?.kind === "call" && made.callee.kind === "function" && ENDS_OF_CONTAINER.has(made.callee.function.name);
  return isEnd ? containerOf(made) : object;
}

export function accessOf(f: Frame, e: Expression | undefined): Access | undefined {
  if (!e || !isUsersCode(f, e)) return undefined;
  const start = startOf(e);
  return { text: textOf(e), base: textOf(containerOf(start)), element: layoutOf(pointee(start.type)) };
}

function withoutCasts(e: Expression): Expression {
  return e.kind === "relabel" || e.kind === "adjust" || e.kind === "address" || e.kind === "load"
    ? withoutCasts(e.operand)
    : e;
}

export function pointerName(text: string, type: Type): PointerName {
  const element = pointee(type);
  return { text, element: element.kind === "void" || element.kind === "function" ? undefined : layoutOf(element) };
}

/** Of a pointer that is passed, or of the object that is given one. */
export function pointerNameOf(e: Expression): PointerName {
  const named = withoutCasts(e);
  return pointerName(textOf(named).replace(/^&\s*/, ""), named.type);
}

/** Of the object whose member function is called. */
export function objectNameOf(e: Expression): string {
  const named = withoutCasts(e);
  return named.kind === "part" && !named.field ? objectNameOf(named.object) : textOf(named);
}

/** The call that makes a pointer, under any casts and inside a `new`. */
export function producingCall(e: Expression): Expression | undefined {
  if (e.type.kind !== "pointer") return undefined;
  if (e.kind === "relabel") return producingCall(e.operand);
  if (e.kind !== "statements") return e.kind === "call" ? e : undefined;
  return [...e.statements.map((s) => (s.kind === "declare" ? s.initializer : undefined)), e.result]
    .map((part) => part && producingCall(part))
    .find(Boolean);
}
