import { CONVERSION } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { callResult, construct, invoke, useFunction } from "../expressions/invocation.ts";
import { withBases } from "../model/classes.ts";
import { addressOf, glvalue } from "../model/nodes.ts";
import { spellArgumentType, spellType } from "../model/spelling.ts";
import { type FunctionSymbol, isCallable } from "../model/symbols.ts";
import { type Argument, type Expression, isExpression } from "../model/tree.ts";
import { type FunctionType, parameterKey, type Type, withoutReference } from "../model/types.ts";
import { completeClass, isComplete } from "../names/lookup.ts";
import { instanceForConversion, instanceForType } from "../templates/function-templates.ts";
import { constructorsOf } from "./construction.ts";
import { bestMatches, type Match, matchCandidate } from "./overloads.ts";
import { compareConversions, type Conversion, RANK } from "./ranking.ts";

/** The conversion functions that can be called on an object. Templates take part only where there is a target. */
export function conversionFunctions(cx: Context, object: Expression, allowExplicit: boolean, to?: Type): Match[] {
  if (object.type.kind !== "class") return [];
  const { span } = object;
  const candidates = withBases(completeClass(cx, object.type.symbol, span)).flatMap((symbol) =>
    symbol.scope.own(CONVERSION).filter(isCallable),
  );
  return candidates.flatMap((candidate) => {
    const symbol = candidate.kind === "function" ? candidate : to && instanceForConversion(cx, candidate, to, span);
    // An explicit conversion is found only by asking for its very type.
    if (
      !symbol ||
      (symbol.explicit &&
        !(allowExplicit && to && withoutReference(symbol.type.result).bareKey === withoutReference(to).bareKey))
    )
      return [];
    return matchCandidate(cx, symbol, { args: [], object, span }) ?? [];
  });
}

/** A stand-in for what a function returns, to rank conversions by. */
function resultOf(cx: Context, symbol: FunctionSymbol, object: Expression): Expression {
  return callResult(
    { ...cx, unevaluated: true },
    { kind: "call", callee: object, args: [] },
    symbol.type.result,
    object.span,
  );
}

function compareFunctions(a: { match: Match; after: Conversion }, b: { match: Match; after: Conversion }): number {
  const [mine, theirs] = [a.match.ranked[0], b.match.ranked[0]];
  const byObject = mine && theirs ? compareConversions(mine, theirs) : 0;
  return (
    byObject ||
    compareConversions(a.after, b.after) ||
    Number(!a.match.function.instanceOf) - Number(!b.match.function.instanceOf)
  );
}

export function byConversionFunction(
  cx: Context,
  object: Expression,
  to: Type,
  allowExplicit: boolean,
): Conversion | undefined {
  const viable = conversionFunctions(cx, object, allowExplicit, to).flatMap((match) => {
    const after = cx.unit.check.conversion(cx, resultOf(cx, match.function, object), to, false);
    return after ? [{ match, after }] : [];
  });
  if (viable.length === 0) return undefined;
  const best = viable.reduce((winner, option) => (compareFunctions(option, winner) > 0 ? option : winner));
  const rival = viable.find(
    (option) => option.match.function.type.key !== best.match.function.type.key && compareFunctions(best, option) <= 0,
  );
  const apply = (): Expression => {
    const converted = rival ? undefined : cx.unit.check.conversion(cx, invoke(cx, best.match, object.span), to, false);
    return (
      converted?.apply() ??
      fail(cx, object.span, "ambiguousConversion", { from: spellType(object.type), to: spellType(to) })
    );
  };
  return { rank: RANK.user, via: rival ? undefined : best.match.function, after: best.after, apply };
}

/** A lambda that captures nothing converts to a pointer to a function. */
function lambdaAsFunction(cx: Context, closure: Expression, wanted: FunctionType): Conversion | undefined {
  if (closure.type.kind !== "class" || closure.type.symbol.captures?.size !== 0) return undefined;
  const { span } = closure;
  const [call] = closure.type.symbol.scope.own("operator()").filter(isCallable);
  const symbol = call.kind === "function" ? call : instanceForType(cx, call, [], wanted, span);
  if (!symbol || parameterKey(symbol.type) !== parameterKey(wanted)) return undefined;
  useFunction(cx, symbol, span);
  if (symbol.type.key !== wanted.key) return undefined;
  return {
    rank: RANK.user,
    via: symbol,
    apply: () => addressOf(glvalue({ kind: "function", function: symbol, withoutObject: true }, wanted, span)),
  };
}

/** To a type that is not a reference, by a converting constructor or a conversion function. */
export function userConversion(cx: Context, argument: Argument, to: Type): Conversion | undefined {
  const { span } = argument;
  const object = isExpression(argument) && argument.type.kind === "class" ? argument : undefined;
  if (object && to.kind === "pointer" && to.to.kind === "function")
    return lambdaAsFunction(cx, object, to.to) ?? byConversionFunction(cx, object, to, false);
  const matches =
    to.kind === "class" && isComplete(cx, to, span)
      ? bestMatches(cx, constructorsOf(to.symbol), { args: [argument], span, noExplicit: true, noUser: "all" })
      : [];
  if (matches.length === 0) return object && byConversionFunction(cx, object, to, false);
  const apply = (): Expression =>
    matches.length === 1
      ? construct(cx, matches[0], to, span)
      : fail(cx, span, "ambiguousConversion", { from: spellArgumentType(argument), to: spellType(to) });
  return { rank: RANK.user, via: matches[0].function, apply };
}
