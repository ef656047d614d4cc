import { effectsOf } from "../../ir/builtins.ts";
import type { CallSpelling, Operand, Register } from "../../ir/instructions.ts";
import { storedType } from "../check/model/nodes.ts";
import type { FunctionSymbol } from "../check/model/symbols.ts";
import { isCompound, type Type, VOID_POINTER } from "../check/model/types.ts";
import type { Span } from "../parse/syntax.ts";
import { builtinName, implementation } from "./callees.ts";
import { unwindTarget } from "./cleanups.ts";
import { i32 } from "./emitter.ts";
import { at, type Frame, userOf } from "./frame.ts";
import { inlinableBody, inline } from "./inlining.ts";
import { callForLongDouble } from "./long-double.ts";
import { displaced, loadCell } from "./memory.ts";
import { heldAs, isExtended } from "./scalars.ts";

/** A call whose arguments are evaluated. */
export interface Invocation {
  readonly args: readonly Operand[];
  /** Where a class object is returned. */
  readonly target?: Operand;
  readonly span: Span;
  readonly spelling?: CallSpelling;
}

function resultRegister(f: Frame, type: Type): Register | undefined {
  return type.kind === "void" || isCompound(type) ? undefined : f.out.temporary(heldAs(f, storedType(type)));
}

const operandsOf = ({ target, args }: Invocation): readonly Operand[] => (target ? [target, ...args] : args);

export function callAddress(f: Frame, callee: Operand, resultType: Type, call: Invocation): Operand {
  const result = resultRegister(f, resultType);
  if (f.side === "device" && f.linker.reachesBarrier(callee)) f.barriers++;
  at(f, call.span).emit(
    { op: "call", callee, args: operandsOf(call), result, spelling: f.inlined?.spelling ?? call.spelling },
    { unwind: unwindTarget(f) },
  );
  // The next call may hand its own result over in the same place.
  return result && isExtended(f, resultType) ? loadCell(f, { address: result, type: resultType }) : (result ?? i32(0));
}

export function callFunction(f: Frame, named: FunctionSymbol, call: Invocation): Operand {
  const symbol = implementation(f.linker, named, f.side, userOf(f, call.span));
  const statements = inlinableBody(f, symbol);
  at(f, call.span);
  if (statements) return inline(f, { ...call, symbol, statements });
  if (symbol.body) return callAddress(f, f.linker.functionAddress(symbol, f.side), symbol.type.result, call);
  const name = builtinName(symbol);
  if (isExtended(f, symbol.type.result)) return callForLongDouble(f, name, call.args);
  const result = resultRegister(f, symbol.type.result);
  if (effectsOf(name).isBarrier) f.barriers++;
  f.out.emit({ op: "builtin", name, args: operandsOf(call), result, spelling: f.inlined?.spelling ?? call.spelling });
  return result ?? i32(0);
}

export function callVirtual(f: Frame, symbol: FunctionSymbol, call: Invocation): Operand {
  const slot = symbol.member?.owner.virtuals.indexOf(symbol) ?? 0;
  at(f, call.span);
  const table = loadCell(f, { address: call.args[0], type: VOID_POINTER });
  return callAddress(
    f,
    loadCell(f, { address: displaced(f, table, 8 * slot), type: VOID_POINTER }),
    symbol.type.result,
    call,
  );
}
