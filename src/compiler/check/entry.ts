import { type Context, fail, spanOf, type Unit } from "./context.ts";
import { callResult } from "./expressions/invocation.ts";
import { callRuntime } from "./expressions/runtime.ts";
import { constant, evaluation, functionNode, relabel } from "./model/nodes.ts";
import { spellType } from "./model/spelling.ts";
import type { FunctionSymbol } from "./model/symbols.ts";
import type { Statement } from "./model/tree.ts";
import { INT, sameBare } from "./model/types.ts";

export function findMain(unit: Unit): FunctionSymbol | undefined {
  return unit.global
    .own("main")
    .find((entity): entity is FunctionSymbol => entity.kind === "function" && entity.syntax?.body !== undefined);
}

/** `exit(main(argc, argv))` */
export function callMain(unit: Unit, main: FunctionSymbol): Statement {
  const cx: Context = { unit, scope: unit.global };
  const span = spanOf(main.at);
  const { result, parameters } = main.type;
  if (!sameBare(result, INT)) fail(cx, span, "mainResult", { type: spellType(result) });
  if (
    main.space !== "host" ||
    parameters.length > 3 ||
    parameters.some((type, index) => type.kind !== (index === 0 ? "integer" : "pointer"))
  )
    fail(cx, span, "mainParameters");
  const args = parameters.map((type, index) =>
    index < 2
      ? relabel(callRuntime(cx, index === 0 ? "__ws::argc" : "__ws::argv", [], span), type)
      : constant(0, type, span),
  );
  return evaluation(
    callRuntime(
      cx,
      "exit",
      [callResult(cx, { kind: "call", callee: functionNode(main, span), args }, INT, span)],
      span,
    ),
  );
}
