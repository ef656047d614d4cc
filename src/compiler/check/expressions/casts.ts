import type { CastKind, InitializerSyntax, Span, TypeSyntax } from "../../parse/syntax.ts";
import { isC } from "../c-language.ts";
import { type Context, fail, isDeviceCode } from "../context.ts";
import { constructFrom, refuseAbstract } from "../conversions/construction.ts";
import { convertTo, implicitConversion } from "../conversions/implicit.ts";
import { checkArguments, initialize } from "../conversions/initialization.ts";
import { adjustPointer, basePath } from "../conversions/standard.ts";
import { byConversionFunction } from "../conversions/user-defined.ts";
import { deducedType } from "../declarations/placeholders.ts";
import { isPolymorphic } from "../model/classes.ts";
import {
  addressOf,
  binary,
  constant,
  convert,
  effect,
  evaluation,
  load,
  materialized,
  referent,
  relabel,
  sequence,
  subobject,
} from "../model/nodes.ts";
import { spellArgumentType, spellType } from "../model/spelling.ts";
import { type Argument, type Expression, isExpression, type Statement } from "../model/tree.ts";
import {
  bare,
  hasQualifiersOf,
  isArithmetic,
  isBool,
  isIntegral,
  isPointerLike,
  pointerTo,
  type ReferenceType,
  sameBare,
  type Type,
} from "../model/types.ts";
import { keepValue } from "../model/variables.ts";
import { completeClass } from "../names/lookup.ts";
import { nullConstant } from "./literals.ts";
import { callRuntime, typeInfo } from "./runtime.ts";

const categoryOf = (to: ReferenceType): Expression["category"] =>
  to.rvalue && to.to.kind !== "function" ? "xvalue" : "lvalue";
const isNumber = (type: Type): boolean => isArithmetic(type) || type.kind === "enum";

/** How far a class lies within another, whichever of them is the base. */
function relation(cx: Context, from: Type, to: Type, span: Span): number | undefined {
  if (sameBare(from, to)) return 0;
  const down = basePath(cx, to, from, span);
  return down ? -down.offset : basePath(cx, from, to, span)?.offset;
}

function staticCast(cx: Context, e: Expression, to: Type, dropsConst: boolean): Expression | undefined {
  const keepsConst = (from: Type, target: Type): boolean => dropsConst || hasQualifiersOf(target, from);
  if (to.kind === "reference") {
    const offset = relation(cx, e.type, to.to, e.span);
    const binds = e.category === "lvalue" || to.rvalue || to.to.const;
    const object =
      offset !== undefined && binds && keepsConst(e.type, to.to)
        ? subobject(materialized(e), offset, to.to)
        : undefined;
    // A C cast from one scalar to a reference to another reads the same bytes anew, unless it may bind a temporary.
    const bound = object ?? implicitConversion(cx, e, to, true)?.apply();
    return bound && relabel(bound, to.to, categoryOf(to));
  }
  if (to.kind === "class") return constructFrom(cx, to, [e], e.span);
  if (e.type.kind === "class") return byConversionFunction(cx, e, to, true)?.apply();
  // A C cast reaches even a private base.
  const path =
    dropsConst && e.type.kind === "pointer" && to.kind === "pointer" && basePath(cx, e.type.to, to.to, e.span);
  if (path) return adjustPointer(load(e), path.offset, to);
  // C would convert the pointer without the cast too, but then with a warning.
  if (isC(cx, e.span) && to.kind === "pointer" && load(e).type.kind === "pointer") return relabel(load(e), to);
  const implicit = implicitConversion(cx, e, to, false);
  if (implicit) return implicit.apply();
  const value = load(e);
  const from = value.type;
  if ((isNumber(from) && isNumber(to)) || (from.kind === "nullptr" && isBool(to))) return convert(value, to);
  if (from.kind !== "pointer" || to.kind !== "pointer" || !keepsConst(from.to, to.to)) return undefined;
  const offset = from.to.kind === "void" ? 0 : relation(cx, from.to, to.to, e.span);
  return offset === undefined ? undefined : adjustPointer(value, offset, to);
}

function reinterpretCast(e: Expression, to: Type, dropsConst: boolean): Expression | undefined {
  if (to.kind === "reference") {
    const fits = e.category !== "prvalue" && (dropsConst || hasQualifiersOf(to.to, e.type));
    return fits ? referent(relabel(addressOf(e), pointerTo(to.to)), to.to, e.span, categoryOf(to)) : undefined;
  }
  const value = load(e);
  const from = value.type;
  if (from.kind === "pointer" && to.kind === "pointer")
    return dropsConst || hasQualifiersOf(to.to, from.to) ? relabel(value, to) : undefined;
  const isAllowed =
    (isPointerLike(from) && isIntegral(to)) ||
    ((from.kind === "integer" || from.kind === "enum") && (to.kind === "pointer" || sameBare(from, to)));
  return isAllowed ? convert(value, to) : undefined;
}

