// What can go wrong when units are joined, and the likely cause of each.
import type { Diagnostic, Message, MessageName, Note } from "../../ir/message.ts";
import type { Side } from "../../ir/program.ts";
import { errorAt, spanOf } from "../check/context.ts";
import { spellFunctionName, spellScope, spellSignature, spellType } from "../check/model/spelling.ts";
import { type FunctionSymbol, inLibrary, type Trail, type Variable } from "../check/model/symbols.ts";
import { isCompound, sizeOf, type Type } from "../check/model/types.ts";
import { lastPart, type Span } from "../parse/syntax.ts";
import { rangeOfTokens, type Token } from "../token.ts";
import { linkerMessages } from "./messages.ts";
import { hasCLinkage, isStaticFunction } from "./names.ts";
import type { Linkable, SymbolTable } from "./symbol-table.ts";

type Key = MessageName<typeof linkerMessages.english>;

/** Where something is used. */
export interface Use {
  readonly span: Span;
  readonly trail?: Trail;
}

export const qualifiedName = (variable: Variable): string =>
  (variable.owner ? "" : spellScope(variable.scope)) + variable.name;

const spell = (entity: Linkable): string =>
  entity.kind === "function" ? spellSignature(entity) : qualifiedName(entity);
const bareName = (entity: Linkable): string =>
  entity.kind === "function" ? spellFunctionName(entity) : qualifiedName(entity);

function noteAt(at: Token, key: Key, args?: Message["args"]): Note {
  return { message: linkerMessages.message(key, args), range: at.file.library ? undefined : rangeOfTokens(at) };
}

function definedAt(entity: Linkable): Token {
  if (entity.kind === "variable") return entity.definedAt ?? entity.at;
  return entity.syntax ? lastPart(entity.syntax.name).token : entity.at;
}

function isPrivate(entity: Linkable): boolean {
  const isUnnamed = entity.scope.chain().some(({ kind, name, parent }) => kind === "namespace" && parent && !name);
  return isUnnamed || (entity.kind === "function" ? isStaticFunction(entity) : entity.linkage === "internal");
}

/** Why `missing` does not find a definition that has its name. */
function obstacle(missing: Linkable, near: Linkable): Key {
  if (isPrivate(near)) return near.kind === "variable" && near.type.const ? "privateConstant" : "privateDefinition";
  if (missing.kind === "function" && near.kind === "function") {
    if (hasCLinkage(missing) !== hasCLinkage(near)) return "otherLanguage";
    const isConst = (symbol: FunctionSymbol): boolean | undefined => symbol.object?.type.const;
    if (spell(missing) !== spell(near) || isConst(missing) !== isConst(near)) return "otherSignature";
  }
  return near.space === missing.space ? "needsRelocatable" : "otherSide";
}

export function undefinedReference(table: SymbolTable, missing: Linkable, side: Side, use: Use): Diagnostic {
  const name = spell(missing);
  const from = table.unitOf(missing);
  const near = [...table.definitionsOn(side).values()]
    .flat()
    .filter((each) => each.kind === missing.kind && !inLibrary(each) && bareName(each) === bareName(missing))
    .filter((each) => (each.kind === "function" ? each.syntax?.body : each.defined));
  const causes = near
    .slice(0, 3)
    .map((each) => noteAt(definedAt(each), obstacle(missing, each), { name: spell(each) }));
  const isTemplate = missing.member?.owner.instanceOf ?? (missing.kind === "function" && missing.instanceOf);
  if (near.length === 0 && isTemplate && table.units.length > 1)
    causes.push({ message: linkerMessages.message("notInstantiated") });
  const isElsewhere = near.some((each) => table.unitOf(each).index !== from.index);
  const message = linkerMessages.message(isElsewhere ? "notLinked" : "undefinedReference", { name, file: from.path });
  return errorAt(use, use.span, message, [noteAt(missing.at, "declaredHere", { name }), ...causes]);
}

/** Inline functions, templates and the like may be defined in many units, of which one is kept. */
export function mustBeUnique(table: SymbolTable, entity: Linkable): boolean {
  if (inLibrary(entity) || entity.member?.owner.instanceOf) return false;
  if (entity.kind === "variable")
    return entity.linkage === "external" && (entity.space === "host" || table.unitOf(entity).build.relocatable);
  const { syntax, instanceOf, member } = entity;
  if (!syntax?.body || (instanceOf && syntax.heads.at(-1)?.length !== 0)) return false;
  const isInClass = member !== undefined && syntax.name.parts.length === 1;
  return !isInClass && !INLINE_WORDS.some((word) => syntax.specifiers.words.has(word));
}

const INLINE_WORDS = ["inline", "__inline__", "__inline", "__forceinline__", "constexpr", "friend"];

export function multipleDefinitions(table: SymbolTable): Diagnostic[] {
  if (table.units.length === 1) return [];
  return [...table.definitionsOn("host").values()].flatMap((all) => {
    const [one, ...others] = all.filter((each) => mustBeUnique(table, each));
    const other = others.find((each) => table.unitOf(each) !== table.unitOf(one));
    if (!other) return [];
    const [first, second] = [one, other].map((each) => table.unitOf(each).path);
    const [earlier, later] = [definedAt(one), definedAt(other)];
    const file = later.file.name;
    const note =
      earlier.file.name !== file
        ? noteAt(earlier, "firstDefinition")
        : {
            message: linkerMessages.message([first, second].includes(file) ? "includedUnit" : "definedInHeader", {
              file,
            }),
          };
    const message = linkerMessages.message("multipleDefinition", { name: spell(one), first, second });
    return [errorAt({}, spanOf(later), message, [note])];
  });
}

/** How a value is passed. Types that agree in this can stand for each other in a call. */
function passing(type: Type): string {
  if (type.kind === "void" || type.kind === "float") return type.bareKey;
  return isCompound(type) ? `object ${sizeOf(type)}` : `integer ${Math.max(sizeOf(type), 4)}`;
}

/** A link name holds neither a function's result nor, with C linkage, its parameters. */
export function mismatchedDefinition(
  declared: FunctionSymbol,
  defined: FunctionSymbol,
  use: Use,
): Diagnostic | undefined {
  const [mine, theirs] = [declared.type, defined.type];
  const parametersOf = ({ parameters, variadic }: typeof mine): string => `${parameters.map(passing)} ${variadic}`;
  const ignoresResult = mine.result.kind === "void" && !isCompound(theirs.result);
  const sameResult = ignoresResult || mine.result.kind === "auto" || passing(mine.result) === passing(theirs.result);
  // A class that a unit only declares has no size there.
  const isSized = [mine.result, ...mine.parameters].every((type) => sizeOf(type) > 0);
  if (inLibrary(declared) || !isSized || (sameResult && parametersOf(mine) === parametersOf(theirs))) return undefined;
  const name = spellFunctionName(declared);
  const args = { name, declared: spellType(mine, name), defined: spellType(theirs, name) };
  const notes = [noteAt(declared.at, "declaredHere", { name }), noteAt(definedAt(defined), "definedHere", { name })];
  return { ...errorAt(use, use.span, linkerMessages.message("mismatch", args), notes), cause: "unsupported" };
}

export function externTakenForDefinition(variable: Variable): Diagnostic {
  const message = linkerMessages.message("externIsStatic", { name: qualifiedName(variable) });
  return { severity: "warning", message, range: rangeOfTokens(variable.at), notes: [] };
}
