import { CONVERSION } from "../../parse/syntax.ts";
import { type Context, isDeviceCode, warn } from "../context.ts";
import { sourceText, spellType } from "../model/spelling.ts";
import { type FunctionSymbol, inLibrary } from "../model/symbols.ts";
import type { CallShape, Expression } from "../model/tree.ts";
import { DOUBLE, integerOf, isLongDouble, type Type } from "../model/types.ts";

const FORMATTERS = new Set(["printf", "fprintf", "sprintf", "snprintf"]);
const SPECIFICATION = /%[-+ #0']*(\*|\d*)(\.\*|\.\d*)?(hh|ll|[hlLqjzt])?([diuoxXcfFeEgGaAspn%])/g;

/** The specification that prints a promoted value. */
function fitting(type: Type): string {
  if (type.kind === "float") return isLongDouble(type) ? "%Lf" : "%f";
  if (type.kind === "pointer") return type.to.bareKey === "char" ? "%s" : "%p";
  const { size, signed } = integerOf(type);
  return `%${size === 8 ? "l" : ""}${signed ? "d" : "u"}`;
}

function fits(type: Type, length: string, letter: string): boolean {
  if ("fFeEgGaA".includes(letter))
    return type.kind === "float" && isLongDouble(type) === (length === "L" || length === "ll");
  if ("spn".includes(letter)) return type.kind === "pointer" || type.kind === "nullptr";
  const isWide = length !== "" && !length.startsWith("h");
  return (type.kind === "integer" || type.kind === "enum") && (integerOf(type).size === 8) === isWide;
}

function literalText(e: Expression | undefined): string | undefined {
  if (e?.kind === "relabel" || e?.kind === "address") return literalText(e.operand);
  return e?.kind === "string" ? new TextDecoder().decode(e.bytes) : undefined;
}

/** Warns where a literal format and its arguments disagree: the output is then garbage, with no other sign of why. */
export function checkFormat(
  cx: Context,
  symbol: FunctionSymbol,
  { args, extras }: Pick<CallShape, "args" | "extras">,
): void {
  const format = args.at(-1);
  if (!extras || !format || !inLibrary(symbol) || !FORMATTERS.has(symbol.name)) return;
  let next = 0;
  for (const [specification, width, precision, length = "", letter] of literalText(format)?.matchAll(SPECIFICATION) ??
    []) {
    if (letter === "%") continue;
    if (isDeviceCode(cx) && (precision === ".*" || /[Lqjzt]/.test(length)))
      return warn(cx, format.span, "formatNotOnDevice", { specification });
    next += Number(width === "*") + Number(precision === ".*");
    const argument = extras.at(next++);
    if (!argument) return warn(cx, format.span, "formatWithoutValue", { specification });
    const { type, span } = argument;
    if (fits(isLongDouble(type) && isDeviceCode(cx) ? DOUBLE : type, length, letter)) continue;
    const converts = type.kind === "class" && type.symbol.scope.own(CONVERSION).length > 0;
    warn(cx, span, converts ? "formatOfProxy" : type.kind === "class" ? "formatOfObject" : "formatMismatch", {
      specification,
      text: sourceText(span),
      type: spellType(type),
      fitting: fitting(type),
    });
  }
}
