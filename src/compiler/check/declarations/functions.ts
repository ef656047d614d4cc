import {
  C_LINKAGE,
  CONVERSION,
  type FunctionSyntax,
  isQualified,
  lastPart,
  type VariableSyntax,
} from "../../parse/syntax.ts";
import { type Context, fail, isCheckedOnDemand, lack, note, report } from "../context.ts";
import { Scope } from "../model/scope.ts";
import { sourceText, spellSignature, spellType } from "../model/spelling.ts";
import {
  type Callable,
  type Entity,
  type FunctionSymbol,
  inLibrary,
  isCallable,
  type Membership,
} from "../model/symbols.ts";
import { type FunctionType, parameterKey } from "../model/types.ts";
import { lookupIn, namesType } from "../names/lookup.ts";
import { qualifierScope, templateArguments } from "../names/resolve.ts";
import { instanceForType } from "../templates/function-templates.ts";
import { constraintKey } from "../templates/subsumption.ts";
import { defaultedKind, functionSymbol, writtenSpace } from "./signatures.ts";

export function sameSignature(
  a: FunctionSymbol,
  b: Pick<FunctionSymbol, "type"> & { syntax?: FunctionSyntax },
): boolean {
  if (a.type.parameters[0]?.key !== b.type.parameters[0]?.key) return false;
  const [mine, theirs] = [a.syntax?.type, b.syntax?.type];
  const sameObject =
    Boolean(mine?.const) === Boolean(theirs?.const) &&
    Boolean(mine?.volatile) === Boolean(theirs?.volatile) &&
    mine?.reference === theirs?.reference;
  return (
    sameObject && (a.name === CONVERSION ? a.type.key === b.type.key : parameterKey(a.type) === parameterKey(b.type))
  );
}

/** What a declaration says of a function that its definition need not repeat. */
const INHERITED_WORDS = new Set([
  "constexpr",
  "static",
  "inline",
  "__forceinline__",
  "__noinline__",
  "noreturn",
  "nodiscard",
  C_LINKAGE,
]);

export const isDefined = (syntax: FunctionSyntax | undefined): boolean =>
  Boolean(syntax?.body ?? (syntax?.definition && syntax.definition !== "pure"));

/** Gives a function the body, and with it the scope, of a later declaration. */
export function attachDefinition(symbol: FunctionSymbol, syntax: FunctionSyntax, scope: Scope): void {
  const { specifiers } = syntax;
  for (const word of symbol.syntax?.specifiers.words ?? []) if (INHERITED_WORDS.has(word)) specifiers.words.add(word);
  specifiers.launchBounds ??= symbol.syntax?.specifiers.launchBounds;
  specifiers.clusterDims ??= symbol.syntax?.specifiers.clusterDims;
  Object.assign(symbol, { syntax, scope });
  if (syntax.definition === "default") symbol.defaulted = defaultedKind(symbol.name, symbol.type, symbol.member);
}

function merge(cx: Context, earlier: FunctionSymbol, later: FunctionSymbol, syntax: FunctionSyntax): FunctionSymbol {
  const name = spellSignature(earlier);
  const before = [note(earlier.at, "declaredHere", { name })];
  if (later.type.key !== earlier.type.key && later.type.result.kind !== "auto")
    fail(cx, syntax.name, "conflictingType", { name, type: spellType(earlier.type) }, before);
  if (isDefined(syntax) && isDefined(earlier.syntax)) {
    if (
      [earlier.syntax, syntax].some((each) => each?.type.parameters.some((one) => /\bnoexcept$/.test(sourceText(one))))
    )
      lack(cx, syntax.name, "overloads that differ only in a function pointer's `noexcept`");
    fail(cx, syntax.name, "redefined", { name }, before);
  }
  const space = writtenSpace(syntax.specifiers);
  if (space && (space === "kernel") !== (earlier.space === "kernel"))
    fail(cx, syntax.name, "conflictingSpace", { name }, before);
  if (earlier.space === "kernel" && !space && syntax.body) fail(cx, syntax.name, "conflictingSpace", { name }, before);
  if (space && space !== earlier.space && earlier.space !== "inferred")
    earlier.space = earlier.redeclares ? space : "both";
  const repeated = later.defaults.find((given, index) => given && earlier.defaults[index]);
  if (repeated && !inLibrary(later) && later.scope.kind !== "block")
    report(cx, repeated.syntax, "defaultRepeated", { name }, before);
  earlier.defaults = earlier.defaults.map((known, index) => known ?? later.defaults[index]);
  if (isDefined(syntax)) attachDefinition(earlier, syntax, later.scope);
  return earlier;
}

/** The library declares some functions once for each side. */
function pairUp(home: Scope, earlier: FunctionSymbol, later: FunctionSymbol): FunctionSymbol {
  const [host, device] = earlier.space === "host" ? [earlier, later] : [later, earlier];
  home.remove(earlier.name, earlier);
  home.add(host.name, host);
  host.deviceTwin = device;
  return later;
}

