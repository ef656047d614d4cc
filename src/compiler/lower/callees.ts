import type { Address } from "../../ir/instructions.ts";
import type { Side } from "../../ir/program.ts";
import { fail, lack } from "../check/context.ts";
import { failHostCall, isDeviceStandard, isRelaxed, isRelaxedForLibrary } from "../check/expressions/invocation.ts";
import { spellFunctionName } from "../check/model/spelling.ts";
import { type FunctionSymbol, inLibrary } from "../check/model/symbols.ts";
import { refuseIfLacked } from "../check/names/access.ts";
import { mismatchedDefinition, undefinedReference } from "../link/problems.ts";
import { Rejection } from "../rejection.ts";
import { replaced } from "./allocators.ts";
import { fastForm } from "./fast-math.ts";
import type { Forwarding, Linker, User } from "./frame.ts";

export function runsOn(linker: Linker, symbol: FunctionSymbol, side: Side): boolean {
  const unit = linker.symbols.unitOf(symbol);
  if (isRelaxed(unit, symbol) || (side === "device" && isDeviceStandard(unit, symbol))) return true;
  return side === "host" ? symbol.space !== "device" : symbol.space !== "host" || symbol.deviceTwin !== undefined;
}

function libraryForm({ symbols }: Linker, ours: FunctionSymbol, side: Side, user: User): FunctionSymbol {
  if (side === "host") return replaced(symbols, ours, user);
  const unit = symbols.unitOf(user.symbol ?? ours);
  return unit.build.fastMath ? fastForm(unit, ours) : ours;
}

/** The function that runs when `symbol` is called on a side. One without a body is a builtin. */
export function implementation(linker: Linker, named: FunctionSymbol, side: Side, user: User): FunctionSymbol {
  const cx = { trail: user.symbol?.trail };
  if (inLibrary(named)) refuseIfLacked(cx, named, user.span);
  if (!runsOn(linker, named, side) && !isRelaxedForLibrary(named, user.span)) {
    const { hasDeviceStandard, library } = linker.symbols.unitOf(named);
    const { file } = user.span.first;
    if (hasDeviceStandard && inLibrary(named) && file.library && library.runsOnDevice(file.name))
      lack(cx, user.span, "this part of `cuda::std` in device code");
    if (side === "device") failHostCall(cx, named, user.symbol, user.span);
    fail(cx, user.span, "deviceFromHost", {
      name: spellFunctionName(named),
      caller: user.symbol ? spellFunctionName(user.symbol) : "",
    });
  }
  const twin = (side === "device" && named.deviceTwin) || named;
  const { symbols } = linker;
  const declared = inLibrary(twin) ? libraryForm(linker, twin, side, user) : twin;
  const symbol = symbols.resolve(declared, side);
  const unit = symbols.unitOf(symbol);
  unit.check.define(unit, symbol);
  if (symbol.state === "failed") throw new Rejection(symbol.obstacle);
  const use = { ...cx, span: user.span };
  const mismatch = symbol === declared ? undefined : mismatchedDefinition(declared, symbol, use);
  if (mismatch) throw new Rejection(mismatch);
  if (symbol.body || inLibrary(symbol)) return symbol;
  if (symbol.redeclares) return implementation(linker, symbol.redeclares, side, user);
  throw new Rejection(undefinedReference(symbols, symbol, side, use));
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
