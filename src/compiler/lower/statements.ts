import type { Operand } from "../../ir/instructions.ts";
import { spanOf } from "../check/context.ts";
import type { Expression, Label, Statement, StatementOf } from "../check/model/tree.ts";
import { rangeOfTokens } from "../token.ts";
import { cleanupDepth, fullExpression, leaveScopes, pushCleanup, scoped } from "./cleanups.ts";
import { truthOf } from "./control.ts";
import { declare } from "./declarations.ts";
import { i32, type Target } from "./emitter.ts";
import { at, type Exit, type Frame, learn, within } from "./frame.ts";
import { showing } from "./locals.ts";
import { handedOver } from "./long-double.ts";
import { constantOf, isExtended } from "./scalars.ts";
import { conditionText } from "./source-names.ts";
import { missingResult } from "./unset.ts";

/** Marks where the debugger stops. Statements that the compiler wrote inside an expression are no such place. */
function stoppable<T>(f: Frame, emit: () => T): T {
  if (f.inExpression) return emit();
  f.out.startsStatement = true;
  const result = emit();
  f.out.startsStatement = false;
  return result;
}

function evaluate(f: Frame, e: Expression): void {
  f.out.reusing(() => fullExpression(f, () => f.lower.effect(f, e)));
}

function test(f: Frame, condition: Expression): Operand {
  const value = fullExpression(f, () => truthOf(f, condition));
  at(f, condition.span);
  return value;
}

function targetOf(f: Frame, label: Label): Target {
  const target = f.labels.get(label) ?? {};
  f.labels.set(label, target);
  return target;
}

function leave(f: Frame, s: Statement, exit: Exit | undefined): void {
  if (!exit) throw new Error(`The ${s.kind} on line ${s.span.first.line} has nowhere to go.`);
  at(f, s.span);
  within(f, "blockEnd", s.span, () => leaveScopes(f, exit.depth));
  at(f, s.span).jump(exit.target);
}

function lowerIf(f: Frame, s: StatementOf<"if">): void {
  const [yes, no, end]: Target[] = [{}, {}, {}];
  const { out } = f;
  stoppable(f, () => out.reusing(() => out.branch(test(f, s.condition), yes, no, "if", conditionText(f, s.condition))));
  out.place(yes);
  lowerStatement(f, s.whenTrue);
  if (s.whenFalse) out.jump(end);
  out.place(no);
  if (s.whenFalse) lowerStatement(f, s.whenFalse);
  out.place(end);
}

function lowerLoop(f: Frame, s: StatementOf<"loop">): void {
  const { out } = f;
  const [head, body, latch, again, end]: Target[] = [{}, {}, {}, {}, {}];
  const { condition, step } = s;
  const header = condition?.span ?? spanOf(s.span.first);
  const { barrierLoops } = f.linker.facts;
  const counter = f.side === "device" && barrierLoops.has(s) ? out.register("i32") : undefined;
  const barriers = f.barriers;
  const testFor = (next: Target): void =>
    condition &&
    stoppable(f, () =>
      out.reusing(() => out.branch(test(f, condition), next, end, "loop", conditionText(f, condition))),
    );
  if (counter) at(f, header).move(counter, i32(0));
  out.place(head);
  const start = out.code.length;
  if (s.testsFirst && condition?.kind !== "constant") testFor(body);
  else if (s.testsFirst && condition?.kind === "constant" && !condition.value) out.jump(end);
  out.place(body);
  const depth = cleanupDepth(f);
  within(f, "break", { target: end, depth }, () =>
    within(f, "continue", { target: latch, depth }, () => lowerStatement(f, s.body)),
  );
  out.place(latch);
  if (step) stoppable(f, () => evaluate(f, step));
  // `do { ... } while (0)` is a way to write a block, not a loop.
  const runsOnce = !s.testsFirst && condition?.kind === "constant" && !condition.value;
  if (!runsOnce) {
    if (!s.testsFirst) testFor(again);
    out.place(again);
    at(f, header);
    if (counter) out.emit({ op: "compute", operation: "add.i32", result: counter, args: [counter, i32(1)] });
    out.jump(head);
  }
  out.place(end);
  if (counter)
    f.barrierLoops.push({
      start,
      end: out.code.length,
      counter,
      range: rangeOfTokens(s.span.first, s.testsFirst ? (step?.span ?? header).last : s.span.first),
    });
  else if (f.barriers > barriers && !runsOnce) learn(f, barrierLoops, s);
}

