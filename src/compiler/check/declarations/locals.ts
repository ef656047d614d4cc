import { lastPart, type VariableSyntax } from "../../parse/syntax.ts";
import { type Context, fail, isDeviceCode } from "../context.ts";
import { hasVariableSize } from "../model/types.ts";
import type { Variable } from "../model/symbols.ts";
import type { Statement } from "../model/tree.ts";
import { refuseVariableLength } from "../names/written-types.ts";
import { bindNames } from "./bindings.ts";
import type { Given } from "./placeholders.ts";
import { declareGlobal, defineStatic, guarded } from "./statics.ts";
import { enter, exposeMembers, initializerOf, newVariable, storageSpace, variableType } from "./variables.ts";

function refuseMisplaced(cx: Context, { space, name }: Variable, syntax: VariableSyntax): void {
  const { words } = syntax.specifiers;
  const onHost = cx.body?.function.space === "host";
  if (onHost && (space === "shared" || space === "dynamic-shared")) fail(cx, syntax, "sharedOnHost", { name });
  const word = ["__constant__", "__managed__", "__device__"].find((each) => words.has(each));
  if (word && !words.has("__shared__") && !(isDeviceCode(cx) && words.has("static")))
    fail(cx, syntax, "needsFileScope", { name, word });
}

/** Declares a variable in a block, and adds to `into` what runs there. `known` takes the place of its initializer. */
export function declareLocal(
  cx: Context,
  syntax: VariableSyntax,
  into: Statement[],
  known?: Given,
): Variable | undefined {
  const { words } = syntax.specifiers;
  const { id } = lastPart(syntax.name);
  if (words.has("extern") && !words.has("__shared__")) {
    declareGlobal({ ...cx, scope: cx.scope.namespace }, syntax);
    for (const entity of cx.scope.namespace.own(id)) cx.scope.add(id, entity);
    return undefined;
  }
  const { type, given } = variableType({ ...cx, arrayLengths: into }, syntax, known);
  if (hasVariableSize(type)) refuseVariableLength(cx, { first: syntax.name.first, last: syntax.last }, words);
  const variable = newVariable(cx, syntax, type, storageSpace(cx, syntax.specifiers, true));
  enter(cx, cx.scope, variable, syntax.name);
  refuseMisplaced(cx, variable, syntax);
  if (words.has("anonymous")) exposeMembers(cx, cx.scope, variable, syntax);
  if (variable.space) {
    const work = defineStatic(cx, variable, syntax, given);
    into.push({ kind: "declare", variable, span: syntax }, ...(work ? [guarded(cx, variable, work)] : []));
    if (syntax.bindings) bindNames(cx, variable, syntax.bindings, into, syntax);
    return variable;
  }
  variable.defined = true;
  into.push({ kind: "declare", variable, initializer: initializerOf(cx, variable, syntax, given), span: syntax });
  if (syntax.bindings) bindNames(cx, variable, syntax.bindings, into, syntax);
  return variable;
}
