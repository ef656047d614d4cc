import { isQualified, lastPart, type Name, type Span } from "../../parse/syntax.ts";
import { type Context, fail, isDeviceCode, note, trial } from "../context.ts";
import { pathToBase } from "../model/classes.ts";
import {
  addressOf,
  afterObject,
  boolean,
  constant,
  dereference,
  fieldNode,
  load,
  variableNode,
} from "../model/nodes.ts";
import { spellFunctionName, spellName, spellScope } from "../model/spelling.ts";
import {
  type ClassSymbol,
  type Entity,
  type Field,
  inLibrary,
  isBuiltInVariable,
  isCallable,
  type Variable,
} from "../model/symbols.ts";
import type { Expression, Overloads } from "../model/tree.ts";
import { pointerTo } from "../model/types.ts";
import { checkAccess, heedNotice } from "../names/access.ts";
import { requireUnambiguous } from "../names/lookup.ts";
import { qualifierScope, templateArguments } from "../names/resolve.ts";
import { conceptFailure } from "../templates/satisfaction.ts";
import { variableInstance } from "../templates/specializations.ts";
import { asBase } from "./invocation.ts";

function captured(cx: Context, what: Variable | "this", span: Span): Expression | undefined {
  const field = cx.body?.function.member?.owner.captures?.get(what);
  return field && cx.body?.self && fieldNode(dereference(load(variableNode(cx.body.self, span))), field, span);
}

/** `*this`; inside a lambda, that of the function around it. */
export function currentObject(cx: Context, span: Span): Expression | undefined {
  if (cx.aggregate) return dereference(load(variableNode(cx.aggregate, span)));
  if (!cx.body?.function.member?.owner.captures)
    return cx.body?.self && dereference(load(variableNode(cx.body.self, span)));
  const held = captured(cx, "this", span);
  return held?.type.kind === "pointer" ? dereference(load(held)) : held;
}

const standIn = (owner: ClassSymbol, span: Span): Expression => dereference(constant(0, pointerTo(owner.type), span));

export function thisPointer(cx: Context, span: Span): Expression {
  const owner = cx.unevaluated ? cx.scope.chain().find((scope) => scope.class)?.class : undefined;
  return addressOf(currentObject(cx, span) ?? (owner ? standIn(owner, span) : fail(cx, span, "noThis")));
}

function impliedObject(cx: Context, owner: ClassSymbol, span: Span): Expression | undefined {
  const object = currentObject(cx, span);
  if (object?.type.kind === "class" && pathToBase(object.type.symbol, owner)) return object;
  return cx.unevaluated ? standIn(owner, span) : undefined;
}

export function failHostVariable(cx: Pick<Context, "trail">, variable: Variable, span: Span): never {
  const name = (variable.owner ? "" : spellScope(variable.scope)) + variable.name;
  if (inLibrary(variable))
    fail(cx, span, /^std::c(out|err|log)$/.test(name) ? "streamOnDevice" : "libraryVariableOnDevice", { name });
  return fail(cx, span, "hostVariableOnDevice", { name }, [note(variable.at, "declaredHere", { name })]);
}

function checkSide(cx: Context, variable: Variable, span: Span): void {
  if (cx.unevaluated || !cx.body) return;
  const { space, name } = variable;
  const isKnown = variable.constant ?? (variable.type.const && variable.initial && (variable.constexpr || cx.constant));
  if (space === "host" && isDeviceCode(cx) && !isKnown) failHostVariable(cx, variable, span);
  const onlyOnDevice = space === "shared" || space === "dynamic-shared" || isBuiltInVariable(variable);
  if (onlyOnDevice && cx.body.function.space === "host")
    fail(cx, span, "deviceVariableOnHost", { name, caller: spellFunctionName(cx.body.function) });
}

export function variableReference(cx: Context, variable: Variable, span: Span): Expression {
  if (variable.space) checkSide(cx, variable, span);
  if (variable.space || variable.owner === cx.body?.function) return variableNode(variable, span);
  const copy = cx.constant && variable.constant ? undefined : captured(cx, variable, span);
  if (copy) return copy;
  if (cx.unevaluated || (cx.constant && variable.initial)) return variableNode(variable, span);
  if (variable.constant) return { ...variable.constant, span };
  const { name } = variable;
  return fail(cx, span, cx.body?.function.member?.owner.captures ? "notCaptured" : "localOfAnother", { name }, [
    note(variable.at, "declaredHere", { name }),
  ]);
}

function dataMember(cx: Context, field: Field, object: Expression | undefined, span: Span): Expression {
  const { owner } = field.member;
  const whole = object ?? impliedObject(cx, owner, span);
  if (!whole)
    fail(cx, span, cx.body?.function.member?.owner.captures ? "notCaptured" : "needsObject", { name: field.name });
  return fieldNode(asBase(whole, owner), field, span);
}

function entityValue(cx: Context, entity: Entity, name: Name, object: Expression | undefined, span: Span): Expression {
  const { args } = lastPart(name);
  switch (entity.kind) {
    case "variable":
      return afterObject(object, variableReference(cx, entity, span));
    case "field":
      return dataMember(cx, entity, object, span);
    case "indirect":
      return entityValue(cx, entity.target, name, entityValue(cx, entity.holder, name, object, span), span);
    case "expression":
      return { ...entity.value, span };
    case "variableTemplate":
      if (!args) fail(cx, span, "needsTemplateArguments", { name: entity.name });
      return variableReference(cx, variableInstance(cx, entity, templateArguments(cx, args), span), span);
    case "concept":
      if (!args) fail(cx, span, "needsTemplateArguments", { name: entity.name });
      return boolean(!conceptFailure(cx, { concept: entity, args: templateArguments(cx, args) }, span), span);
    case "pack":
      return fail(cx, span, "unexpandedPack", { name: entity.name });
    default:
      return fail(cx, span, "notAValue", { name: spellName(name) });
  }
}

/** `Left::id` picks one of two bases that both have an `id`. */
function throughQualifier(cx: Context, name: Name, object: Expression | undefined): Expression | undefined {
  const base = trial(() => qualifierScope(cx, name))?.class;
  return base && object?.type.kind === "class" && pathToBase(object.type.symbol, base)
    ? asBase(object, base)
    : undefined;
}

/** What a name that was looked up means in an expression; after `.` or `->`, as a member of `object`. */
export function denoted(
  cx: Context,
  entities: readonly Entity[],
  name: Name,
  span: Span,
  written?: Expression,
): Expression | Overloads {
  const [first] = entities;
  const object =
    first.member && isQualified(name)
      ? (throughQualifier(cx, name, written ?? currentObject(cx, span)) ?? written)
      : written;
  if (isCallable(first)) {
    const { id, args } = lastPart(name);
    return {
      kind: "overloads",
      name: first.member ? spellFunctionName(first) : id,
      candidates: entities.filter(isCallable),
      templateArguments: args && templateArguments(cx, args),
      object: object ?? (first.member && impliedObject(cx, first.member.owner, span)),
      qualified: isQualified(name),
      span,
    };
  }
  requireUnambiguous(cx, entities, span);
  checkAccess(cx, first, span, object?.type.kind === "class" ? object.type.symbol : undefined);
  heedNotice(cx, first, span);
  return entityValue(cx, first, name, object, span);
}
