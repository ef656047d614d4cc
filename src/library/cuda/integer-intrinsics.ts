import { type Native, scalar } from "../../machine/native.ts";

/** Arguments arrive signed, and a result is cut to 32 bits. */
export type WordFunction = (a: number, b: number, c: number) => number;

/** The parts of a word, lowest first. */
function split(word: number, bits: number, signed: boolean): number[] {
  return Array.from({ length: 32 / bits }, (_, index) => {
    const top = word << (32 - bits * (index + 1));
    return signed ? top >> (32 - bits) : top >>> (32 - bits);
  });
}

function funnel(low: number, high: number, rightShift: number): number {
  if (rightShift === 0) return low;
  return rightShift === 32 ? high : (low >>> rightShift) | (high << (32 - rightShift));
}

/** The position of the `offset`-th set bit from `base`, downwards for a negative offset, or -1. */
function nthSetBit(mask: number, base: number, offset: number): number {
  if (offset === 0) return (mask >>> base) & 1 ? base : -1;
  let remaining = Math.abs(offset);
  for (let bit = base; bit >= 0 && bit < 32; bit += Math.sign(offset)) {
    if ((mask >>> bit) & 1 && --remaining === 0) return bit;
  }
  return -1;
}

function dotProduct(bits: number, firstByte: number, signed: boolean): WordFunction {
  return (a, b, sum) => {
    const bytes = split(b, 8, signed);
    return split(a, bits, signed).reduce((total, part, index) => total + part * bytes[firstByte + index], sum);
  };
}

const SCALAR: Readonly<Record<string, WordFunction>> = {
  __hadd: (a, b) => Math.floor((a + b) / 2),
  __rhadd: (a, b) => Math.ceil((a + b) / 2),
  __uhadd: (a, b) => Math.floor(((a >>> 0) + (b >>> 0)) / 2),
  __urhadd: (a, b) => Math.ceil(((a >>> 0) + (b >>> 0)) / 2),
  __sad: (a, b, sum) => Math.abs(a - b) + sum,
  __usad: (a, b, sum) => Math.abs((a >>> 0) - (b >>> 0)) + sum,
  __fns: nthSetBit,
  __funnelshift_l: (low, high, shift) => funnel(low, high, 32 - (shift & 31)),
  __funnelshift_lc: (low, high, shift) => funnel(low, high, 32 - Math.min(shift >>> 0, 32)),
  __funnelshift_r: (low, high, shift) => funnel(low, high, shift & 31),
  __funnelshift_rc: (low, high, shift) => funnel(low, high, Math.min(shift >>> 0, 32)),
  "dp4a.s": dotProduct(8, 0, true),
  "dp4a.u": dotProduct(8, 0, false),
  "dp2a_lo.s": dotProduct(16, 0, true),
  "dp2a_lo.u": dotProduct(16, 0, false),
  "dp2a_hi.s": dotProduct(16, 2, true),
  "dp2a_hi.u": dotProduct(16, 2, false),
};

type PartFunction = (a: number, b: number) => number;

const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

/** What each SIMD intrinsic does to one part, and the endings that its name can have. */
const SIMD: readonly (readonly [stem: string, endings: readonly string[], compute: PartFunction])[] = [
  ["abs", ["", "ss"], Math.abs],
  ["neg", ["", "ss"], (a) => -a],
  ["add", ["", "ss", "us"], (a, b) => a + b],
  ["sub", ["", "ss", "us"], (a, b) => a - b],
  ["hadd", ["u"], (a, b) => (a + b) >> 1],
  ["avg", ["s", "u"], (a, b) => (a + b + (a + b >= 0 ? 1 : 0)) >> 1],
  ["absdiff", ["s", "u"], (a, b) => Math.abs(a - b)],
  ["sad", ["s", "u"], (a, b) => Math.abs(a - b)],
  ["min", ["s", "u"], Math.min],
  ["max", ["s", "u"], Math.max],
  ...Object.entries(COMPARISONS).flatMap(([name, holds]) => {
    const endings = name === "eq" || name === "ne" ? [""] : ["s", "u"];
    const all: PartFunction = (a, b) => -Number(holds(a, b));
    const one: PartFunction = (a, b) => Number(holds(a, b));
    return [[`cmp${name}`, endings, all] as const, [`set${name}`, endings, one] as const];
  }),
];

/** An ending's first letter gives the sign, and a second one means that results saturate. */
function simd(compute: PartFunction, ending: string, bits: number, summed: boolean): WordFunction {
  const signed = !ending.startsWith("u");
  const mask = 2 ** bits - 1;
  const least = signed ? -(2 ** (bits - 1)) : 0;
  return (a, b) => {
    const others = split(b, bits, signed);
    return split(a, bits, signed).reduce((word, part, index) => {
      const exact = compute(part, others[index]);
      const result = ending.length === 2 ? Math.max(least, Math.min(least + mask, exact)) : exact;
      return summed ? word + result : word | ((result & mask) << (bits * index));
    }, 0);
  };
}

export const integerIntrinsics = (): Record<string, WordFunction> => ({
  ...SCALAR,
  ...Object.fromEntries(
    SIMD.flatMap(([stem, endings, compute]) =>
      endings.flatMap((ending) =>
        [2, 4].map((parts) => [`__v${stem}${ending}${parts}`, simd(compute, ending, 32 / parts, stem === "sad")]),
      ),
    ),
  ),
});

export function wordNative(compute: WordFunction): Native {
  return scalar((a, b, c) => compute(a, b, c) | 0);
}
