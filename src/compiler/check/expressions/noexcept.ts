import { DESTRUCTOR } from "../../parse/syntax.ts";
import { integerConstant } from "../constants/evaluate.ts";
import { type Context, inScope } from "../context.ts";
import { subexpressions, substatements } from "../model/children.ts";
import { type FunctionSymbol, inLibrary } from "../model/symbols.ts";
import type { Expression, Statement } from "../model/tree.ts";
import { declareParameters } from "../names/written-types.ts";

function statementMayThrow(cx: Context, s: Statement): boolean {
  const own = s.kind === "evaluate" ? s.expression : s.kind === "declare" ? s.initializer : undefined;
  return (own !== undefined && mayThrow(cx, own)) || substatements(s).some((inner) => statementMayThrow(cx, inner));
}

function functionMayThrow(cx: Context, symbol: FunctionSymbol): boolean {
  const { syntax } = symbol;
  const condition = syntax?.specifiers.noexcept;
  if (syntax && condition) {
    const inner = inScope({ unit: cx.unit, scope: symbol.scope, trail: cx.trail }, "function");
    declareParameters(inner, syntax.type.parameters);
    return integerConstant(inner, condition) === 0n;
  }
  if (symbol.defaulted && symbol.body) return statementMayThrow(cx, symbol.body.statement);
  // Our headers leave out most of the real ones' promises, of which these matter: moves and casts throw nothing.
  const [first] = symbol.type.parameters;
  const moves =
    inLibrary(symbol) &&
    symbol.type.parameters.length <= 1 &&
    (!syntax?.body || ["move", "forward"].includes(symbol.name) || (first?.kind === "reference" && first.rvalue));
  return symbol.name !== DESTRUCTOR && !moves;
}

/** What the `noexcept` operator asks. */
export function mayThrow(cx: Context, e: Expression): boolean {
  const callee = e.kind === "call" ? e.callee : e.kind === "construct" ? e.call.callee : undefined;
  if (callee && (callee.kind !== "function" || functionMayThrow(cx, callee.function))) return true;
  if (e.kind === "statements" && e.statements.some((s) => statementMayThrow(cx, s))) return true;
  return subexpressions(e).some((inner) => mayThrow(cx, inner));
}
