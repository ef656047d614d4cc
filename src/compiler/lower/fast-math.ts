import type { Unit } from "../check/context.ts";
import { libraryEntities } from "../check/expressions/runtime.ts";
import type { FunctionSymbol } from "../check/model/symbols.ts";
import { FLOAT } from "../check/model/types.ts";

const HAS_FAST_FORM = /^(sin|cos|tan|sincos|tanh|log|log2|log10|exp|exp10|pow|fdivide)f?$/;

/** What `--use_fast_math` makes of one of the library's functions in device code: `__sinf` of `sinf`. */
export function fastForm(unit: Unit, symbol: FunctionSymbol): FunctionSymbol {
  const name = HAS_FAST_FORM.exec(symbol.name)?.[1];
  if (!name || symbol.type.parameters[0]?.key !== FLOAT.key) return symbol;
  const [fast] = libraryEntities({ unit, scope: unit.global }, `__${name}f`);
  return fast?.kind === "function" && fast.type.key === symbol.type.key ? fast : symbol;
}
