import type { Operand } from "../../ir/instructions.ts";
import { destructorOf, isEmpty, needsDestruction } from "../check/model/classes.ts";
import { sizeNode } from "../check/model/nodes.ts";
import { sourceText } from "../check/model/spelling.ts";
import type { ClassSymbol } from "../check/model/symbols.ts";
import type { Expression, ExpressionOf } from "../check/model/tree.ts";
import {
  alignOf,
  hasVariableSize,
  innermostElement,
  isCompound,
  sizeOf,
  type Type,
  VOID_POINTER,
} from "../check/model/types.ts";
import type { Span } from "../parse/syntax.ts";
import { rangeOfTokens } from "../token.ts";
import { dismissPartial, fullExpression, pushCleanup, pushTemporaryCleanup } from "./cleanups.ts";
import { i32, i64, type Target } from "./emitter.ts";
import { at, type Frame, type Initialization } from "./frame.ts";
import { callFunction } from "./invocation.ts";
import { temporarySlot } from "./locals.ts";
import { checked, displaced, storeCell } from "./memory.ts";
import { isPacked } from "./packing.ts";
import { accessOf, isUsersCode } from "./source-names.ts";
import { markUnset, mayLeaveGaps } from "./unset.ts";

function bytesOf(type: Type, { isBase }: Initialization): number {
  if (type.kind !== "class") return sizeOf(type);
  return isEmpty(type.symbol) ? 0 : isBase ? type.symbol.dataSize : type.symbol.size;
}

export function copyObject(
  f: Frame,
  to: Operand,
  from: Operand,
  source: Expression,
  type: Type,
  how: Initialization,
): void {
  const size = bytesOf(type, how);
  const align = isPacked(source) || isPacked(how.source) ? 1 : alignOf(type);
  if (size > 0)
    f.out.emit({
      op: "copy",
      to: checked(f, to, size, align),
      from: checked(f, from, size, align),
      size,
      align,
      toAccess: accessOf(f, how.source),
      fromAccess: accessOf(f, source),
    });
}

/** Zeroes an object from byte `start` on. */
export function zeroObject(
  f: Frame,
  object: Operand,
  type: Type,
  span: Span,
  how: Initialization,
  start: number = 0,
): void {
  const to = displaced(f, object, start);
  if (hasVariableSize(type)) {
    const size = f.out.compute("sub.i64", "i64", f.lower.value(f, sizeNode(type, span)), i64(start));
    at(f, span).emit({ op: "builtin", name: "memset", args: [to, i32(0), size], result: f.out.temporary("i64") });
  } else if (bytesOf(type, how) > start) at(f, span).emit({ op: "zero", to, size: bytesOf(type, how) - start });
}

/** Emits a loop over an array's elements, `step` bytes apart from byte `start` on; with a negative step, backwards. */
function forEachElement(
  f: Frame,
  array: Operand,
  type: Type,
  span: Span,
  { start, step }: { start: number; step: number },
  visit: (element: Operand) => void,
): void {
  const { out } = f;
  const size = f.lower.value(f, sizeNode(type, span));
  const position = out.register("i64");
  const [head, body, end]: Target[] = [{}, {}, {}];
  out.move(position, step > 0 ? i64(start) : out.compute("add.i64", "i64", size, i64(step)));
  out.place(head);
  out.branch(
    step > 0 ? out.compute("lt.i64", "i32", position, size) : out.compute("ge.i64", "i32", position, i64(start)),
    body,
    end,
    "implicit",
  );
  out.place(body);
  const element = out.temporary("i64");
  out.emit({ op: "offset", result: element, base: array, index: position, indexKind: "i64", scale: 1 });
  visit(element);
  out.move(position, out.compute("add.i64", "i64", position, i64(step)));
  out.jump(head);
  out.place(end);
}

export function destroyObject(f: Frame, address: Operand, type: Type, span: Span): void {
  const element = innermostElement(type);
  const destructor = element.kind === "class" && needsDestruction(element) ? destructorOf(element.symbol) : undefined;
  if (!destructor) return;
  const destroy = (object: Operand): void => void callFunction(f, destructor, { args: [object], span });
  if (type.kind === "array") forEachElement(f, address, type, span, { start: 0, step: -sizeOf(element) }, destroy);
  else destroy(address);
}

/** An array or a struct that may lie at any address is built elsewhere, and its bytes are copied. */
export function initializePacked(f: Frame, target: Operand, value: Expression): void {
  if (value.kind === "uninitialized") return;
  const size = sizeOf(value.type);
  const from = temporarySlot(f, value.type, value.span);
  f.lower.initialize(f, from, value);
  if (size > 0) f.out.emit({ op: "copy", to: checked(f, target, size, 1), from, size, align: 1 });
}

export function buildAggregate(f: Frame, target: Operand, e: ExpressionOf<"aggregate">, how: Initialization): void {
  const { type, rest, span } = e;
  if (e.self) f.homes.set(e.self, { kind: "value", value: { ...target } });
  if (e.parts.some((part) => part.field?.bits) || (type.kind === "class" && type.symbol.key === "union"))
    zeroObject(f, target, type, span, how);
  const outer = f.cleanups;
  for (const { offset, field, value } of e.parts) {
    const address = displaced(f, target, offset);
    if (field && (field.bits || (field.packed && !isCompound(value.type))))
      storeCell(f, { address, type: value.type, field, packed: field.packed }, f.lower.value(f, value));
    else if (field?.packed) initializePacked(f, address, value);
    else f.lower.initialize(f, address, value, { isBase: type.kind === "class" && !field });
    if (f.catches && needsDestruction(value.type)) {
      const built = f.out.register("i64");
      f.out.move(built, { ...address });
      pushCleanup(f, { run: () => destroyObject(f, built, value.type, span), onlyOnUnwind: true });
    }
  }
  dismissPartial(f, outer);
  if (!rest || type.kind !== "array") return;
  const step = sizeOf(type.element);
  const start = e.parts.length * step;
  if (rest.kind === "zero") zeroObject(f, target, type, span, how, start);
  else
    forEachElement(f, target, type, span, { start, step }, (element) =>
      fullExpression(f, () => f.lower.initialize(f, element, rest)),
    );
}

/** Gives a prvalue an object, which is destroyed with the full expression or, if `extended`, with the block. */
export function materialize(f: Frame, value: Expression, extended: boolean = false): Operand {
  const { type, span } = value;
  const isStatic = extended && f.inStaticInitializer && f.side === "host";
  const address = isStatic ? f.linker.staticObject(type, span) : temporarySlot(f, type, span);
  if (!isStatic && isUsersCode(f, value) && mayLeaveGaps(value))
    markUnset(f, address, type, { kind: "local", name: sourceText(span), range: rangeOfTokens(span.first, span.last) });
  f.lower.initialize(f, address, value);
  if (needsDestruction(type) && !isStatic)
    pushTemporaryCleanup(f, () => destroyObject(f, address, type, span), extended);
  return address;
}

export function installTables(f: Frame, object: Operand, symbol: ClassSymbol): void {
  for (const { offset, table } of f.linker.virtualTableAddresses(symbol, f.side))
    storeCell(f, { address: displaced(f, object, offset), type: VOID_POINTER }, table);
}
