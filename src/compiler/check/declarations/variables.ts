import type { GlobalSpace } from "../../../ir/program.ts";
import { lastPart, type Span, type Specifiers, type VariableSyntax } from "../../parse/syntax.ts";
import { isC } from "../c-language.ts";
import { folded, initialValue, integerConstant, requireConstant } from "../constants/evaluate.ts";
import { type Context, fail, isDeviceCode, note } from "../context.ts";
import { defaultValue, refuseAbstract } from "../conversions/construction.ts";
import { checkArguments, initialize } from "../conversions/initialization.ts";
import { operandType } from "../expressions/type-queries.ts";
import { prvalue } from "../model/nodes.ts";
import type { Scope } from "../model/scope.ts";
import { spellType } from "../model/spelling.ts";
import { type Entity, type Field, inLibrary, type Membership, type Variable } from "../model/symbols.ts";
import { type Expression, isExpression } from "../model/tree.ts";
import { alignOf, bare, constOf, innermostElement, isCompound, isScalar, type Type } from "../model/types.ts";
import { extendLifetime } from "../model/variables.ts";
import { namesType, requireComplete } from "../names/lookup.ts";
import { resolveType } from "../names/written-types.ts";
import { deducedType, type Given, isDeduced } from "./placeholders.ts";

/** What the declarations of local, global and static variables have in common. */

export function writtenAlignment(cx: Context, { alignment }: Specifiers): number | undefined {
  if (!alignment) return undefined;
  const span = alignment.kind === "type" ? alignment.type : alignment.value;
  if (alignment.kind === "type") {
    const type = operandType(cx, alignment);
    requireComplete(cx, type, span);
    return alignOf(type);
  }
  const bytes = integerConstant(cx, alignment.value);
  return bytes < 0n || (bytes & (bytes - 1n)) !== 0n ? fail(cx, span, "badAlignment") : Number(bytes);
}

export function storageSpace(cx: Context, { words }: Specifiers, isLocal: boolean): GlobalSpace | undefined {
  if (words.has("__shared__")) return words.has("extern") ? "dynamic-shared" : "shared";
  if (words.has("__constant__")) return "constant";
  if (words.has("__managed__")) return "managed";
  if (words.has("__device__")) return "device";
  if (!isLocal) return "host";
  if (!words.has("static") && !words.has("thread_local")) return undefined;
  return isDeviceCode(cx) ? "device" : "host";
}

export function givenBy(cx: Context, { initializer, specifiers }: VariableSyntax): Given | undefined {
  const inner = specifiers.words.has("constexpr") ? { ...cx, constant: true } : cx;
  return (
    initializer && {
      style: initializer.style,
      args: checkArguments(inner, initializer.args),
      written: initializer.args[0],
    }
  );
}

/** `auto [a, b] = array` copies the array, where `auto` alone would take a pointer. */
function copiedArray({ bindings, type }: VariableSyntax, given: Given | undefined): Expression | undefined {
  const source = bindings && type.kind !== "reference" ? given?.args[0] : undefined;
  return source && isExpression(source) && source.type.kind === "array"
    ? prvalue({ kind: "copy", source }, bare(source.type), source.span)
    : undefined;
}

/** The type, and the initializer too where the type depends on it. */
export function variableType(cx: Context, syntax: VariableSyntax, known?: Given): { type: Type; given?: Given } {
  const given = known ?? (isDeduced(cx, syntax.type) ? givenBy({ ...cx, arrayLengths: undefined }, syntax) : undefined);
  const type = copiedArray(syntax, given)?.type ?? deducedType(cx, syntax.type, given) ?? resolveType(cx, syntax.type);
  if (type.kind === "void")
    fail(cx, syntax.name, given ? "voidValue" : "voidVariable", { name: lastPart(syntax.name).id });
  return { type: syntax.specifiers.words.has("constexpr") ? constOf(type) : type, given };
}

export function newVariable(
  cx: Context,
  syntax: VariableSyntax,
  type: Type,
  space: GlobalSpace | undefined,
  member?: Membership,
): Variable {
  const { id: name, token: at } = lastPart(syntax.name);
  const { specifiers } = syntax;
  const constexpr = specifiers.words.has("constexpr");
  return {
    kind: "variable",
    name,
    at,
    member,
    notice: specifiers.notice,
    type,
    space,
    sharing: specifiers.words.has("thread_local") ? "thread" : undefined,
    scope: cx.scope,
    owner: cx.body?.function,
    constexpr,
    align: writtenAlignment(cx, specifiers),
    defined: false,
  };
}

/** Enters a name that is not a function's, which its scope may hold only once. */
export function enter(cx: Context, scope: Scope, entity: Entity, span: Span): void {
  const { name } = entity;
  const clashes = (other: Entity): boolean =>
    other.kind !== "poisoned" && inLibrary(other) === inLibrary(entity) && namesType(other) === namesType(entity);
  const own = scope.own(name);
  const earlier = own.find(clashes) ?? (scope.continuesParent ? scope.parent?.declared(name).find(clashes) : undefined);
  if (earlier) fail(cx, span, "redeclared", { name }, [note(earlier.at, "declaredHere", { name })]);
  for (const other of own) if (other.kind === "poisoned") scope.remove(name, other);
  scope.add(name, entity);
}

/** The members of an anonymous union or struct are named as if they stood beside it. */
export function exposeMembers(cx: Context, scope: Scope, holder: Field | Variable, span: Span): void {
  if (holder.type.kind !== "class") return;
  const members = holder.type.symbol.scope;
  for (const name of members.names()) {
    const [target] = members.declared(name);
    if (target?.kind === "field" || target?.kind === "indirect")
      enter(cx, scope, { kind: "indirect", name, at: target.at, member: holder.member, holder, target }, span);
  }
}

/** What the variable first holds. It learns its length and, if it is a constant, its value from that. */
export function initializerOf(
  outer: Context,
  variable: Variable,
  syntax: VariableSyntax,
  known: Given | undefined,
): Expression {
  const cx = { ...outer, arrayLengths: undefined, constant: variable.constexpr };
  const { type, name } = variable;
  const given = known ?? givenBy(cx, syntax);
  if (type.kind !== "reference")
    requireComplete(
      cx,
      given && type.kind === "array"
        ? type.element
        : type.kind === "array" && type.length !== undefined
          ? type.element
          : type,
      syntax.name,
    );
  refuseAbstract(cx, type, syntax.name);
  if (
    !given &&
    !isC(cx, syntax) &&
    type.const &&
    isScalar(innermostElement(type)) &&
    variable.space !== "constant" &&
    variable.space !== "shared"
  )
    fail(cx, syntax.name, "constNeedsValue", { name, type: spellType(type) });
  const span = syntax.initializer ? { first: syntax.name.first, last: syntax.last } : syntax.name;
  const value = given
    ? (copiedArray(syntax, given) ?? initialize(cx, type, given.style, given.args, span))
    : defaultValue(cx, type, span, false);
  if (type.kind === "array" && type.length === undefined) variable.type = value.type;
  const isFixed = type.const && !type.volatile && given && variable.space !== "constant";
  if (isFixed && isScalar(type)) {
    const mustFold = variable.constexpr && type.kind !== "pointer";
    const result = mustFold ? requireConstant(cx, value) : folded(cx.unit, value);
    if (result?.kind === "constant") return (variable.constant = result);
  }
  if (variable.constexpr) variable.initial = initialValue(cx.unit, variable, value);
  return type.kind === "reference" || isCompound(type) ? extendLifetime(value) : value;
}
