import type { Operand } from "../../ir/instructions.ts";
import type { UnsetOrigin } from "../../ir/value-checks.ts";
import { subexpressions } from "../check/model/children.ts";
import { storedType } from "../check/model/nodes.ts";
import { spellFunctionName } from "../check/model/spelling.ts";
import { type FunctionSymbol, inLibrary, type Variable } from "../check/model/symbols.ts";
import type { Expression } from "../check/model/tree.ts";
import { innermostElement, sizeOf, type Type } from "../check/model/types.ts";
import { CONSTRUCTOR } from "../parse/syntax.ts";
import { i64 } from "./emitter.ts";
import type { Frame } from "./frame.ts";
import { constantOf, heldAs } from "./scalars.ts";

/** A scalar that has no value. It reads as 0, but carries a mark. */
export function unsetValue(f: Frame, type: Type, unset: UnsetOrigin): Operand {
  const held = heldAs(f, type);
  const result = f.out.temporary(held);
  f.out.emit({ op: "compute", operation: `move.${held}`, result, args: [constantOf(0, held)], unset });
  return result;
}

export function markUnset(f: Frame, to: Operand, size: Operand | Type, origin: UnsetOrigin): void {
  f.out.emit({ op: "unset", to, size: "key" in size ? i64(sizeOf(size)) : size, origin });
}

const HANDLES: Readonly<Record<string, UnsetOrigin["holds"]>> = { CUstream_st: "stream", CUevent_st: "event" };

export function handleKind(type: Type): UnsetOrigin["holds"] {
  const element = innermostElement(type);
  if (element.kind !== "pointer") return undefined;
  const { to } = element;
  return to.kind === "class" && Object.hasOwn(HANDLES, to.symbol.name) ? HANDLES[to.symbol.name] : "pointer";
}

/** In `int i = i + 1`, the second `i` is already the new variable, and not one of an outer block. */
export function mentions(initializer: Expression, variable: Variable): boolean {
  const waiting = [initializer];
  for (let e = waiting.pop(); e; e = waiting.pop()) {
    if (e.kind === "variable" && e.variable === variable) return true;
    for (const inner of subexpressions(e)) waiting.push(inner);
  }
  return false;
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

/** What a function gives that reaches its closing brace, or a bare `return`. Only `main` then has a result. */
export function missingResult(f: Frame, symbol: FunctionSymbol): Operand | undefined {
  const { result } = symbol.type;
  if (result.kind === "void") return undefined;
  const origin = { kind: "result", name: spellFunctionName(symbol), range: f.out.range } as const;
  const isMissing = !f.out.range.library && origin.name !== "main";
  if (f.result) return void (isMissing && markUnset(f, f.result, result, origin));
  return isMissing ? unsetValue(f, storedType(result), origin) : constantOf(0, heldAs(f, storedType(result)));
}
