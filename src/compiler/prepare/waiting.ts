import type { NameScope } from "../parse/names.ts";
import type { Place } from "../parse/parser.ts";
import { CONSTRUCTOR, type DeclarationSyntax, DESTRUCTOR, isInvented, isQualified, lastPart } from "../parse/syntax.ts";
import type { DeclaredName } from "../preprocess/postponed.ts";
import type { PostponedKind } from "../token.ts";

const SPECIAL_MEMBERS = new Set([CONSTRUCTOR, DESTRUCTOR, "operator="]);
const NEVER_WAITS = ["friend", "anonymous", "virtual", "override"];

/** A class is laid out from the syntax of its fields, its virtual functions and its special members. */
function namesOf(syntax: DeclarationSyntax, place: Place, scope: NameScope): string[] | undefined {
  if (syntax.kind === "deductionGuide") return [lastPart(syntax.guide.name).id];
  if (syntax.kind === "using") return place === "class" ? undefined : [lastPart(syntax.target).id];
  if (!("name" in syntax)) return undefined;
  const { words } = syntax.specifiers;
  const { id } = syntax.name.parts[0];
  if (NEVER_WAITS.some((word) => words.has(word)) || SPECIAL_MEMBERS.has(id) || isInvented(id)) return undefined;
  if (place === "class" && syntax.kind === "variable" && !words.has("static")) return undefined;
  if (isQualified(syntax.name) && (!scope.own(id) || scope.own(id)?.kind === "namespace")) return undefined;
  const enumerators = syntax.kind === "enum" && !syntax.scoped ? (syntax.enumerators ?? []) : [];
  return [id, ...enumerators.map(({ name }) => name.text)];
}

/** The names whose lookup needs what one declaration declares. None if it is needed in any case. */
export function namesToWaitFor(syntax: readonly DeclarationSyntax[], place: Place, scope: NameScope): DeclaredName[] {
  const names = syntax.map((each) => namesOf(each, place, scope));
  if (names.includes(undefined)) return [];
  // The parser keeps no entry for a conversion function.
  return [...new Set(names.flatMap((each) => each ?? []))].map((id) => ({
    id,
    kind: (scope.own(id)?.kind ?? "function") as PostponedKind,
  }));
}
