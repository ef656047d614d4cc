import { distance } from "fastest-levenshtein";
import { KEYWORDS } from "../../parse/keywords.ts";
import { isInvented, type Span } from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { type Context, fail, lack, note } from "../context.ts";
import { withBases } from "../model/classes.ts";
import type { Scope } from "../model/scope.ts";
import { spellClass, spellScope } from "../model/spelling.ts";
import { inLibrary } from "../model/symbols.ts";
import { lookupIn } from "./lookup.ts";

function namesIn(scope: Scope): string[] {
  const scopes = scope.class
    ? withBases(scope.class).map((symbol) => symbol.scope)
    : [scope, ...scope.usings.map((using) => using.scope)];
  return scopes
    .flatMap((each) => each.names())
    .filter((name) => !isInvented(name) && !name.startsWith("(") && name !== "__ws");
}

function nearest(id: string, names: readonly string[]): string | undefined {
  const plain = (name: string): string => name.toLowerCase().replaceAll("_", "");
  let best: string | undefined;
  let bestDistance = Math.min(Math.max(Math.floor(id.length / 4), 1), 3) + 0.75;
  for (const name of names) {
    const transposed =
      name.length === id.length &&
      id.length > 2 &&
      [...plain(name)].toSorted().join() === [...plain(id)].toSorted().join();
    const apart =
      plain(name) === plain(id) ? 0.5 : distance(id.toLowerCase(), name.toLowerCase()) - (transposed ? 1 : 0);
    if (name !== id && apart < bestDistance && (id.length > 2 || apart < 1)) [best, bestDistance] = [name, apart];
  }
  return best;
}

function excuse(cx: Context, id: string): void {
  if (cx.unit.excusedNames.has(id)) throw new Rejection();
}

/** Says why an unqualified name was not found, and what may have been meant. */
export function failUndeclared(cx: Context, id: string, span: Span): never {
  if (span.first.file.library) fail(cx, span, "undeclared", { name: id });
  excuse(cx, id);
  const { library, global } = cx.unit;
  const [std] = global.own("std");
  const usesStd =
    std?.kind === "namespace" &&
    cx.scope.chain().some((scope) => scope.usings.some((using) => using.scope === std.scope));
  const header = library.headerDeclaring(id) ?? (usesStd ? library.headerDeclaring(`std::${id}`) : undefined);
  if (header) fail(cx, span, "missingInclude", { name: id, header });
  const lacked = library.lackedName(id) ?? (usesStd ? library.lackedName(`std::${id}`) : undefined);
  if (lacked) lack(cx, span, `${lacked} (\`${id}\`)`);
  const ended = cx.body?.ended.get(id);
  if (ended) fail(cx, span, "outOfScope", { name: id }, [note(ended, "declaredHere", { name: id })]);
  if (std?.kind === "namespace" && id.length > 2 && lookupIn(std.scope, id).length > 0)
    fail(cx, span, "undeclaredMeant", { name: id, suggestion: `std::${id}` });
  const later = cx.unit.laterDeclarations.get(id);
  if (later && later.line > span.first.line)
    fail(cx, span, "declaredLater", { name: id }, [note(later, "declaredHere", { name: id })]);
  const suggestion = nearest(id, [...cx.scope.chain().flatMap(namesIn), ...KEYWORDS]);
  return fail(cx, span, suggestion ? "undeclaredMeant" : "undeclared", { name: id, suggestion: suggestion ?? "" });
}

/** The same for a member of a class or namespace. */
export function failNoMember(cx: Context, scope: Scope, id: string, span: Span): never {
  const owner = scope.class;
  const where = owner ? spellClass(owner) : scope.name || "::";
  if (span.first.file.library) fail(cx, span, "noMember", { name: id, owner: where });
  excuse(cx, id);
  const libraryClasses = owner ? withBases(owner).filter(inLibrary) : [];
  const qualified = owner
    ? libraryClasses.map((symbol) => `${spellScope(symbol.home)}${symbol.name}::${id}`)
    : [spellScope(scope) + id];
  for (const name of qualified) {
    const header = owner ? undefined : cx.unit.library.headerDeclaring(name);
    if (header) fail(cx, span, "missingInclude", { name, header });
    const lacked = cx.unit.library.lackedName(name);
    if (lacked) lack(cx, span, `${lacked} (\`${name}\`)`);
  }
  const suggestion = nearest(id, namesIn(scope));
  if (suggestion) fail(cx, span, "noMemberMeant", { name: id, owner: where, suggestion });
  const fields = owner?.fields.filter((field) => field.member.visibility === "public" && !isInvented(field.name)) ?? [];
  if (fields.length === 0 || fields.length > 8) fail(cx, span, "noMember", { name: id, owner: where });
  return fail(cx, span, "noMemberAmong", {
    name: id,
    owner: where,
    fields: fields.map((field) => `\`${field.name}\``).join(", "),
  });
}
