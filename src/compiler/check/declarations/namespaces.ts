import { CONSTRUCTOR, type DeclarationOf, lastPart, type Name } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { constructorsOf } from "../conversions/construction.ts";
import { Scope } from "../model/scope.ts";
import { spellName } from "../model/spelling.ts";
import type { Membership } from "../model/symbols.ts";
import { qualifierScope, resolveName } from "../names/resolve.ts";
import { inheritedConstructor, specialKind } from "./signatures.ts";

/** Opens a namespace, for the first time or again. */
export function openNamespace(cx: Context, { id, inline, first: at }: DeclarationOf<"namespace">): Scope {
  const earlier = cx.scope.own(id).find((entity) => entity.kind === "namespace");
  if (earlier) return earlier.scope;
  const scope = new Scope("namespace", cx.scope);
  scope.name = id;
  cx.scope.add(id, { kind: "namespace", name: id, at, scope });
  if (inline) cx.scope.usings.push({ scope, library: at.file.library });
  return scope;
}

export function namedNamespace(cx: Context, name: Name): Scope {
  const [entity] = resolveName(cx, name, true);
  return entity.kind === "namespace" ? entity.scope : fail(cx, name, "notANamespace", { name: spellName(name) });
}

/** `using Base::Base;`, where either may be an alias. */
export function inheritsConstructors(target: Name, member: Membership | undefined): boolean {
  const { id } = lastPart(target);
  return (
    member !== undefined &&
    (id === target.parts.at(-2)?.id || member.owner.bases.some((base) => base.symbol.name === id))
  );
}

function inheritConstructors(cx: Context, target: Name, member: Membership): void {
  const base = qualifierScope(cx, target)?.class;
  for (const inherits of base ? constructorsOf(base) : []) {
    if (inherits.kind === "functionTemplate")
      cx.scope.home.add(CONSTRUCTOR, { ...inherits, member, inherits, instances: new Map() });
    else if (
      !specialKind(CONSTRUCTOR, inherits.type, inherits.member) ||
      (inherits.type.parameters.length === 0 && !inherits.defaulted && hasOwnConstructor(member))
    ) {
      cx.scope.home.add(
        CONSTRUCTOR,
        inheritedConstructor(inherits, { ...member, visibility: inherits.member?.visibility ?? "public" }),
      );
    }
  }
}

function hasOwnConstructor({ owner }: Membership): boolean {
  return (
    owner.definition?.syntax.members?.some(
      (each) => each.kind === "function" && lastPart(each.name).id === CONSTRUCTOR,
    ) ?? false
  );
}

export function declareUsing(cx: Context, target: Name, member: Membership | undefined): void {
  if (member && inheritsConstructors(target, member)) return inheritConstructors(cx, target, member);
  const { id } = lastPart(target);
  for (const entity of resolveName(cx, target))
    if (!cx.scope.home.declared(id).includes(entity)) cx.scope.home.add(id, entity);
  if (member?.visibility === "public") member.owner.exposed.add(id);
}

export function declareUsingEnum(cx: Context, target: Name): void {
  const type = cx.unit.check.type(cx, { kind: "named", first: target.first, last: target.last, name: target });
  if (type.kind !== "enum") fail(cx, target, "notAnEnum", { name: spellName(target) });
  const { scope } = type.symbol;
  for (const name of new Set(scope.names())) for (const entity of scope.own(name)) cx.scope.home.add(name, entity);
}
