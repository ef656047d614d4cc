import type { Operand } from "../../ir/instructions.ts";
import { VARIADIC_ENTRY_BYTES, VARIADIC_TAG } from "../../ir/layout.ts";
import { type FunctionSymbol, inLibrary } from "../check/model/symbols.ts";
import type { CallShape, Expression } from "../check/model/tree.ts";
import { arrayOf, INT, isCompound, LONG, VOID_POINTER } from "../check/model/types.ts";
import type { Span } from "../parse/syntax.ts";
import { assigns } from "./assignments.ts";
import { checkedAddress } from "./checked-address.ts";
import { spellCall } from "./call-spelling.ts";
import { i32 } from "./emitter.ts";
import { at, type Frame } from "./frame.ts";
import { callAddress, callFunction, callVirtual } from "./invocation.ts";
import { temporarySlot } from "./locals.ts";
import { displaced, storeCell } from "./memory.ts";
import { materialize } from "./objects.ts";
import { addressOf } from "./places.ts";
import { isExtended } from "./scalars.ts";

function argument(f: Frame, e: Expression): Operand {
  if (!isCompound(e.type)) return f.lower.value(f, e);
  return e.category === "prvalue" ? materialize(f, e) : addressOf(f, e);
}

const isAtomic = (symbol: FunctionSymbol): boolean => inLibrary(symbol) && /^atomic[A-Z]/.test(symbol.name);

/** `position` counts a member function's object too. */
function argumentFor(
  f: Frame,
  symbol: FunctionSymbol | undefined,
  position: number,
  hasObject: boolean,
  e: Expression,
): Operand {
  const parameter = symbol?.type.parameters[position - Number(hasObject)];
  if (parameter?.kind === "reference") return checkedAddress(f, e, !parameter.to.const);
  return position === 0 && symbol && isAtomic(symbol) ? checkedAddress(f, e, true) : argument(f, e);
}

/** g++ evaluates arguments from the right, and the GPU's compiler from the left. The object comes before them. */
function evaluationOrder(f: Frame, call: CallShape, count: number, hasObject: boolean): number[] {
  const order = Array.from({ length: count }, (_, index) => index);
  if (call.order) return call.order === "forwards" ? order : order.toReversed();
  if (f.side === "device") return order;
  return hasObject ? [0, ...order.slice(1).toReversed()] : order.toReversed();
}

function packExtras(f: Frame, extras: readonly Expression[], values: readonly Operand[], span: Span): Operand {
  const entries = temporarySlot(f, arrayOf(LONG, ((extras.length + 1) * VARIADIC_ENTRY_BYTES) / 8), span);
  const setTag = (index: number, tag: number): void =>
    void storeCell(f, { address: displaced(f, entries, index * VARIADIC_ENTRY_BYTES + 8), type: INT }, i32(tag));
  for (const [index, value] of values.entries()) {
    const { type } = extras[index];
    storeCell(
      f,
      {
        address: displaced(f, entries, index * VARIADIC_ENTRY_BYTES),
        type:
          isCompound(type) || isExtended(f, type)
            ? VOID_POINTER
            : type.kind !== "float" && value.type === "i32"
              ? INT
              : type,
      },
      value,
    );
    setTag(index, VARIADIC_TAG[isExtended(f, type) ? "longDouble" : value.type === "f32" ? "f64" : value.type]);
  }
  setTag(extras.length, VARIADIC_TAG.end);
  return entries;
}

/** `object` is where a constructor builds, or where a class object is returned. */
export function lowerCall(f: Frame, call: CallShape, e: Expression, object?: Operand): Operand {
  const { callee, extras } = call;
  const symbol = callee.kind === "function" ? callee.function : undefined;
  const pointer = symbol ? undefined : f.out.snapshot(f.lower.value(f, callee));
  const constructs = e.kind === "construct";
  const hasObject = symbol?.object !== undefined && !constructs;
  const all = [...call.args, ...(extras ?? [])];
  const changesVariables = all.length > 1 && all.some(assigns);
  const values: Operand[] = [];
  for (const index of evaluationOrder(f, call, all.length, hasObject)) {
    const value = argumentFor(f, symbol, index, hasObject, all[index]);
    values[index] = changesVariables ? f.out.snapshot(value) : value;
  }
  at(f, e.span);
  const args = [...(constructs && object ? [object] : []), ...values.slice(0, call.args.length)];
  if (extras) args.push(packExtras(f, extras, values.slice(call.args.length), e.span));
  const invocation = {
    args,
    target: constructs ? undefined : object,
    span: e.span,
    spelling: spellCall(f, call, e, hasObject ? all.slice(1) : all),
  };
  if (symbol) return call.virtual ? callVirtual(f, symbol, invocation) : callFunction(f, symbol, invocation);
  return callAddress(f, pointer ?? i32(0), e.type, invocation);
}
