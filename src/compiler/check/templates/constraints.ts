// The places where constraints stand: a concept's name, before `auto`, and after a function's parameters.
import { conceptOf, type ExpressionSyntax, lastPart, type Name, namedTypeSyntax } from "../../parse/syntax.ts";
import { type Context, type Failure, inScope } from "../context.ts";
import type { Concept, FunctionSymbol, TemplateArgument } from "../model/symbols.ts";
import type { Type } from "../model/types.ts";
import { resolveName, templateArguments } from "../names/resolve.ts";
import { declareParameters } from "../names/written-types.ts";
import { bindArguments } from "./arguments.ts";

export interface ConceptUse {
  readonly concept: Concept;
  readonly args: readonly TemplateArgument[];
}

/** The concept that an expression such as `Small<T, 4>` names. */
export function conceptUse(cx: Context, syntax: ExpressionSyntax): ConceptUse | undefined {
  const written = syntax.kind === "name" ? lastPart(syntax.name).args : undefined;
  const [concept] = syntax.kind === "name" && written ? resolveName(cx, syntax.name) : [];
  return concept?.kind === "concept" ? { concept, args: templateArguments(cx, written ?? []) } : undefined;
}

const SUBJECT = "(subject)";

/** Whether a type fits a concept that is written without its first argument. */
export function typeFailure(cx: Context, concept: Name, type: Type): Failure {
  const { first } = concept;
  const head = [{ kind: "type", name: SUBJECT, pack: false } as const];
  const scope = bindArguments(cx.scope, head, [{ kind: "type", type }], first);
  return cx.unit.check.constraint({ ...cx, scope }, conceptOf(concept, namedTypeSyntax(first, SUBJECT)));
}

/** Where the requires-clause after a function's parameters is checked. It may name those parameters. */
export function clauseContext(cx: Context, symbol: FunctionSymbol): Context {
  const inner = inScope({ unit: cx.unit, scope: symbol.scope, trail: cx.trail }, "function");
  declareParameters(inner, symbol.syntax?.type.parameters ?? []);
  return { ...inner, unevaluated: true };
}

export function clauseFailure(cx: Context, symbol: FunctionSymbol): Failure {
  const constraint = symbol.syntax?.specifiers.constraint;
  return constraint && cx.unit.check.constraint(clauseContext(cx, symbol), constraint);
}
