import type { Span } from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { requireConstant } from "../constants/evaluate.ts";
import { type Context, extendTrail, fail, isDeviceCode, lack, note, type Unit, warn } from "../context.ts";
import { failConversion } from "../conversions/mismatch.ts";
import type { Match } from "../conversions/overloads.ts";
import { pathToBase } from "../model/classes.ts";
import {
  addressOf,
  afterObject,
  functionNode,
  glvalue,
  materialized,
  prvalue,
  referent,
  storedType,
  subobject,
} from "../model/nodes.ts";
import { spellFunctionName, spellSignature, spellType, withoutArguments } from "../model/spelling.ts";
import { type ClassSymbol, type FunctionSymbol, inLibrary } from "../model/symbols.ts";
import type { CallShape, Expression } from "../model/tree.ts";
import { bare, isArithmetic, type Type } from "../model/types.ts";
import { checkAccess, heedNotice } from "../names/access.ts";
import { requireComplete } from "../names/lookup.ts";
import { checkFormat } from "./printf-formats.ts";

/** Notes that a function is named, so that it gets a body and, if it is `auto`, a result type. */
export function useFunction(cx: Context, symbol: FunctionSymbol, span: Span): void {
  const name = (): string => spellSignature(symbol);
  heedNotice(cx, symbol, span);
  const checkedLater =
    symbol.state === "declared" &&
    (inLibrary(symbol) || !symbol.syntax || symbol.scope.chain().some((scope) => scope.kind === "template"));
  if (checkedLater && !symbol.trail) symbol.trail = extendTrail(cx, span, symbol);
  if (symbol.defaulted || symbol.type.result.kind === "auto") cx.unit.check.define(cx.unit, symbol);
  if (symbol.deleted || (symbol.defaulted && symbol.state === "failed")) {
    fail(cx, span, symbol.deleted ? "deleted" : "implicitlyDeleted", { name: name() }, [
      symbol.obstacle
        ? { message: symbol.obstacle.message }
        : note(symbol.at, "declaredHere", { name: spellFunctionName(symbol) }),
    ]);
  }
  if (symbol.type.result.kind === "auto") {
    if (symbol.state === "failed") throw new Rejection();
    fail(cx, span, "resultNotYetKnown", { name: name() });
  }
  if (cx.unevaluated || symbol.state !== "declared" || inLibrary(symbol)) return;
  if (checkedLater) cx.unit.queue.push(symbol);
}

/** Under `--expt-relaxed-constexpr`, each side may call the other's `constexpr` functions. */
export function isRelaxed({ build }: Unit, symbol: FunctionSymbol): boolean {
  return build.relaxedConstexpr && symbol.syntax?.specifiers.words.has("constexpr") === true;
}

/** The library's device code may call any of the library's `constexpr` functions. */
export function isRelaxedForLibrary(symbol: FunctionSymbol, call: Span): boolean {
  return (
    call.first.file.library &&
    inLibrary(symbol) &&
    symbol.space === "host" &&
    symbol.syntax?.specifiers.words.has("constexpr") === true
  );
}

/** Whether device code may call it as a part of `cuda::std`. */
export function isDeviceStandard({ hasDeviceStandard, library }: Unit, symbol: FunctionSymbol): boolean {
  return !!hasDeviceStandard && inLibrary(symbol) && library.runsOnDevice(symbol.at.file.name);
}

/** The first compute capability, times ten, that has one of the library's functions. */
function leastArchitecture({ name, type }: FunctionSymbol): number {
  if (name.startsWith("__reduce_")) return 80;
  const value = name.startsWith("atomicAdd") ? type.result : undefined;
  return value?.kind === "class" && value.symbol.name.startsWith("float") ? 90 : 0;
}

