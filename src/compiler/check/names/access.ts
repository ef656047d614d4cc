import { CONSTRUCTOR, type Span } from "../../parse/syntax.ts";
import { type Context, fail, lack, note, warn } from "../context.ts";
import { pathToBase, withBases } from "../model/classes.ts";
import { spellClass, spellFunctionName, spellType } from "../model/spelling.ts";
import { type ClassSymbol, type Entity, isCallable } from "../model/symbols.ts";
import { bare, type Type } from "../model/types.ts";

function isInsideOrFriend(cx: Context, owner: ClassSymbol, orDerived: boolean): boolean {
  return cx.scope.chain().some((scope) => {
    const symbol = scope.class;
    if (symbol && (symbol === owner || (orDerived && pathToBase(symbol, owner)))) return true;
    const name = symbol?.name ?? scope.function?.name;
    return name !== undefined && owner.friendNames.has(name);
  });
}

/** Enforces `private` and `protected`. `through` is the class of the object that the member is reached by. */
export function checkAccess(cx: Context, entity: Entity, span: Span, through?: ClassSymbol): void {
  const { member } = entity;
  if (
    !member ||
    (span.first.file.library && entity.at.file.library) ||
    (through && withBases(through).some(({ exposed }) => exposed.has(entity.name)))
  )
    return;
  const name = isCallable(entity) ? spellFunctionName(entity) : entity.name;
  const fromInside = (): boolean => through !== undefined && isInsideOrFriend(cx, through, true);
  if (member.visibility === "public") {
    if (!through || pathToBase(through, member.owner)?.isPublic !== false || fromInside()) return;
    fail(cx, span, "privateBase", { name, owner: spellClass(member.owner), derived: spellClass(through) });
  }
  const isProtected = member.visibility === "protected";
  if (isInsideOrFriend(cx, member.owner, isProtected) || (isProtected && fromInside())) return;
  fail(cx, span, "inaccessible", { name, visibility: member.visibility, owner: spellClass(member.owner) }, [
    note(entity.at, "declaredHere", { name }),
  ]);
}

export function refuseIfLacked(cx: Pick<Context, "trail">, { name, notice }: Entity, span: Span): void {
  if (notice?.kind === "unsupported")
    lack(cx, span, name === CONSTRUCTOR ? notice.text : `${notice.text} (\`${name}\`)`);
}

/** Answers the user's use of something that is deprecated, removed, or beyond us. */
export function heedNotice(cx: Context, entity: Entity, span: Span): void {
  const { name, notice } = entity;
  if (!notice || span.first.file.library) return;
  // A free function is refused only if `main` can reach a call of it, which lowering finds out.
  if (notice.kind === "unsupported" && entity.kind === "function" && !entity.member) return;
  refuseIfLacked(cx, entity, span);
  if (notice.kind === "removed") fail(cx, span, "removed", { name, text: notice.text });
  warn(cx, span, "deprecated", { name, text: notice.text });
}

/** For an implicit conversion to a base that is not public. */
export function checkBaseAccess(cx: Context, derived: Type, base: Type, span: Span): void {
  if (derived.kind !== "class" || span.first.file.library || cx.debugging) return;
  if (withBases(derived.symbol).some((each) => isInsideOrFriend(cx, each, true))) return;
  fail(cx, span, "privateConversion", { owner: spellType(bare(base)), derived: spellClass(derived.symbol) });
}
