import type { Span } from "../../parse/syntax.ts";
import type { Context } from "../context.ts";
import { increment } from "../expressions/assignments.ts";
import { binary, block, constant, load, storageOf } from "../model/nodes.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { LONG } from "../model/types.ts";
import { hiddenVariable } from "../model/variables.ts";

/** A counted loop of the compiler's own. */
export function repeated(cx: Context, count: number, body: (index: Expression) => Statement, span: Span): Statement {
  const variable = hiddenVariable(cx, LONG, span);
  const counter = storageOf(variable, span);
  const condition = binary("<", load(counter), constant(count, LONG, span));
  const step = increment(cx, "++", counter, false, span);
  return block(
    [
      { kind: "declare", variable, initializer: constant(0, LONG, span), span },
      { kind: "loop", testsFirst: true, condition, step, body: body(load(counter)), span },
    ],
    span,
  );
}
