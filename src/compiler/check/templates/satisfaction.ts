// Whether concepts, requires-clauses and requires-expressions hold.
import { type ExpressionOf, type ExpressionSyntax, type RequirementSyntax, type Span } from "../../parse/syntax.ts";
import { Rejection } from "../../rejection.ts";
import { integerValue } from "../constants/evaluate.ts";
import { type Context, type Failure, inScope, note } from "../context.ts";
import { toBool } from "../conversions/implicit.ts";
import { mayThrow } from "../expressions/noexcept.ts";
import { sourceText, spellScope, spellTemplateArguments } from "../model/spelling.ts";
import { inLibrary } from "../model/symbols.ts";
import { referenceTo } from "../model/types.ts";
import { declareParameters } from "../names/written-types.ts";
import { argumentsKey } from "./arguments.ts";
import { type ConceptUse, conceptUse, typeFailure } from "./constraints.ts";
import { bindTemplate, templateContext } from "./instances.ts";

/** An error in a constraint only makes it false. What Warpscope lacks must not, since nvcc may find it true. */
function orInvalid(cx: Context, span: Span, test: () => Failure): Failure {
  try {
    return test();
  } catch (thrown) {
    if (!(thrown instanceof Rejection) || thrown.diagnostic?.cause === "limit") throw thrown;
    const { diagnostic } = thrown;
    if (diagnostic?.cause) cx.unit.diagnostics.push(diagnostic);
    const reason = diagnostic ? [{ message: diagnostic.message }] : [];
    return [note(span.first, "requirementInvalid", { text: sourceText(span) }), ...reason];
  }
}

export function conceptFailure(cx: Context, { concept, args }: ConceptUse, span: Span): Failure {
  const key = argumentsKey(args);
  if (concept.verdicts.has(key)) return concept.verdicts.get(key);
  const { scope } = bindTemplate(cx, concept, args, span);
  const failure = constraintFailure({ ...templateContext(cx, concept, span), scope }, concept.syntax.constraint);
  const text = spellScope(concept.scope) + concept.name + spellTemplateArguments(args);
  // How the library words its own concepts would not help the reader.
  const verdict = failure && [note(concept.at, "constraintFalse", { text }), ...(inLibrary(concept) ? [] : failure)];
  concept.verdicts.set(key, verdict);
  return verdict;
}

export function constraintFailure(outer: Context, syntax: ExpressionSyntax): Failure {
  const cx = { ...outer, constant: true };
  if (syntax.kind === "parenthesized") return constraintFailure(cx, syntax.inner);
  if (syntax.kind === "binary" && (syntax.operator === "&&" || syntax.operator === "||")) {
    const left = constraintFailure(cx, syntax.left);
    if (syntax.operator === "&&") return left ?? constraintFailure(cx, syntax.right);
    const right = left && constraintFailure(cx, syntax.right);
    return left && right && [...left, ...right];
  }
  return orInvalid(cx, syntax, () => {
    if (syntax.kind === "requires") return requirementsFailure(cx, syntax);
    const use = conceptUse(cx, syntax);
    if (use) return conceptFailure(cx, use, syntax);
    return integerValue(cx, toBool(cx, cx.unit.check.value(cx, syntax)))
      ? undefined
      : [note(syntax.first, "constraintFalse", { text: sourceText(syntax) })];
  });
}

function requirementFailure(cx: Context, requirement: RequirementSyntax): Failure {
  if (requirement.kind === "nested") return constraintFailure(cx, requirement.constraint);
  if (requirement.kind === "type") return void cx.unit.check.type(cx, requirement.type);
  const { expression, noexcept, result } = requirement;
  const value = cx.unit.check.value(cx, expression);
  if (noexcept && mayThrow(cx, value))
    return [note(requirement.first, "constraintFalse", { text: sourceText(requirement) })];
  const type = value.category === "prvalue" ? value.type : referenceTo(value.type, value.category === "xvalue");
  return result && typeFailure(cx, result, type);
}

export function requirementsFailure(outer: Context, syntax: ExpressionOf<"requires">): Failure {
  const cx = { ...inScope(outer, "function"), unevaluated: true, constant: false };
  let failure = orInvalid(cx, syntax, () => void declareParameters(cx, syntax.parameters));
  for (const each of syntax.requirements) failure ??= orInvalid(cx, each, () => requirementFailure(cx, each));
  return failure;
}
