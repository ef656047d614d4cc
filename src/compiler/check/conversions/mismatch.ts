import type { Note } from "../../../ir/message.ts";
import { type Context, fail, lack, note, partialLibrary } from "../context.ts";
import { checkerMessages } from "../messages.ts";
import { sourceText, spellArgumentType, spellFunctionName, spellSignature, spellType } from "../model/spelling.ts";
import type { Callable, FunctionSymbol } from "../model/symbols.ts";
import { type Argument, isExpression } from "../model/tree.ts";
import { decayed, hasQualifiersOf, isArithmetic, sameBare, type Type, withoutReference } from "../model/types.ts";
import { bestMatches, type Call, type Match, requiredArguments } from "./overloads.ts";
import { refuseUnmetConstraints } from "./unmet-constraints.ts";

const MAX_CANDIDATES = 6;

/** The usual slip behind a conversion that does not exist. */
function hint(argument: Argument, to: Type): Note[] {
  if (!isExpression(argument)) return [];
  const from = decayed(argument.type);
  const args = { text: sourceText(argument.span), type: spellType(to), from: spellType(from) };
  const say = (
    key: "hintCast" | "hintRows" | "hintAddress" | "hintDereference" | "hintConst" | "hintPointee" | "hintVariable",
  ): Note[] => [{ message: checkerMessages.message(key, args) }];
  if (to.kind === "reference" && !to.rvalue && sameBare(to.to, argument.type))
    return say(argument.type.const ? "hintConst" : "hintVariable");
  if (
    to.kind === "pointer" &&
    argument.category === "lvalue" &&
    (sameBare(to.to, argument.type) ||
      (to.to.kind === "pointer" &&
        to.to.to.kind === "void" &&
        argument.type.kind === "pointer" &&
        argument.type.to.kind !== "pointer"))
  )
    return say("hintAddress");
  if (from.kind !== "pointer") return [];
  if (sameBare(from.to, withoutReference(to)) && from.to.bareKey !== "char") return say("hintDereference");
  if (to.kind !== "pointer") return [];
  if (!hasQualifiersOf(to.to, from.to)) return say("hintConst");
  if (isArithmetic(from.to) && isArithmetic(to.to)) return say("hintPointee");
  if (from.to.kind === "array" && to.to.kind === "pointer") return say("hintRows");
  // Any other cast would compile, and then take the data for something that they are not.
  const isPointerToPointer = from.to.kind === "pointer" && to.to.kind === "pointer" && to.to.to.kind === "void";
  return from.to.kind === "void" || isPointerToPointer ? say("hintCast") : [];
}

export function failConversion(cx: Context, argument: Argument, to: Type): never {
  if (isExpression(argument) && argument.type.kind === "void") fail(cx, argument.span, "voidValue");
  return fail(
    cx,
    argument.span,
    "cannotConvert",
    { from: spellArgumentType(argument), to: spellType(to) },
    hint(argument, to),
  );
}

function candidateNotes(candidates: readonly Callable[]): Note[] {
  return candidates
    .slice(0, MAX_CANDIDATES)
    .map((candidate) => note(candidate.at, "candidate", { signature: spellSignature(candidate) }));
}

function failSingle(cx: Context, symbol: FunctionSymbol, { args, span, object }: Call): void {
  const name = spellFunctionName(symbol);
  const { parameters, variadic } = symbol.type;
  const declared = [note(symbol.at, "declaredAs", { signature: spellSignature(symbol) })];
  if (args.length < requiredArguments(symbol))
    fail(cx, span, "tooFewArguments", { name, count: requiredArguments(symbol), given: args.length }, declared);
  if (args.length > parameters.length && !variadic)
    fail(
      cx,
      args[parameters.length].span,
      "tooManyArguments",
      { name, count: parameters.length, given: args.length },
      declared,
    );
  if (object && symbol.object && !hasQualifiersOf(symbol.object.type, object.type))
    fail(cx, span, "constObject", { name, type: spellType(object.type) }, declared);
  for (const [index, to] of parameters.slice(0, args.length).entries()) {
    const argument = args[index];
    if (cx.unit.check.conversion(cx, argument, to, true)) continue;
    fail(
      cx,
      argument.span,
      "badArgument",
      { name, position: index + 1, from: spellArgumentType(argument), to: spellType(to) },
      [...hint(argument, to), ...declared],
    );
  }
}

export function failAmbiguous(cx: Context, name: string, matches: readonly Match[], call: Call): never {
  return fail(
    cx,
    call.span,
    "ambiguousCall",
    { name, types: call.args.map(spellArgumentType).join(", ") },
    candidateNotes(matches.map((match) => match.function)),
  );
}

/** For the first overload that all but one argument fit. */
function likeliestHint(cx: Context, candidates: readonly Callable[], { args }: Call): Note[] {
  for (const candidate of candidates) {
    if (
      candidate.kind !== "function" ||
      args.length < requiredArguments(candidate) ||
      args.length > candidate.type.parameters.length
    )
      continue;
    const { parameters } = candidate.type;
    const misfits = [...args.entries()].filter(
      ([index, argument]) => !cx.unit.check.conversion(cx, argument, parameters[index], true),
    );
    if (misfits.length === 1) return hint(misfits[0][1], parameters[misfits[0][0]]);
  }
  return [];
}

const isAllocator = (argument: Argument): boolean =>
  isExpression(argument) && argument.type.kind === "class" && argument.type.symbol.name === "allocator";

/** Overload resolution that must succeed. */
export function resolveCall(cx: Context, name: string, candidates: readonly Callable[], call: Call): Match {
  const matches = bestMatches(cx, candidates, call);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1) failAmbiguous(cx, name, matches, call);
  refuseUnmetConstraints(cx, name, candidates, call);
  // Our PyTorch has few of the real one's overloads.
  if (candidates.some(({ at }) => at.file.library && at.file.name.includes("torch/")) && !name.startsWith("operator"))
    lack(cx, call.span, `this form of PyTorch's \`${name}\``);
  const partial = candidates.map(({ at }) => partialLibrary(at)).find(Boolean);
  if (partial && !name.startsWith("operator")) lack(cx, call.span, `this form of \`${name}\` from ${partial}`);
  if (candidates.every(({ at }) => at.file.library) && call.args.some(isAllocator))
    lack(cx, call.span, `an allocator as an argument of \`${name}\``);
  const written = candidates.filter((candidate) => candidate.kind === "functionTemplate" || !candidate.defaulted);
  if (written.length === 1 && written[0].kind === "function") failSingle(cx, written[0], call);
  return fail(cx, call.span, "noOverload", { name, types: call.args.map(spellArgumentType).join(", ") }, [
    ...likeliestHint(cx, written, call),
    ...candidateNotes(written),
  ]);
}
