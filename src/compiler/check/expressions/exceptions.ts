import type { ExpressionOf, HandlerSyntax, Span } from "../../parse/syntax.ts";
import { type Context, fail, inScope, isDeviceCode } from "../context.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { destructorOf, needsDestruction } from "../model/classes.ts";
import {
  addressOf,
  block,
  convert,
  dereference,
  effect,
  evaluation,
  functionNode,
  load,
  negation,
  relabel,
  sequence,
  sizeNode,
} from "../model/nodes.ts";
import type { Expression, Statement } from "../model/tree.ts";
import {
  BOOL,
  decayed,
  functionType,
  INT,
  pointerTo,
  type Type,
  VOID,
  VOID_POINTER,
  withoutReference,
} from "../model/types.ts";
import { keepValue } from "../model/variables.ts";
import { requireComplete } from "../names/lookup.ts";
import { declareParameters } from "../names/written-types.ts";
import { increment } from "./assignments.ts";
import { useFunction } from "./invocation.ts";
import { nullConstant } from "./literals.ts";
import { callRuntime, runtimeVariable, typeInfo } from "./runtime.ts";

const DESTROYER = pointerTo(functionType(VOID, [VOID_POINTER], false));

/** A type's destructor as the `void (*)(void *)` that the runtime keeps; null where there is nothing to run. */
export function destroyer(cx: Context, type: Type, span: Span): Expression {
  const destructor = type.kind === "class" && needsDestruction(type) && destructorOf(type.symbol);
  if (!destructor) return nullConstant(DESTROYER, span);
  useFunction(cx, destructor, span);
  return relabel(addressOf(functionNode(destructor, span)), DESTROYER);
}

export function checkThrow(cx: Context, syntax: ExpressionOf<"throw">): Expression {
  if (isDeviceCode(cx)) fail(cx, syntax, "exceptionOnDevice");
  if (!syntax.operand) return callRuntime(cx, "__ws::rethrow", [], syntax);
  const operand = cx.unit.check.value(cx, syntax.operand);
  const type = decayed(operand.type);
  requireComplete(cx, type, syntax);
  const steps: Statement[] = [];
  const memory = keepValue(cx, callRuntime(cx, "__ws::allocate_exception", [sizeNode(type, syntax)], syntax), steps);
  steps.push(
    evaluation(
      effect(
        {
          kind: "initialize",
          target: dereference(relabel(memory, pointerTo(type))),
          value: initializeFrom(cx, type, operand),
        },
        syntax,
      ),
    ),
    evaluation(
      callRuntime(
        cx,
        "__ws::raise",
        [memory, addressOf(typeInfo(cx, type, syntax)), destroyer(cx, type, syntax)],
        syntax,
      ),
    ),
  );
  return sequence(steps, undefined, syntax);
}

function checkHandler(
  outer: Context,
  { parameter, body }: HandlerSyntax,
  otherwise: Statement,
  rethrows: boolean,
): Statement {
  const cx = inScope(outer, "block");
  const span = parameter ?? { first: body.first, last: body.first };
  const variable = parameter && declareParameters(cx, [parameter], outer.body?.function)[0].variable;
  const type = variable && withoutReference(variable.type);
  const steps: Statement[] = [];
  const caught = keepValue(
    cx,
    callRuntime(cx, "__ws::catches", [type ? addressOf(typeInfo(cx, type, span)) : nullConstant(INT, span)], span),
    steps,
  );
  const entered: Statement[] = [
    evaluation(callRuntime(cx, "__ws::begin_catch", [], span)),
    { kind: "defer", action: callRuntime(cx, "__ws::end_catch", [], span), onlyOnUnwind: false, span },
  ];
  if (variable && type)
    entered.push({
      kind: "declare",
      variable,
      initializer: initializeFrom(cx, variable.type, dereference(relabel(caught, pointerTo(type)))),
      span,
    });
  entered.push(cx.unit.check.block(cx, body));
  if (rethrows) entered.push(evaluation(callRuntime(cx, "__ws::rethrow", [], span)));
  return block(
    [
      ...steps,
      { kind: "if", condition: convert(caught, BOOL), whenTrue: block(entered, body), whenFalse: otherwise, span },
    ],
    body,
  );
}

/** The handlers of a constructor's function-try-block end by throwing again. */
export function checkTry(
  cx: Context,
  syntax: Span,
  guarded: Statement,
  handlers: readonly HandlerSyntax[],
  rethrows: boolean = false,
): Statement {
  const span = { first: syntax.first, last: syntax.first };
  if (isDeviceCode(cx)) fail(cx, span, "exceptionOnDevice");
  cx.unit.usesTry = true;
  const depth = runtimeVariable(cx, "__ws::try_depth", span);
  const body = block(
    [
      evaluation(increment(cx, "++", depth, false, span)),
      { kind: "defer", action: increment(cx, "--", depth, false, span), onlyOnUnwind: false, span },
      guarded,
    ],
    guarded.span,
  );
  const giveUp: Statement = {
    kind: "if",
    condition: negation(convert(load(depth), BOOL)),
    whenTrue: evaluation(callRuntime(cx, "__ws::terminate", [], span)),
    span,
  };
  const unhandled = block([giveUp, evaluation(effect({ kind: "unwind" }, span))], span);
  return {
    kind: "try",
    body,
    handler: handlers.reduceRight((rest, handler) => checkHandler(cx, handler, rest, rethrows), unhandled),
    span: syntax,
  };
}
