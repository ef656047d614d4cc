import { distance } from "fastest-levenshtein";
import type { Fix, Message } from "../../../ir/message.ts";
import { KEYWORDS } from "../../parse/keywords.ts";
import { parserMessages } from "../../parse/messages.ts";
import { isInvented, type Span } from "../../parse/syntax.ts";
import { includeFix, renameFix } from "../../pasted/fixes.ts";
import { Rejection } from "../../rejection.ts";
import { type CheckerKey, type Context, diagnose, errorAt, fail, lack, note, partialLibrary } from "../context.ts";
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

/** No more than these are shown, and the search for a near name reads every name in scope. */
const MAX_EXPLAINED = 100;

function failWithFix(cx: Context, span: Span, key: CheckerKey, args: Message["args"], fix: Fix | undefined): never {
  throw new Rejection({ ...diagnose(cx, "error", span, key, args), ...(fix && { fix }) });
}

function failWithoutHeader(cx: Context, span: Span, name: string, header: string): never {
  return failWithFix(cx, span, "missingInclude", { name, header }, includeFix(span.first, header));
}

function failMisspelt(
  cx: Context,
  span: Span,
  key: CheckerKey,
  args: { name: string; suggestion: string; owner?: string },
): never {
  const token = [span.first, span.last].find(({ text }) => text === args.name);
  return failWithFix(cx, span, key, args, token && renameFix(token, args.suggestion));
}

function excuse(cx: Context, id: string): void {
  if (cx.unit.excusedNames.has(id)) throw new Rejection();
}

/** These are in `std` too, but one that is undeclared is far more likely a variable that the program forgot. */
const USUAL_VARIABLES =
  /^(?:beta[fl]?|slice|launch|lock|messages|barrier|latch|projected|signal|real|imag|arg|proj|format|identity|integral|regular|relation|predicate|numbers)$/;

function refuseBeforeCpp20(cx: Context, span: Span, name: string): void {
  if (cx.unit.build.standard < 20 && cx.unit.library.isFromCpp20(name))
    throw new Rejection(errorAt(cx, span, parserMessages.message("needsCpp20", { text: name }), []));
}

/** Says why an unqualified name was not found, and what may have been meant. */
export function failUndeclared(cx: Context, id: string, span: Span): never {
  if (span.first.file.library || cx.unit.diagnostics.length > MAX_EXPLAINED) fail(cx, span, "undeclared", { name: id });
  excuse(cx, id);
  const { library, global } = cx.unit;
  const [std] = global.own("std");
  const usesStd =
    std?.kind === "namespace" &&
    cx.scope.chain().some((scope) => scope.usings.some((using) => using.scope === std.scope));
  const mayBeStandard = usesStd && !USUAL_VARIABLES.test(id);
  if (mayBeStandard) refuseBeforeCpp20(cx, span, `std::${id}`);
  const header = library.headerDeclaring(id) ?? (mayBeStandard ? library.headerDeclaring(`std::${id}`) : undefined);
  if (header) failWithoutHeader(cx, span, id, header);
  const lacked = library.lackedName(id) ?? (mayBeStandard ? library.lackedName(`std::${id}`) : undefined);
  if (lacked) lack(cx, span, `${lacked} (\`${id}\`)`);
  const ended = cx.body?.ended.get(id);
  if (ended) fail(cx, span, "outOfScope", { name: id }, [note(ended, "declaredHere", { name: id })]);
  if (std?.kind === "namespace" && id.length > 2 && lookupIn(std.scope, id).length > 0)
    failMisspelt(cx, span, "undeclaredMeant", { name: id, suggestion: `std::${id}` });
  const stream = /^(cout|cerr|cin|endl|vector|string)$/.test(id) ? library.headerDeclaring(`std::${id}`) : undefined;
  if (stream) failWithoutHeader(cx, span, `std::${id}`, stream);
  const later = cx.unit.laterDeclarations.get(id);
  if (later && later.line > span.first.line)
    fail(cx, span, "declaredLater", { name: id }, [note(later, "declaredHere", { name: id })]);
  const suggestion = nearest(id, [...cx.scope.chain().flatMap(namesIn), ...KEYWORDS]);
  if (suggestion) failMisspelt(cx, span, "undeclaredMeant", { name: id, suggestion });
  return fail(cx, span, "undeclared", { name: id });
}

/** The same for a member of a class or namespace. */
export function failNoMember(cx: Context, scope: Scope, id: string, span: Span): never {
  const owner = scope.class;
  const where = owner ? spellClass(owner) : scope.name || "::";
  if (span.first.file.library || cx.unit.diagnostics.length > MAX_EXPLAINED)
    fail(cx, span, "noMember", { name: id, owner: where });
  excuse(cx, id);
  const libraryClasses = owner ? withBases(owner).filter(inLibrary) : [];
  const qualified = owner
    ? libraryClasses.map((symbol) => `${spellScope(symbol.home)}${symbol.name}::${id}`)
    : [spellScope(scope) + id];
  for (const name of qualified) {
    refuseBeforeCpp20(cx, span, name);
    const header = owner ? undefined : cx.unit.library.headerDeclaring(name);
    if (header) failWithoutHeader(cx, span, name, header);
    const lacked = cx.unit.library.lackedName(name);
    if (lacked) lack(cx, span, `${lacked} (\`${name}\`)`);
  }
  const partial = owner && partialLibrary(owner.at);
  if (partial) lack(cx, span, `this part of ${partial} (\`${id}\`)`);
  const suggestion = nearest(id, namesIn(scope));
  if (suggestion) failMisspelt(cx, span, "noMemberMeant", { name: id, owner: where, suggestion });
  const fields = owner?.fields.filter((field) => field.member.visibility === "public" && !isInvented(field.name)) ?? [];
  if (fields.length === 0 || fields.length > 8) fail(cx, span, "noMember", { name: id, owner: where });
  return fail(cx, span, "noMemberAmong", {
    name: id,
    owner: where,
    fields: fields.map((field) => `\`${field.name}\``).join(", "),
  });
}
