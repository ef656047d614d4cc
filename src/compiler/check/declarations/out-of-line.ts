import {
  type ClassSyntax,
  type FunctionSyntax,
  lastPart,
  type NamePart,
  type TemplateHead,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { type Context, inScope, lack, recovering, trial, type Unit } from "../context.ts";
import type { Scope } from "../model/scope.ts";
import { sourceText } from "../model/spelling.ts";
import type { ClassSymbol, Deferred, FunctionSymbol, Variable } from "../model/symbols.ts";
import { lookup, lookupIn } from "../names/lookup.ts";
import { templateArguments } from "../names/resolve.ts";
import { declareParameters, resolveSignature } from "../names/written-types.ts";
import { argumentsKey, bindArguments, flattened } from "../templates/arguments.ts";
import { matchPattern } from "../templates/specializations.ts";
import { constraintKey, functionConstraints } from "../templates/subsumption.ts";
import { attachDefinition, sameSignature } from "./functions.ts";
import { defineDeclared } from "./statics.ts";

/** Members of templates and of library classes that are defined after their class. They wait until one is needed. */
type MemberSyntax = FunctionSyntax | VariableSyntax | ClassSyntax;

/** Files the definition with the outermost class that its name mentions. False where that names no class. */
export function fileOutOfLine(cx: Context, syntax: MemberSyntax): boolean {
  let within = syntax.name.global ? cx.unit.global : undefined;
  for (const { id, token } of syntax.name.parts.slice(0, -1)) {
    const how = { typesOnly: true, fromLibrary: token.file.library };
    const [entity] = within ? lookupIn(within, id, how) : lookup(cx.scope, id, how);
    if (entity?.kind === "namespace") {
      within = entity.scope;
      continue;
    }
    const named = entity?.kind === "type" && entity.type.kind === "class" ? entity.type.symbol : undefined;
    if (named?.instanceOf) lack(cx, syntax.name, "defining a template's member through an alias");
    const holder = entity?.kind === "classTemplate" ? entity : named;
    holder?.outOfLine.push({ syntax, scope: cx.scope });
    return holder !== undefined;
  }
  return false;
}

function nesting(symbol: ClassSymbol): ClassSymbol[] {
  return symbol.home.class ? [...nesting(symbol.home.class), symbol] : [symbol];
}

/** Whether the part repeats what the definition of this instance was chosen by: `Box<T>` or `Box<T *>`. */
function namesSameDefinition(symbol: ClassSymbol, part: NamePart, head: TemplateHead): boolean {
  const written = part.args?.map((argument) => sourceText(argument.kind === "type" ? argument.type : argument.value));
  const isPrimary = written?.length === head.length && head.every(({ name }, index) => written[index] === name);
  return (
    head.length === 0 ||
    isPrimary === (symbol.definition !== undefined && !lastPart(symbol.definition.syntax.name).args)
  );
}

/** The scope in which the definition's class parameters stand for the owner's arguments, and the head that is left. */
function bindOwner(
  cx: Context,
  owner: ClassSymbol,
  { syntax, scope: written }: Deferred<MemberSyntax>,
): { scope: Scope; rest?: TemplateHead } | undefined {
  const classes = nesting(owner);
  const parts = syntax.name.parts.slice(-classes.length - 1, -1);
  const heads = [...syntax.heads];
  let scope = owner.scope;
  if (parts.length < classes.length) return undefined;
  for (const [index, symbol] of classes.entries()) {
    const part = parts[index];
    if (part.id !== symbol.name) return undefined;
    if (!symbol.instanceOf) continue;
    const head = heads.shift() ?? [];
    const args =
      namesSameDefinition(symbol, part, head) &&
      matchPattern(
        cx,
        symbol.instanceOf.template,
        { head, args: part.args ?? [], scope: written },
        symbol.instanceOf.args,
        syntax.name,
      );
    if (!args) return undefined;
    scope = bindArguments(scope, head, args, part.token);
  }
  return { scope, rest: heads.at(0) };
}

/** Explicit specialisations come first. */
function definitionsOf(owner: ClassSymbol, name: string): Deferred<MemberSyntax>[] {
  const [outermost] = nesting(owner);
  const parameters = ({ syntax }: Deferred<MemberSyntax>): number => syntax.heads.flat().length;
  return (outermost.instanceOf?.template ?? outermost).outOfLine
    .filter(({ syntax }) => lastPart(syntax.name).id === name)
    .toSorted((a, b) => parameters(a) - parameters(b));
}

/** Members that differ only in their constraints each have a definition. */
function meetsConstraints(cx: Context, syntax: FunctionSyntax, head: TemplateHead | undefined): boolean {
  const constraints = functionConstraints(syntax, head);
  if (constraints.length === 0) return true;
  const inner = inScope(cx, "function");
  const declared = trial(() => declareParameters(inner, syntax.type.parameters));
  return declared !== undefined && !constraints.some((constraint) => cx.unit.check.constraint(inner, constraint));
}

export function findOutOfLineBody(cx: Context, symbol: FunctionSymbol): void {
  if (!symbol.member) return;
  const args = symbol.instanceOf?.args;
  for (const definition of definitionsOf(symbol.member.owner, symbol.name)) {
    const { syntax } = definition;
    const bound =
      syntax.kind === "function" && (syntax.body || syntax.definition)
        ? bindOwner(cx, symbol.member.owner, definition)
        : undefined;
    if (!bound || syntax.kind !== "function" || Boolean(bound.rest) !== Boolean(args)) continue;
    const isGeneral = args && bound.rest && bound.rest.length > 0;
    if (isGeneral && bound.rest?.length !== args.length) continue;
    const scope = isGeneral ? bindArguments(bound.scope, bound.rest ?? [], args, symbol.at) : bound.scope;
    if (Boolean(constraintKey(syntax)) !== Boolean(constraintKey(symbol.syntax)) && bound.rest?.length !== 0) continue;
    const inner = { ...cx, scope };
    if (!meetsConstraints(inner, syntax, isGeneral ? bound.rest : undefined)) continue;
    const explicit = templateArguments(inner, lastPart(syntax.name).args ?? []);
    if (args && argumentsKey(explicit) !== argumentsKey(flattened(args).slice(0, explicit.length))) continue;
    const type = trial(() => resolveSignature(inner, syntax.type).type);
    if (type && sameSignature(symbol, { type, syntax })) return attachDefinition(symbol, syntax, scope);
  }
}

export function defineVariable(unit: Unit, variable: Variable): void {
  if (variable.defined || !variable.member) return;
  const cx = { unit, scope: variable.scope };
  for (const definition of definitionsOf(variable.member.owner, variable.name)) {
    const { syntax } = definition;
    const bound = bindOwner(cx, variable.member.owner, definition);
    if (bound && syntax.kind === "variable")
      return recovering(unit, () => defineDeclared({ unit, scope: bound.scope }, variable, syntax));
  }
}

/** `template <class T> struct List<T>::Node { ... };` */
export function findOutOfLineClass(cx: Context, { home, name }: ClassSymbol): Deferred<ClassSyntax> | undefined {
  if (!home.class) return undefined;
  for (const definition of definitionsOf(home.class, name)) {
    const { syntax } = definition;
    if (syntax.kind !== "class") continue;
    const bound = bindOwner(cx, home.class, definition);
    if (bound) return { syntax, scope: bound.scope };
  }
  return undefined;
}
