/** The functions of math.h that are not data operations. A `float` version binds the same native. */
import { divideHalfEven } from "../../ir/long-double.ts";
import { scalar, type Native } from "../../machine/native.ts";
import { decompose } from "./float-text.ts";
import { erf, erfc, lgamma, tgamma } from "./special-functions.ts";

function logb(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return Math.log2(Math.abs(x));
  const { mantissa, exponent } = decompose(Math.abs(x));
  return mantissa.toString(2).length - 1 + exponent;
}

function ldexp(x: number, exponent: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  // 2 ** exponent may be out of range where the result is not. Only the last product rounds.
  const own = logb(x);
  const half = Math.trunc(own / 2);
  const total = own + exponent;
  const first = Math.max(Math.min(total, 1000), -1000);
  return x * 2 ** -half * 2 ** (half - own) * 2 ** first * 2 ** (total - first);
}

/** The integer nearest to |x / y|, and what it leaves of x. */
function divideToNearest(x: number, y: number): { quotient: bigint; rest: number } {
  if (!Number.isFinite(x) || !Number.isFinite(y) || y === 0) return { quotient: 0n, rest: x % y };
  const parts = [decompose(Math.abs(x)), decompose(Math.abs(y))];
  const unit = Math.min(...parts.map(({ exponent }) => exponent));
  const [dividend, divisor] = parts.map(({ mantissa, exponent }) => mantissa << BigInt(exponent - unit));
  const quotient = divideHalfEven(dividend, divisor);
  const roundedUp = quotient * divisor > dividend;
  return { quotient, rest: roundedUp ? (x % y) - Math.sign(x) * Math.abs(y) : x % y };
}

const remquo: Native = (call) => {
  const [x, y] = [call.number(0), call.number(1)];
  const { quotient, rest } = divideToNearest(x, y);
  call.store("i32", call.pointer(2), Number(quotient % 8n) * Math.sign(x) * Math.sign(y));
  return rest;
};

const frexp: Native = (call) => {
  const x = call.number(0);
  const exponent = x === 0 || !Number.isFinite(x) ? 0 : logb(x) + 1;
  call.store("i32", call.pointer(1), exponent);
  return ldexp(x, -exponent);
};

export const mathNatives: Readonly<Record<string, Native>> = {
  erf: scalar(erf),
  erfc: scalar(erfc),
  tgamma: scalar(tgamma),
  lgamma: scalar(lgamma),
  logb: scalar(logb),
  ldexp: scalar(ldexp),
  remainder: scalar((x, y) => divideToNearest(x, y).rest),
  remquo,
  frexp,
};
