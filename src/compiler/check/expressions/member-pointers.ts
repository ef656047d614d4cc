import type { Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { convertTo, pointerToMethod } from "../conversions/implicit.ts";
import {
  addressOf,
  constant,
  convert,
  dereference,
  load,
  materialized,
  offsetPointer,
  relabel,
} from "../model/nodes.ts";
import { spellType } from "../model/spelling.ts";
import type { Entity } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { CHAR, INT, LONG, memberPointer, type MemberPointerType, pointerTo, qualify } from "../model/types.ts";
import { checkAccess } from "../names/access.ts";

/** `&C::member`, where that is not static. */
export function addressOfMember(cx: Context, found: readonly Entity[], span: Span): Expression | undefined {
  const [entity] = found;
  if (entity?.kind === "field") {
    checkAccess(cx, entity, span);
    return constant(entity.offset + 1, memberPointer(entity.member.owner.type, entity.type), span);
  }
  return entity?.kind === "function" && found.length === 1 ? pointerToMethod(cx, entity, span) : undefined;
}

export interface BoundMember {
  readonly object: Expression;
  readonly pointer: Expression;
  readonly type: MemberPointerType;
}

/** The two sides of `.*` or `->*`; the object as a pointer to the class that has the member. */
export function boundMember(
  cx: Context,
  operator: string,
  left: Expression,
  right: Expression,
  span: Span,
): BoundMember {
  const pointer = load(right);
  const { type } = pointer;
  const given = operator === ".*" ? addressOf(materialized(left)) : load(left);
  if (type.kind !== "memberPointer" || given.type.kind !== "pointer")
    fail(cx, span, "badOperands", { operator, left: spellType(left.type), right: spellType(right.type) });
  const owner = type.member.kind === "function" ? type.owner : qualify(type.owner, given.type.to);
  return { object: convertTo(cx, given, pointerTo(owner)), pointer, type };
}

export function pointedField(cx: Context, { object, pointer, type }: BoundMember, span: Span): Expression {
  if (type.member.kind === "function" || object.type.kind !== "pointer")
    fail(cx, span, "methodNotCalled", { name: spellType(type) });
  const past = offsetPointer(relabel(object, pointerTo(CHAR)), convert(pointer, LONG));
  return dereference(
    relabel(offsetPointer(past, constant(-1, INT, span)), pointerTo(qualify(type.member, object.type.to))),
    span,
  );
}
