// The host's `long double` fits no register. Its value is the address of a slot that holds it and is not changed again,
// and natives do its arithmetic. On the GPU, a `long double` is a `double`.
import type { Operand, Register, ValueType } from "../../ir/instructions.ts";
import { wordsOf } from "../../ir/long-double.ts";
import { isComparison } from "../check/constants/arithmetic.ts";
import { longDoubleBits } from "../check/constants/long-double.ts";
import { lack } from "../check/context.ts";
import { type Expression, type ExpressionOf } from "../check/model/tree.ts";
import { DOUBLE, integerOf, isBool, LONG, LONG_DOUBLE, type Type } from "../check/model/types.ts";
import type { Span } from "../parse/syntax.ts";
import { i32 } from "./emitter.ts";
import { type Frame, userOf } from "./frame.ts";
import { displaced, stagingSlot, storeCell } from "./memory.ts";
import { constantOf, convertScalar, isExtended, operationOf } from "./scalars.ts";

function call(f: Frame, name: string, args: readonly Operand[], type: ValueType): Register {
  const result = f.out.temporary(type);
  f.out.emit({ op: "builtin", name, args, result });
  return result;
}

/** A native that gives a `long double` takes the place for it first. */
export function callForLongDouble(f: Frame, name: string, args: readonly Operand[]): Operand {
  const result = stagingSlot(f, LONG_DOUBLE);
  f.out.emit({ op: "builtin", name, args: [result, ...args] });
  return result;
}

export function longDoubleConstant(f: Frame, value: bigint | number): Operand {
  const result = stagingSlot(f, LONG_DOUBLE);
  for (const [index, word] of wordsOf(longDoubleBits(value)).entries())
    storeCell(f, { address: displaced(f, result, 8 * index), type: LONG }, constantOf(word, "i64"));
  return result;
}

export function longDoubleBinary(f: Frame, operator: ExpressionOf<"binary">["operator"], args: Operand[]): Operand {
  if (!isComparison(operator)) return callForLongDouble(f, `long_double.${operator}`, args);
  return f.out.compute(
    operationOf(operator, DOUBLE),
    "i32",
    call(f, "long_double.compare", args, "f64"),
    constantOf(0, "f64"),
  );
}

function toLongDouble(f: Frame, value: Operand, from: Type): Operand {
  if (from.kind === "float") {
    const bits = call(f, "bitcast.i64.f64", [convertScalar(f, value, from, DOUBLE)], "i64");
    return callForLongDouble(f, "long_double.from_double", [bits]);
  }
  const name = integerOf(from).signed ? "from_signed" : "from_unsigned";
  return callForLongDouble(f, `long_double.${name}`, [convertScalar(f, value, from, LONG)]);
}

/** Where our library computes in doubles, the real one may keep all the bits. Its literal operators drop them too. */
function refuseLossInLibrary(f: Frame, { span }: Expression): void {
  const symbol = f.inlined?.stack.at(-1) ?? f.symbol;
  if (span.first.file.library && !symbol?.name.startsWith('operator""'))
    lack({ trail: symbol?.trail }, userOf(f, span).span, "`long double` in this part of the library");
}

export function convertLongDouble(f: Frame, value: Operand, e: Expression & { readonly operand: Expression }): Operand {
  const to = e.type;
  if (isExtended(f, to)) return toLongDouble(f, value, e.operand.type);
  if (isBool(to)) return longDoubleBinary(f, "!=", [value, longDoubleConstant(f, 0)]);
  if (to.kind === "float") {
    refuseLossInLibrary(f, e);
    const bits = call(f, to.size === 4 ? "long_double.to_f32" : "long_double.to_f64", [value], "i64");
    return convertScalar(f, call(f, "bitcast.f64.i64", [bits], "f64"), DOUBLE, to);
  }
  // g++ goes by way of the narrowest signed type that holds all values of the target.
  const { size, signed } = integerOf(to);
  const bits = Math.min(Math.max(signed ? 8 * size : 16 * size, 16), 64);
  return convertScalar(
    f,
    call(f, "long_double.to_integer", [value, i32(bits), i32(Number(!signed && size === 8))], "i64"),
    LONG,
    to,
  );
}

/** A function's own slots end with it, so its result is handed over in static storage. */
export function handedOver(f: Frame, value: Operand, span: Span): Operand {
  const address = f.linker.staticObject(LONG_DOUBLE, span);
  storeCell(f, { address, type: LONG_DOUBLE }, value);
  return address;
}
