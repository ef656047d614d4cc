import { type CaptureSyntax, type ExpressionOf, type Span } from "../../parse/syntax.ts";
import { type Context, fail, inScope, spanOf, trial } from "../context.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { declareFunction } from "../declarations/functions.ts";
import { layOut } from "../declarations/layout.ts";
import { declareSpecialMembers } from "../declarations/special-members.ts";
import { addressOf, prvalue } from "../model/nodes.ts";
import { type ClassSymbol, type Entity, type Field, isCallable, type Variable } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { bare, decayed, hasVariableSize, referenceTo, type Type } from "../model/types.ts";
import { lookup } from "../names/lookup.ts";
import { expansions } from "../names/packs.ts";
import { failUndeclared } from "../names/undeclared.ts";
import { newClass } from "../templates/instances.ts";
import { currentObject, thisPointer, variableReference } from "./names.ts";

interface Capture {
  readonly what: Variable | "this";
  readonly type: Type;
  readonly value: Expression;
}

function captureOf(cx: Context, what: Capture["what"], source: Expression, type: Type): Capture {
  return {
    what,
    type,
    value:
      type.kind === "array" ? prvalue({ kind: "copy", source }, type, source.span) : initializeFrom(cx, type, source),
  };
}

function captureVariable(cx: Context, variable: Variable, byReference: boolean, span: Span): Capture {
  const source = variableReference(cx, variable, span);
  const isReference =
    (byReference && source.category !== "prvalue") || source.type.kind === "function" || hasVariableSize(source.type);
  return captureOf(cx, variable, source, isReference ? referenceTo(source.type) : bare(source.type));
}

function automaticVariables(entity: Entity | undefined): Variable[] {
  if (entity?.kind === "pack") return entity.elements.flatMap(automaticVariables);
  if (entity?.kind === "indirect") return automaticVariables(entity.holder);
  return entity?.kind === "variable" && !entity.space ? [entity] : [];
}

/** `inner` is the scope in which the lambda's body finds what `[name = value]` declares. */
function explicitCaptures(cx: Context, inner: Context, syntax: CaptureSyntax): Capture[] {
  const { name: at, byReference, value, packs } = syntax;
  const span = spanOf(at);
  const name = at.text;
  if (value) {
    const sources = expansions(cx, packs, value).map((each) => cx.unit.check.value(each, value));
    const elements = sources.map((source): Variable => {
      const type = byReference ? referenceTo(source.type) : decayed(source.type);
      return { kind: "variable", name, at, type, scope: inner.scope, owner: cx.body?.function, defined: true };
    });
    inner.scope.add(name, packs ? { kind: "pack", name, at, elements } : elements[0]);
    return elements.map((variable, index) => captureOf(cx, variable, sources[index], variable.type));
  }
  if (name === "this") {
    const source = byReference ? thisPointer(cx, span) : (currentObject(cx, span) ?? fail(cx, span, "noThis"));
    return [captureOf(cx, "this", source, bare(source.type))];
  }
  const entity = lookup(cx.scope, name).at(0) ?? failUndeclared(cx, name, span);
  const variables = automaticVariables(entity);
  if (variables.length === 0 && entity.kind !== "pack" && entity.kind !== "poisoned")
    fail(cx, span, "cannotCapture", { name });
  return variables.map((variable) => captureVariable(cx, variable, byReference, span));
}

/** A default capture takes whatever the body mentions, since a generic lambda's body is checked only when it is called. */
function implicitCaptures(cx: Context, syntax: ExpressionOf<"lambda">, taken: readonly Capture[]): Capture[] {
  const span = spanOf(syntax.first);
  const captures: Capture[] = [];
  const isFree = (what: Capture["what"]): boolean => ![...taken, ...captures].some((capture) => capture.what === what);
  for (const name of syntax.mentions) {
    if (syntax.captures.some((capture) => capture.name.text === name)) continue;
    const entity = lookup(cx.scope, name, { fromLibrary: syntax.first.file.library }).at(0);
    const isMember = entity?.member && (entity.kind === "field" || entity.kind === "indirect" || isCallable(entity));
    const object = (name === "this" || isMember) && isFree("this") ? currentObject(cx, span) : undefined;
    if (object) captures.push({ what: "this", type: addressOf(object).type, value: addressOf(object) });
    for (const variable of automaticVariables(entity)) {
      const capture =
        variable.constant || !isFree(variable)
          ? undefined
          : trial(() => captureVariable(cx, variable, syntax.defaultCapture === "&", span));
      if (capture) captures.push(capture);
    }
  }
  return captures;
}

function closureClass(cx: Context, syntax: ExpressionOf<"lambda">, captures: readonly Capture[]): ClassSymbol {
  const at = syntax.first;
  const symbol = newClass(cx.unit, `(lambda at ${at.line}:${at.column})`, at, "struct", cx.scope);
  symbol.scope.class = symbol;
  const member = { owner: symbol, visibility: "public" as const };
  symbol.captures = new Map(
    captures.map(({ what, type }): [Capture["what"], Field] => [
      what,
      { kind: "field", name: what === "this" ? what : what.name, at, member, type, offset: 0 },
    ]),
  );
  symbol.fields.push(...symbol.captures.values());
  layOut(symbol, symbol.fields, {});
  declareSpecialMembers(symbol);
  symbol.state = "complete";
  const call = declareFunction({ unit: cx.unit, scope: symbol.scope, trail: cx.trail }, syntax.call, member);
  if (call?.kind === "function") {
    call.trail = cx.trail;
    cx.unit.check.define(cx.unit, call);
  }
  return symbol;
}

export function checkLambda(cx: Context, syntax: ExpressionOf<"lambda">): Expression {
  const inner = inScope(cx, "block");
  const captures = syntax.captures.flatMap((capture) => explicitCaptures(cx, inner, capture));
  if (syntax.defaultCapture) captures.push(...implicitCaptures(cx, syntax, captures));
  const symbol = closureClass(inner, syntax, captures);
  const parts = symbol.fields.map((field, index) => ({ offset: field.offset, field, value: captures[index].value }));
  return prvalue({ kind: "aggregate", parts }, symbol.type, syntax);
}
