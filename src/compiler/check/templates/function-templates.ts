import type { Span, TypeSyntax } from "../../parse/syntax.ts";
import { type Context, inScope, trial } from "../context.ts";
import { functionSymbol, inheritedConstructor } from "../declarations/signatures.ts";
import type { FunctionSymbol, FunctionTemplate, TemplateArgument } from "../model/symbols.ts";
import type { Argument } from "../model/tree.ts";
import { bare, type FunctionType, parameterKey, type Type, withoutReference } from "../model/types.ts";
import { declareParameters, resolveType } from "../names/written-types.ts";
import { argumentsKey, bindArguments, byParameter, completeArguments } from "./arguments.ts";
import { clauseFailure } from "./constraints.ts";
import { asPassed, type Deduction, matchList, matchParameters, matchPassed, matchType, mentions } from "./deduction.ts";
import { withStandIns } from "./ordering.ts";
import { constraintKey } from "./subsumption.ts";

function instantiate(
  cx: Context,
  template: FunctionTemplate,
  found: ReadonlyMap<string, TemplateArgument>,
  span: Span,
): FunctionSymbol {
  const inner = { unit: cx.unit, scope: template.scope, trail: cx.trail };
  const { args, scope } = completeArguments(inner, template.name, template.head, found, span);
  const key = argumentsKey(args);
  let instance = template.instances.get(key);
  if (!instance) {
    const { inherits, member } = template;
    instance =
      inherits && member
        ? inheritedConstructor(instantiate(cx, inherits, found, span), member)
        : functionSymbol({ ...inner, scope }, template.syntax, member, { template, args });
    template.instances.set(key, instance);
    cx.unit.nextId++;
  }
  return instance;
}

/** Runs a substitution, and decides what becomes of its failure. */
type Attempt = (substitute: () => FunctionSymbol | undefined) => FunctionSymbol | undefined;

function deduce(
  cx: Context,
  template: FunctionTemplate,
  explicit: readonly TemplateArgument[],
  span: Span,
  match: (d: Deduction) => boolean,
  attempt: Attempt = trial,
): FunctionSymbol | undefined {
  const found = byParameter(template.head, explicit);
  if (!found) return undefined;
  const open = new Set(template.head.map(({ name }) => name).filter((name) => !found.has(name)));
  const d: Deduction = { cx: { unit: cx.unit, scope: template.scope, trail: cx.trail }, open, found };
  return attempt(() => (match(d) ? instantiate(cx, template, found, span) : undefined));
}

export function instanceForCall(
  cx: Context,
  template: FunctionTemplate,
  explicit: readonly TemplateArgument[],
  args: readonly Argument[],
  span: Span,
  attempt?: Attempt,
): FunctionSymbol | undefined {
  const { parameters, variadic } = template.syntax.type;
  const tooMany = args.length > parameters.length && !variadic;
  const tooFew = args.length < parameters.length && !parameters[args.length].default;
  if ((tooMany || tooFew) && !parameters.some((parameter) => parameter.packs)) return undefined;
  return deduce(
    cx,
    template,
    explicit,
    span,
    (d) => matchList(d, parameters, args, (each, parameter, argument) => matchPassed(each, parameter.type, argument)),
    attempt,
  );
}

/** The instance with these parameters; without a type, the one that the explicit arguments alone name. */
export function instanceForType(
  cx: Context,
  template: FunctionTemplate,
  explicit: readonly TemplateArgument[],
  type: FunctionType | undefined,
  span: Span,
): FunctionSymbol | undefined {
  const written = template.syntax.type;
  const instance = deduce(
    cx,
    template,
    explicit,
    span,
    (d) =>
      !type ||
      (matchParameters(d, written.parameters, type.parameters) &&
        (type.result.kind === "auto" || matchType(d, written.inner, type.result, false))),
  );
  return instance && !clauseFailure(cx, instance) && (!type || parameterKey(instance.type) === parameterKey(type))
    ? instance
    : undefined;
}

export function instanceForConversion(
  cx: Context,
  template: FunctionTemplate,
  to: Type,
  span: Span,
): FunctionSymbol | undefined {
  return deduce(cx, template, [], span, (d) =>
    matchType(d, withoutReferenceSyntax(template.syntax.type.inner), bare(withoutReference(to)), true),
  );
}

function withoutReferenceSyntax(pattern: TypeSyntax): TypeSyntax {
  return pattern.kind === "reference" ? withoutQualifiers(pattern.inner) : asPassed(pattern);
}

function withoutQualifiers(pattern: TypeSyntax): TypeSyntax {
  return pattern.kind === "qualified" ? withoutQualifiers(pattern.inner) : pattern;
}

/** Whether `b` accepts whatever `a` does, in the first `count` parameters. */
function atLeastAsSpecial(cx: Context, a: FunctionTemplate, b: FunctionTemplate, count: number): boolean {
  const standIns = { unit: cx.unit, scope: withStandIns(cx, a.scope, a.head, a.at) };
  const d: Deduction = {
    cx: { unit: cx.unit, scope: b.scope },
    open: new Set(b.head.map(({ name }) => name)),
    found: new Map(),
  };
  const theirs = b.syntax.type.parameters;
  return a.syntax.type.parameters.slice(0, count).every((mine, index) => {
    const other = theirs[Math.min(index, theirs.length - 1)];
    if (!other || (mine.packs && !other.packs)) return false;
    const declared = trial(() => declareParameters(inScope(standIns, "function"), [mine])[0].variable.type);
    if (!declared) return true;
    const type = bare(withoutReference(declared));
    const pattern = withoutReferenceSyntax(other.type);
    if (mentions(d, pattern)) return matchType(other.packs ? { ...d, found: new Map() } : d, pattern, type, false);
    const fixed = trial(() => resolveType(d.cx, pattern));
    return !fixed || fixed.bareKey === type.bareKey;
  });
}

/** Counts what breaks a tie between equally general templates: `const T &` beats `T &`, which beats `T &&`; a pack loses. */
function narrowness(template: FunctionTemplate): number {
  return template.syntax.type.parameters.reduce((sum, { type, packs }) => {
    const reference = type.kind !== "reference" ? 0 : type.rvalue ? -1 : type.inner.kind === "qualified" ? 1 : 0;
    return sum + reference - (packs ? 4 : 0);
  }, 0);
}

/** Positive where `a` is the more specialised for a call with `count` arguments. */
export function compareTemplates(cx: Context, a: FunctionTemplate, b: FunctionTemplate, count: number): number {
  return (
    Number(atLeastAsSpecial(cx, a, b, count)) - Number(atLeastAsSpecial(cx, b, a, count)) ||
    narrowness(a) - narrowness(b)
  );
}

/** For an instance of a template that was only declared, the definition that stands elsewhere in its namespace. */
export function adoptLaterDefinition(cx: Context, instance: FunctionSymbol): void {
  if (!instance.instanceOf || instance.member) return;
  const { template, args } = instance.instanceOf;
  for (const other of template.scope.namespace.own(template.name)) {
    if (other.kind !== "functionTemplate" || !other.syntax.body || other.head.length !== args.length) continue;
    if (constraintKey(other.syntax) !== constraintKey(template.syntax)) continue;
    const scope = bindArguments(other.scope, other.head, args, other.at);
    if (trial(() => resolveType({ ...cx, scope }, other.syntax.type))?.key !== instance.type.key) continue;
    Object.assign(instance, { syntax: other.syntax, scope });
    return;
  }
}
