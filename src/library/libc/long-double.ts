// The natives for the host's `long double`. Each is passed by its address, and the place for a result comes first.
import {
  absolute,
  aligned,
  ARITHMETIC,
  bitLength,
  compare,
  divideHalfEven,
  exactOf,
  fromDoubleBits,
  fromInteger,
  INVALID,
  isFinite,
  isNan,
  isNegative,
  isOrdinary,
  LONG_DOUBLE_BYTES,
  magnitudeOf,
  nearest,
  SIGN,
  toDoubleBits,
  toInteger,
} from "../../ir/long-double.ts";
import type { Native, NativeCall } from "../../machine/native.ts";
import { isNull, advance, type Pointer } from "../../machine/pointer.ts";
import { readText } from "./byte-strings.ts";
import { ERRNO } from "./errors.ts";
import { applyFunction, atan2, FUNCTION_NAMES, hypot, LARGEST_ANGLE, power } from "./long-double-math.ts";
import { libcMessages } from "./messages.ts";
import { LONGEST_NUMBER, parseLongDouble } from "./number-parsing.ts";

const USED_BYTES = 10;
const scratch = new DataView(new ArrayBuffer(LONG_DOUBLE_BYTES));
const scratchBytes = new Uint8Array(scratch.buffer);

export function loadLongDouble(call: NativeCall, from: Pointer): bigint {
  scratchBytes.set(call.read(from, USED_BYTES));
  return (BigInt(scratch.getUint16(8, true)) << 64n) | scratch.getBigUint64(0, true);
}

export function storeLongDouble(call: NativeCall, to: Pointer, x: bigint): void {
  scratch.setBigUint64(0, x, true);
  scratch.setUint16(8, Number(x >> 64n), true);
  call.write(to, scratchBytes);
}

const argument = (call: NativeCall, index: number): bigint => loadLongDouble(call, call.pointer(index));

const giving =
  (compute: (call: NativeCall) => bigint): Native =>
  (call) =>
    storeLongDouble(call, call.pointer(0), compute(call));

const unary = (compute: (x: bigint) => bigint): Native => giving((call) => compute(argument(call, 1)));
const binary = (compute: (x: bigint, y: bigint) => bigint): Native =>
  giving((call) => compute(argument(call, 1), argument(call, 2)));

/** `round` is given the magnitude as a fraction, and whether the value is negative. */
const toWhole = (round: (above: bigint, below: bigint, negative: boolean) => bigint): Native =>
  unary((x) => {
    const { mantissa, exponent } = exactOf(x);
    if (!isOrdinary(x) || exponent >= 0) return x;
    return (x & SIGN) | fromInteger(round(absolute(mantissa), 1n << BigInt(-exponent), isNegative(x)));
  });

function fmod(x: bigint, y: bigint): bigint {
  if (!isFinite(x) || isNan(y) || magnitudeOf(y) === 0n) return [x, y].find(isNan) ?? INVALID;
  if (!isFinite(y)) return x;
  const { a, b, exponent } = aligned(x, y);
  return (x & SIGN) | nearest({ mantissa: a % b, exponent });
}

function scaled(x: bigint, by: number): bigint {
  const { mantissa, exponent } = exactOf(x);
  return isOrdinary(x) ? nearest({ mantissa, exponent: exponent + by }) : x;
}

/** What does not fit gives the lowest value of the processor's 32-bit or 64-bit store, as it does under g++. */
function truncated(call: NativeCall): bigint {
  const [x, bits, isUnsigned] = [argument(call, 0), call.number(1), call.number(2)];
  const whole = isFinite(x) ? toInteger(x) : undefined;
  const fits =
    whole !== undefined &&
    (BigInt.asIntN(bits, whole) === whole || (isUnsigned && BigInt.asUintN(64, whole) === whole));
  return fits ? BigInt.asIntN(64, whole) : -(1n << BigInt(bits - 1));
}

const NATIVES: Readonly<Record<string, Native>> = {
  ...Object.fromEntries(Object.entries(ARITHMETIC).map(([operator, compute]) => [operator, binary(compute)])),
  ...Object.fromEntries(
    FUNCTION_NAMES.map((name) => [
      name,
      giving((call) => {
        const x = argument(call, 1);
        if (/^(?:sin|cos|tan)$/.test(name) && isFinite(x) && magnitudeOf(x) > LARGEST_ANGLE)
          call.refuse("unsupported", libcMessages.message("parameters", { name: `${name}l` }));
        return applyFunction(name, x);
      }),
    ]),
  ),
  compare: (call) => compare(argument(call, 0), argument(call, 1)),
  from_double: giving((call) => fromDoubleBits(call.bigint(1))),
  from_signed: giving((call) => fromInteger(call.bigint(1))),
  from_unsigned: giving((call) => fromInteger(BigInt.asUintN(64, call.bigint(1)))),
  to_f32: (call) => toDoubleBits(argument(call, 0), "f32"),
  to_f64: (call) => toDoubleBits(argument(call, 0)),
  to_integer: truncated,
  negate: unary((x) => x ^ SIGN),
  fabs: unary(magnitudeOf),
  copysign: binary((x, y) => magnitudeOf(x) | (y & SIGN)),
  signbit: (call) => isNegative(argument(call, 0)),
  trunc: toWhole((above, below) => above / below),
  floor: toWhole((above, below, negative) => (negative ? above + below - 1n : above) / below),
  ceil: toWhole((above, below, negative) => (negative ? above : above + below - 1n) / below),
  round: toWhole((above, below) => (above + below / 2n) / below),
  rint: toWhole((above, below) => divideHalfEven(above, below)),
  fmod: binary(fmod),
  pow: binary(power),
  atan2: binary(atan2),
  hypot: binary(hypot),
  ldexp: giving((call) => scaled(argument(call, 1), call.number(2))),
  frexp: giving((call) => {
    const x = argument(call, 1);
    const { mantissa, exponent } = exactOf(x);
    const size = isOrdinary(x) ? bitLength(mantissa) + exponent : 0;
    call.store("i32", call.pointer(2), size);
    return scaled(x, -size);
  }),
  parse: giving((call) => {
    const [start, end] = [call.pointer(1), call.pointer(2)];
    const { value, length, outOfRange } = parseLongDouble(readText(call, start, LONGEST_NUMBER));
    if (!isNull(end)) call.storePointer(end, advance(start, length));
    if (outOfRange) call.store("i32", call.pointer(3), ERRNO.ERANGE);
    return value;
  }),
};

export const longDoubleNatives = Object.fromEntries(
  Object.entries(NATIVES).map(([name, native]) => [`long_double.${name}`, native]),
);
