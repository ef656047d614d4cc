import { type ClassSyntax, isQualified, lastPart, type TemplateHead } from "../../parse/syntax.ts";
import { type Context, fail, isCheckedOnDemand, lack, note } from "../context.ts";
import type { Scope } from "../model/scope.ts";
import { type ClassSymbol, type Entity, inLibrary, type Membership } from "../model/symbols.ts";
import { completeClass, namesType } from "../names/lookup.ts";
import { qualifierScope, resolveName, typeTemplateOf } from "../names/resolve.ts";
import { newClass } from "../templates/instances.ts";
import { fileOutOfLine } from "./out-of-line.ts";

function failRedefined(cx: Context, syntax: ClassSyntax, earlier: Entity): never {
  const { name } = earlier;
  return fail(cx, syntax.name, "redefined", { name }, [note(earlier.at, "declaredHere", { name })]);
}

function addSpecialization(cx: Context, syntax: ClassSyntax): void {
  const template = typeTemplateOf(resolveName(cx, syntax.name, true)[0]);
  if (template?.kind !== "classTemplate" || syntax.heads.length === 0)
    fail(cx, syntax.name, "notATemplate", { name: lastPart(syntax.name).id });
  template.specializations.push({ syntax, scope: cx.scope });
}

function declareTemplate(
  cx: Context,
  syntax: ClassSyntax,
  head: TemplateHead,
  home: Scope,
  earlier: Entity | undefined,
  member: Membership | undefined,
): void {
  const { id: name, token: at } = lastPart(syntax.name);
  if (!earlier) {
    const { notice } = syntax.specifiers;
    return home.add(name, {
      kind: "classTemplate",
      id: cx.unit.nextId++,
      name,
      at,
      member,
      notice,
      head,
      scope: cx.scope,
      syntax,
      specializations: [],
      outOfLine: [],
      guides: [],
      instances: new Map(),
    });
  }
  if (
    earlier.kind !== "classTemplate" ||
    earlier.head.length !== head.length ||
    (syntax.members && earlier.syntax.members)
  )
    failRedefined(cx, syntax, earlier);
  // A default is written in the names of the declaration that has it.
  const hasDefaults = (parameters: TemplateHead): boolean => parameters.some((parameter) => parameter.default);
  if (hasDefaults(head) || !hasDefaults(earlier.head)) earlier.head = head;
  if (syntax.members) earlier.syntax = syntax;
}

/** The class, where the declaration defines one that is checked at once. */
export function declareClass(
  cx: Context,
  syntax: ClassSyntax,
  member: Membership | undefined,
): ClassSymbol | undefined {
  const { id, token: at, args } = lastPart(syntax.name);
  if (args) {
    addSpecialization(cx, syntax);
    return undefined;
  }
  const outerTemplates = syntax.name.parts.filter((part) => part.args).length;
  if (outerTemplates > 0) {
    if (syntax.heads.length > outerTemplates || !fileOutOfLine(cx, syntax))
      lack(cx, syntax.name, "defining a template's nested class template outside the template");
    return undefined;
  }
  const qualifier = qualifierScope(cx, syntax.name);
  const home = qualifier ?? cx.scope.home;
  const earlier = home
    .own(id)
    .findLast((entity) => namesType(entity) && (!syntax.members || inLibrary(entity) === at.file.library));
  if (!earlier && isQualified(syntax.name)) resolveName(cx, syntax.name, true);
  const head = syntax.heads.at(-1);
  if (head) {
    declareTemplate(cx, syntax, head, home, earlier, member);
    return undefined;
  }
  const known = earlier?.kind === "type" && earlier.type.kind === "class" ? earlier.type.symbol : undefined;
  if (earlier && (!known || (syntax.members && known.definition))) failRedefined(cx, syntax, earlier);
  const symbol = known ?? newClass(cx.unit, syntax.alias ?? id, at, syntax.key, home);
  if (!known) home.add(id, { kind: "type", name: id, at, member, notice: syntax.specifiers.notice, type: symbol.type });
  if (!syntax.members) return undefined;
  symbol.key = syntax.key;
  symbol.definition = { syntax, scope: qualifier ?? cx.scope };
  return isCheckedOnDemand(cx.scope, at) && home.kind !== "block" ? undefined : completeClass(cx, symbol, syntax.name);
}
