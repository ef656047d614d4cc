import type { Span } from "../../parse/syntax.ts";
import { inFieldOrder, isC } from "../c-language.ts";
import { type Context, fail, isDeviceCode, trial, warn } from "../context.ts";
import { construct, passed } from "../expressions/invocation.ts";
import { isPolymorphic } from "../model/classes.ts";
import { constant, convert, load, materialized, prvalue, relabel } from "../model/nodes.ts";
import { spellClass, spellType } from "../model/spelling.ts";
import { type ClassSymbol, type Field, inLibrary } from "../model/symbols.ts";
import { type AggregatePart, type Argument, type BracedList, type Expression, isExpression } from "../model/tree.ts";
import {
  arrayOf,
  type ArrayType,
  bare,
  type ClassType,
  constOf,
  isIntegral,
  pointerTo,
  SIZE,
  sizeOf,
  type Type,
  withoutReference,
} from "../model/types.ts";
import { hiddenVariable } from "../model/variables.ts";
import { requireComplete } from "../names/lookup.ts";
import { constructFrom, constructorsOf, defaultValue } from "./construction.ts";
import { failConversion, resolveCall } from "./mismatch.ts";
import { bestMatches } from "./overloads.ts";
import { type Conversion, RANK } from "./ranking.ts";
import { basePath } from "./standard.ts";

export function isAggregate(symbol: ClassSymbol): boolean {
  const isPublic =
    symbol.bases.every((base) => base.visibility === "public") &&
    symbol.fields.every((field) => field.member.visibility === "public");
  const hasConstructor = constructorsOf(symbol).some(
    (each) => each.kind === "functionTemplate" || (!each.defaulted && !each.deleted),
  );
  return isPublic && !hasConstructor && !isPolymorphic(symbol) && !symbol.captures;
}

/** The `T` of `std::initializer_list<T>`. */
export function listElement(type: Type): Type | undefined {
  if (type.kind !== "class" || type.symbol.name !== "initializer_list" || !inLibrary(type.symbol)) return undefined;
  const argument = type.symbol.instanceOf?.args[0];
  return argument?.kind === "type" ? argument.type : undefined;
}

/** Copy-initialisation, as the object or field then holds it: a reference as a pointer. */
export function initializeFrom(cx: Context, type: Type, argument: Argument): Expression {
  if (type.kind !== "reference" && argument.kind === "braces") return listInitialize(cx, type, argument, false);
  if (type.kind === "array" && isStringFor(type, argument)) return stringInitializer(cx, type, argument);
  return passed(
    cx.unit.check.conversion(cx, argument, type, true)?.apply() ?? failConversion(cx, argument, type),
    type,
  );
}

function isStringFor(type: ArrayType, argument: Argument): argument is Expression & { kind: "string" } {
  return argument.kind === "string" && type.element.kind === "integer" && type.element.size === 1;
}

function stringInitializer(cx: Context, type: ArrayType, text: Expression & { kind: "string" }): Expression {
  const length = typeof type.length === "number" ? type.length : text.bytes.length;
  if (text.bytes.length > length) fail(cx, text.span, "stringTooLong", { needed: text.bytes.length, length });
  const source = prvalue({ kind: "copy", source: text }, arrayOf(type.element, text.bytes.length), text.span);
  if (length === text.bytes.length) return source;
  const parts = [...text.bytes].map((byte, offset) => ({
    offset,
    value: constant(
      byte > 127 && type.element.kind === "integer" && type.element.signed ? byte - 256 : byte,
      type.element,
      text.span,
    ),
  }));
  return prvalue(
    { kind: "aggregate", parts, rest: prvalue({ kind: "zero" }, type.element, text.span) },
    type,
    text.span,
  );
}

interface Cursor {
  readonly list: BracedList;
  next: number;
  /** Its items may narrow, and each is a whole element or field. */
  readonly isParenthesized?: boolean;
}

/** nvcc only warns. The host's compiler then refuses a constant. */
function refuseNarrowing(cx: Context, item: Argument, to: Type): void {
  if (!isExpression(item) || item.type.kind !== "float" || !isIntegral(to) || isC(cx, item.span)) return;
  const answer = cx.unevaluated || (item.kind === "constant" && !isDeviceCode(cx)) ? fail : warn;
  answer(cx, item.span, "narrowing", { from: spellType(bare(item.type)), to: spellType(bare(to)) });
}

