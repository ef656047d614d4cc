import {
  type ClassSyntax,
  CONSTRUCTOR,
  type DeclarationSyntax,
  DESTRUCTOR,
  type FunctionSyntax,
  isField,
  isInvented,
  lastPart,
  type Span,
  type VariableSyntax,
  type Visibility,
} from "../../parse/syntax.ts";
import { integerConstant } from "../constants/evaluate.ts";
import { type Context, extendTrail, fail, isCheckedOnDemand, lack, recovering } from "../context.ts";
import { refuseAbstract } from "../conversions/construction.ts";
import { isEmpty } from "../model/classes.ts";
import { Scope } from "../model/scope.ts";
import { spellType } from "../model/spelling.ts";
import type { ClassSymbol, Field, Membership } from "../model/symbols.ts";
import { innermostElement, isIntegral, sizeOf } from "../model/types.ts";
import { requireComplete } from "../names/lookup.ts";
import { expansions } from "../names/packs.ts";
import { resolveType } from "../names/written-types.ts";
import { chooseDefinition } from "../templates/specializations.ts";
import { withImplicitEquality } from "./defaulted-comparisons.ts";
import { layOut } from "./layout.ts";
import { findOutOfLineClass } from "./out-of-line.ts";
import { declareSpecialMembers } from "./special-members.ts";
import { enter, exposeMembers, writtenAlignment } from "./variables.ts";
import { collectVirtuals } from "./virtuals.ts";

function addBases(cx: Context, symbol: ClassSymbol, syntax: ClassSyntax): void {
  for (const { type: written, visibility, dependent, packs } of syntax.bases) {
    for (const each of expansions(cx, packs, written)) {
      const type = resolveType(each, written);
      if (type.kind !== "class") fail(cx, written, "badBase", { type: spellType(type) });
      requireComplete(cx, type, written);
      if (type.symbol.definition?.syntax.specifiers.words.has("final"))
        fail(cx, written, "badBase", { type: spellType(type) });
      symbol.bases.push({ symbol: type.symbol, visibility, dependent, offset: 0 });
    }
  }
}

function declareField(cx: Context, syntax: VariableSyntax, member: Membership): Field {
  const { id: name, token: at } = lastPart(syntax.name);
  const { specifiers, initializer, bitWidth } = syntax;
  const type = resolveType(cx, syntax.type);
  if (type.kind !== "reference") requireComplete(cx, type.kind === "array" ? type.element : type, syntax.name);
  refuseAbstract(cx, type, syntax.name);
  const placeWord = ["__shared__", "__constant__", "__device__", "__managed__"].find((word) =>
    specifiers.words.has(word),
  );
  if (placeWord) fail(cx, syntax, "spaceOnMember", { name, word: placeWord });
  if (specifiers.words.has("no_unique_address") && type.kind === "class" && isEmpty(type.symbol))
    lack(cx, syntax, "`[[no_unique_address]]` on an empty member");
  const width = bitWidth && Number(integerConstant(cx, bitWidth));
  if (width !== undefined && (!(isIntegral(type) || type.kind === "enum") || width < 0 || width > sizeOf(type) * 8))
    fail(cx, syntax, "badBitField", { name });
  const anonymous = specifiers.words.has("anonymous");
  const bits = width === undefined ? undefined : { width, start: 0, unit: 0 };
  const field: Field = {
    kind: "field",
    name,
    at,
    member,
    notice: specifiers.notice,
    type,
    offset: 0,
    bits,
    align: writtenAlignment(cx, specifiers),
    mutable: specifiers.words.has("mutable"),
    anonymous,
    initializer,
  };
  if (anonymous) exposeMembers(cx, cx.scope, field, syntax);
  else enter(cx, cx.scope, field, syntax.name);
  if (!bits || !isInvented(name)) member.owner.fields.push(field);
  return field;
}

function isPlain(symbol: ClassSymbol, members: readonly DeclarationSyntax[]): boolean {
  const isSpecial = (member: DeclarationSyntax): boolean =>
    member.kind === "function" &&
    [CONSTRUCTOR, DESTRUCTOR, "operator="].includes(lastPart(member.name).id) &&
    !member.definition;
  const plainFields = symbol.fields.every(({ type, member, initializer }) => {
    const element = innermostElement(type);
    return member.visibility === "public" && !initializer && (element.kind !== "class" || element.symbol.plain);
  });
  return plainFields && symbol.bases.length === 0 && symbol.virtuals.length === 0 && !members.some(isSpecial);
}

/** Of several destructors, the class has the one whose requires-clause holds, or else the one without a clause. */
function withOneDestructor(cx: Context, members: readonly DeclarationSyntax[]): readonly DeclarationSyntax[] {
  const destructors = members.filter(
    (member): member is FunctionSyntax => member.kind === "function" && lastPart(member.name).id === DESTRUCTOR,
  );
  if (!destructors.some(({ specifiers }) => specifiers.constraint)) return members;
  const chosen =
    destructors.find(({ specifiers: { constraint } }) => constraint && !cx.unit.check.constraint(cx, constraint)) ??
    destructors.find(({ specifiers }) => !specifiers.constraint);
  return members.filter((member) => member === chosen || !destructors.some((other) => other === member));
}

function declareMembers(cx: Context, symbol: ClassSymbol, members: readonly DeclarationSyntax[]): Field[] {
  let visibility: Visibility = symbol.key === "class" ? "private" : "public";
  const fields: Field[] = [];
  for (const syntax of cx.unit.build.standard >= 20 ? withImplicitEquality(withOneDestructor(cx, members)) : members) {
    const member = { owner: symbol, visibility };
    if (syntax.kind === "visibility") ({ visibility } = syntax);
    else if (!isField(syntax)) cx.unit.check.declaration(cx, syntax, member);
    else if (!recovering(cx.unit, () => fields.push(declareField(cx, syntax, member)))) {
      const { id: name, token: at } = lastPart(syntax.name);
      cx.scope.add(name, { kind: "poisoned", name, at });
    }
  }
  return fields;
}

/** Checks the definition of a class, if it has one by now. */
export function completeClass(use: Context, symbol: ClassSymbol, span: Span): void {
  const { instanceOf } = symbol;
  const trail = instanceOf || isCheckedOnDemand(symbol.home, symbol.at) ? extendTrail(use, span, symbol) : use.trail;
  const definition = instanceOf
    ? chooseDefinition<ClassSyntax>({ ...use, trail }, instanceOf.template, instanceOf.args, span)
    : (findOutOfLineClass(use, symbol) ?? symbol.definition);
  const members = definition?.syntax.members;
  if (!definition || !members || symbol.state !== "declared") return;
  const { syntax } = definition;
  const scope = new Scope("class", definition.scope);
  Object.assign(symbol, { definition, scope, state: "completing" });
  const cx = { unit: use.unit, scope, trail };
  recovering(cx.unit, () => addBases({ ...cx, scope: definition.scope }, symbol, syntax));
  scope.class = symbol;
  scope.add(symbol.name, { kind: "type", name: symbol.name, at: symbol.at, type: symbol.type });
  const fields = declareMembers(cx, symbol, members);
  declareSpecialMembers(symbol);
  collectVirtuals(
    cx,
    symbol,
    members.filter((member) => member.kind === "function"),
  );
  symbol.plain = isPlain(symbol, members);
  layOut(symbol, fields, {
    packing: syntax.specifiers.packing,
    align: recovering(cx.unit, () => writtenAlignment(cx, syntax.specifiers)),
  });
  symbol.state = "complete";
}
