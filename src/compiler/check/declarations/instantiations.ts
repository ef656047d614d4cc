// `template void scale<float>(float *);` and `template class Stack<int>;` let other units use a template's instance.
import { type DeclarationOf, type FunctionSyntax, lastPart, type Name } from "../../parse/syntax.ts";
import { type Context, extendTrail, fail } from "../context.ts";
import { spellSignature } from "../model/spelling.ts";
import type { ClassSymbol, FunctionSymbol } from "../model/symbols.ts";
import { completeClass } from "../names/lookup.ts";
import { qualifierScope, resolveName, templateArguments } from "../names/resolve.ts";
import { resolveType } from "../names/written-types.ts";
import { instanceForType } from "../templates/function-templates.ts";
import { sameSignature } from "./functions.ts";
import { functionSymbol } from "./signatures.ts";

function namedInstances(cx: Context, syntax: FunctionSyntax): FunctionSymbol[] {
  const { id, args } = lastPart(syntax.name);
  const qualifier = qualifierScope(cx, syntax.name);
  const written = functionSymbol({ ...cx, scope: qualifier ?? cx.scope }, syntax, undefined);
  const explicit = args ? templateArguments(cx, args) : [];
  const instances = (qualifier?.class ? qualifier.own(id) : resolveName(cx, syntax.name)).flatMap((entity) => {
    if (entity.kind === "function") return sameSignature(entity, written) ? [entity] : [];
    return entity.kind === "functionTemplate"
      ? (instanceForType(cx, entity, explicit, written.type, syntax.name) ?? [])
      : [];
  });
  if (instances.length === 0) fail(cx, syntax.name, "noSuchDeclaration", { signature: spellSignature(written) });
  return instances;
}

function namedClass(cx: Context, name: Name): ClassSymbol {
  const type = resolveType(cx, { kind: "named", first: name.first, last: name.last, name });
  if (type.kind !== "class") return fail(cx, name, "notATemplate", { name: lastPart(name).id });
  return completeClass(cx, type.symbol, name);
}

export function instantiateExplicitly(cx: Context, syntax: DeclarationOf<"instantiation">): void {
  const { target } = syntax;
  const { scope } = "parts" in target ? namedClass(cx, target) : { scope: undefined };
  const entities = "parts" in target ? scope!.names().flatMap((name) => scope!.own(name)) : namedInstances(cx, target);
  for (const entity of entities) {
    if (entity.kind === "function") entity.trail ??= extendTrail(cx, syntax, entity);
    if (entity.kind === "function" || entity.kind === "variable") cx.unit.definitions.push(entity);
    if (entity.kind === "function" && !scope) cx.unit.queue.push(entity);
  }
}