/** Takes the next item for one element or field; or, where its braces are left out, as many as it needs. */
function takePart(cx: Context, type: Type, cursor: Cursor): Expression {
  const item = cursor.list.items[cursor.next];
  if (cursor.isParenthesized) return initializeFrom(cx, type, cursor.list.items[cursor.next++]);
  const elided =
    item.kind !== "braces" &&
    (type.kind === "array"
      ? !isStringFor(type, item)
      : type.kind === "class" &&
        isAggregate(type.symbol) &&
        type.symbol.size > 0 &&
        !cx.unit.check.conversion(cx, item, type, true));
  const before = cursor.next;
  if (elided && (type.kind === "array" || type.kind === "class")) {
    const inner = fillAggregate(cx, type, cursor, false);
    return cursor.next > before ? inner : failConversion(cx, item, type);
  }
  cursor.next++;
  refuseNarrowing(cx, item, type);
  return initializeFrom(cx, type, item);
}

function omittedPart(cx: Context, type: Type, span: Span): Expression {
  if (type.kind === "class")
    return listInitialize(cx, type, { kind: "braces", items: [], designators: [], span }, false);
  return defaultValue(cx, type, span, true);
}

/** A field's default member initializer. */
export function fieldDefault(cx: Context, field: Field): Expression | undefined {
  if (!field.initializer) return undefined;
  const inner = { ...cx, scope: field.member.owner.scope };
  const argument = cx.unit.check.argument(inner, field.initializer.args[0]);
  return field.initializer.style === "braces" && argument.kind === "braces" && field.type.kind !== "reference"
    ? listInitialize(inner, field.type, argument, true)
    : initializeFrom(inner, field.type, argument);
}

const isZero = (e: Expression): boolean =>
  e.kind === "zero" ||
  (e.kind === "constant" && Object.is(Number(e.value), 0)) ||
  (e.kind === "aggregate" && (!e.rest || isZero(e.rest)) && e.parts.every((part) => isZero(part.value)));

function fillArray(cx: Context, type: ArrayType, cursor: Cursor): Expression {
  const { items, span } = cursor.list;
  const room = typeof type.length === "number" ? type.length : Infinity;
  const parts: AggregatePart[] = [];
  while (parts.length < room && cursor.next < items.length)
    parts.push({ offset: parts.length * sizeOf(type.element), value: takePart(cx, type.element, cursor) });
  const whole = type.length === undefined ? arrayOf(type.element, parts.length) : type;
  const rest = whole.length === parts.length ? undefined : omittedPart(cx, type.element, span);
  return prvalue(
    { kind: "aggregate", parts, rest: rest && isZero(rest) ? prvalue({ kind: "zero" }, type.element, span) : rest },
    whole,
    span,
  );
}

function fillClass(cx: Context, type: ClassType, cursor: Cursor, ownBraces: boolean): Expression {
  const { items, designators, span } = cursor.list;
  const { symbol } = type;
  const parts: AggregatePart[] = symbol.bases.map((base) => {
    const given = cursor.next < items.length && !designators[cursor.next];
    return {
      offset: base.offset,
      value: given ? takePart(cx, base.symbol.type, cursor) : omittedPart(cx, base.symbol.type, span),
    };
  });
  const self = hiddenVariable(cx, pointerTo(bare(type)), span);
  for (const field of symbol.fields) {
    const designator = ownBraces ? designators[cursor.next]?.text : undefined;
    const given = cursor.next < items.length && (designator === undefined || designator === field.name);
    if (symbol.key === "union" && (parts.length > 0 || (designator !== undefined && !given))) continue;
    const value = given
      ? takePart(cx, field.type, cursor)
      : (fieldDefault({ ...cx, aggregate: self }, field) ?? omittedPart(cx, field.type, span));
    parts.push({ offset: field.offset, field, value });
  }
  const value = prvalue({ kind: "aggregate", parts, self }, bare(type), span);
  return items.length === 0 && isZero(value) ? prvalue({ kind: "zero" }, bare(type), span) : value;
}

function fillAggregate(cx: Context, type: ArrayType | ClassType, cursor: Cursor, ownBraces: boolean): Expression {
  requireComplete(cx, type.kind === "array" ? type.element : type, cursor.list.span);
  const value = type.kind === "array" ? fillArray(cx, type, cursor) : fillClass(cx, type, cursor, ownBraces);
  const extra = ownBraces ? cursor.list.items.at(cursor.next) : undefined;
  const designator = cursor.list.designators[cursor.next];
  if (extra && designator) fail(cx, extra.span, "badDesignator", { name: designator.text, type: spellType(type) });
  return extra ? fail(cx, extra.span, "tooManyInitializers", { type: spellType(type) }) : value;
}

