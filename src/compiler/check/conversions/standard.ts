import type { Span } from "../../parse/syntax.ts";
import { cPointerConversion, isC } from "../c-language.ts";
import { type Context, lack, warn } from "../context.ts";
import { type BasePath, pathToBase } from "../model/classes.ts";
import { constant, convert, load, prvalue, relabel } from "../model/nodes.ts";
import type { Expression } from "../model/tree.ts";
import {
  decayed,
  hasQualifiersOf,
  isArithmetic,
  isBool,
  type MemberPointerType,
  type PointerType,
  promoted,
  sameBare,
  type Type,
} from "../model/types.ts";
import { checkBaseAccess } from "../names/access.ts";
import { completeClass } from "../names/lookup.ts";
import { type Conversion, PENALTY, RANK } from "./ranking.ts";

export function isNullConstant(e: Expression): boolean {
  return e.type.kind === "nullptr" || (e.kind === "constant" && e.null === true);
}

export function basePath(cx: Context, derived: Type, base: Type, span: Span): BasePath | undefined {
  if (derived.kind !== "class" || base.kind !== "class") return undefined;
  return pathToBase(
    derived.symbol === base.symbol ? derived.symbol : completeClass(cx, derived.symbol, span),
    base.symbol,
  );
}

/** Whether a pointer to `from` converts to a pointer to `to` by adding qualifiers alone. */
export function onlyAddsQualifiers(from: Type, to: Type, constSoFar: boolean = true): boolean {
  if (!hasQualifiersOf(to, from) || (!constSoFar && !hasQualifiersOf(from, to))) return false;
  if (from.kind === "pointer" && to.kind === "pointer")
    return onlyAddsQualifiers(from.to, to.to, constSoFar && to.const);
  return sameBare(from, to);
}

export function adjustPointer(pointer: Expression, offset: number, to: Type): Expression {
  return offset === 0 ? relabel(pointer, to) : prvalue({ kind: "adjust", operand: pointer, offset }, to, pointer.span);
}

function pointerConversion(cx: Context, e: Expression, from: PointerType, to: PointerType): Conversion | undefined {
  const qualifiers = Number(to.to.const) * PENALTY.qualifiers * 0.5 + Number(to.to.volatile) * PENALTY.qualifiers * 0.5;
  const by = (rank: number, penalty: number, offset: number = 0): Conversion => ({
    rank,
    penalty: penalty + qualifiers,
    apply: () => adjustPointer(load(e), offset, to),
  });
  if (onlyAddsQualifiers(from.to, to.to)) return by(RANK.exact, PENALTY.qualifiers);
  if (e.kind === "string" && to.to.key === "char") {
    const apply = (): Expression => {
      if (!isC(cx, e.span)) warn(cx, e.span, "stringToMutable");
      return relabel(load(e), to);
    };
    return { rank: RANK.conversion, apply };
  }
  if (!hasQualifiersOf(to.to, from.to)) return undefined;
  // nvcc lets a kernel pass for the `const void *` of the runtime's calls.
  if (to.to.kind === "void")
    return from.to.kind === "function" && !to.to.const ? undefined : by(RANK.conversion, PENALTY.toVoidPointer);
  const path = basePath(cx, from.to, to.to, e.span);
  if (!path) return undefined;
  const conversion = by(RANK.conversion, path.distance, path.offset);
  const apply = (): Expression => {
    checkBaseAccess(cx, from.to, to.to, e.span);
    return conversion.apply();
  };
  return path.isPublic ? conversion : { ...conversion, apply };
}

function memberConversion(
  cx: Context,
  e: Expression,
  from: MemberPointerType,
  to: MemberPointerType,
): Conversion | undefined {
  const path =
    from.owner.const === to.owner.const && onlyAddsQualifiers(from.member, to.member)
      ? basePath(cx, to.owner, from.owner, e.span)
      : undefined;
  const apply = (): Expression =>
    path?.offset ? lack(cx, e.span, "a pointer to a member of a second base class") : relabel(load(e), to);
  return path && { rank: RANK.conversion, penalty: path.distance, apply };
}

/** To a scalar type, by the language's own rules alone. */
export function standardConversion(cx: Context, e: Expression, to: Type): Conversion | undefined {
  const from = decayed(e.type);
  if (from.kind === "class") return undefined;
  if (sameBare(from, to)) return { rank: RANK.exact, apply: () => load(e) };
  if (to.kind === "pointer" || to.kind === "nullptr" || to.kind === "memberPointer") {
    if (isNullConstant(e))
      return {
        rank: RANK.conversion,
        apply: () => (e.kind === "constant" ? constant(0, to, e.span) : relabel(load(e), to)),
      };
    if (from.kind === "memberPointer" && to.kind === "memberPointer") return memberConversion(cx, e, from, to);
    if (from.kind !== "pointer" || to.kind !== "pointer") return undefined;
    return pointerConversion(cx, e, from, to) ?? (isC(cx, e.span) ? cPointerConversion(cx, e, from, to) : undefined);
  }
  const apply = (): Expression => convert(load(e), to);
  if (isBool(to) && (from.kind === "pointer" || from.kind === "memberPointer"))
    return { rank: RANK.conversion, penalty: PENALTY.toBool, apply };
  if (!isArithmetic(from) || (to.kind !== "integer" && to.kind !== "float" && !(to.kind === "enum" && isC(cx, e.span))))
    return undefined;
  const isPromotion = from.kind === "float" ? from.size === 4 && to.bareKey === "double" : sameBare(promoted(from), to);
  return { rank: isPromotion ? RANK.promotion : RANK.conversion, apply };
}