/** Refuses a call across the line between host and GPU. Calls from `__host__ __device__` code are judged once a side needs them. */
function checkSide(cx: Context, symbol: FunctionSymbol, span: Span): void {
  const caller = cx.body?.function;
  // nvcc refuses a user's call of a `constexpr` host function in device code, even where its value is a constant.
  const isOurs = span.first.file.library || !isDeviceCode(cx);
  if (cx.unevaluated || (cx.constant && isOurs && symbol.syntax?.specifiers.words.has("constexpr"))) return;
  const names = (): Record<string, string> => ({
    name: spellFunctionName(symbol),
    caller: caller ? spellFunctionName(caller) : "",
  });
  if (symbol.space === "kernel") fail(cx, span, "kernelNotLaunched", names());
  const { relaxedConstexpr, architecture } = cx.unit.build;
  const needed = inLibrary(symbol) ? leastArchitecture(symbol) : 0;
  if (architecture < needed) fail(cx, span, "needsArchitecture", { name: symbol.name, needed, architecture });
  if (relaxedConstexpr && (symbol.syntax?.specifiers.words.has("relaxed") || isRelaxed(cx.unit, symbol))) return;
  if (isRelaxedForLibrary(symbol, span)) return;
  const namesHostLibrary = span.first.text === "std" && !span.first.file.library;
  if (symbol.space === "host" && !namesHostLibrary && isDeviceStandard(cx.unit, symbol)) return;
  if (symbol.space === "host" && !symbol.deviceTwin && isDeviceCode(cx)) failHostCall(cx, symbol, caller, span);
  if (inLibrary(symbol) && /^cuda[A-Z]/.test(symbol.name) && isDeviceCode(cx) && !cx.unit.build.relocatable)
    warn(cx, span, "runtimeNeedsRdc", { name: symbol.name });
  if (symbol.syntax?.specifiers.words.has("relaxed") && isDeviceCode(cx) && !span.first.file.library) {
    fail(cx, span, "mathNeedsFloat", {
      name: symbol.name,
      types: symbol.type.parameters.map((type) => spellType(type)).join(", "),
    });
  }
  if (symbol.space === "device" && caller?.space === "host") fail(cx, span, "deviceFromHost", names());
}

/** nvcc lets device code make these calls too. */
const DEVICE_RUNTIME =
  /^cuda(?:Event(?:CreateWithFlags|Record(?:WithFlags)?|Destroy)|StreamWaitEvent|Mem(?:cpy|set)[23]DAsync|FuncGetAttributes|DeviceGet(?:Attribute|Limit|CacheConfig)|RuntimeGetVersion|OccupancyMax\w+)$/;

export function failHostCall(
  cx: Pick<Context, "trail">,
  symbol: FunctionSymbol,
  caller: FunctionSymbol | undefined,
  span: Span,
): never {
  const name = spellFunctionName(symbol);
  if (inLibrary(symbol) && DEVICE_RUNTIME.test(symbol.name))
    lack(cx, span, `the device runtime of dynamic parallelism (\`${symbol.name}\` in GPU code)`);
  const advice = inLibrary(symbol)
    ? note(symbol.at, name.startsWith("cuda") ? "hintRuntimeCall" : "hintHostLibrary")
    : note(symbol.at, "hintAddDevice", { name });
  return fail(cx, span, "hostFromDevice", { name, caller: caller ? spellCaller(caller) : "" }, [advice]);
}

/** A function deep in the library goes by the one that the program called. */
function spellCaller(caller: FunctionSymbol): string {
  let step = inLibrary(caller) ? caller.trail : undefined;
  while (step?.span.first.file.library) step = step.outer;
  if (step?.into.kind !== "function" || step.into === caller) return spellFunctionName(caller);
  return withoutArguments(spellFunctionName(step.into));
}

/** An argument as the callee receives it. */
export function passed(value: Expression, to: Type): Expression {
  return to.kind === "reference" ? addressOf(value) : value;
}

export function passArguments(
  cx: Context,
  { function: symbol, conversions }: Match,
  span: Span,
): Pick<CallShape, "args" | "extras"> {
  const { parameters, variadic } = symbol.type;
  const args = parameters.map((to, index) => {
    if (to.kind === "class") requireComplete(cx, to, span);
    const fallback = symbol.defaults[index];
    if (index < conversions.length || !fallback) return passed(conversions[index].apply(), to);
    const inner = { ...cx, scope: fallback.scope, trail: inLibrary(symbol) ? extendTrail(cx, span, symbol) : cx.trail };
    const argument = cx.unit.check.argument(inner, fallback.syntax);
    const value = cx.unit.check.conversion(inner, argument, to, true)?.apply() ?? failConversion(inner, argument, to);
    return passed(value, to);
  });
  return {
    args,
    extras: variadic ? conversions.slice(parameters.length).map((conversion) => conversion.apply()) : undefined,
  };
}

