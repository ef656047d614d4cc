import type { CallSpelling, Operand } from "../../ir/instructions.ts";
import { type FunctionSymbol, inLibrary } from "../check/model/symbols.ts";
import type { Statement } from "../check/model/tree.ts";
import { isCompound } from "../check/model/types.ts";
import type { Span } from "../parse/syntax.ts";
import { fullExpression } from "./cleanups.ts";
import { i32 } from "./emitter.ts";
import { type Frame, type Home, within } from "./frame.ts";
import { fillHome, newHome } from "./locals.ts";

const MAX_STATEMENTS = 4;
const MAX_DEPTH = 8;

const flattened = (s: Statement): Statement[] => (s.kind === "block" ? s.statements.flatMap(flattened) : [s]);

/**
 * The library's wrappers and accessors are inlined. That saves a call, and makes what they do the caller's own line,
 * so that a barrier or an atomic is found where the user wrote it.
 */
export function inlinableBody(f: Frame, symbol: FunctionSymbol): Statement[] | undefined {
  const stack = f.inlined?.stack ?? [];
  if (!symbol.body || !inLibrary(symbol) || symbol.type.variadic || stack.length >= MAX_DEPTH || stack.includes(symbol))
    return undefined;
  if (symbol.syntax && !symbol.syntax.first.file.library) return undefined;
  const statements = flattened(symbol.body.statement);
  const isStraight = statements.every(
    (s, index) => s.kind === "evaluate" || (s.kind === "return" && index === statements.length - 1),
  );
  return isStraight && statements.length <= MAX_STATEMENTS ? statements : undefined;
}

export interface InlinedCall {
  readonly symbol: FunctionSymbol;
  readonly statements: readonly Statement[];
  readonly args: readonly Operand[];
  readonly target?: Operand;
  readonly span: Span;
  readonly spelling?: CallSpelling;
}

function bindParameters(f: Frame, { symbol, args }: InlinedCall): void {
  const { inMemory, modified } = f.linker.facts;
  for (const [index, parameter] of (symbol.body?.parameters ?? []).entries()) {
    // A copy of the operand, since `Emitter.move` takes the original for one with a single use.
    const value = { ...args[index] };
    let home: Home = { kind: "value", value };
    if (isCompound(parameter.type) && value.kind !== "constant") home = { kind: "memory", address: value };
    else if (inMemory.has(parameter) || modified.has(parameter)) {
      home = newHome(f, parameter);
      fillHome(f, parameter, home, value);
    }
    f.homes.set(parameter, home);
  }
}

export function inline(f: Frame, call: InlinedCall): Operand {
  const { span, spelling, stack } = f.inlined ?? { ...call, stack: [] };
  return within(f, "inlined", { span, spelling, stack: [...stack, call.symbol] }, () => {
    bindParameters(f, call);
    let result: Operand = i32(0);
    for (const s of call.statements) {
      fullExpression(f, () => {
        if (s.kind === "evaluate") f.lower.effect(f, s.expression);
        else if (s.kind === "return" && s.value && call.target) f.lower.initialize(f, call.target, s.value);
        else if (s.kind === "return" && s.value) result = f.lower.value(f, s.value);
      });
    }
    return result;
  });
}
