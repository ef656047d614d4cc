import { type FunctionBodySyntax, lastPart, plainIdentifier, type Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { defaultValue } from "../conversions/construction.ts";
import { checkArguments, initialize } from "../conversions/initialization.ts";
import { fieldDefault } from "../conversions/lists.ts";
import { useFunction } from "../expressions/invocation.ts";
import { destructorOf, isPolymorphic, needsDestruction } from "../model/classes.ts";
import { effect, evaluation, fieldStorage, subobject } from "../model/nodes.ts";
import { spellClass } from "../model/spelling.ts";
import type { ClassSymbol, Entity, Field } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { innermostElement, isScalar, type Type } from "../model/types.ts";
import { lookupIn } from "../names/lookup.ts";
import { expansions } from "../names/packs.ts";
import { resolveType } from "../names/written-types.ts";
import type { Given } from "./placeholders.ts";

/** A base or a field, in the order in which a constructor builds them. */
export interface Subobject {
  readonly key: ClassSymbol | Field;
  readonly type: Type;
  within(whole: Expression): Expression;
}

export function subobjectsOf(owner: ClassSymbol): Subobject[] {
  return [
    ...owner.bases.map(({ symbol, offset }): Subobject => ({
      key: symbol,
      type: symbol.type,
      within: (whole) => subobject(whole, offset, symbol.type),
    })),
    ...owner.fields.map((field): Subobject => ({
      key: field,
      type: field.type,
      within: (whole) => fieldStorage(whole, field, whole.span),
    })),
  ];
}

const initialization = (target: Expression, value: Expression): Statement =>
  evaluation(effect({ kind: "initialize", target, value }, value.span));

export function destruction(cx: Context, object: Expression, onlyOnUnwind: boolean): Statement[] {
  const element = innermostElement(object.type);
  if (element.kind !== "class" || !needsDestruction(element)) return [];
  const destructor = destructorOf(element.symbol);
  if (destructor) useFunction(cx, destructor, object.span);
  return [{ kind: "defer", action: effect({ kind: "destroy", object }, object.span), onlyOnUnwind, span: object.span }];
}

export function installTables(owner: ClassSymbol, object: Expression): Statement[] {
  return isPolymorphic(owner) ? [evaluation(effect({ kind: "installTables", object, of: owner }, object.span))] : [];
}

/** Builds each base and field with what `valueOf` gives for it; a part that gets nothing is left alone. */
export function buildSubobjects(
  cx: Context,
  owner: ClassSymbol,
  self: Expression,
  valueOf: (part: Subobject) => Expression | undefined,
): Statement[] {
  const build = (part: Subobject): Statement[] => {
    const value = valueOf(part);
    if (!value) return [];
    return [
      ...(value.kind === "uninitialized" ? [] : [initialization(part.within(self), value)]),
      ...(owner.key === "union" ? [] : destruction(cx, part.within(self), true)),
    ];
  };
  const parts = subobjectsOf(owner);
  return [
    ...parts.slice(0, owner.bases.length).flatMap(build),
    ...installTables(owner, self),
    ...parts.slice(owner.bases.length).flatMap(build),
  ];
}

/** What a part gets that the constructor does not mention. */
export function unmentioned(
  cx: Context,
  owner: ClassSymbol,
  { key, type }: Subobject,
  span: Span,
): Expression | undefined {
  const preset = key.kind === "field" ? fieldDefault(cx, key) : undefined;
  if (preset || owner.key === "union") return preset;
  if (type.kind === "reference") fail(cx, span, "referenceMember", { name: key.name });
  if (type.const && isScalar(type) && !span.first.file.library && cx.body?.function.syntax?.body)
    fail(cx, span, "constMember", { name: key.name });
  return defaultValue(cx, type, span, false);
}

function nested(entity: Entity, object: Expression): Expression {
  if (entity.kind === "indirect") return nested(entity.target, nested(entity.holder, object));
  return entity.kind === "field" ? fieldStorage(object, entity, object.span) : object;
}

/** What runs before a constructor's body. */
export function memberInitializers(
  cx: Context,
  owner: ClassSymbol,
  self: Expression,
  written: FunctionBodySyntax["initializers"],
): Statement[] {
  const values = new Map<Subobject["key"], Expression>();
  const inAnonymous: Statement[] = [];
  for (const { name, initializer, packs } of written) {
    for (const each of expansions(cx, packs, name)) {
      const given: Given = { style: initializer.style, args: checkArguments(each, initializer.args) };
      const valueFor = (type: Type): Expression =>
        initialize(each, type, given.style, given.args, { first: name.first, last: initializer.last });
      const [entity] = lookupIn(owner.scope, plainIdentifier(name) ?? "");
      if (entity?.kind === "field" && entity.member.owner === owner) values.set(entity, valueFor(entity.type));
      else if (entity?.kind === "indirect")
        inAnonymous.push(initialization(nested(entity, self), valueFor(nested(entity, self).type)));
      else if (entity?.kind !== "poisoned") {
        const type =
          entity && entity.kind !== "type"
            ? undefined
            : resolveType(
                { ...each, scope: packs ? each.scope : (cx.scope.parent ?? cx.scope) },
                { kind: "named", first: name.first, last: name.last, name },
              );
        const symbol = type?.kind === "class" ? type.symbol : undefined;
        if (symbol === owner) return [initialization(self, valueFor(owner.type)), ...destruction(cx, self, true)];
        if (!symbol || !owner.bases.some((base) => base.symbol === symbol))
          fail(cx, name, "notAMemberOrBase", { name: lastPart(name).id, owner: spellClass(owner) });
        values.set(symbol, valueFor(symbol.type));
      }
    }
  }
  const isChosen = owner.key === "union" && values.size > 0;
  return [
    ...buildSubobjects(
      cx,
      owner,
      self,
      (part) => values.get(part.key) ?? (isChosen ? undefined : unmentioned(cx, owner, part, self.span)),
    ),
    ...inAnonymous,
  ];
}

/** Goes before a destructor's body, so that the parts are destroyed however the body ends. */
export function destructorPrologue(cx: Context, owner: ClassSymbol, self: Expression): Statement[] {
  const parts = owner.key === "union" ? [] : subobjectsOf(owner);
  return [...installTables(owner, self), ...parts.flatMap((part) => destruction(cx, part.within(self), false))];
}