export function fromParentheses(
  cx: Context,
  type: ArrayType | ClassType,
  items: readonly Argument[],
  span: Span,
): Expression {
  const list: BracedList = { kind: "braces", items, designators: [], span };
  return fillAggregate(cx, type, { list, next: 0, isParenthesized: true }, true);
}

function initializerList(cx: Context, type: ClassType, element: Type, list: BracedList): Expression {
  requireComplete(cx, type, list.span);
  const parts = list.items.map((item, index) => {
    refuseNarrowing(cx, item, element);
    const value = initializeFrom(cx, element, item);
    return { offset: index * sizeOf(element), value };
  });
  const backing = materialized(
    prvalue({ kind: "aggregate", parts }, arrayOf(constOf(element), parts.length), list.span),
  );
  const [start, length] = type.symbol.fields;
  const fields = [
    { offset: start.offset, value: relabel(load(backing), start.type) },
    { offset: length.offset, value: constant(parts.length, SIZE, list.span) },
  ];
  return prvalue({ kind: "aggregate", parts: fields }, bare(type), list.span);
}

/** `T x{...}` is `direct`; `T x = {...}` is not. The result of an array of unknown bound has its real type. */
export function listInitialize(cx: Context, type: Type, list: BracedList, direct: boolean): Expression {
  const { items, span } = list;
  const only = items.length === 1 ? items[0] : undefined;
  if (type.kind === "array")
    return only && isStringFor(type, only)
      ? stringInitializer(cx, type, only)
      : fillAggregate(cx, type, { list, next: 0 }, true);
  if (type.kind !== "class") {
    if (items.length > 1) fail(cx, items[1].span, "tooManyInitializers", { type: spellType(type) });
    if (!only) return defaultValue(cx, type, span, true);
    refuseNarrowing(cx, only, type);
    return direct && type.kind === "enum" && isExpression(only) && only.type.kind === "integer"
      ? convert(initializeFrom(cx, type.symbol.underlying, only), bare(type))
      : initializeFrom(cx, type, only);
  }
  const element = listElement(type);
  if (element) return initializerList(cx, type, element, list);
  requireComplete(cx, type, span);
  if (isAggregate(type.symbol)) {
    const copies = only && isExpression(only) && basePath(cx, only.type, type, span);
    if (copies) return constructFrom(cx, type, items, span);
    return fillAggregate(cx, type, { list: isC(cx, span) ? inFieldOrder(list, type) : list, next: 0 }, true);
  }
  const constructors = constructorsOf(type.symbol);
  if (items.length === 0 && bestMatches(cx, constructors, { args: [], span }).length > 0)
    return defaultValue(cx, type, span, true);
  const takingList = constructors.filter((each) => {
    const first = each.kind === "function" ? each.type.parameters.at(0) : undefined;
    return each.kind === "functionTemplate"
      ? each.syntax.type.parameters.length === 1
      : first && listElement(withoutReference(first));
  });
  const whole = bestMatches(cx, takingList, { args: [list], span }).filter(
    (match) => match.conversions[0].toInitializerList,
  );
  if (
    whole.length === 0 &&
    only &&
    isExpression(only) &&
    only.category === "prvalue" &&
    only.type.bareKey === type.bareKey
  )
    return only;
  const match =
    whole.at(0) ??
    resolveCall(cx, spellClass(type.symbol), constructors, {
      args: items,
      span,
      noExplicit: !direct,
      noUser: only?.kind === "braces" || !direct ? "copy" : undefined,
    });
  return construct(cx, match, type, span, { order: "forwards" });
}

/** A braced list as an argument. */
export function listConversion(cx: Context, list: BracedList, to: Type): Conversion | undefined {
  const element = listElement(to) ?? (to.kind === "array" ? to.element : undefined);
  const only = list.items.length === 1 && isExpression(list.items[0]) ? list.items[0] : undefined;
  if (element || to.kind !== "class" || (only && basePath(cx, only.type, to, list.span))) {
    if (!element && (list.items.length > 1 || list.items[0]?.kind === "braces")) return undefined;
    let rank: number = RANK.exact;
    for (const item of list.items) {
      const conversion = cx.unit.check.conversion(cx, item, element ?? to, true);
      if (!conversion) return undefined;
      rank = Math.max(rank, conversion.rank);
    }
    return { rank, toInitializerList: listElement(to) !== undefined, apply: () => listInitialize(cx, to, list, false) };
  }
  const value = trial(() => listInitialize(cx, to, list, false));
  return value && { rank: RANK.user, apply: () => value };
}
