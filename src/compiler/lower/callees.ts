import type { Address } from "../../ir/instructions.ts";
import type { Side } from "../../ir/program.ts";
import { fail, note } from "../check/context.ts";
import { failHostCall } from "../check/expressions/invocation.ts";
import { spellFunctionName, spellSignature } from "../check/model/spelling.ts";
import { type FunctionSymbol, inLibrary } from "../check/model/symbols.ts";
import { Rejection } from "../rejection.ts";
import { replaced } from "./allocators.ts";
import type { Forwarding, Linker, User } from "./frame.ts";

export function runsOn(symbol: FunctionSymbol, side: Side): boolean {
  return side === "host" ? symbol.space !== "device" : symbol.space !== "host" || symbol.deviceTwin !== undefined;
}

/** The function that runs when `symbol` is called on a side. One without a body is a builtin. */
export function implementation(linker: Linker, named: FunctionSymbol, side: Side, user: User): FunctionSymbol {
  const cx = { trail: user.symbol?.trail };
  if (!runsOn(named, side)) {
    if (side === "device") failHostCall(cx, named, user.symbol, user.span);
    fail(cx, user.span, "deviceFromHost", {
      name: spellFunctionName(named),
      caller: user.symbol ? spellFunctionName(user.symbol) : "",
    });
  }
  const twin = (side === "device" && named.deviceTwin) || named;
  const symbol = inLibrary(twin) ? replaced(twin, side, user) : twin;
  const unit = linker.unitOf(symbol);
  unit.check.define(unit, symbol);
  if (symbol.state === "failed") throw new Rejection(symbol.obstacle);
  if (symbol.body || inLibrary(symbol)) return symbol;
  if (symbol.redeclares) return implementation(linker, symbol.redeclares, side, user);
  const name = spellSignature(symbol);
  return fail(cx, user.span, "neverDefined", { name }, [note(symbol.at, "declaredHere", { name })]);
}

export const builtinName = (symbol: FunctionSymbol): string => symbol.syntax?.specifiers.label ?? symbol.name;

/** Host code may hold the address of GPU code, though it cannot call it. */
export function pointerToFunction(
  linker: Linker,
  named: FunctionSymbol,
  from: Side,
  user: User,
  how: Forwarding = {},
): Address {
  const side = named.space === "kernel" || named.space === "device" ? "device" : from;
  if (how.dispatches) return linker.forwarder(named, side, how);
  const symbol = implementation(linker, named, side, user);
  return symbol.body && !how.adjust && !how.adjustResult && !how.withoutObject
    ? linker.functionAddress(symbol, side)
    : linker.forwarder(symbol, side, how);
}
