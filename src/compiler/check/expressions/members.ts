import {
  CONVERSION,
  DESTRUCTOR,
  type ExpressionOf,
  isQualified,
  lastPart,
  type Name,
  type Span,
} from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { type Context, fail, spanOf, trial } from "../context.ts";
import { resolveCall } from "../conversions/mismatch.ts";
import { destructorOf, needsDestruction } from "../model/classes.ts";
import { dereference, effect, load, materialized } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { type Callable, isCallable } from "../model/symbols.ts";
import type { Expression, Overloads } from "../model/tree.ts";
import type { Type } from "../model/types.ts";
import { requireKeyword } from "../names/dependent.ts";
import { completeClass, lookupIn, requireComplete } from "../names/lookup.ts";
import { qualifierScope } from "../names/resolve.ts";
import { failNoMember } from "../names/undeclared.ts";
import { invoke } from "./invocation.ts";
import { denoted } from "./names.ts";

const MAX_ARROWS = 32;

export function memberFunctions(cx: Context, type: Type, id: string, span: Span): Callable[] {
  return type.kind === "class" ? lookupIn(completeClass(cx, type.symbol, span).scope, id).filter(isCallable) : [];
}

export function callMember(cx: Context, object: Expression, id: string, span: Span): Expression {
  return invoke(cx, resolveCall(cx, id, memberFunctions(cx, object.type, id, span), { args: [], object, span }), span);
}

/** The object before `.`, or the one that `->` leads to. */
export function memberObject(cx: Context, syntax: ExpressionOf<"member">): Expression {
  let object = cx.unit.check.value(cx, syntax.object);
  if (!syntax.arrow) return object;
  for (let step = 0; step < MAX_ARROWS && memberFunctions(cx, object.type, "operator->", syntax).length > 0; step++) {
    object = callMember(cx, object, "operator->", syntax.object);
  }
  const pointer = load(object);
  if (pointer.type.kind === "pointer") return dereference(pointer);
  const args = { text: sourceText(syntax.object), type: spellType(object.type), name: lastPart(syntax.name).id };
  return fail(cx, syntax, pointer.type.kind === "class" ? "arrowForDot" : "noMembers", args);
}

export function memberOf(cx: Context, object: Expression, name: Name, span: Span): Expression | Overloads {
  const { type } = object;
  const part = lastPart(name);
  if (type.kind !== "class") {
    const key = type.kind === "pointer" && type.to.kind === "class" ? "dotForArrow" : "noMembers";
    fail(cx, span, key, { text: sourceText(object.span), type: spellType(type), name: part.id });
  }
  if (type.symbol.state !== "completing") requireComplete(cx, type, span);
  const own = type.symbol.scope;
  const scope = trial(() => qualifierScope({ ...cx, scope: own }, name)) ?? qualifierScope(cx, name) ?? own;
  let found = lookupIn(scope, part.id);
  if (part.id === CONVERSION && part.type) {
    const { key } = cx.unit.check.type(cx, part.type);
    found = found.filter((entity) => entity.kind === "function" && entity.type.result.key === key);
  }
  if (found.length === 0) failNoMember(cx, scope, part.id, spanOf(part.token));
  if (found[0].kind === "poisoned") throw new Rejection();
  if (name.lacks) requireKeyword(cx, name, own);
  return denoted(cx, found, name, span, materialized(object));
}

/** Runs the destructor, which may be virtual. */
export function callDestructor(cx: Context, object: Expression, span: Span, qualified: boolean = false): Expression {
  if (object.type.kind === "class") requireComplete(cx, object.type, span);
  const destructor = object.type.kind === "class" && needsDestruction(object.type) && destructorOf(object.type.symbol);
  if (!destructor) return effect({ kind: "discard", operand: object }, span);
  return invoke(cx, { function: destructor, object, conversions: [], ranked: [] }, span, { qualified });
}

export function explicitDestructorCall(
  cx: Context,
  callee: ExpressionOf<"member">,
  span: Span,
): Expression | undefined {
  return lastPart(callee.name).id === DESTRUCTOR
    ? callDestructor(cx, memberObject(cx, callee), span, isQualified(callee.name))
    : undefined;
}
