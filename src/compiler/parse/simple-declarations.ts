import { Rejection } from "../rejection.ts";
import type { Token } from "../token.ts";
import { asmLabel, attributes } from "./attributes.ts";
import { type Declarator, declarator } from "./declarators.ts";
import { functionBody, specialDefinition, startsBody } from "./functions.ts";
import { initializer } from "./lists.ts";
import { type NameEntry, type NameScope, PLAIN_ENTRIES } from "./names.ts";
import type { Parser, Place } from "./parser.ts";
import { startsName } from "./qualified-names.ts";
import { specifierSequence } from "./specifiers.ts";
import {
  C_LINKAGE,
  CONSTRUCTOR,
  CONVERSION,
  DESTRUCTOR,
  isInvented,
  isQualified,
  lastPart,
  simpleName,
} from "./syntax.ts";
import type {
  DeclarationSyntax,
  FunctionSyntax,
  FunctionTypeSyntax,
  Name,
  Specifiers,
  TemplateHead,
  TypeSyntax,
  VariableSyntax,
} from "./syntax.ts";
import { withInventedParameters } from "./templates.ts";
import { bindings, startsBindings } from "./variables.ts";

interface Common {
  readonly first: Token;
  readonly name: Name;
  readonly specifiers: Specifiers;
  readonly heads: readonly TemplateHead[];
}

// simple-declaration = specifiers (init-declarator,* ";" | declarator function-body)
export function simpleDeclaration(p: Parser, place: Place, heads: readonly TemplateHead[]): DeclarationSyntax[] {
  const first = p.token;
  const declared: DeclarationSyntax[] = [];
  const dependentBefore = p.dependentUses;
  const { specifiers: shared, type: base } = specifierSequence(p, { place, heads, into: declared });
  const dependent = p.dependentUses > dependentBefore && declared.length === 0;
  if (p.hasCLinkage && !first.file.library) shared.words.add(C_LINKAGE);
  if (!base && !startsName(p) && !p.at("~")) p.fail("expectedDeclaration", { found: p.found });
  if (base && p.accept(";")) return [...declared, ...withoutDeclarator(p, base, shared, declared[0])];
  if (base && startsBindings(p)) {
    declared.push({ ...bindings(p, first, base, shared), initializer: initializer(p) });
    p.expectSemicolon();
    return declared;
  }
  do {
    const specifiers = { ...shared, words: new Set(shared.words) };
    const parsed = memberOrDeclarator(p, place, base, specifiers);
    asmLabel(p, specifiers);
    attributes(p, specifiers);
    const common = { first, name: parsed.known?.name ?? simpleName(first, p.inventName(first)), specifiers, heads };
    if (specifiers.words.has("typedef")) declared.push(typedef(p, common, parsed.type, declared[0], dependent));
    else if (parsed.type.kind === "function") {
      const syntax = functionDeclaration(
        p,
        place,
        common,
        parsed.type,
        parsed.bodyNames ?? p.names,
        base !== undefined,
      );
      const isGuide =
        !base && parsed.known?.entry?.kind === "typeTemplate" && place === "namespace" && !isQualified(common.name);
      declared.push(isGuide ? { kind: "deductionGuide", first, last: syntax.last, guide: syntax } : syntax);
      if (syntax.body) return declared;
    } else if (base) declared.push(variable(p, place, common, parsed.type, dependent));
    else p.fail("expectedDeclaration", { found: p.found }, first);
  } while (p.accept(","));
  p.expectSemicolon();
  return declared;
}

function memberOrDeclarator(p: Parser, place: Place, base: TypeSyntax | undefined, specifiers: Specifiers): Declarator {
  if (base && place === "class" && p.at(":")) return { type: base, pack: false };
  const isFunction =
    place === "class" ||
    !base ||
    ["typedef", "__global__"].some((word) => specifiers.words.has(word)) ||
    (base.kind === "builtin" && base.name === "void" && p.atIdentifier());
  const result = base ?? { kind: "builtin", first: p.token, last: p.token, name: "void" };
  return declarator(p, result, isFunction || definitionAhead(p, place) ? "function" : "variable", specifiers);
}

/** Whether `name(...) {` follows: its parentheses then hold parameters, whatever is wrong with them. */
function definitionAhead(p: Parser, place: Place): boolean {
  if (place !== "namespace" || p.peek().text !== "(") return false;
  const mark = p.mark();
  p.next();
  p.skipBrackets();
  const opensBody = p.at("{");
  p.reset(mark);
  return opensBody;
}

