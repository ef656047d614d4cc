/** Arithmetic that rounds towards zero, up or down, as `__fadd_rz` and its kin do. It is worked out in integers. */

type Mode = "rz" | "ru" | "rd";
type Arithmetic = (a: number, b: number, c: number) => number;

/** `significand * 2 ** exponent` */
interface Exact {
  readonly significand: bigint;
  readonly exponent: number;
}

interface Format {
  readonly precision: number;
  /** Of the smallest subnormal. */
  readonly leastExponent: number;
  readonly largest: number;
}

const FORMATS: Readonly<Record<string, Format>> = {
  f32: { precision: 24, leastExponent: -149, largest: (2 - 2 ** -23) * 2 ** 127 },
  f64: { precision: 53, leastExponent: -1074, largest: Number.MAX_VALUE },
};

/** Quotients and roots get this many further bits, and a last one that is set if they are inexact. */
const EXTRA_BITS = 128;

const scratch = new DataView(new ArrayBuffer(8));

function exact(value: number): Exact {
  scratch.setFloat64(0, value);
  const biased = (scratch.getUint16(0) >> 4) & 0x7ff;
  const magnitude = BigInt.asUintN(52, scratch.getBigUint64(0)) | (biased === 0 ? 0n : 1n << 52n);
  return { significand: value < 0 ? -magnitude : magnitude, exponent: Math.max(biased, 1) - 1075 };
}

function sum(a: Exact, b: Exact): Exact {
  const exponent = Math.min(a.exponent, b.exponent);
  const aligned = (term: Exact): bigint => term.significand << BigInt(term.exponent - exponent);
  return { significand: aligned(a) + aligned(b), exponent };
}

function product(a: Exact, b: Exact): Exact {
  return { significand: a.significand * b.significand, exponent: a.exponent + b.exponent };
}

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

function round({ significand, exponent }: Exact, format: Format, mode: Mode): number {
  const negative = significand < 0n;
  const magnitude = negative ? -significand : significand;
  const outwards = mode === (negative ? "rd" : "ru");
  const unit = Math.max(exponent + magnitude.toString(2).length - format.precision, format.leastExponent);
  const dropped = BigInt(unit - exponent);
  const kept = magnitude >> dropped;
  const value = Number(outwards && kept << dropped !== magnitude ? kept + 1n : kept) * 2 ** unit;
  const bounded = value <= format.largest ? value : outwards ? Infinity : format.largest;
  return negative ? -bounded : bounded;
}

function isOrdinary(value: number): boolean {
  return Number.isFinite(value) && value !== 0;
}

/** Everything that adds is `a * b + c`. An exact zero is negative when rounding down, unless both terms are +0. */
function fused(a: number, b: number, c: number, format: Format, mode: Mode): number {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return a * b + c;
  if (!Number.isFinite(c)) return c;
  const result = sum(product(exact(a), exact(b)), exact(c));
  if (result.significand !== 0n) return round(result, format, mode);
  return mode === "rd" ? -(-(a * b) - c) : a * b + c;
}

function operations(format: Format, mode: Mode): Record<string, Arithmetic> {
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