function lowerSwitch(f: Frame, s: StatementOf<"switch">): void {
  const { out } = f;
  const end: Target = {};
  stoppable(f, () =>
    out.reusing(() => {
      const value = fullExpression(f, () => f.lower.value(f, s.value));
      const text = conditionText(f, s.value);
      at(f, s.value.span);
      for (const option of s.cases) {
        if (option.value === undefined) continue;
        const next: Target = {};
        out.reusing(() =>
          out.branch(
            out.compute(`eq.${value.type}`, "i32", value, constantOf(option.value ?? 0n, value.type)),
            targetOf(f, option.label),
            next,
            "switch",
            text,
          ),
        );
        out.place(next);
      }
      const fallback = s.cases.find((option) => option.value === undefined);
      out.jump(fallback ? targetOf(f, fallback.label) : end);
    }),
  );
  within(f, "break", { target: end, depth: cleanupDepth(f) }, () => lowerStatement(f, s.body));
  out.place(end);
}

function lowerReturn(f: Frame, s: StatementOf<"return">): void {
  const { value: written } = s;
  const { result } = f;
  at(f, s.span);
  const value = fullExpression(f, () => {
    if (!written) return f.symbol && missingResult(f, f.symbol);
    if (f.symbol?.body?.namedResult) return undefined;
    return result ? void f.lower.initialize(f, result, written) : f.lower.value(f, written);
  });
  within(f, "blockEnd", s.span, () => leaveScopes(f, 0));
  const given = value && written && isExtended(f, written.type) ? handedOver(f, value, s.span) : value;
  at(f, s.span).emit({ op: "return", value: given, explicit: true });
}

function lowerGoto(f: Frame, s: StatementOf<"label" | "goto">): void {
  const depth = f.linker.facts.labelDepths.get(s.label);
  f.stale ||= depth === undefined && f.cleanups !== undefined;
  leave(f, s, { target: targetOf(f, s.label), depth: depth ?? 0 });
}

function lowerTry(f: Frame, s: StatementOf<"try">): void {
  const [handler, end]: Target[] = [{}, {}];
  scoped(f, () => {
    pushCleanup(f, { pad: handler });
    lowerStatement(f, s.body);
  });
  f.out.jump(end);
  f.out.place(handler);
  lowerStatement(f, s.handler);
  f.out.place(end);
}

export function lowerStatement(f: Frame, s: Statement): void {
  switch (s.kind) {
    case "block": {
      const emit = (): void => s.statements.forEach((inner) => lowerStatement(f, inner));
      return s.scoped ? showing(f, () => within(f, "blockEnd", spanOf(s.span.last), () => scoped(f, emit))) : emit();
    }
    case "evaluate":
      at(f, s.span);
      return stoppable(f, () => evaluate(f, s.expression));
    case "declare":
      return stoppable(f, () => f.out.reusing(() => declare(f, s)));
    case "if":
      return lowerIf(f, s);
    case "loop":
      return lowerLoop(f, s);
    case "switch":
      return lowerSwitch(f, s);
    case "label":
      f.linker.facts.labelDepths.set(s.label, cleanupDepth(f));
      return f.out.place(targetOf(f, s.label));
    case "goto":
      return stoppable(f, () => lowerGoto(f, s));
    case "break":
    case "continue":
      return stoppable(f, () => leave(f, s, f[s.kind]));
    case "return":
      return stoppable(f, () => f.out.reusing(() => lowerReturn(f, s)));
    case "defer":
      return pushCleanup(f, { run: () => evaluate(f, s.action), onlyOnUnwind: s.onlyOnUnwind });
    case "try":
      return lowerTry(f, s);
  }
}