/** `friend class X;`, or an anonymous union or struct, which declares one unnamed object. */
function withoutDeclarator(
  p: Parser,
  type: TypeSyntax,
  specifiers: Specifiers,
  defined: DeclarationSyntax | undefined,
): DeclarationSyntax[] {
  const { first, last } = type;
  if (specifiers.words.has("friend") && type.kind === "named")
    return [{ kind: "friendClass", first, last, target: type.name }];
  if (defined?.kind !== "class" || !isInvented(lastPart(defined.name).id)) return [];
  specifiers.words.add("anonymous");
  return [{ kind: "variable", first, last, name: simpleName(first, p.inventName(first)), specifiers, heads: [], type }];
}

function typedef(
  p: Parser,
  common: Common,
  type: TypeSyntax,
  defined: DeclarationSyntax | undefined,
  dependent: boolean,
): DeclarationSyntax {
  const { id } = lastPart(common.name);
  if (
    type.kind === "named" &&
    (defined?.kind === "class" || defined?.kind === "enum") &&
    isInvented(lastPart(defined.name).id)
  ) {
    defined.alias ??= id;
  }
  p.names.home.declare(id, { kind: "type", members: membersOf(p, type), dependent });
  return { kind: "alias", ...common, last: p.previous, type };
}

export function membersOf(p: Parser, type: TypeSyntax): NameScope | undefined {
  if (type.kind !== "named") return undefined;
  const [outermost, ...rest] = type.name.parts;
  return rest.reduce<NameEntry | undefined>(
    (entry, part) => entry?.members?.member(part.id),
    p.names.find(outermost.id),
  )?.members;
}

function declareValue(p: Parser, { name, heads }: Common, place: Place, kind: "value" | "function"): void {
  if (isQualified(name)) return;
  const { id } = lastPart(name);
  p.names.home.declare(id, PLAIN_ENTRIES[heads.length > 0 ? "valueTemplate" : kind]);
  if (heads.length > 0 && place === "class") p.memberTemplates.add(id);
}

function variable(p: Parser, place: Place, common: Common, type: TypeSyntax, dependent: boolean): VariableSyntax {
  if (dependent && place === "block") p.names.declare(lastPart(common.name).id, { kind: "value", dependent });
  else declareValue(p, common, place, "value");
  const bitWidth = place === "class" && p.accept(":") ? p.grammar.conditional(p) : undefined;
  return { kind: "variable", ...common, type, bitWidth, initializer: initializer(p), last: p.previous };
}

/** Adds to a function's own template head. A head that belongs to its class stays as it is. */
function withParameters(p: Parser, common: Common, invented: TemplateHead): Common {
  if (invented.length === 0) return common;
  const { name, heads } = common;
  p.needsCpp20(`${lastPart(name).id}(auto)`, name.last, "warning");
  const ofClasses = name.parts.slice(0, -1).filter(({ args }) => args).length;
  return { ...common, heads: [...heads.slice(0, ofClasses), [...(heads.at(ofClasses) ?? []), ...invented]] };
}

function functionDeclaration(
  p: Parser,
  place: Place,
  written: Common,
  writtenType: FunctionTypeSyntax,
  names: NameScope,
  hasResult: boolean,
): FunctionSyntax {
  const abbreviated = withInventedParameters(p, writtenType);
  let { type } = abbreviated;
  let common = withParameters(p, written, abbreviated.invented);
  const part = lastPart(common.name);
  const className = common.name.parts.at(-2)?.id ?? p.className;
  if (hasResult) declareValue(p, common, place, "function");
  else if (part.id === CONVERSION && part.type) type = { ...type, inner: part.type };
  else if (part.id === className) {
    const parts = [...common.name.parts.slice(0, -1), { id: CONSTRUCTOR, token: part.token }];
    common = { ...common, name: { ...common.name, parts } };
  } else if (part.id !== DESTRUCTOR && p.names.find(part.id)?.kind !== "typeTemplate") {
    // nvcc lets C's `main() { ... }` pass.
    if (part.id !== "main")
      p.fail(
        startsBody(p) ? "missingType" : "expectedDeclaration",
        { name: part.id, found: `\`${part.id}\`` },
        part.token,
      );
    type = { ...type, inner: { kind: "builtin", first: part.token, last: part.token, name: "int" } };
  }
  const definition = specialDefinition(p);
  if (place === "block" && p.at("{")) {
    p.diagnostics.push(p.error("functionInFunction", { name: part.id }, part.token));
    p.skipBrackets();
    throw new Rejection();
  }
  const body = !definition && startsBody(p) ? functionBody(p, names) : undefined;
  return { kind: "function", ...common, last: p.previous, type, definition, body };
}
