// The device's common operations on four lanes at once. Others take their scalar form lane by lane.
import type { Fused } from "../wasm/scalar-forms.ts";
import { choose, four, int, pick } from "../wasm/text.ts";

/** One word of four lanes, as expressions. The optional forms save work where they fit. */
export interface Lanes {
  readonly bits: string;
  /** Of a test's result: all bits set where it is 1. */
  readonly truth?: string;
  /** Of a `float`: the same, but with any kind of NaN. Further arithmetic does not care. */
  readonly loose?: string;
  /** Of a word that is the same in all lanes. */
  readonly scalar?: string;
  /** Of the low half of 64 bits: both halves together, for two lanes each, as long as the high half is `high`. */
  readonly whole?: { readonly high: Lanes; readonly pairs: readonly string[] };
}

/** Puts a vector into a local, and gives the expression that reads it. */
export type Keep = (value: string) => string;
/** From the words of all operands to those of the result. It gives nothing where it does not apply. */
export type VectorForm = (words: readonly Lanes[], keep: Keep) => readonly Lanes[] | undefined;

const NONE = four(0);
const FLOAT_NAN = four(0x7fc00000);
/** A `float` just under 2^31. An estimate below it cannot stand for a product that overflows. */
const NEARLY_OVERFLOWING = four(0x4efffff0);

export const truthOf = ({ truth, bits }: Lanes): string => truth ?? `(i32x4.ne ${bits} ${NONE})`;
const looseOf = ({ loose, bits }: Lanes): string => loose ?? bits;

function test(keep: Keep, value: string): Lanes[] {
  const truth = keep(value);
  return [{ truth, bits: `(i32x4.neg ${truth})` }];
}

export function rounded(keep: Keep, value: string): Lanes[] {
  const loose = keep(value);
  return [{ loose, bits: `(v128.bitselect ${loose} ${FLOAT_NAN} (f32x4.eq ${loose} ${loose}))` }];
}

function pairsOf(low: Lanes, high: Lanes): readonly string[] {
  if (low.whole?.high === high) return low.whole.pairs;
  return [pick([0, 4, 1, 5], low.bits, high.bits), pick([2, 6, 3, 7], low.bits, high.bits)];
}

export function fromPairs(keep: Keep, values: readonly string[]): Lanes[] {
  const pairs = values.map(keep);
  const high = { bits: pick([1, 3, 5, 7], pairs[0], pairs[1]) };
  return [{ bits: pick([0, 2, 4, 6], pairs[0], pairs[1]), whole: { high, pairs } }, high];
}

/** Applies `form` to the first two lanes and to the last two, for operands that are all 64 bits wide. */
function byPairs(words: readonly Lanes[], form: (...operands: string[]) => string): string[] {
  const operands = words.flatMap((low, index) => (index % 2 === 0 ? [pairsOf(low, words[index + 1])] : []));
  return [0, 1].map((half) => form(...operands.map((pairs) => pairs[half])));
}

type Add = (name: string, form: VectorForm) => void;

