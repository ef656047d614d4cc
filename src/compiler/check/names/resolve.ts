import { type Name, type NamePart, lastPart, isQualified, type TemplateArgumentSyntax } from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { type Context, fail, spanOf } from "../context.ts";
import type { Scope } from "../model/scope.ts";
import { spellName, spellType } from "../model/spelling.ts";
import type { AliasTemplate, ClassTemplate, Entity, TemplateArgument } from "../model/symbols.ts";
import type { Type } from "../model/types.ts";
import { templateType } from "../templates/instances.ts";
import { checkAccess, heedNotice } from "./access.ts";
import { explainHiddenName, isInUsersTemplate, requireKeyword } from "./dependent.ts";
import { completeClass, lookup, lookupIn, namesType } from "./lookup.ts";
import { expansions } from "./packs.ts";
import { failNoMember, failUndeclared } from "./undeclared.ts";

function findPart(cx: Context, within: Scope | undefined, part: NamePart, typesOnly: boolean): readonly Entity[] {
  const inTemplateAt = !within && !typesOnly && isInUsersTemplate(cx, part.token) ? part.token : undefined;
  const how = { fromLibrary: part.token.file.library, typesOnly, inTemplateAt };
  const found = within ? lookupIn(within, part.id, how) : lookup(cx.scope, part.id, how);
  if (found[0]?.kind === "poisoned") throw new Rejection();
  return found;
}

function requirePart(cx: Context, within: Scope | undefined, part: NamePart, typesOnly: boolean): readonly Entity[] {
  const found = findPart(cx, within, part, typesOnly);
  if (found.length > 0) return found;
  const span = spanOf(part.token);
  if (!within && !typesOnly && isInUsersTemplate(cx, part.token)) explainHiddenName(cx, part.id, span);
  return within ? failNoMember(cx, within, part.id, span) : failUndeclared(cx, part.id, span);
}

/** The scope that all but the last part of a name denote; nothing for an unqualified name. */
export function qualifierScope(cx: Context, name: Name, partCount: number = name.parts.length - 1): Scope | undefined {
  let scope = name.global ? cx.unit.global : undefined;
  for (let index = 0; index < partCount; index++) {
    const part = name.parts[index];
    const entity = part.type ? undefined : requirePart(cx, scope, part, true)[0];
    if (entity?.kind === "namespace") {
      scope = entity.scope;
      continue;
    }
    const type = part.type ? cx.unit.check.type(cx, part.type) : typeOf(cx, entity, part, name);
    if (type.kind !== "class" && type.kind !== "enum") fail(cx, name, "notAScope", { type: spellType(type) });
    if (type.kind === "class" && completeClass(cx, type.symbol, name).state === "declared")
      fail(cx, name, "incompleteType", { type: spellType(type) });
    scope = type.symbol.scope;
  }
  return scope;
}

/** What a name denotes, before its last part's template arguments are applied. Empty where it is undeclared. */
export function findName(cx: Context, name: Name, typesOnly: boolean = false): readonly Entity[] {
  return findPart(cx, qualifierScope(cx, name), lastPart(name), typesOnly);
}

export function resolveName(cx: Context, name: Name, typesOnly: boolean = false): readonly Entity[] {
  return requirePart(cx, qualifierScope(cx, name), lastPart(name), typesOnly);
}

/** Inside a class template, its own name stands for the class and, with arguments, for the template. */
export function typeTemplateOf(entity: Entity | undefined): ClassTemplate | AliasTemplate | undefined {
  if (entity?.kind === "classTemplate" || entity?.kind === "aliasTemplate") return entity;
  const isOwnName = entity?.kind === "type" && entity.type.kind === "class" && entity.type.symbol.name === entity.name;
  return isOwnName && entity.type.kind === "class" ? entity.type.symbol.instanceOf?.template : undefined;
}

export function typeOf(cx: Context, entity: Entity | undefined, part: NamePart, name: Name): Type {
  if (entity?.kind === "pack") fail(cx, name, "unexpandedPack", { name: part.id });
  if (!entity || !namesType(entity)) fail(cx, name, "notAType", { name: spellName(name) });
  if (name.lacks && part === lastPart(name)) requireKeyword(cx, name, qualifierScope(cx, name));
  checkAccess(cx, entity, name);
  heedNotice(cx, entity, name);
  if (!part.args)
    return entity.kind === "type" ? entity.type : fail(cx, name, "needsTemplateArguments", { name: part.id });
  const template = typeTemplateOf(entity) ?? fail(cx, name, "notATemplate", { name: part.id });
  return templateType(cx, template, templateArguments(cx, part.args), name);
}

export function templateArguments(cx: Context, written: readonly TemplateArgumentSyntax[]): TemplateArgument[] {
  return written.flatMap((syntax) => {
    const span = syntax.kind === "type" ? syntax.type : syntax.value;
    return expansions(cx, syntax.packs, span).map((each) => templateArgument(each, syntax));
  });
}

/** A bare name may be a type, a template or a value, whatever the parser took it for. */
export function templateArgument(cx: Context, syntax: TemplateArgumentSyntax): TemplateArgument {
  const written = syntax.kind === "type" ? syntax.type : syntax.value;
  if (written.kind === "name" || (written.kind === "named" && !written.tag)) {
    const { name } = written;
    const [entity] = isQualified(name) || written.kind === "named" ? resolveName(cx, name) : findName(cx, name);
    const isTemplate = entity?.kind === "classTemplate" || entity?.kind === "aliasTemplate";
    if (isTemplate && !lastPart(name).args) return { kind: "template", template: entity };
    if (entity && namesType(entity)) return { kind: "type", type: typeOf(cx, entity, lastPart(name), name) };
    return {
      kind: "value",
      value: cx.unit.check.value({ ...cx, constant: true }, { kind: "name", first: name.first, last: name.last, name }),
    };
  }
  if (syntax.kind === "type") return { kind: "type", type: cx.unit.check.type(cx, syntax.type) };
  return { kind: "value", value: cx.unit.check.value({ ...cx, constant: true }, syntax.value) };
}
