import type { Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { useFunction } from "../expressions/invocation.ts";
import {
  addressOf,
  bitFieldOf,
  convert,
  functionNode,
  glvalue,
  load,
  materialized,
  relabel,
  subobject,
} from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import type { FunctionSymbol } from "../model/symbols.ts";
import { type Argument, type Expression, isExpression, type Overloads } from "../model/tree.ts";
import {
  bare,
  BOOL,
  type FunctionType,
  hasQualifiersOf,
  isScalar,
  memberPointer,
  qualify,
  type ReferenceType,
  sameBare,
  type Type,
  withoutReference,
} from "../model/types.ts";
import { checkAccess } from "../names/access.ts";
import { compareTemplates, instanceForType } from "../templates/function-templates.ts";
import { constructFrom } from "./construction.ts";
import { listConversion } from "./lists.ts";
import { failConversion } from "./mismatch.ts";
import { type Conversion, RANK } from "./ranking.ts";
import { basePath, standardConversion } from "./standard.ts";
import { byConversionFunction, userConversion } from "./user-defined.ts";

export function implicitConversion(
  cx: Context,
  argument: Argument,
  to: Type,
  allowUser: boolean,
): Conversion | undefined {
  if (argument.kind === "overloads") return overloadConversion(cx, argument, to, allowUser);
  if (to.kind === "reference") return referenceBinding(cx, argument, to, allowUser);
  if (argument.kind === "braces") return listConversion(cx, argument, to);
  if (to.kind === "class") {
    const path = basePath(cx, argument.type, to, argument.span);
    if (path) {
      const apply = (): Expression => constructFrom(cx, to, [argument], argument.span, { noExplicit: true });
      return { rank: path.distance === 0 ? RANK.exact : RANK.conversion, penalty: path.distance, apply };
    }
  } else if (argument.type.kind !== "class")
    return isScalar(to) ? standardConversion(cx, argument, bare(to)) : undefined;
  return allowUser ? userConversion(cx, argument, bare(to)) : undefined;
}

function referenceBinding(
  cx: Context,
  argument: Exclude<Argument, Overloads>,
  reference: ReferenceType,
  allowUser: boolean,
): Conversion | undefined {
  const { to } = reference;
  const takesRvalues = reference.rvalue || (to.const && !to.volatile);
  if (isExpression(argument)) {
    const path = sameBare(argument.type, to)
      ? { offset: 0, distance: 0 }
      : basePath(cx, argument.type, to, argument.span);
    if (path) {
      const fits = to.kind === "function" || (argument.category === "lvalue" ? !reference.rvalue : takesRvalues);
      const isBitField = bitFieldOf(argument) !== undefined;
      if (!fits || !hasQualifiersOf(to, argument.type) || (isBitField && !takesRvalues)) return undefined;
      const apply = (): Expression => subobject(materialized(isBitField ? load(argument) : argument), path.offset, to);
      return { rank: path.distance === 0 ? RANK.exact : RANK.conversion, penalty: path.distance, reference, apply };
    }
    if (!takesRvalues) return allowUser ? byConversionFunction(cx, argument, reference, false) : undefined;
  }
  const inner = takesRvalues ? implicitConversion(cx, argument, bare(to), allowUser) : undefined;
  if (!inner) return undefined;
  const apply = (): Expression => {
    const temporary = materialized(inner.apply());
    return relabel(temporary, qualify(temporary.type, to));
  };
  return { ...inner, reference, apply };
}

function isMoreSpecial(cx: Context, a: FunctionSymbol, b: FunctionSymbol): boolean {
  return Boolean(
    a.instanceOf &&
    b.instanceOf &&
    compareTemplates(cx, a.instanceOf.template, b.instanceOf.template, a.type.parameters.length) > 0,
  );
}

export function chooseOverload(cx: Context, overloads: Overloads, wanted?: FunctionType): FunctionSymbol | undefined {
  const chosen = overloadOfType(cx, overloads, wanted);
  return chosen?.object ? undefined : chosen;
}

/** `&C::method` */
export function pointerToMethod(cx: Context, method: FunctionSymbol | undefined, span: Span): Expression | undefined {
  if (!method?.object) return undefined;
  checkAccess(cx, method, span);
  useFunction(cx, method, span);
  const target = glvalue({ kind: "function", function: method, dispatches: method.virtual }, method.type, span);
  return relabel(addressOf(target), memberPointer(method.object.type, method.type));
}

/** The function among overloads that has a type; without a type, the only one there is. */
export function overloadOfType(cx: Context, overloads: Overloads, wanted?: FunctionType): FunctionSymbol | undefined {
  const { candidates, templateArguments, span } = overloads;
  const fitting = candidates.flatMap((candidate) => {
    if (candidate.kind === "function")
      return templateArguments || (wanted && candidate.type.key !== wanted.key) ? [] : [candidate];
    const instance =
      wanted || templateArguments ? instanceForType(cx, candidate, templateArguments ?? [], wanted, span) : undefined;
    return instance ? [instance] : [];
  });
  const distinct = new Set(fitting.map((symbol) => symbol.type.key));
  if (distinct.size !== 1 || (!wanted && !templateArguments && fitting.length < candidates.length)) return undefined;
  return (
    fitting.find((symbol) => !symbol.instanceOf) ??
    fitting.reduce((best, symbol) => (isMoreSpecial(cx, symbol, best) ? symbol : best))
  );
}

export function namedFunction(cx: Context, symbol: FunctionSymbol, span: Overloads["span"]): Expression {
  useFunction(cx, symbol, span);
  return functionNode(symbol, span);
}

function overloadConversion(cx: Context, overloads: Overloads, to: Type, allowUser: boolean): Conversion | undefined {
  const target = withoutReference(to);
  if (target.kind === "memberPointer" && target.member.kind === "function") {
    const candidates = overloads.candidates.filter(({ syntax }) => Boolean(syntax?.type.const) === target.owner.const);
    const pointer = pointerToMethod(
      cx,
      overloadOfType(cx, { ...overloads, candidates }, target.member),
      overloads.span,
    );
    return pointer && implicitConversion(cx, pointer, to, allowUser);
  }
  const wanted = target.kind === "pointer" ? target.to : target;
  const symbol = chooseOverload(cx, overloads, wanted.kind === "function" ? wanted : undefined);
  if (symbol) return implicitConversion(cx, namedFunction(cx, symbol, overloads.span), to, allowUser);
  if (target.kind !== "class" || !allowUser) return undefined;
  const conversion = userConversion(cx, overloads, bare(target));
  return conversion && to.kind === "reference"
    ? { ...conversion, apply: () => materialized(conversion.apply()) }
    : conversion;
}

export function convertTo(cx: Context, argument: Argument, to: Type): Expression {
  return implicitConversion(cx, argument, to, true)?.apply() ?? failConversion(cx, argument, to);
}

/** As in a condition, where an `explicit operator bool` counts. */
export function toBool(cx: Context, value: Expression): Expression {
  if (value.type.kind === "nullptr") return convert(load(value), BOOL);
  const conversion =
    value.type.kind === "class" ? byConversionFunction(cx, value, BOOL, true) : standardConversion(cx, value, BOOL);
  if (value.type.kind === "void") fail(cx, value.span, "voidValue");
  return (
    conversion?.apply() ??
    fail(cx, value.span, "notACondition", { text: sourceText(value.span), type: spellType(value.type) })
  );
}