function addIntegerForms(add: Add): void {
  const simple = (name: string, form: (a: string, b: string) => string): void =>
    add(name, ([a, b], keep) => [{ bits: keep(form(a.bits, b?.bits)) }]);
  const testing = (name: string, form: (...words: string[]) => string): void =>
    add(name, (words, keep) => test(keep, form(...words.map(({ bits }) => bits))));
  for (const name of ["add", "sub", "mul", "neg", "abs"])
    simple(`${name}.i32`, (a, b = "") => `(i32x4.${name} ${a} ${b})`);
  for (const name of ["and", "or", "xor", "not"]) {
    simple(`${name}.i32`, (a, b = "") => `(v128.${name} ${a} ${b})`);
    add(`${name}.i64`, (words, keep) =>
      [0, 1].map((half) => ({ bits: keep(`(v128.${name} ${words[half].bits} ${words[half + 2]?.bits ?? ""})`) })),
    );
  }
  for (const [kind, sign] of [
    ["i", "s"],
    ["u", "u"],
  ]) {
    for (const name of ["min", "max"]) simple(`${name}.${kind}32`, (a, b) => `(i32x4.${name}_${sign} ${a} ${b})`);
    for (const name of ["lt", "le", "gt", "ge"]) {
      testing(`${name}.${kind}32`, (a, b) => `(i32x4.${name}_${sign} ${a} ${b})`);
      testing(
        `${name}.${kind}64`,
        (a, aHigh, b, bHigh) =>
          `(v128.bitselect (i32x4.${name}_u ${a} ${b}) (i32x4.${name}_${sign} ${aHigh} ${bHigh}) (i32x4.eq ${aHigh} ${bHigh}))`,
      );
    }
    add(`convert.${kind}64.i32`, ([a], keep) => [a, { bits: keep(`(i32x4.shr_s ${a.bits} ${int(31)})`) }]);
  }
  testing("eq.i32", (a, b) => `(i32x4.eq ${a} ${b})`);
  add("ne.i32", ([a, b], keep) =>
    a.truth && b.scalar === int(0) ? [a] : test(keep, `(i32x4.ne ${a.bits} ${b.bits})`),
  );
  testing("eq.i64", (a, aHigh, b, bHigh) => `(v128.and (i32x4.eq ${a} ${b}) (i32x4.eq ${aHigh} ${bHigh}))`);
  testing("ne.i64", (a, aHigh, b, bHigh) => `(v128.or (i32x4.ne ${a} ${b}) (i32x4.ne ${aHigh} ${bHigh}))`);
  testing("outside.i32", (a, b) => `(i32x4.ge_u ${a} ${b})`);
  testing("outside.i64", (a, aHigh, b) => `(v128.or (i32x4.ge_u ${a} ${b}) (i32x4.ne ${aHigh} ${NONE}))`);
  const signOf = (value: string): string => `(i32x4.shr_s ${value} ${int(31)})`;
  testing("overflows.add", (a, b) =>
    signOf(`(v128.andnot (v128.xor ${a} (i32x4.add ${a} ${b})) (v128.xor ${a} ${b}))`),
  );
  testing("overflows.sub", (a, b) => signOf(`(v128.and (v128.xor ${a} (i32x4.sub ${a} ${b})) (v128.xor ${a} ${b}))`));
  // This test only ever gives up a block, so it may also hold for a product that just fits.
  testing(
    "overflows.mul",
    (a, b) =>
      `(f32x4.ge (f32x4.abs (f32x4.mul (f32x4.convert_i32x4_s ${a}) (f32x4.convert_i32x4_s ${b}))) ${NEARLY_OVERFLOWING})`,
  );
  for (const bits of [8, 16]) {
    simple(`narrow.u${bits}`, (a) => `(v128.and ${a} ${four(2 ** bits - 1)})`);
    simple(`narrow.i${bits}`, (a) => `(i32x4.shr_s (i32x4.shl ${a} ${int(32 - bits)}) ${int(32 - bits)})`);
  }
  add("add.i64", ([a, aHigh, b, bHigh], keep) => {
    const bits = keep(`(i32x4.add ${a.bits} ${b.bits})`);
    return [
      { bits },
      { bits: keep(`(i32x4.sub (i32x4.add ${aHigh.bits} ${bHigh.bits}) (i32x4.lt_u ${bits} ${a.bits}))`) },
    ];
  });
  add("sub.i64", ([a, aHigh, b, bHigh], keep) => [
    { bits: keep(`(i32x4.sub ${a.bits} ${b.bits})`) },
    { bits: keep(`(i32x4.add (i32x4.sub ${aHigh.bits} ${bHigh.bits}) (i32x4.lt_u ${a.bits} ${b.bits}))`) },
  ]);
  const product = (a: Lanes, b: Lanes, keep: Keep): Lanes[] =>
    fromPairs(
      keep,
      ["low", "high"].map((half) => `(i64x2.extmul_${half}_i32x4_u ${a.bits} ${b.bits})`),
    );
  add("mulhi.u32", ([a, b], keep) => product(a, b, keep).slice(1));
  add("mul.i64", ([a, aHigh, b, bHigh], keep) => {
    const [low, high] = product(a, b, keep);
    const across = `(i32x4.add (i32x4.mul ${a.bits} ${bHigh.bits}) (i32x4.mul ${aHigh.bits} ${b.bits}))`;
    return [{ bits: low.bits }, { bits: keep(`(i32x4.add ${high.bits} ${across})`) }];
  });
  for (const [bits, shape] of [
    [32, "i32x4"],
    [64, "i64x2"],
  ] as const) {
    for (const [name, instruction] of [
      ["shl.i", "shl"],
      ["shr.u", "shr_u"],
      ["shr.i", "shr_s"],
    ]) {
      add(`${name}${bits}`, (words, keep) => {
        const count = words.at(-1)!.scalar;
        if (!count) return undefined;
        // The GPU clamps the count.
        const fits = `(i32.lt_u ${count} ${int(bits)})`;
        const shifted = (a: string): string =>
          instruction === "shr_s"
            ? `(${shape}.shr_s ${a} ${choose(fits, count, int(bits - 1))})`
            : `(v128.and (${shape}.${instruction} ${a} ${count}) (i32x4.splat (i32.sub ${int(0)} ${fits})))`;
        return bits === 32
          ? [{ bits: keep(shifted(words[0].bits)) }]
          : fromPairs(keep, byPairs(words.slice(0, 2), shifted));
      });
    }
  }
}

