import {
  type ExpressionOf,
  type ExpressionSyntax,
  isQualified,
  lastPart,
  plainIdentifier,
  type Span,
} from "../../parse/syntax.ts";
import { visibleOverloads } from "../c-language.ts";
import { type Context, fail } from "../context.ts";
import { convertTo } from "../conversions/implicit.ts";
import { checkArguments } from "../conversions/initialization.ts";
import { failConversion, resolveCall } from "../conversions/mismatch.ts";
import { ellipsisConversion } from "../conversions/overloads.ts";
import { conversionFunctions } from "../conversions/user-defined.ts";
import { load } from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { isCallable } from "../model/symbols.ts";
import type { Argument, CallShape, Expression, Overloads } from "../model/tree.ts";
import type { FunctionType } from "../model/types.ts";
import { associatedFunctions, lookup, namesType } from "../names/lookup.ts";
import { findName, resolveName, templateArguments } from "../names/resolve.ts";
import { builtinCall } from "./builtins.ts";
import { construction } from "./casts.ts";
import { callResult, invoke, passed } from "./invocation.ts";
import { boundMember, pointedField } from "./member-pointers.ts";
import { explicitDestructorCall, memberFunctions, memberObject, memberOf } from "./members.ts";
import { denoted } from "./names.ts";

/** What stands before the parentheses, with overloads still open. */
export function callee(cx: Context, syntax: ExpressionSyntax): Expression | Overloads {
  if (syntax.kind === "name") return denoted(cx, resolveName(cx, syntax.name), syntax.name, syntax);
  if (syntax.kind === "member") return memberOf(cx, memberObject(cx, syntax), syntax.name, syntax);
  return syntax.kind === "parenthesized" ? callee(cx, syntax.inner) : cx.unit.check.value(cx, syntax);
}

export function pointerArguments(
  cx: Context,
  type: FunctionType,
  args: readonly Argument[],
  name: string,
  span: Span,
): Pick<CallShape, "args" | "extras"> {
  const count = type.parameters.length;
  if (args.length < count) fail(cx, span, "tooFewArguments", { name, count, given: args.length });
  if (args.length > count && !type.variadic) fail(cx, span, "tooManyArguments", { name, count, given: args.length });
  return {
    args: type.parameters.map((to, index) => passed(convertTo(cx, args[index], to), to)),
    extras: type.variadic
      ? args.slice(count).map((extra) => ellipsisConversion(cx, extra)?.apply() ?? failConversion(cx, extra, type))
      : undefined,
  };
}

function callValue(cx: Context, value: Expression, args: readonly Argument[], span: Span): Expression {
  const operators = memberFunctions(cx, value.type, "operator()", span);
  const text = (): string => sourceText(value.span);
  if (operators.length > 0) return invoke(cx, resolveCall(cx, text(), operators, { args, object: value, span }), span);
  const [conversion] = conversionFunctions(cx, value, false);
  const pointer = load(conversion ? invoke(cx, conversion, span) : value);
  const type = pointer.type.kind === "pointer" ? pointer.type.to : undefined;
  if (type?.kind !== "function") fail(cx, span, "notAFunction", { text: text(), type: spellType(value.type) });
  return callResult(
    cx,
    { kind: "call", callee: pointer, ...pointerArguments(cx, type, args, text(), span) },
    type.result,
    span,
  );
}

function callOverloads(cx: Context, overloads: Overloads, args: readonly Argument[], span: Span): Expression {
  const { name, object, qualified } = overloads;
  const candidates = visibleOverloads(cx, overloads, span);
  return invoke(
    cx,
    resolveCall(cx, name, candidates, { args, span, object, templateArguments: overloads.templateArguments }),
    span,
    { qualified },
  );
}

/** A call that the compiler writes, such as `begin(range)`. Nothing where no function has the name. */
export function callUnqualified(
  cx: Context,
  name: string,
  args: readonly Argument[],
  span: Span,
  explicit?: Overloads["templateArguments"],
): Expression | undefined {
  const candidates = [
    ...lookup(cx.scope.namespace, name).filter(isCallable),
    ...associatedFunctions(cx, name, args, span),
  ];
  return candidates.length > 0
    ? callOverloads(cx, { kind: "overloads", name, candidates, templateArguments: explicit, span }, args, span)
    : undefined;
}

function callByName(cx: Context, syntax: ExpressionOf<"call">, written: ExpressionOf<"name">): Expression | undefined {
  const { name, first, last } = written;
  const builtin = builtinCall(cx, plainIdentifier(name) ?? "", syntax.args, syntax);
  if (builtin) return builtin;
  const found = findName(cx, name);
  if (found.length > 0 && namesType(found[0])) {
    return construction(
      cx,
      { kind: "named", first, last, name },
      { style: "parentheses", first, last: syntax.last, args: syntax.args },
      syntax,
    );
  }
  const visible = found.filter(isCallable);
  if (isQualified(name) || visible.length < found.length || visible.some((each) => each.member)) return undefined;
  const { id, args: explicit } = lastPart(name);
  const args = checkArguments(cx, syntax.args);
  // Library code is checked late, and so finds the user's functions only through its arguments.
  const candidates = [...new Set([...visible, ...associatedFunctions(cx, id, args, syntax)])];
  if (candidates.length === 0) resolveName(cx, name);
  return callOverloads(
    cx,
    {
      kind: "overloads",
      name: id,
      candidates,
      templateArguments: explicit && templateArguments(cx, explicit),
      span: written,
    },
    args,
    syntax,
  );
}

/** `(object.*method)(args)` */
function callThroughMember(
  cx: Context,
  syntax: ExpressionOf<"call">,
  written: ExpressionSyntax,
): Expression | undefined {
  if (written.kind !== "binary" || (written.operator !== ".*" && written.operator !== "->*")) return undefined;
  const bound = boundMember(
    cx,
    written.operator,
    cx.unit.check.value(cx, written.left),
    cx.unit.check.value(cx, written.right),
    written,
  );
  const given = checkArguments(cx, syntax.args);
  const { member } = bound.type;
  if (member.kind !== "function") return callValue(cx, pointedField(cx, bound, written), given, syntax);
  const { args, extras } = pointerArguments(cx, member, given, sourceText(written), syntax);
  return callResult(
    cx,
    { kind: "call", callee: bound.pointer, args: [bound.object, ...args], extras },
    member.result,
    syntax,
  );
}

export function checkCall(cx: Context, syntax: ExpressionOf<"call">): Expression {
  const written = syntax.callee;
  const special =
    written.kind === "name"
      ? callByName(cx, syntax, written)
      : written.kind === "member"
        ? explicitDestructorCall(cx, written, syntax)
        : written.kind === "parenthesized"
          ? callThroughMember(cx, syntax, written.inner)
          : undefined;
  if (special) return special;
  const target = callee(cx, written);
  const args = checkArguments(cx, syntax.args);
  return target.kind === "overloads" ? callOverloads(cx, target, args, syntax) : callValue(cx, target, args, syntax);
}
