import {
  type AliasSyntax,
  type ConceptSyntax,
  CONSTRUCTOR,
  type DeclarationOf,
  type DeclarationSyntax,
  type FunctionSyntax,
  isQualified,
  lastPart,
  type Name,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { requireConstant } from "../constants/evaluate.ts";
import { type Context, fail, isCheckedOnDemand, lack, recovering } from "../context.ts";
import { toBool } from "../conversions/implicit.ts";
import type { Scope } from "../model/scope.ts";
import { sourceText } from "../model/spelling.ts";
import type { ClassSymbol, Membership } from "../model/symbols.ts";
import { lookup } from "../names/lookup.ts";
import { expansions } from "../names/packs.ts";
import { resolveName } from "../names/resolve.ts";
import { resolveType } from "../names/written-types.ts";
import { declareClass } from "./classes.ts";
import { declareEnum } from "./enums.ts";
import { declareFriend, declareFunction, isDefined } from "./functions.ts";
import { instantiateExplicitly } from "./instantiations.ts";
import { declareUsing, declareUsingEnum, inheritsConstructors, namedNamespace, openNamespace } from "./namespaces.ts";
import { fileOutOfLine } from "./out-of-line.ts";
import { declareGlobal } from "./statics.ts";
import { enter } from "./variables.ts";

function declareAlias(cx: Context, syntax: AliasSyntax, member: Membership | undefined): void {
  const { id: name, token: at } = lastPart(syntax.name);
  const common = { name, at, member, notice: syntax.specifiers.notice };
  const head = syntax.heads.at(-1);
  if (head)
    return enter(
      cx,
      cx.scope.home,
      { kind: "aliasTemplate", id: cx.unit.nextId++, ...common, head, scope: cx.scope, syntax },
      syntax.name,
    );
  const type = resolveType(cx, syntax.type);
  if (!cx.scope.home.own(name).some((other) => other.kind === "type" && other.type.key === type.key))
    enter(cx, cx.scope.home, { kind: "type", ...common, type }, syntax.name);
}

function declareConcept(cx: Context, syntax: ConceptSyntax): void {
  const { id: name, token: at } = lastPart(syntax.name);
  const [head] = syntax.heads;
  const { scope, unit } = cx;
  enter(
    cx,
    scope.home,
    { kind: "concept", id: unit.nextId++, name, at, head, scope, syntax, verdicts: new Map() },
    syntax,
  );
}

function declareVariable(cx: Context, syntax: VariableSyntax, member: Membership | undefined): void {
  const { id: name, token: at, args } = lastPart(syntax.name);
  const head = syntax.heads.at(-1);
  if (!head) return declareGlobal(cx, syntax, member);
  if (!args)
    return cx.scope.home.add(name, {
      kind: "variableTemplate",
      id: cx.unit.nextId++,
      name,
      at,
      member,
      head,
      scope: cx.scope,
      syntax,
      specializations: [],
      instances: new Map(),
    });
  const [template] = resolveName(cx, syntax.name);
  if (template.kind !== "variableTemplate") fail(cx, syntax.name, "notATemplate", { name });
  template.specializations.push({ syntax, scope: cx.scope });
}

/** A member's body waits for its class, and for the classes around that. */
function defineMembers(cx: Context, symbol: ClassSymbol): void {
  if (symbol.home.class?.state === "completing") return;
  for (const waiting of cx.unit.waitingBodies.splice(0)) cx.unit.check.define(cx.unit, waiting);
}

function functionDeclaration(cx: Context, syntax: FunctionSyntax, member: Membership | undefined): void {
  const isLocal = cx.scope.kind === "block";
  const isFriend = member && syntax.specifiers.words.has("friend");
  const symbol = isFriend
    ? declareFriend(cx, syntax, member)
    : declareFunction(cx, syntax, member, isLocal ? cx.scope.namespace : undefined);
  if (isLocal && symbol) cx.scope.add(symbol.name, symbol);
  if (symbol?.kind !== "function" || isCheckedOnDemand(cx.scope, syntax.first)) return;
  if (isDefined(syntax)) cx.unit.definitions.push(symbol);
  if (!syntax.body) return;
  if (symbol.space === "kernel" && cx.unit.language !== "cuda")
    fail(cx, syntax.name, "kernelOutsideCuda", { file: cx.unit.path });
  if (member) cx.unit.waitingBodies.push(symbol);
  else cx.unit.check.define(cx.unit, symbol);
}

function staticAssert(outer: Context, syntax: DeclarationOf<"staticAssert">): void {
  const cx = { ...outer, constant: true };
  const holds = requireConstant(cx, toBool(cx, cx.unit.check.value(cx, syntax.condition)));
  if (holds.kind !== "constant" || holds.value) return;
  const lacked = syntax.first.file.library ? /^unsupported: (.+)/.exec(syntax.text ?? "") : null;
  if (lacked) lack(cx, syntax, lacked[1]);
  fail(cx, syntax, "staticAssert", { text: syntax.text ?? sourceText(syntax.condition) });
}

/** A friend may be named by an alias, or by a template's parameter. */
function friendName(cx: Context, name: Name): string {
  const { id } = lastPart(name);
  const [entity] = name.first.file.library || isQualified(name) ? [] : lookup(cx.scope, id);
  return entity?.kind === "type" && entity.type.kind === "class" ? entity.type.symbol.name : id;
}

function declareNow(cx: Context, syntax: DeclarationSyntax, member: Membership | undefined): void {
  if (syntax.kind === "function" || syntax.kind === "variable") {
    const waits = !member && isQualified(syntax.name) && (syntax.heads.length > 0 || syntax.first.file.library);
    if (waits && fileOutOfLine(cx, syntax)) return;
  }
  switch (syntax.kind) {
    case "variable":
      return declareVariable(cx, syntax, member);
    case "function":
      return functionDeclaration(cx, syntax, member);
    case "class": {
      const symbol = declareClass(cx, syntax, member);
      return symbol && defineMembers(cx, symbol);
    }
    case "enum":
      return declareEnum(cx, syntax, member);
    case "alias":
      return declareAlias(cx, syntax, member);
    case "concept":
      return declareConcept(cx, syntax);
    case "usingEnum":
      return declareUsingEnum(cx, syntax.target);
    case "namespace": {
      const inner = { ...cx, scope: openNamespace(cx, syntax) };
      for (const each of syntax.members) checkDeclaration(inner, each);
      return;
    }
    case "namespaceAlias":
      return cx.scope.add(syntax.id, {
        kind: "namespace",
        name: syntax.id,
        at: syntax.first,
        scope: namedNamespace(cx, syntax.target),
      });
    case "usingNamespace":
      cx.scope.usings.push({ scope: namedNamespace(cx, syntax.target), library: syntax.first.file.library });
      return;
    case "using":
      return expansions(cx, syntax.packs, syntax).forEach((each) => declareUsing(each, syntax.target, member));
    case "friendClass":
      member?.owner.friendNames.add(friendName(cx, syntax.target));
      return;
    case "staticAssert":
      return staticAssert(cx, syntax);
    case "deductionGuide": {
      const [template] = resolveName(cx, syntax.guide.name);
      if (template.kind === "classTemplate") template.guides.push({ syntax: syntax.guide, scope: cx.scope });
      return;
    }
    case "instantiation":
      return instantiateExplicitly(cx, syntax);
    case "visibility":
      return;
  }
}

/** The name whose lookup needs this declaration. */
function wakingName(syntax: DeclarationSyntax, member: Membership | undefined): string | undefined {
  if (syntax.kind === "deductionGuide") return lastPart(syntax.guide.name).id;
  if (syntax.kind === "using")
    return inheritsConstructors(syntax.target, member) ? CONSTRUCTOR : lastPart(syntax.target).id;
  if (!("name" in syntax) || syntax.specifiers.words.has("friend") || syntax.specifiers.words.has("anonymous"))
    return undefined;
  return syntax.name.parts[0].id;
}

/** Uses of a name whose declaration failed report nothing more. */
export function poison(scope: Scope, names: readonly Token[]): void {
  for (const at of names)
    if (scope.declared(at.text).length === 0) scope.add(at.text, { kind: "poisoned", name: at.text, at });
}

function declareOrPoison(cx: Context, syntax: DeclarationSyntax, member: Membership | undefined): void {
  const done = recovering(cx.unit, () => {
    declareNow(cx, syntax, member);
    return true;
  });
  if (!done && "name" in syntax && !isQualified(syntax.name)) poison(cx.scope.home, [lastPart(syntax.name).token]);
}

function postponeSkimmed(
  cx: Context,
  { names, parse }: DeclarationOf<"skimmed">,
  member: Membership | undefined,
): void {
  const declare = (name: string): void => {
    for (const syntax of parse(name)) {
      if (wakingName(syntax, member) === name) declareOrPoison(cx, syntax, member);
      else if (syntax.kind === "enum") cx.scope.own(lastPart(syntax.name).id);
    }
  };
  cx.scope.postponeAll(names, declare);
}

/** Any declaration but that of a local variable or a field. */
export function checkDeclaration(cx: Context, syntax: DeclarationSyntax, member?: Membership): void {
  if (syntax.kind === "skimmed") return postponeSkimmed(cx, syntax, member);
  const declare = (): void => declareOrPoison(cx, syntax, member);
  const name =
    cx.scope.kind !== "block" && isCheckedOnDemand(cx.scope, syntax.first) ? wakingName(syntax, member) : undefined;
  if (name === undefined) return declare();
  const { scope } = cx;
  const isElsewhere = "name" in syntax && scope.declared(name)[0]?.kind === "namespace";
  if (isElsewhere) return declare();
  scope.postpone(name, declare);
  if (syntax.kind === "enum" && !syntax.scoped)
    for (const { name: enumerator } of syntax.enumerators ?? []) scope.postpone(enumerator.text, () => scope.own(name));
}
