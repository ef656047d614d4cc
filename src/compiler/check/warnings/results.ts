// What nvcc warns of in a function's result: that there may be none, or that it refers to something that has ended.
import { isC } from "../c-language.ts";
import { type BodyState, type Context, spanOf, warn } from "../context.ts";
import { substatements } from "../model/children.ts";
import { sourceText, spellFunctionName, spellType } from "../model/spelling.ts";
import { type FunctionSymbol, inLibrary } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";

const ENDS_PROGRAM = /^(?:_?exit|_Exit|quick_exit|abort|terminate|longjmp|rethrow_exception|__trap|__assert_fail)$/;
const LEAVING_WORDS = new Set(["throw", "__builtin_unreachable"]);

const neverReturns = (symbol: FunctionSymbol): boolean =>
  symbol.syntax?.specifiers.words.has("noreturn") === true || (inLibrary(symbol) && ENDS_PROGRAM.test(symbol.name));

const leaves = (e: Expression): boolean =>
  e.kind === "unwind" ||
  LEAVING_WORDS.has(e.span.first.text) ||
  (e.kind === "call" && e.callee.kind === "function" && neverReturns(e.callee.function));

/** Whether a `break` or `continue` in `s` belongs to the statement around `s`. */
function jumpsOut(s: Statement, kind: "break" | "continue"): boolean {
  if (s.kind === "loop" || (s.kind === "switch" && kind === "break")) return false;
  return s.kind === kind || substatements(s).some((inner) => jumpsOut(inner, kind));
}

const isAlways = (condition: Expression, truth: boolean): boolean =>
  condition.kind === "constant" && Boolean(condition.value) === truth;

/** Whether control can come out at the end of `s`. A label counts as reached. */
function fallsThrough(s: Statement, isReached: boolean): boolean {
  switch (s.kind) {
    case "block":
      return s.statements.reduce((reached, inner) => fallsThrough(inner, reached), isReached);
    case "label":
      return true;
    case "return":
    case "goto":
    case "break":
    case "continue":
      return false;
    case "evaluate":
      return isReached && !leaves(s.expression);
    case "if": {
      const reachesElse = isReached && !isAlways(s.condition, true);
      return (
        fallsThrough(s.whenTrue, isReached && !isAlways(s.condition, false)) ||
        (s.whenFalse ? fallsThrough(s.whenFalse, reachesElse) : reachesElse)
      );
    }
    case "loop": {
      const reachesTest = s.testsFirst || fallsThrough(s.body, true) || jumpsOut(s.body, "continue");
      const mayStop = s.condition !== undefined && !isAlways(s.condition, true);
      return isReached && ((reachesTest && mayStop) || jumpsOut(s.body, "break"));
    }
    case "switch": {
      const hasDefault = s.cases.some(({ value }) => value === undefined);
      return isReached && (!hasDefault || jumpsOut(s.body, "break") || fallsThrough(s.body, false));
    }
    case "try":
      return fallsThrough(s.body, isReached) || fallsThrough(s.handler, isReached);
    case "declare":
    case "defer":
      return isReached;
  }
}

export function warnOfMissingReturn(cx: Context, { function: symbol }: BodyState, whole: Statement): void {
  const { result } = symbol.type;
  const needsNone = result.kind === "void" || result.kind === "auto" || (symbol.name === "main" && !symbol.member);
  if (needsNone || whole.span.first.file.library || isC(cx, whole.span) || !fallsThrough(whole, true)) return;
  warn(cx, spanOf(whole.span.last), "missingReturn", { name: spellFunctionName(symbol), type: spellType(result) });
}

/** The local variable or temporary that a pointer leads into. */
function localTarget(pointer: Expression): Expression | undefined {
  if (pointer.kind === "relabel") return localTarget(pointer.operand);
  if (pointer.kind === "offset") return localTarget(pointer.pointer);
  if (pointer.kind !== "address") return undefined;
  let object = pointer.operand;
  while (object.kind === "part" || object.kind === "relabel")
    object = object.kind === "part" ? object.object : object.operand;
  return object.kind === "temporary" || (object.kind === "variable" && !object.variable.space) ? object : undefined;
}

/** `value` is what is returned: for a reference, its pointer. */
export function warnOfDanglingResult(cx: Context, value: Expression): void {
  const local = value.type.kind === "pointer" ? localTarget(value) : undefined;
  if (local) warn(cx, local.span, "returnsLocal", { text: sourceText(local.span) });
}
