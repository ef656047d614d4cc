import { CONSTRUCTOR, type Span } from "../../parse/syntax.ts";
import { type Context, fail, note } from "../context.ts";
import { construct } from "../expressions/invocation.ts";
import { missingOverrider } from "../model/classes.ts";
import { constant, prvalue } from "../model/nodes.ts";
import { spellClass, spellSignature } from "../model/spelling.ts";
import { type Callable, type ClassSymbol, isCallable } from "../model/symbols.ts";
import { type Argument, type Expression, isExpression } from "../model/tree.ts";
import { bare, type ClassType, sameBare, type Type } from "../model/types.ts";
import { requireComplete } from "../names/lookup.ts";
import { resolveCall } from "./mismatch.ts";
import { bestMatches, type Call } from "./overloads.ts";

export function constructorsOf(symbol: ClassSymbol): Callable[] {
  return symbol.scope.own(CONSTRUCTOR).filter(isCallable);
}

/** Calls the constructor that fits. A prvalue of the class itself needs none. */
export function constructFrom(
  cx: Context,
  type: ClassType,
  args: readonly Argument[],
  span: Span,
  options: Partial<Call> = {},
): Expression {
  const [only] = args;
  if (args.length === 1 && isExpression(only) && only.category === "prvalue" && sameBare(only.type, type)) return only;
  requireComplete(cx, type, span);
  const constructors = constructorsOf(type.symbol);
  const call = { args, span, ...options };
  // `T(x)` would often be ambiguous between a constructor for x and the copy of a T made from x.
  const direct = bestMatches(cx, constructors, { noUser: "copy", ...call });
  return construct(
    cx,
    direct.length === 1 ? direct[0] : resolveCall(cx, spellClass(type.symbol), constructors, call),
    type,
    span,
  );
}

/** With `zeroed` it is value-initialisation, as in `T()`; without, what a variable gets that has no initializer. */
export function defaultValue(cx: Context, type: Type, span: Span, zeroed: boolean): Expression {
  if (type.kind === "reference") fail(cx, span, "referenceNeedsValue");
  if (type.kind === "array") {
    const rest = defaultValue(cx, type.element, span, zeroed);
    if (rest.kind === "constant" || rest.kind === "zero") return prvalue({ kind: "zero" }, type, span);
    return prvalue(
      rest.kind === "uninitialized" ? { kind: rest.kind } : { kind: "aggregate", parts: [], rest },
      type,
      span,
    );
  }
  if (type.kind !== "class")
    return zeroed && type.kind !== "void" ? constant(0, type, span) : prvalue({ kind: "uninitialized" }, type, span);
  requireComplete(cx, type, span);
  const match = resolveCall(cx, spellClass(type.symbol), constructorsOf(type.symbol), { args: [], span });
  return construct(cx, match, bare(type), span, { zeroFirst: zeroed && match.function.defaulted !== undefined });
}

export function refuseAbstract(cx: Context, type: Type, span: Span): void {
  const missing = type.kind === "class" && type.symbol.virtuals.length > 0 ? missingOverrider(type.symbol) : undefined;
  if (missing && type.kind === "class")
    fail(cx, span, "abstractClass", { name: spellClass(type.symbol) }, [
      note(missing.at, "pureVirtual", { signature: spellSignature(missing) }),
    ]);
}