/** Adds what makes cutting off the lowest `dropped` bits round to the nearest, and to the even one in a tie. */
function plusHalfUlp(bits: string, dropped: number, more: number): string {
  const lowestKept = `(v128.and (i32x4.shr_u ${bits} ${int(dropped)}) ${four(1)})`;
  return `(i32x4.add (i32x4.add ${bits} ${four(2 ** (dropped - 1) - 1 + more)}) ${lowestKept})`;
}

/** Both kinds of 16-bit float have 0x7fff as their NaN. */
function unlessNaN(float: string, result: string, keep: Keep): Lanes[] {
  return [{ bits: keep(`(v128.bitselect ${result} ${four(0x7fff)} (f32x4.eq ${float} ${float}))`) }];
}

function halfOf(float: string, keep: Keep): Lanes[] {
  const [leastNormal, infinite, oneHalf] = [0x38800000, 0x47800000, 0x3f000000].map(four);
  const size = keep(`(i32x4.min_s (f32x4.abs ${float}) ${infinite})`);
  const normal = `(i32x4.shr_u ${plusHalfUlp(size, 13, (15 - 127) << 23)} ${int(13)})`;
  // The last bit of 0.5 is worth as much as that of a subnormal half, so the addition does the rounding.
  const subnormal = `(i32x4.sub (f32x4.add ${size} ${oneHalf}) ${oneHalf})`;
  const sign = `(v128.and (i32x4.shr_u ${float} ${int(16)}) ${four(0x8000)})`;
  const bits = `(v128.or (v128.bitselect ${subnormal} ${normal} (i32x4.lt_s ${size} ${leastNormal})) ${sign})`;
  return unlessNaN(float, bits, keep);
}

