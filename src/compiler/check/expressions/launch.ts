import type { ExpressionOf } from "../../parse/syntax.ts";
import { type Context, fail, isDeviceCode, lack, note, warn } from "../context.ts";
import { checkArguments } from "../conversions/initialization.ts";
import { initializeFrom } from "../conversions/lists.ts";
import { resolveCall } from "../conversions/mismatch.ts";
import {
  addressOf,
  constant,
  evaluation,
  functionNode,
  load,
  prvalue,
  relabel,
  sequence,
  storageOf,
} from "../model/nodes.ts";
import { sourceText, spellFunctionName } from "../model/spelling.ts";
import type { Argument, Expression, Statement } from "../model/tree.ts";
import { arrayOf, INT, isLongDouble, VOID_POINTER } from "../model/types.ts";
import { hiddenVariable } from "../model/variables.ts";
import { callee, pointerArguments } from "./calls.ts";
import { passArguments, useFunction } from "./invocation.ts";
import { callRuntime, runtimeType } from "./runtime.ts";

function kernelAndArguments(
  cx: Context,
  syntax: ExpressionOf<"launch">,
): { kernel: Expression; args: readonly Expression[] } {
  if (cx.unit.language !== "cuda") fail(cx, syntax, "kernelOutsideCuda", { file: cx.unit.path });
  const target = callee(cx, syntax.callee);
  const written = checkArguments(cx, syntax.args);
  if (target.kind !== "overloads") {
    const kernel = load(target);
    const name = sourceText(syntax.callee);
    if (kernel.type.kind !== "pointer" || kernel.type.to.kind !== "function")
      fail(cx, syntax.callee, "notAKernel", { name });
    return { kernel, args: pointerArguments(cx, kernel.type.to, written, name, syntax).args };
  }
  const match = resolveCall(cx, target.name, target.candidates, {
    args: written,
    span: syntax,
    templateArguments: target.templateArguments,
  });
  const name = spellFunctionName(match.function);
  if (match.function.space !== "kernel")
    fail(cx, syntax.callee, "notAKernel", { name }, [note(match.function.at, "declaredHere", { name })]);
  useFunction(cx, match.function, syntax.callee);
  return {
    kernel: addressOf(functionNode(match.function, syntax.callee)),
    args: passArguments(cx, match, syntax).args,
  };
}

/** `kernel<<<grid, block>>>(args)` copies its arguments, and hands the runtime a pointer to each. */
export function checkLaunch(cx: Context, syntax: ExpressionOf<"launch">): Expression {
  if (isDeviceCode(cx) && !cx.unit.build.relocatable) warn(cx, syntax, "childNeedsRdc");
  const { kernel, args } = kernelAndArguments(cx, syntax);
  if (args.some(({ type }) => isLongDouble(type))) lack(cx, syntax, "a `long double` as a kernel's parameter");
  const configuration = checkArguments(cx, syntax.configuration);
  if (configuration.length < 1 || configuration.length > 4)
    fail(cx, syntax, "launchConfiguration", { given: configuration.length });
  const steps: Statement[] = [];
  const keep = (value: Expression): Expression => {
    const variable = hiddenVariable(cx, value.type, value.span);
    steps.push({ kind: "declare", variable, initializer: value, span: value.span });
    return storageOf(variable, value.span);
  };
  const dim3 = runtimeType(cx, "dim3", syntax);
  const sizes: Argument[] = [configuration[0], configuration.at(1) ?? constant(1, INT, syntax)].map((size) =>
    keep(initializeFrom(cx, dim3, size)),
  );
  // The host's compiler evaluates arguments from the right.
  const copies = args.toReversed().map(keep).toReversed();
  const parts = copies.map((copy, index) => ({ offset: 8 * index, value: relabel(addressOf(copy), VOID_POINTER) }));
  const pointers = keep(
    prvalue({ kind: "aggregate", parts }, arrayOf(VOID_POINTER, Math.max(parts.length, 1)), syntax),
  );
  steps.push(
    evaluation(
      callRuntime(
        cx,
        "__ws::launch",
        [relabel(kernel, VOID_POINTER), pointers, ...sizes, ...configuration.slice(2)],
        syntax,
      ),
    ),
  );
  return sequence(steps, undefined, syntax);
}
