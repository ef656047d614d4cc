import { CONSTRUCTOR, DESTRUCTOR, type Span, type TemplateHead } from "../../parse/syntax.ts";
import type { Context } from "../context.ts";
import { sourceText, spellScope, spellTemplateArguments, spellType } from "../model/spelling.ts";
import type { FunctionSymbol, TemplateArgument } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import { stringNode } from "./literals.ts";

function plainName({ name, member }: FunctionSymbol): string {
  return member && (name === CONSTRUCTOR || name === DESTRUCTOR)
    ? (name === DESTRUCTOR ? "~" : "") + member.owner.name
    : name;
}

function bindings(head: TemplateHead = [], args: readonly TemplateArgument[] = []): string[] {
  return head.map(
    (parameter, index) =>
      `${parameter.kind === "value" ? `${sourceText(parameter.type)} ` : ""}${parameter.name} = ${spellTemplateArguments([args[index]]).slice(1, -1)}`,
  );
}

/** A template is shown as it is written, followed by its arguments: `void f(T) [with T = int]`. */
function prettyName(symbol: FunctionSymbol): string {
  const { member, syntax, type, instanceOf, object } = symbol;
  const outer = member?.owner.instanceOf;
  const given = [
    ...bindings(instanceOf?.template.head, instanceOf?.args),
    ...bindings(outer?.template.head, outer?.args),
  ];
  const written = given.length > 0 ? syntax?.type : undefined;
  const parameters =
    written?.parameters.map((parameter) => sourceText(parameter.type)) ??
    type.parameters.map((parameter) => spellType(parameter));
  const result = symbol.name.startsWith("(") ? "" : `${written ? sourceText(written.inner) : spellType(type.result)} `;
  const owner = member
    ? `${spellScope(member.owner.home)}${member.owner.name}${outer ? `<${outer.template.head.map(({ name }) => name).join(", ")}>` : ""}::`
    : spellScope(symbol.scope.namespace);
  const prefix = member && !object ? "static " : symbol.virtual ? "virtual " : "";
  const text = `${prefix}${result}${owner}${plainName(symbol)}(${parameters.join(", ")})${object?.type.const ? " const" : ""}${given.length > 0 ? ` [with ${given.join("; ")}]` : ""}`;
  // The host's compiler writes `int*` where the device's writes `int *`.
  return symbol.space === "host" ? text.replaceAll(/ ([*&])/g, "$1") : text;
}

/** `__func__` and its like. */
export function functionName(cx: Context, id: string, span: Span): Expression | undefined {
  const spell =
    id === "__PRETTY_FUNCTION__" ? prettyName : id === "__func__" || id === "__FUNCTION__" ? plainName : undefined;
  return spell && stringNode([new TextEncoder().encode(cx.body ? spell(cx.body.function) : "")], span);
}
