import { decodeCharacter, decodeLongDouble, decodeNumber, decodeString } from "../../literals.ts";
import type { Span } from "../../parse/syntax.ts";
import type { Token } from "../../token.ts";
import { isC } from "../c-language.ts";
import { wrapInteger } from "../constants/arithmetic.ts";
import { longConstant } from "../constants/long-double.ts";
import { type Context, fail, lack, spanOf, warn } from "../context.ts";
import { resolveCall } from "../conversions/mismatch.ts";
import type { Call } from "../conversions/overloads.ts";
import { constant, glvalue, prvalue } from "../model/nodes.ts";
import { type Callable, isCallable } from "../model/symbols.ts";
import type { Expression } from "../model/tree.ts";
import {
  arrayOf,
  BUILTIN_TYPES,
  CHAR,
  constOf,
  DOUBLE,
  FLOAT,
  INT,
  LONG,
  LONG_DOUBLE,
  LONG_LONG,
  SIZE,
  type Type,
  UNSIGNED,
  UNSIGNED_LONG_LONG,
} from "../model/types.ts";
import { lookup } from "../names/lookup.ts";
import { invoke } from "./invocation.ts";

const FLOAT_SUFFIXES = new Map([
  ["", DOUBLE],
  ["f", FLOAT],
  ["l", LONG_DOUBLE],
]);
const INTEGER_TYPES = [INT, UNSIGNED, LONG, SIZE, LONG_LONG, UNSIGNED_LONG_LONG];
const CHARACTER_TYPES = new Map([
  ["u", "char16_t"],
  ["U", "char32_t"],
  ["L", "wchar_t"],
]);

function characterType(cx: Context, prefix: string): Type {
  const name = prefix === "u8" && cx.unit.build.standard >= 20 ? "char8_t" : CHARACTER_TYPES.get(prefix);
  return BUILTIN_TYPES.get(name ?? "") ?? CHAR;
}

/** A literal operator takes the number itself, or else its digits: as a string, or as a template's arguments. */
function numberCall(candidates: readonly Callable[], suffix: string, args: readonly Expression[], span: Span): Call {
  const taken = candidates.map((each) => (each.kind === "function" ? each.type.parameters[0]?.kind : "template"));
  const digits = new TextEncoder().encode(span.first.text.slice(0, -suffix.length));
  if (taken.includes(args[0].type.kind)) return { args, span };
  if (!taken.includes("template"))
    return { args: taken.includes("pointer") ? [stringNode([digits], span)] : args, span };
  const templateArguments = [...digits].map((digit) => ({
    kind: "value" as const,
    value: constant(digit, CHAR, span),
  }));
  return { args: [], templateArguments, span };
}

function userDefined(cx: Context, suffix: string, args: readonly Expression[], span: Span): Expression {
  const name = `operator""${suffix}`;
  const candidates = lookup(cx.scope, name).filter(isCallable);
  if (candidates.length === 0)
    fail(cx, span, suffix.toLowerCase() === "f" ? "integerWithF" : "badSuffix", {
      text: span.first.text,
      suffix,
      digits: span.first.text.slice(0, -1),
    });
  const call = span.first.kind === "number" ? numberCall(candidates, suffix, args, span) : { args, span };
  return invoke(cx, resolveCall(cx, name, candidates, call), span);
}

export const nullConstant = (type: Type, span: Span): Expression =>
  prvalue({ kind: "constant", value: 0n, null: true }, type, span);

export function numberLiteral(cx: Context, span: Span): Expression {
  const { text } = span.first;
  const small = Number(text);
  if (small >= 0 && String(small | 0) === text)
    return small === 0 ? nullConstant(INT, span) : constant(small, INT, span);
  const literal = decodeNumber(text) ?? fail(cx, span, "badNumber", { text });
  const suffix = literal.suffix.toLowerCase();
  if (literal.kind === "float") {
    const type = FLOAT_SUFFIXES.get(suffix);
    if (type && type !== LONG_DOUBLE)
      return constant(type === FLOAT ? Math.fround(literal.value) : literal.value, type, span);
    const long = constant(longConstant(decodeLongDouble(text)), LONG_DOUBLE, span);
    return type ? long : userDefined(cx, literal.suffix, [long], span);
  }
  const { value, decimal } = literal;
  if (value >= 2n ** 64n) fail(cx, span, "numberTooLarge", { text });
  if (!/^(u?l{0,2}|l{1,2}u)$/.test(suffix))
    return userDefined(cx, literal.suffix, [constant(value, UNSIGNED_LONG_LONG, span)], span);
  const leastRank = INT.rank + suffix.replace("u", "").length;
  const allowed = INTEGER_TYPES.filter(
    ({ rank, signed }) => rank >= leastRank && (suffix.includes("u") ? !signed : signed || !decimal),
  );
  const type = allowed.find((each) => wrapInteger(value, each) === value) ?? SIZE;
  return value === 0n ? nullConstant(type, span) : constant(value, type, span);
}

export function characterLiteral(cx: Context, span: Span): Expression {
  const { text } = span.first;
  const end = text.lastIndexOf("'") + 1;
  const { value, prefix, multi } = decodeCharacter(text.slice(0, end)) ?? fail(cx, span, "emptyCharacter");
  if (multi) warn(cx, span, "severalCharacters", { text });
  const character = constant(value, multi || isC(cx, span) ? INT : characterType(cx, prefix), span);
  return end < text.length ? userDefined(cx, text.slice(end), [character], span) : character;
}

export function stringNode(parts: readonly Uint8Array[], span: Span, character: Type = CHAR): Expression {
  const bytes = Uint8Array.from([...parts.flatMap((part) => [...part]), 0]);
  return glvalue({ kind: "string", bytes }, arrayOf(constOf(character), bytes.length), span);
}

function warnOfUnknownEscape(cx: Context, piece: Token): void {
  if (piece.file.library || /^\w*R"/.test(piece.text)) return;
  const text = piece.text.match(/\\./g)?.find((escape) => !/[0-7abeEfnrtuUvx\\'"?%([{]/.test(escape[1]));
  if (text) warn(cx, spanOf(piece), "unknownEscape", { text });
}

export function stringLiteral(cx: Context, pieces: readonly Token[], span: Span): Expression {
  const literals = pieces.map((piece) => decodeString(piece.text));
  if (literals.some(({ prefix }) => CHARACTER_TYPES.has(prefix))) lack(cx, span, "wide strings");
  for (const piece of pieces) warnOfUnknownEscape(cx, piece);
  const parts = literals.map(({ bytes }) => bytes);
  const text = stringNode(parts, span, characterType(cx, literals.find(({ prefix }) => prefix)?.prefix ?? ""));
  const suffix = literals.find((literal) => literal.suffix)?.suffix;
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return suffix ? userDefined(cx, suffix, [text, constant(length, SIZE, span)], span) : text;
}