function enterFunction(cx: Context, home: Scope, symbol: FunctionSymbol, syntax: FunctionSyntax): FunctionSymbol {
  const { name } = symbol;
  const others = home.own(name);
  const same = others.filter(
    (other): other is FunctionSymbol =>
      other.kind === "function" &&
      other.member?.owner === symbol.member?.owner &&
      !other.inherits &&
      sameSignature(other, symbol) &&
      constraintKey(other.syntax) === constraintKey(syntax),
  );
  const earlier = same.find((other) => inLibrary(other) === inLibrary(symbol));
  if (earlier && inLibrary(earlier) && [earlier.space, symbol.space].toSorted().join() === "device,host")
    return pairUp(home, earlier, symbol);
  if (earlier) return merge(cx, earlier, symbol, syntax);
  if (isQualified(syntax.name))
    fail(
      cx,
      syntax.name,
      "noSuchDeclaration",
      { signature: spellSignature(symbol) },
      others.filter(isCallable).map((other) => note(other.at, "candidate", { signature: spellSignature(other) })),
    );
  const clash = others.find(
    (other: Entity) => !isCallable(other) && !namesType(other) && other.kind !== "poisoned" && !inLibrary(other),
  );
  if (clash) fail(cx, syntax.name, "redeclared", { name }, [note(clash.at, "declaredHere", { name })]);
  const firstDefault = symbol.defaults.findIndex(Boolean);
  if (firstDefault >= 0 && symbol.defaults.includes(undefined, firstDefault) && !syntax.type.parameters.at(-1)?.packs)
    report(cx, syntax.name, "defaultNotLast", { name });
  const [ours] = same;
  if (ours) {
    symbol.redeclares = ours;
    if (symbol.space === "host") symbol.deviceTwin = ours.deviceTwin ?? (ours.space === "host" ? undefined : ours);
  }
  home.add(name, symbol);
  return symbol;
}

/** `template <> int twice<int>(int)` */
function specialize(cx: Context, home: Scope, syntax: FunctionSyntax): FunctionSymbol {
  const { id, args } = lastPart(syntax.name);
  const written = functionSymbol(cx, syntax, undefined);
  const explicit = args ? templateArguments(cx, args) : [];
  const instances = (home.class ? home.own(id) : lookupIn(home, id)).flatMap((entity) =>
    entity.kind === "functionTemplate" ? (instanceForType(cx, entity, explicit, written.type, syntax.name) ?? []) : [],
  );
  if (instances.length === 0) fail(cx, syntax.name, "noSuchDeclaration", { signature: spellSignature(written) });
  for (const instance of instances) {
    if (instance.state !== "declared") fail(cx, syntax.name, "redefined", { name: spellSignature(instance) });
    attachDefinition(instance, syntax, cx.scope);
    instance.space = writtenSpace(syntax.specifiers) ?? instance.space;
  }
  return instances[0];
}

/** The function's body is left to the caller to check. */
export function declareFunction(
  outer: Context,
  syntax: FunctionSyntax,
  membership?: Membership,
  into?: Scope,
): Callable | undefined {
  const { id: name, token: at } = lastPart(syntax.name);
  const qualifier = qualifierScope(outer, syntax.name);
  const cx = { unit: outer.unit, scope: qualifier ?? outer.scope, trail: outer.trail };
  const member = qualifier?.class ? { owner: qualifier.class, visibility: "public" as const } : membership;
  const home = qualifier ?? into ?? cx.scope.home;
  if (membership && syntax.specifiers.words.has("__global__")) fail(cx, syntax.name, "kernelAsMember", { name });
  const head = syntax.heads.at(-1);
  if (head?.length === 0) return specialize(cx, home, syntax);
  if (!head) return enterFunction(cx, home, functionSymbol(cx, syntax, member), syntax);
  const template: Callable = {
    kind: "functionTemplate",
    name,
    at,
    member,
    notice: syntax.specifiers.notice,
    head,
    scope: cx.scope,
    syntax,
    instances: new Map(),
  };
  home.add(name, template);
  return template;
}

/** A declaration in a class that is marked `friend`. */
export function declareFriend(cx: Context, syntax: FunctionSyntax, { owner }: Membership): FunctionSymbol | undefined {
  const { id, token, args } = lastPart(syntax.name);
  owner.friendNames.add(id);
  const onDemand = isCheckedOnDemand(cx.scope, token);
  if (isQualified(syntax.name) || args || (!isDefined(syntax) && (onDemand || syntax.heads.length > 0)))
    return undefined;
  const home = onDemand || syntax.heads.length > 0 ? (owner.friends ??= new Scope("block")) : cx.scope.namespace;
  if (onDemand) {
    home.postpone(id, () => declareFunction(cx, syntax, undefined, home));
    return undefined;
  }
  const declared = declareFunction(cx, syntax, undefined, home);
  return declared?.kind === "function" ? declared : undefined;
}

/** `Handler onError;`, where `Handler` names a function type. */
export function declareByTypedef(
  cx: Context,
  { first, last, name, specifiers }: VariableSyntax,
  type: FunctionType,
  member: Membership | undefined,
): void {
  const inner = { kind: "builtin" as const, first, last, name: "void" };
  const syntax: FunctionSyntax = {
    kind: "function",
    first,
    last,
    name,
    specifiers,
    heads: [],
    type: { kind: "function", first, last, inner, parameters: [], variadic: false, const: false, volatile: false },
  };
  enterFunction(cx, cx.scope.home, { ...functionSymbol(cx, syntax, member), type }, syntax);
}
