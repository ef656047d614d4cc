/** Arithmetic that rounds towards zero, up or down, as `__fadd_rz` and its kin do. It is worked out in integers. */

import {
  type Exact,
  exact,
  type Format,
  FORMATS,
  fused,
  product,
  round,
  type Rounding,
} from "../../ir/operations/exact.ts";

type Arithmetic = (a: number, b: number, c: number) => number;

/** Quotients and roots get this many further bits, and a last one that is set if they are inexact. */
const EXTRA_BITS = 128;

function quotient(a: Exact, b: Exact): Exact {
  const scaled = a.significand << BigInt(EXTRA_BITS);
  const whole = scaled / b.significand;
  const sticky = scaled % b.significand === 0n ? 0n : whole < 0n ? -1n : 1n;
  return { significand: 2n * whole + sticky, exponent: a.exponent - b.exponent - EXTRA_BITS - 1 };
}

function squareRoot({ significand, exponent }: Exact): Exact {
  const shift = EXTRA_BITS + (exponent & 1);
  const scaled = significand << BigInt(shift);
  let root = 2n * BigInt(Math.ceil(Math.sqrt(Number(scaled))));
  while (root * root > scaled) root = (root + scaled / root) / 2n;
  return { significand: 2n * root + (root * root === scaled ? 0n : 1n), exponent: (exponent - shift) / 2 - 1 };
}

function isOrdinary(value: number): boolean {
  return Number.isFinite(value) && value !== 0;
}

function operations(format: Format, mode: Rounding): Record<string, Arithmetic> {
  const div = (a: number, b: number): number =>
    isOrdinary(a) && isOrdinary(b) ? round(quotient(exact(a), exact(b)), format, mode) : a / b;
  return {
    add: (a, b) => fused(a, 1, b, format, mode),
    sub: (a, b) => fused(a, 1, -b, format, mode),
    fma: (a, b, c) => fused(a, b, c, format, mode),
    mul: (a, b) => (isOrdinary(a) && isOrdinary(b) ? round(product(exact(a), exact(b)), format, mode) : a * b),
    div,
    rcp: (a) => div(1, a),
    sqrt: (a) => (isOrdinary(a) && a > 0 ? round(squareRoot(exact(a)), format, mode) : Math.sqrt(a)),
  };
}

/** By names such as "add.f32.rz". */
export const directedArithmetic = (): Record<string, Arithmetic> =>
  Object.fromEntries(
    Object.entries(FORMATS).flatMap(([kind, format]) =>
      (["rz", "ru", "rd"] as const).flatMap((mode) =>
        Object.entries(operations(format, mode)).map(([name, compute]) => [`${name}.${kind}.${mode}`, compute]),
      ),
    ),
  );