function similar(a: Type, b: Type): boolean {
  return a.kind === "pointer" && b.kind === "pointer" ? similar(a.to, b.to) : sameBare(a, b);
}

function constCast(e: Expression, to: Type): Expression | undefined {
  if (to.kind === "reference")
    return similar(e.type, to.to) ? relabel(materialized(e), to.to, categoryOf(to)) : undefined;
  return to.kind === "pointer" && similar(load(e).type, to) ? relabel(load(e), to) : undefined;
}

function dynamicCast(cx: Context, e: Expression, to: Type, span: Span): Expression | undefined {
  if (to.kind !== "pointer" && to.kind !== "reference") return undefined;
  const pointer = to.kind === "reference" ? addressOf(materialized(e)) : load(e);
  const from = pointer.type.kind === "pointer" ? pointer.type.to : undefined;
  if (from?.kind !== "class" || !hasQualifiersOf(to.to, from)) return undefined;
  if (basePath(cx, from, to.to, span)) return staticCast(cx, e, to, false);
  if (!isPolymorphic(completeClass(cx, from.symbol, span))) fail(cx, span, "notPolymorphic", { type: spellType(from) });
  if (isDeviceCode(cx)) fail(cx, span, "hostOnly", { construct: "dynamic_cast" });
  const target = pointerTo(to.to);
  const wanted = to.to.kind === "void" ? nullConstant(target, span) : addressOf(typeInfo(cx, to.to, span));
  const found = relabel(
    callRuntime(cx, "__ws::dynamic_cast_to", [relabel(pointer, pointerTo(bare(from))), wanted], span),
    target,
  );
  if (to.kind === "pointer") return found;
  const steps: Statement[] = [];
  const kept = keepValue(cx, found, steps);
  steps.push({
    kind: "if",
    condition: binary("==", kept, constant(0, target, span)),
    whenTrue: evaluation(callRuntime(cx, "__ws::throw_bad_cast", [], span)),
    span,
  });
  return referent(sequence(steps, kept, span), to.to, span, categoryOf(to));
}

export function cast(cx: Context, kind: CastKind, operand: Argument, written: Type, span: Span): Expression {
  const to = bare(written);
  if (!isExpression(operand)) return convertTo(cx, operand, to);
  if (to.kind === "void") return effect({ kind: "discard", operand }, span);
  if (operand.type.kind === "void") fail(cx, operand.span, "voidValue");
  const attempts: Record<CastKind, () => Expression | undefined> = {
    static_cast: () => staticCast(cx, operand, to, false),
    reinterpret_cast: () => reinterpretCast(operand, to, false),
    const_cast: () => constCast(operand, to),
    dynamic_cast: () => dynamicCast(cx, operand, to, span),
    c: () => staticCast(cx, operand, to, true) ?? reinterpretCast(operand, to, true),
  };
  const result = attempts[kind]();
  if (!result)
    fail(cx, span, kind === "c" ? "badCast" : "badNamedCast", {
      cast: kind,
      from: spellArgumentType(operand),
      to: spellType(to),
    });
  // g++ refuses it. In GPU code, nvcc lets it pass.
  const losesBits = operand.type.kind === "pointer" && to.kind === "integer" && to.size < 8 && !isBool(to);
  if (losesBits && cx.body?.function.space === "host" && !span.first.file.library && !isC(cx, span) && !cx.debugging)
    fail(cx, span, "pointerLosesBits", { type: spellType(to) });
  return result.kind === "constant" ? constant(result.value, result.type, span) : result;
}

/** `T(a, b)` and `T{a, b}` */
export function construction(cx: Context, syntax: TypeSyntax, initializer: InitializerSyntax, span: Span): Expression {
  const { style } = initializer;
  const args = checkArguments(cx, initializer.args);
  const type = deducedType(cx, syntax, { style, args }) ?? cx.unit.check.type(cx, syntax);
  if (type.kind === "void" && args.length === 0) return sequence([], undefined, span);
  if (type.kind === "class") completeClass(cx, type.symbol, span);
  refuseAbstract(cx, type, span);
  if (style === "parentheses" && args.length === 1 && type.kind !== "class") return cast(cx, "c", args[0], type, span);
  const value = initialize(cx, type, style, args, span);
  return type.kind === "reference" ? referent(value, type.to, span, categoryOf(type)) : value;
}
