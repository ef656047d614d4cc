import { type ExpressionOf, type ExpressionSyntax, lastPart, type TemplateArgumentSyntax } from "../../parse/syntax.ts";
import { isC } from "../c-language.ts";
import { integerConstant } from "../constants/evaluate.ts";
import { type Context, fail, isDeviceCode } from "../context.ts";
import { isPolymorphic, pathToBase } from "../model/classes.ts";
import { addressOf, constant, dereference, load, offsetPointer, relabel, sizeNode } from "../model/nodes.ts";
import { sourceText } from "../model/spelling.ts";
import type { Entity } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { alignOf, INT, isBool, pointerTo, SIZE, sizeOf, type Type, withoutReference } from "../model/types.ts";
import { completeClass, lookupIn, namesType, requireComplete } from "../names/lookup.ts";
import { findName, typeOf } from "../names/resolve.ts";
import { failNoMember } from "../names/undeclared.ts";
import { typeInfo } from "./runtime.ts";

/** The operand of `sizeof` and its like. A bare name may be a type or a value, whatever the parser took it for. */
export function operandType(cx: Context, operand: TemplateArgumentSyntax): Type {
  const inner = { ...cx, unevaluated: true };
  let written = operand.kind === "type" ? operand.type : operand.value;
  if (written.kind === "parenthesized" && written.inner.kind === "name") written = written.inner;
  if (written.kind === "name" || (written.kind === "named" && !written.tag)) {
    const { name, first, last } = written;
    const [entity] = findName(cx, name);
    return entity && namesType(entity)
      ? withoutReference(typeOf(cx, entity, lastPart(name), name))
      : cx.unit.check.value(inner, { kind: "name", first, last, name }).type;
  }
  if (operand.kind === "type") return withoutReference(cx.unit.check.type(cx, operand.type));
  const { type, category } = cx.unit.check.value(inner, operand.value);
  // In C, a comparison gives an `int`.
  return isC(cx, operand.value) && isBool(type) && category === "prvalue" ? INT : type;
}

export function checkSizeof(cx: Context, syntax: ExpressionOf<"sizeof" | "alignof" | "typeid">): Expression {
  const type = operandType(cx, syntax.operand);
  if (type.kind !== "void") requireComplete(cx, type, syntax);
  if (syntax.kind !== "sizeof") return constant(alignOf(type), SIZE, syntax);
  const size = sizeNode(type, syntax);
  const isOfPointer = type.kind === "pointer" && !syntax.first.file.library;
  return isOfPointer && size.kind === "constant" ? { ...size, pointerSize: syntax } : size;
}

export function checkTypeid(cx: Context, syntax: ExpressionOf<"sizeof" | "alignof" | "typeid">): Expression {
  if (isDeviceCode(cx)) fail(cx, syntax, "hostOnly", { construct: "typeid" });
  const type = operandType(cx, syntax.operand);
  const known = typeInfo(cx, type, syntax);
  if (syntax.operand.kind === "type" || type.kind !== "class" || !isPolymorphic(completeClass(cx, type.symbol, syntax)))
    return known;
  const object = cx.unit.check.value(cx, syntax.operand.value);
  if (object.category === "prvalue") return known;
  const table = load(dereference(relabel(addressOf(object), pointerTo(pointerTo(pointerTo(known.type))))));
  return dereference(load(dereference(offsetPointer(table, constant(-1, INT, syntax)))));
}

function placeOf(entity: Entity): { offset: number; type: Type } | undefined {
  if (entity.kind === "field") return entity;
  const inner = entity.kind === "indirect" ? placeOf(entity.target) : undefined;
  return inner && entity.kind === "indirect" && entity.holder.kind === "field"
    ? { type: inner.type, offset: entity.holder.offset + inner.offset }
    : undefined;
}

function designated(cx: Context, whole: Type, syntax: ExpressionSyntax): { offset: number; type: Type } {
  const refuse = (): never => fail(cx, syntax, "notAField", { text: sourceText(syntax) });
  const outer =
    syntax.kind === "member" || syntax.kind === "index"
      ? designated(cx, whole, syntax.object)
      : { offset: 0, type: whole };
  const { type } = outer;
  if (syntax.kind === "index" && type.kind === "array")
    return {
      type: type.element,
      offset: outer.offset + Number(integerConstant(cx, syntax.index)) * sizeOf(type.element),
    };
  if ((syntax.kind !== "member" && syntax.kind !== "name") || type.kind !== "class") return refuse();
  const { id } = lastPart(syntax.name);
  const entity = lookupIn(type.symbol.scope, id).at(0) ?? failNoMember(cx, type.symbol.scope, id, syntax);
  const place = placeOf(entity) ?? refuse();
  return {
    type: place.type,
    offset:
      outer.offset + place.offset + ((entity.member && pathToBase(type.symbol, entity.member.owner)?.offset) ?? 0),
  };
}

export function checkOffsetof(cx: Context, syntax: ExpressionOf<"offsetof">): Expression {
  const type = cx.unit.check.type(cx, syntax.type);
  requireComplete(cx, type, syntax);
  return constant(designated(cx, type, syntax.member).offset, SIZE, syntax);
}
