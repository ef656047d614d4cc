// A template is checked once for each instance, when every name is known. C++ reads it earlier than that, and so needs
// `this->`, `typename` and `template` to be told what depends on the parameters. The parser marks where they are missing.
import { lastPart, type Name, type Span } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { type Context, fail, note, report } from "../context.ts";
import type { Scope } from "../model/scope.ts";
import { spellClass } from "../model/spelling.ts";
import { lookup, namesType } from "./lookup.ts";

export const isInUsersTemplate = (cx: Context, at: Token): boolean =>
  !at.file.library && !cx.debugging && cx.scope.chain().some((scope) => scope.kind === "template");

/** `owner` holds the member. Inside a class template, its own members are known without a keyword. */
export function requireKeyword(cx: Context, name: Name, owner: Scope | undefined): void {
  if (!owner?.class || cx.scope.chain().includes(owner)) return;
  report(cx, name, name.lacks === "template" ? "needsTemplateWord" : "needsTypename", { name: lastPart(name).id });
}

/** For a name that the template could not see: says why, if its instance could. */
export function explainHiddenName(cx: Context, name: string, span: Span): void {
  const [entity] = lookup(cx.scope, name);
  if (!entity || entity.kind === "poisoned") return;
  const declared = [note(entity.at, "declaredHere", { name })];
  if (!entity.member) {
    if (entity.at.file === span.first.file && entity.at.line > span.first.line)
      fail(cx, span, "declaredLater", { name }, declared);
    return;
  }
  const owner = spellClass(entity.member.owner);
  const meant = namesType(entity) ? `typename ${entity.member.owner.name}<...>::${name}` : `this->${name}`;
  fail(cx, span, "inDependentBase", { name, owner, meant }, declared);
}
