import type { ExpressionOf, Span } from "../../parse/syntax.ts";
import { integerExpression } from "../constants/evaluate.ts";
import { type Context, fail, warn } from "../context.ts";
import { defaultValue, refuseAbstract } from "../conversions/construction.ts";
import { checkArguments, initialize } from "../conversions/initialization.ts";
import { resolveCall } from "../conversions/mismatch.ts";
import { deducedType } from "../declarations/placeholders.ts";
import { destructorOf, missingOverrider, needsDestruction, TABLE_HEADER } from "../model/classes.ts";
import {
  binary,
  block,
  constant,
  convert,
  dereference,
  effect,
  evaluation,
  load,
  offsetPointer,
  relabel,
  sequence,
  sizeNode,
} from "../model/nodes.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { type Callable, inLibrary, isCallable } from "../model/symbols.ts";
import type { Argument, Expression, Statement } from "../model/tree.ts";
import {
  alignOf,
  arrayOf,
  bare,
  BOOL,
  CHAR,
  functionType,
  innermostElement,
  INT,
  LONG,
  pointerTo,
  SIZE,
  type Type,
  VOID,
  VOID_POINTER,
} from "../model/types.ts";
import { hiddenVariable, keepValue } from "../model/variables.ts";
import { isComplete, lookupIn, requireComplete } from "../names/lookup.ts";
import { invoke } from "./invocation.ts";
import { callDestructor, memberFunctions } from "./members.ts";
import { asScalar } from "./operators.ts";

const as = (pointer: Expression, to: Type): Expression => relabel(pointer, pointerTo(to));
const element = (pointer: Expression, type: Type, index: number): Expression =>
  dereference(offsetPointer(as(pointer, type), constant(index, INT, pointer.span)));
const moved = (pointer: Expression, bytes: Expression): Expression => offsetPointer(as(pointer, CHAR), bytes);

const takesSize = (candidate: Callable): boolean =>
  candidate.kind === "function" && candidate.type.parameters[1]?.key === SIZE.key;

/** Of a class's own `operator delete`s, one without a size comes first. */
const allTakeSize = (own: readonly Callable[]): boolean => own.length > 0 && own.every(takesSize);

/** The room before an array in which its length is kept, for `delete[]` to destroy as many or to pass on the size. */
function cookieBytes(cx: Context, type: Type, span: Span): number {
  const own = memberFunctions(cx, innermostElement(type), "operator delete[]", span);
  return needsDestruction(type) || allTakeSize(own) ? Math.max(8, alignOf(type)) : 0;
}

/** `size` is for an `operator delete` that takes one. */
function callAllocator(
  cx: Context,
  name: string,
  type: Type | undefined,
  args: readonly Argument[],
  span: Span,
  size?: Expression,
): Expression {
  const own = type ? memberFunctions(cx, innermostElement(type), name, span) : [];
  const candidates = own.length > 0 ? own : lookupIn(cx.unit.global, name).filter(isCallable);
  const wantsSize =
    size && (own.length > 0 ? allTakeSize(own) : candidates.some((each) => takesSize(each) && !inLibrary(each)));
  return invoke(cx, resolveCall(cx, name, candidates, { args: wantsSize ? [...args, size] : args, span }), span);
}

function arrayWithLength(cx: Context, of: Type, length: Expression, steps: Statement[]): Type {
  if (length.kind === "constant") {
    const signed = BigInt.asIntN(64, BigInt(length.value));
    if (signed < 0) fail(cx, length.span, "negativeLength", { length: String(signed) });
    return arrayOf(of, Number(length.value));
  }
  const variable = hiddenVariable(cx, SIZE, length.span);
  steps.push({ kind: "declare", variable, initializer: length, span: length.span });
  return arrayOf(of, variable);
}

const unlessNull = (pointer: Expression, steps: Statement[]): Statement => ({
  kind: "if",
  condition: convert(pointer, BOOL),
  whenTrue: block(steps, pointer.span),
  span: pointer.span,
});

