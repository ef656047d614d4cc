import type { Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { resolveCall } from "../conversions/mismatch.ts";
import { glvalue, variableNode } from "../model/nodes.ts";
import { type Entity, isCallable } from "../model/symbols.ts";
import type { Argument, Expression } from "../model/tree.ts";
import { bare, constOf, type Type } from "../model/types.ts";
import { isComplete, lookupIn, requireComplete } from "../names/lookup.ts";
import { classInstance } from "../templates/instances.ts";
import { invoke } from "./invocation.ts";

/** What compiled code uses of the library without naming it. */
export function libraryEntities(cx: Context, path: string): readonly Entity[] {
  let found: readonly Entity[] = [];
  for (const id of path.split("::")) {
    found = lookupIn(found[0]?.kind === "namespace" ? found[0].scope : cx.unit.global, id, { fromLibrary: true });
  }
  return found;
}

export function callRuntime(cx: Context, path: string, args: readonly Argument[], span: Span): Expression {
  return invoke(cx, resolveCall(cx, path, libraryEntities(cx, path).filter(isCallable), { args, span }), span);
}

export function runtimeVariable(cx: Context, path: string, span: Span): Expression {
  const [entity] = libraryEntities(cx, path);
  return entity?.kind === "variable" ? variableNode(entity, span) : fail(cx, span, "undeclared", { name: path });
}

export function runtimeType(cx: Context, path: string, span: Span): Type {
  const [entity] = libraryEntities(cx, path);
  if (entity?.kind !== "type") fail(cx, span, "undeclared", { name: path });
  requireComplete(cx, entity.type, span);
  return entity.type;
}

export function initializerListOf(cx: Context, element: Type, span: Span): Type {
  const name = "std::initializer_list";
  const [template] = libraryEntities(cx, name);
  if (template?.kind !== "classTemplate") fail(cx, span, "missingInclude", { name, header: "initializer_list" });
  return classInstance(cx, template, [{ kind: "type", type: element }], span).type;
}

export function typeInfo(cx: Context, of: Type, span: Span): Expression {
  // The library's classes are completed on demand, and a `type_info` lists the bases.
  isComplete(cx, of.kind === "pointer" ? of.to : of, span);
  return glvalue({ kind: "typeInfo", of: bare(of) }, constOf(runtimeType(cx, "std::type_info", span)), span);
}
