import type { Span } from "../../parse/syntax.ts";
import { type Context, fail } from "../context.ts";
import { load } from "../model/nodes.ts";
import { type Callable, type FunctionSymbol, inLibrary, type TemplateArgument } from "../model/symbols.ts";
import { type Argument, type Expression, isExpression } from "../model/tree.ts";
import {
  bare,
  decayed,
  DOUBLE,
  hasQualifiersOf,
  isScalar,
  parameterKey,
  promoted,
  qualify,
  referenceTo,
  sameBare,
  type Type,
  withoutReference,
} from "../model/types.ts";
import { clauseFailure } from "../templates/constraints.ts";
import { compareTemplates, instanceForCall } from "../templates/function-templates.ts";
import { compareFunctionConstraints } from "../templates/subsumption.ts";
import { compareConversions, type Conversion, hides, RANK } from "./ranking.ts";

export interface Call {
  readonly args: readonly Argument[];
  readonly span: Span;
  /** What a member function is called on. */
  readonly object?: Expression;
  readonly templateArguments?: readonly TemplateArgument[];
  /** The first argument is the object, for those candidates that are members. */
  readonly isOperator?: boolean;
  readonly noExplicit?: boolean;
  /** Which arguments may not take a user-defined conversion: all, or a first one that would make the class itself. */
  readonly noUser?: "all" | "copy";
}

export interface Match {
  readonly function: FunctionSymbol;
  readonly object?: Expression;
  /** For the arguments that are written, without the object. */
  readonly conversions: readonly Conversion[];
  /** What is compared with other matches: the object's too. */
  readonly ranked: readonly (Conversion | undefined)[];
}

export function requiredArguments(symbol: FunctionSymbol): number {
  return symbol.type.parameters.findLastIndex((_, index) => !symbol.defaults[index]) + 1;
}

function objectConversion(
  object: Expression,
  { type, reference }: NonNullable<FunctionSymbol["object"]>,
): Conversion | undefined {
  if (!hasQualifiersOf(type, object.type)) return undefined;
  const isLvalue = object.category === "lvalue";
  if (reference === "&&" ? isLvalue : reference === "&" && !isLvalue && !type.const) return undefined;
  const rvalue = reference ? reference === "&&" : undefined;
  return { rank: RANK.exact, reference: referenceTo(qualify(bare(object.type), type), rvalue), apply: () => object };
}

/** The default argument promotions. */
export function ellipsisConversion(cx: Context, argument: Argument): Conversion | undefined {
  if (!isExpression(argument)) return undefined;
  const apply = (): Expression => {
    const value = load(argument);
    if (value.type.kind === "void") fail(cx, argument.span, "voidValue");
    const to: Type = value.type.kind === "float" && value.type.size === 4 ? DOUBLE : promoted(value.type);
    return value.type.kind === "class" ? value : (cx.unit.check.conversion(cx, value, to, false)?.apply() ?? value);
  };
  return { rank: RANK.ellipsis, apply };
}

export function matchCandidate(cx: Context, candidate: Callable, call: Call): Match | undefined {
  const takesFirst = call.isOperator && candidate.member !== undefined;
  const object = takesFirst ? (call.args[0] as Expression) : call.object;
  const args = takesFirst ? call.args.slice(1) : call.args;
  if (candidate.kind === "function" && call.templateArguments) return undefined;
  const symbol =
    candidate.kind === "function"
      ? candidate
      : instanceForCall(cx, candidate, call.templateArguments ?? [], args, call.span);
  if (!symbol || (symbol.explicit && call.noExplicit)) return undefined;
  const { parameters, variadic } = symbol.type;
  if (
    args.length > parameters.length
      ? !variadic
      : args.length < parameters.length && args.length < requiredArguments(symbol)
  )
    return undefined;

  if (clauseFailure(cx, symbol)) return undefined;
  const self = object && symbol.object && objectConversion(object, symbol.object);
  if (object && symbol.object && !self) return undefined;
  const conversions: Conversion[] = [];
  for (let index = 0; index < args.length; index++) {
    const argument = args[index];
    const to = parameters.at(index);
    const makesItself =
      call.noUser === "copy" &&
      to &&
      symbol.member &&
      args.length === 1 &&
      sameBare(withoutReference(to), symbol.member.owner.type);
    if (makesItself && argument.kind === "braces") return undefined;
    const conversion = to
      ? cx.unit.check.conversion(cx, argument, to, call.noUser !== "all" && !makesItself)
      : ellipsisConversion(cx, argument);
    if (!conversion) return undefined;
    conversions.push(conversion);
  }
  return {
    function: symbol,
    object,
    conversions,
    ranked: takesFirst || !call.isOperator ? [self, ...conversions] : conversions,
  };
}