/** A call's result: for a reference, the object that it refers to. */
export function callResult(cx: Context, call: CallShape, result: Type, span: Span): Expression {
  if (result.kind === "class" && !cx.unevaluated) requireComplete(cx, result, span);
  const value = prvalue(call, storedType(result), span);
  return result.kind === "reference"
    ? referent(value, result.to, span, result.rvalue && result.to.kind !== "function" ? "xvalue" : "lvalue")
    : value;
}

export function asBase(object: Expression, base: ClassSymbol): Expression {
  const offset = object.type.kind === "class" ? (pathToBase(object.type.symbol, base)?.offset ?? 0) : 0;
  return subobject(materialized(object), offset, base.type);
}

function prepare(cx: Context, match: Match, span: Span): void {
  const through = match.object?.type.kind === "class" ? match.object.type.symbol : undefined;
  checkAccess(cx, match.function, span, through);
  useFunction(cx, match.function, span);
  checkSide(cx, match.function, span);
}

const isConsteval = (symbol: FunctionSymbol | undefined): boolean =>
  symbol?.syntax?.specifiers.words.has("consteval") === true;

/** A call of a `consteval` function must be a constant, unless it is part of another such function. */
function isImmediate(cx: Context, symbol: FunctionSymbol, { type, category }: Expression): boolean {
  const isNumber = category === "prvalue" && (isArithmetic(type) || type.kind === "enum");
  return isNumber && isConsteval(symbol) && !cx.unevaluated && !isConsteval(cx.body?.function);
}

export function invoke(
  cx: Context,
  match: Match,
  span: Span,
  how: { qualified?: boolean; order?: CallShape["order"] } = {},
): Expression {
  const symbol = match.function;
  prepare(cx, match, span);
  const { args, extras } = passArguments(cx, match, span);
  checkFormat(cx, symbol, { args, extras });
  const callee = functionNode(symbol, span);
  if (!symbol.object || !symbol.member) {
    const result = callResult(cx, { kind: "call", callee, args, extras, order: how.order }, symbol.type.result, span);
    return afterObject(
      symbol.member && match.object,
      isImmediate(cx, symbol, result) ? requireConstant(cx, result) : result,
    );
  }
  const object = asBase(
    match.object ?? fail(cx, span, "needsObject", { name: spellFunctionName(symbol) }),
    symbol.member.owner,
  );
  if (symbol.body?.trivial && args[0]?.type.kind === "pointer") {
    return glvalue(
      { kind: "assign", target: object, value: referent(args[0], args[0].type.to, args[0].span) },
      object.type,
      span,
    );
  }
  const call: CallShape = {
    kind: "call",
    callee,
    args: [addressOf(object), ...args],
    extras,
    virtual: symbol.virtual && !how.qualified,
    order: how.order,
  };
  return callResult(cx, call, symbol.type.result, span);
}

/** A prvalue of the constructor's class. */
export function construct(
  cx: Context,
  match: Match,
  type: Type,
  span: Span,
  how: { zeroFirst?: boolean; order?: CallShape["order"] } = {},
): Expression {
  const symbol = match.function;
  prepare(cx, match, span);
  const { args, extras } = passArguments(cx, match, span);
  if (symbol.body?.trivial) {
    const [source] = args;
    if (source?.type.kind === "pointer")
      return prvalue({ kind: "copy", source: referent(source, source.type.to, source.span) }, bare(type), span);
    return prvalue({ kind: how.zeroFirst ? "zero" : "uninitialized" }, bare(type), span);
  }
  const call: CallShape = { kind: "call", callee: functionNode(symbol, span), args, extras, order: how.order };
  return prvalue({ kind: "construct", call, zeroFirst: how.zeroFirst ?? false }, bare(type), span);
}