function addFloatForms(add: Add, fused: Fused): void {
  type Form = (shape: "f32x4" | "f64x2", ...operands: string[]) => string;
  const doubles = (name: string, form: Form): void =>
    add(`${name}.f64`, (words, keep) =>
      fromPairs(
        keep,
        byPairs(words, (...operands) => form("f64x2", ...operands)),
      ),
    );
  const rounding = (name: string, form: Form): void => {
    add(`${name}.f32`, (words, keep) => rounded(keep, form("f32x4", ...words.map(looseOf))));
    doubles(name, form);
  };
  const exact = (name: string, form: Form): void => {
    add(`${name}.f32`, (words, keep) => [{ bits: keep(form("f32x4", ...words.map(({ bits }) => bits))) }]);
    doubles(name, form);
  };
  const plain =
    (name: string): Form =>
    (shape, a, b = "") =>
      `(${shape}.${name} ${a} ${b})`;
  for (const name of ["add", "sub", "mul", "div", "sqrt"]) rounding(name, plain(name));
  rounding("fma", fused);
  for (const name of ["neg", "abs", "floor", "ceil", "trunc"]) exact(name, plain(name));
  exact("rint", plain("nearest"));
  for (const name of ["min", "max"])
    exact(name, (shape, a, b) => {
      const unlessB = `(v128.bitselect (${shape}.${name} ${a} ${b}) ${a} (${shape}.eq ${b} ${b}))`;
      return `(v128.bitselect ${unlessB} ${b} (${shape}.eq ${a} ${a}))`;
    });
  for (const name of ["eq", "ne", "lt", "le", "gt", "ge"]) {
    add(`${name}.f32`, ([a, b], keep) => test(keep, `(f32x4.${name} ${looseOf(a)} ${looseOf(b)})`));
    add(`${name}.f64`, (words, keep) => {
      const [first, second] = byPairs(words, (a, b) => `(f64x2.${name} ${a} ${b})`);
      return test(keep, pick([0, 2, 4, 6], first, second));
    });
  }
  const halves = (value: string): string[] => [value, pick([2, 3, 2, 3], value, value)];
  const widened = (instruction: string, value: string): string[] =>
    halves(value).map((half) => `(f64x2.${instruction} ${half})`);
  const narrowed = (pairs: readonly string[]): string => {
    const [first, second] = pairs.map((pair) => `(f32x4.demote_f64x2_zero ${pair})`);
    return pick([0, 1, 4, 5], first, second);
  };
  const one = "(v128.const 0 0x3ff00000 0 0x3ff00000)";
  add("rcp.f32", ([a], keep) => rounded(keep, `(f32x4.div ${four(0x3f800000)} ${looseOf(a)})`));
  add("rsqrt.f32", ([a], keep) =>
    rounded(
      keep,
      narrowed(widened("promote_low_f32x4", looseOf(a)).map((pair) => `(f64x2.div ${one} (f64x2.sqrt ${pair}))`)),
    ),
  );
  doubles("rsqrt", (_, a) => `(f64x2.div ${one} (f64x2.sqrt ${a}))`);
  add("convert.f32.bf16", ([a], keep) => [{ bits: keep(`(i32x4.shl ${a.bits} ${int(16)})`) }]);
  add("convert.f32.f16", ([a], keep) => {
    // A half's exponent and fraction go where a float has them, and 2^112 makes up for the other bias.
    const size = keep(`(i32x4.shl (v128.and ${a.bits} ${four(0x7fff)}) ${int(13)})`);
    const infinite = `(v128.and (i32x4.ge_s ${size} ${four(0x7c00 << 13)}) ${four(0x7f800000)})`;
    const sign = `(i32x4.shl (v128.and ${a.bits} ${four(0x8000)}) ${int(16)})`;
    return rounded(keep, `(v128.or (v128.or (f32x4.mul ${size} ${four(0x77800000)}) ${infinite}) ${sign})`);
  });
  add("convert_rn.f16.f32", ([a], keep) => halfOf(keep(looseOf(a)), keep));
  add("convert_rn.f16.f64", ([low, high], keep) => {
    // The `float` is cut off and made odd where it is inexact, so that rounding twice gives what rounding once would.
    const exact = pairsOf(low, high).map(keep);
    const near = keep(narrowed(exact));
    const back = widened("promote_low_f32x4", near).map(keep);
    const where = (test: string): string => {
      const [first, second] = [0, 1].map((at) => `(f64x2.${test} (f64x2.abs ${back[at]}) (f64x2.abs ${exact[at]}))`);
      return pick([0, 2, 4, 6], first, second);
    };
    return halfOf(keep(`(v128.or (i32x4.add ${near} ${where("gt")}) (i32x4.neg ${where("ne")}))`), keep);
  });
  add("convert_rn.bf16.f32", ([a], keep) => {
    const float = keep(looseOf(a));
    return unlessNaN(float, `(i32x4.shr_u ${plusHalfUlp(float, 16, 0)} ${int(16)})`, keep);
  });
  add("convert.f64.f32", ([a], keep) => fromPairs(keep, widened("promote_low_f32x4", a.bits)));
  add("convert.f32.f64", ([low, high], keep) => [{ bits: keep(narrowed(pairsOf(low, high))) }]);
  for (const [kind, sign] of [
    ["i32", "s"],
    ["u32", "u"],
  ]) {
    add(`convert.f32.${kind}`, ([a], keep) => [{ bits: keep(`(f32x4.convert_i32x4_${sign} ${a.bits})`) }]);
    add(`convert.${kind}.f32`, ([a], keep) => [{ bits: keep(`(i32x4.trunc_sat_f32x4_${sign} ${looseOf(a)})`) }]);
    add(`convert.f64.${kind}`, ([a], keep) => fromPairs(keep, widened(`convert_low_i32x4_${sign}`, a.bits)));
  }
}

export function vectorForms(fused: Fused): ReadonlyMap<string, VectorForm> {
  const forms = new Map<string, VectorForm>();
  addIntegerForms((name, form) => forms.set(name, form));
  addFloatForms((name, form) => forms.set(name, form), fused);
  return forms;
}