/** By their arguments alone: negative where `a` is worse for any, and else positive where it is better for one. */
export function compareArguments(a: Match["ranked"], b: Match["ranked"]): number {
  let better = 0;
  for (let index = 0; index < a.length; index++) {
    const mine = a[index];
    const theirs = b[index];
    const order = mine && theirs ? compareConversions(mine, theirs) : 0;
    if (order < 0) return order;
    better ||= order;
  }
  return better;
}

function beats(cx: Context, a: Match, b: Match): boolean {
  const order = compareArguments(a.ranked, b.ranked);
  return order === 0 ? breaksTie(cx, a.function, b.function, a.conversions.length) : order > 0;
}

function breaksTie(cx: Context, a: FunctionSymbol, b: FunctionSymbol, count: number): boolean {
  if (Boolean(a.instanceOf) !== Boolean(b.instanceOf)) return !a.instanceOf;
  const order =
    a.instanceOf && b.instanceOf ? compareTemplates(cx, a.instanceOf.template, b.instanceOf.template, count) : 0;
  if (order !== 0) return order > 0;
  const byConstraints = compareFunctionConstraints(cx, a, b);
  if (byConstraints !== 0) return byConstraints > 0;
  if (hides(a, b) || hides(b, a)) return hides(a, b);
  if (parameterKey(a.type) !== parameterKey(b.type)) return false;
  // A template's declaration and its definition; or a library function and the user's own, where real headers may lack ours.
  if (inLibrary(a) !== inLibrary(b)) return inLibrary(b);
  if (Boolean(a.syntax?.body) !== Boolean(b.syntax?.body) && a.instanceOf) return a.syntax?.body !== undefined;
  return (inLibrary(a) || !a.syntax?.body) && isEarlier(a, b);
}

function isEarlier(a: FunctionSymbol, b: FunctionSymbol): boolean {
  if (a.at.file.name !== b.at.file.name) return a.at.file.name < b.at.file.name;
  return (a.at.line - b.at.line || a.at.column - b.at.column) < 0;
}

/**
 * Where a function takes the only argument's own scalar type, its fellows that take another scalar type cannot be best.
 * Each `<<` to a stream would otherwise try twenty.
 */
function contenders(cx: Context, candidates: readonly Callable[], call: Call): readonly Callable[] {
  const argument = call.args.at(-1);
  if (candidates.length < 3 || call.args.length !== (call.isOperator ? 2 : 1) || !argument || !isExpression(argument))
    return candidates;
  const given = decayed(argument.type);
  const takesScalar = (candidate: Callable): candidate is FunctionSymbol =>
    candidate.kind === "function" && candidate.type.parameters.length === 1 && isScalar(candidate.type.parameters[0]);
  const exact = candidates.find(
    (candidate): candidate is FunctionSymbol => takesScalar(candidate) && sameBare(candidate.type.parameters[0], given),
  );
  if (!exact || !matchCandidate(cx, exact, call)) return candidates;
  return candidates.filter(
    (candidate) =>
      !takesScalar(candidate) ||
      sameBare(candidate.type.parameters[0], given) ||
      candidate.object?.type.key !== exact.object?.type.key ||
      candidate.object?.reference !== exact.object?.reference,
  );
}

/** One match where there is a best, none where nothing fits, and else those that tie. */
export function bestMatches(cx: Context, candidates: readonly Callable[], call: Call): Match[] {
  const viable: Match[] = [];
  for (const candidate of contenders(cx, candidates, call)) {
    const match = matchCandidate(cx, candidate, call);
    if (match && !viable.some((other) => other.function === match.function)) viable.push(match);
  }
  if (viable.length < 2) return viable;
  const best = viable.reduce((winner, match) => (beats(cx, match, winner) ? match : winner));
  return [best, ...viable.filter((match) => match !== best && !beats(cx, best, match))];
}
