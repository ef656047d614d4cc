// Floating-point arithmetic in integers, rounded once at the end. It is slow, and right for all operands.

/** To nearest even, toward zero, up, down. */
export type Rounding = "rn" | "rz" | "ru" | "rd";

/** `significand * 2 ** exponent` */
export interface Exact {
  readonly significand: bigint;
  readonly exponent: number;
}

export interface Format {
  readonly precision: number;
  /** Of the smallest subnormal. */
  readonly leastExponent: number;
  readonly largest: number;
}

export const FORMATS: Readonly<Record<string, Format>> = {
  f32: { precision: 24, leastExponent: -149, largest: (2 - 2 ** -23) * 2 ** 127 },
  f64: { precision: 53, leastExponent: -1074, largest: Number.MAX_VALUE },
};

const scratch = new DataView(new ArrayBuffer(8));

export function exact(value: number): Exact {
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

export function product(a: Exact, b: Exact): Exact {
  return { significand: a.significand * b.significand, exponent: a.exponent + b.exponent };
}

export function round({ significand, exponent }: Exact, format: Format, mode: Rounding): number {
  const negative = significand < 0n;
  const magnitude = negative ? -significand : significand;
  const outwards = mode === (negative ? "rd" : "ru");
  const unit = Math.max(exponent + magnitude.toString(2).length - format.precision, format.leastExponent);
  const dropped = BigInt(unit - exponent);
  const kept = magnitude >> dropped;
  const rest = magnitude - (kept << dropped);
  const isNearerAbove = 2n * rest + (kept & 1n) > 1n << dropped;
  const value = Number(rest !== 0n && (mode === "rn" ? isNearerAbove : outwards) ? kept + 1n : kept) * 2 ** unit;
  const bounded = value <= format.largest ? value : outwards || mode === "rn" ? Infinity : format.largest;
  return negative ? -bounded : bounded;
}

/** Everything that adds is `a * b + c`. An exact zero is negative when rounding down, unless both terms are +0. */
export function fused(a: number, b: number, c: number, format: Format, mode: Rounding): number {
  if (!Number.isFinite(a) || !Number.isFinite(b)) return a * b + c;
  if (!Number.isFinite(c)) return c;
  const result = sum(product(exact(a), exact(b)), exact(c));
  if (result.significand !== 0n) return round(result, format, mode);
  return mode === "rd" ? -(-(a * b) - c) : a * b + c;
}
