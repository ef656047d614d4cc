// Of two templates that fit equally well, the one whose constraints imply the other's wins. C++ decides that from the
// constraints' form alone: concepts are spelt out until only `&&`, `||` and parts that cannot be split remain.
import type { ExpressionSyntax, FunctionSyntax, TemplateHead } from "../../parse/syntax.ts";
import { type Context, trial } from "../context.ts";
import { sourceText } from "../model/spelling.ts";
import type { FunctionSymbol } from "../model/symbols.ts";
import { argumentsKey, constraintsOf } from "./arguments.ts";
import { clauseContext, conceptUse } from "./constraints.ts";
import { bindTemplate } from "./instances.ts";

/** Two such parts are the same only if they are one piece of source, with the same template arguments. */
interface Atom {
  readonly syntax: ExpressionSyntax;
  readonly key: string;
}

type Formula = Atom | { readonly operator: string; readonly parts: readonly Formula[] };

/** Constraints that must all hold, with the scope that gives their names a meaning. */
export interface Constrained {
  readonly cx: Context;
  readonly constraints: readonly ExpressionSyntax[];
}

function formulaOf(cx: Context, syntax: ExpressionSyntax, key: string): Formula {
  if (syntax.kind === "parenthesized") return formulaOf(cx, syntax.inner, key);
  if (syntax.kind === "binary" && (syntax.operator === "&&" || syntax.operator === "||"))
    return { operator: syntax.operator, parts: [syntax.left, syntax.right].map((part) => formulaOf(cx, part, key)) };
  const use = trial(() => conceptUse(cx, syntax));
  if (!use) return { syntax, key };
  const { args, scope } = bindTemplate(cx, use.concept, use.args, syntax);
  return formulaOf({ unit: cx.unit, scope, trail: cx.trail }, use.concept.syntax.constraint, argumentsKey(args));
}

/** Whether a formula is true where just these atoms are. */
function holds(formula: Formula, known: readonly Atom[]): boolean {
  if ("syntax" in formula) return known.some(({ syntax, key }) => syntax === formula.syntax && key === formula.key);
  return formula.parts[formula.operator === "&&" ? "every" : "some"]((part) => holds(part, known));
}

/** Tries each way in which all of `premises` can be true. */
function implies(premises: readonly Formula[], known: readonly Atom[], conclusion: Formula): boolean {
  if (holds(conclusion, known)) return true;
  const [first, ...rest] = premises;
  if (!first) return false;
  if ("syntax" in first) return implies(rest, [...known, first], conclusion);
  return first.operator === "&&"
    ? implies([...first.parts, ...rest], known, conclusion)
    : first.parts.every((part) => implies([part, ...rest], known, conclusion));
}

/** Positive where `a` is the more constrained, and 0 where neither is. */
export function compareConstraints(a: Constrained, b: Constrained): number {
  const [mine, theirs] = [a, b].map(({ cx, constraints }): Formula => ({
    operator: "&&",
    parts: constraints.map((constraint) => formulaOf(cx, constraint, "")),
  }));
  return Number(implies([mine], [], theirs)) - Number(implies([theirs], [], mine));
}

export function compareFunctionConstraints(cx: Context, a: FunctionSymbol, b: FunctionSymbol): number {
  const [mine, theirs] = [a, b].map(({ syntax, instanceOf }) =>
    syntax ? functionConstraints(syntax, instanceOf?.template.head) : [],
  );
  if (mine.length === 0 || theirs.length === 0) return mine.length - theirs.length;
  return compareConstraints(
    { cx: clauseContext(cx, a), constraints: mine },
    { cx: clauseContext(cx, b), constraints: theirs },
  );
}

export function functionConstraints({ specifiers }: FunctionSyntax, head: TemplateHead = []): ExpressionSyntax[] {
  return [...constraintsOf(head), ...(specifiers.constraint ? [specifiers.constraint] : [])];
}

/** The same for a function's declaration and its definition, whatever each calls its template parameters. */
export function constraintKey(syntax: FunctionSyntax | undefined): string {
  if (!syntax) return "";
  const names = new Set(syntax.heads.flat().map(({ name }) => name));
  const own = syntax.heads.length > syntax.name.parts.slice(0, -1).filter(({ args }) => args).length;
  return functionConstraints(syntax, own ? syntax.heads.at(-1) : undefined)
    .map((constraint) => sourceText(constraint).replaceAll(/\w+|\s/g, (word) => (names.has(word) ? "" : word.trim())))
    .join();
}
