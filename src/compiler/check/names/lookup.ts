import type { Span } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { type Context, fail, note } from "../context.ts";
import { withBases } from "../model/classes.ts";
import type { Scope } from "../model/scope.ts";
import { spellType } from "../model/spelling.ts";
import {
  type Callable,
  type ClassSymbol,
  type Entity,
  inLibrary,
  isCallable,
  type TemplateArgument,
} from "../model/symbols.ts";
import { type Argument, isExpression } from "../model/tree.ts";
import type { Type } from "../model/types.ts";

export interface Lookup {
  /** Library code is checked late, but must not see what the user declared at namespace scope since. */
  readonly fromLibrary?: boolean;
  /** Before `::`, and after `struct`. */
  readonly typesOnly?: boolean;
  /** A name in the user's template. Its instances are checked late, but see only what the template itself could. */
  readonly inTemplateAt?: Token;
}

export function namesType(entity: Entity): boolean {
  return entity.kind === "type" || entity.kind === "classTemplate" || entity.kind === "aliasTemplate";
}

const opensScope = (entity: Entity): boolean =>
  namesType(entity) || ["namespace", "poisoned", "pack"].includes(entity.kind);

/** Each declaration of a function template is an entity of its own, so a later one stays beside an earlier one. */
function declaredBefore(found: readonly Entity[], use: Token): readonly Entity[] {
  const isLater = ({ at }: Entity): boolean => at.file === use.file && at.line > use.endLine;
  return found.every(isLater) ? [] : found.filter((entity) => entity.kind !== "function" || !isLater(entity));
}

function visibleIn(scope: Scope, id: string, how: Lookup): readonly Entity[] {
  let found = scope.own(id);
  if (found.length === 0) return found;
  if (how.inTemplateAt && scope.kind === "namespace") found = declaredBefore(found, how.inTemplateAt);
  if (how.fromLibrary && scope.kind === "namespace") found = found.filter(inLibrary);
  // Our headers may declare a name that the real ones do not, so the user's own wins.
  else if (found.length > 1 && !found.every(isCallable) && !found.every(inLibrary))
    found = found.filter((entity) => !inLibrary(entity));
  if (how.typesOnly) return found.filter(opensScope);
  // A function or variable hides a class of the same name.
  return found.length > 1 && !found.every(namesType) ? found.filter((entity) => !namesType(entity)) : found;
}

const isUsersObject = (entity: Entity): boolean =>
  (entity.kind === "variable" || entity.kind === "field") && !inLibrary(entity);

/** Two bases, or two namespaces, may each have a variable of one name. */
export function requireUnambiguous(cx: Context, [first, second]: readonly Entity[], span: Span): void {
  if (!second || first === second || !isUsersObject(first) || !isUsersObject(second)) return;
  const { name } = first;
  const notes = [first, second].map(({ at }) => note(at, "declaredHere", { name }));
  fail(cx, span, "ambiguousName", { name }, notes);
}

function merged(a: readonly Entity[], b: readonly Entity[]): readonly Entity[] {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  if (a.every(isCallable) && b.every(isCallable)) return [...new Set([...a, ...b])];
  if (isUsersObject(a[0]) && isUsersObject(b[0]) && a[0] !== b[0]) return [a[0], b[0]];
  return a.every(inLibrary) && !b.every(inLibrary) ? b : a;
}

function nominated(scope: Scope, how: Lookup, into: Set<Scope>): Set<Scope> {
  for (const using of scope.usings) {
    if (into.has(using.scope) || (how.fromLibrary && !using.library)) continue;
    nominated(using.scope, how, into.add(using.scope));
  }
  return into;
}

/** Qualified lookup: a class with its bases, or a namespace with those that it brings in. */
export function lookupIn(scope: Scope, id: string, how: Lookup = {}): readonly Entity[] {
  let found = visibleIn(scope, id, how);
  if (scope.class) {
    if (found.length === 0)
      for (const base of scope.class.bases) {
        if (how.inTemplateAt && base.dependent) continue;
        found = merged(found, lookupIn(base.symbol.scope, id, { ...how, inTemplateAt: undefined }));
      }
  } else if (scope.usings.length > 0 && found.length === 0) {
    for (const other of nominated(scope, how, new Set())) found = merged(found, visibleIn(other, id, how));
  }
  return found;
}

/** Unqualified lookup. A namespace's names appear in the nearest namespace that encloses both it and the `using`. */
export function lookup(start: Scope, id: string, how: Lookup = {}): readonly Entity[] {
  let brought: Set<Scope> | undefined;
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) {
    let found = scope.class ? lookupIn(scope, id, how) : visibleIn(scope, id, how);
    if (scope.usings.length > 0) brought = nominated(scope, how, brought ?? new Set());
    if (brought && scope.kind === "namespace") {
      for (const other of brought) if (other.chain().includes(scope)) found = merged(found, visibleIn(other, id, how));
    }
    if (found.length > 0) return found;
  }
  return [];
}

export function completeClass(cx: Context, symbol: ClassSymbol, span: Span): ClassSymbol {
  if (symbol.state === "declared") cx.unit.check.completeClass(cx, symbol, span);
  return symbol;
}

export function isComplete(cx: Context, type: Type, span: Span): boolean {
  if (type.kind === "array") return type.length !== undefined && isComplete(cx, type.element, span);
  return type.kind === "class" ? completeClass(cx, type.symbol, span).state === "complete" : type.kind !== "void";
}

export function requireComplete(cx: Context, type: Type, span: Span): void {
  if (!isComplete(cx, type, span)) fail(cx, span, "incompleteType", { type: spellType(type) });
}

/** Argument-dependent lookup. */
export function associatedFunctions(cx: Context, id: string, args: readonly Argument[], span: Span): Callable[] {
  const scopes = new Set<Scope>();
  const seen = new Set<ClassSymbol>();
  const visitArgument = (argument: TemplateArgument): void => {
    if (argument.kind === "type") visit(argument.type, false);
    else if (argument.kind === "pack") argument.items.forEach(visitArgument);
  };
  const visit = (type: Type, direct: boolean): void => {
    if (type.kind === "pointer" || type.kind === "reference") visit(type.to, false);
    else if (type.kind === "array") visit(type.element, false);
    else if (type.kind === "enum") scopes.add(type.symbol.home.namespace);
    if (type.kind !== "class") return;
    if (direct) completeClass(cx, type.symbol, span);
    for (const symbol of withBases(type.symbol)) {
      scopes.add(symbol.home.namespace);
      for (const friends of [symbol.friends, symbol.home.class?.friends]) if (friends) scopes.add(friends);
    }
    if (seen.has(type.symbol)) return;
    seen.add(type.symbol);
    type.symbol.instanceOf?.args.forEach(visitArgument);
  };
  for (const argument of args) if (isExpression(argument)) visit(argument.type, true);
  return [...scopes].flatMap((scope) => scope.own(id).filter(isCallable));
}