export function checkNew(cx: Context, syntax: ExpressionOf<"new">): Expression {
  const steps: Statement[] = [];
  const written = syntax.type;
  const given = syntax.initializer && {
    style: syntax.initializer.style,
    args: checkArguments(cx, syntax.initializer.args),
  };
  let type: Type;
  if (written.kind === "array" && written.length) {
    type = arrayWithLength(
      cx,
      cx.unit.check.type(cx, written.inner),
      integerExpression(cx, written.length, SIZE),
      steps,
    );
  } else type = deducedType(cx, written, given) ?? cx.unit.check.type(cx, written);
  const object = type.kind === "array" ? type.element : type;
  requireComplete(cx, object, syntax);
  refuseAbstract(cx, object, syntax);
  const value = given ? initialize(cx, type, given.style, given.args, syntax) : defaultValue(cx, type, syntax, false);
  if (type.kind === "array" && type.length === undefined) type = value.type;

  const placement = checkArguments(cx, syntax.placement);
  const inPlace = placement.some((argument) => "type" in argument && load(argument).type.kind === "pointer");
  const cookie = type.kind === "array" && !inPlace ? cookieBytes(cx, object, syntax) : 0;
  const size = cookie ? binary("+", sizeNode(type, syntax), constant(cookie, SIZE, syntax)) : sizeNode(type, syntax);
  const name = type.kind === "array" ? "operator new[]" : "operator new";
  const memory = as(callAllocator(cx, name, syntax.global ? undefined : type, [size, ...placement], syntax), object);
  if (value.kind === "uninitialized" && !cookie) return steps.length > 0 ? sequence(steps, memory, syntax) : memory;

  const start = keepValue(cx, memory, steps);
  const pointer = cookie ? as(moved(start, constant(cookie, INT, syntax)), object) : start;
  const filling = [effect({ kind: "initialize", target: dereference(as(pointer, bare(type))), value }, syntax)];
  if (cookie)
    filling.unshift(
      effect(
        {
          kind: "initialize",
          target: element(pointer, SIZE, -1),
          value: binary("/", sizeNode(type, syntax), sizeNode(object, syntax)),
        },
        syntax,
      ),
    );
  steps.push(unlessNull(start, filling.map(evaluation)));
  return sequence(steps, pointer, syntax);
}

/** With a virtual destructor, the object's own class says where it starts, how large it is, and who frees it. */
function deleteWholeObject(cx: Context, pointer: Expression, syntax: ExpressionOf<"delete">): Statement[] {
  const steps: Statement[] = [];
  const table = keepValue(cx, load(element(pointer, VOID_POINTER, 0)), steps);
  const word = (name: (typeof TABLE_HEADER)[number], type: Type): Expression =>
    load(element(table, type, TABLE_HEADER.indexOf(name) - TABLE_HEADER.length));
  const memory = keepValue(cx, relabel(moved(pointer, word("offsetToWhole", LONG)), VOID_POINTER), steps);
  const size = word("size", SIZE);
  steps.push(evaluation(callDestructor(cx, dereference(pointer), syntax)));
  const globally = evaluation(callAllocator(cx, "operator delete", undefined, [memory], syntax, size));
  const ownOr = (name: "delete" | "sizedDelete", args: Expression[], whenFalse: Statement): Statement => {
    const parameters = args.map(({ type }) => type);
    const callee = word(name, pointerTo(functionType(VOID, parameters, false)));
    const whenTrue = evaluation(effect({ kind: "call", callee, args }, syntax));
    return { kind: "if", condition: convert(callee, BOOL), whenTrue, whenFalse, span: syntax };
  };
  return [
    ...steps,
    syntax.global ? globally : ownOr("delete", [memory], ownOr("sizedDelete", [memory, size], globally)),
  ];
}

function warnOfSkippedDestructor(cx: Context, type: Type, isKnown: boolean, span: Span): void {
  if (cx.unevaluated) return;
  if (!isKnown) warn(cx, span, "deleteIncomplete", { type: spellType(type) });
  else if (type.kind === "class" && !destructorOf(type.symbol)?.virtual && missingOverrider(type.symbol))
    warn(cx, span, "deleteAbstract", { type: spellType(type), name: type.symbol.name });
}

export function checkDelete(cx: Context, syntax: ExpressionOf<"delete">): Expression {
  const operand = load(asScalar(cx, cx.unit.check.value(cx, syntax.operand)));
  if (operand.type.kind !== "pointer")
    fail(cx, syntax, "notAPointer", { text: sourceText(syntax.operand), type: spellType(operand.type) });
  const type = bare(operand.type.to);
  const known = isComplete(cx, type, syntax) ? type : undefined;
  warnOfSkippedDestructor(cx, type, known !== undefined, syntax);

  const outer: Statement[] = [];
  const steps: Statement[] = [];
  const pointer = keepValue(cx, as(operand, type), outer);
  let memory = pointer;
  let size = known && !syntax.array ? sizeNode(known, syntax) : undefined;
  const cookie = known && syntax.array ? cookieBytes(cx, type, syntax) : 0;
  if (cookie) {
    const array = arrayWithLength(cx, type, load(element(pointer, SIZE, -1)), steps);
    steps.push(evaluation(effect({ kind: "destroy", object: dereference(as(pointer, array)) }, syntax)));
    memory = moved(pointer, constant(-cookie, INT, syntax));
    size = binary("+", sizeNode(array, syntax), constant(cookie, SIZE, syntax));
  } else if (known && needsDestruction(type)) {
    if (type.kind === "class" && destructorOf(type.symbol)?.virtual && !syntax.array)
      return sequence([...outer, unlessNull(pointer, deleteWholeObject(cx, pointer, syntax))], undefined, syntax);
    steps.push(evaluation(callDestructor(cx, dereference(pointer), syntax)));
  }
  const name = syntax.array ? "operator delete[]" : "operator delete";
  const owner = syntax.global ? undefined : known;
  steps.push(evaluation(callAllocator(cx, name, owner, [relabel(memory, VOID_POINTER)], syntax, size)));
  return sequence([...outer, unlessNull(pointer, steps)], undefined, syntax);
}
