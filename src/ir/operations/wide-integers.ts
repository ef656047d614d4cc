import {
  COMPARISONS,
  operation,
  tabulate,
  wideCall,
  type Formula,
  type Operation,
  type Operations,
} from "./definition.ts";

const unary = (value: string, high: string): Operation => operation("i64", ["i64"], { value, high });
const binary = (device: Formula, host?: Formula): Operation => operation("i64", ["i64", "i64"], device, host);
const test = (condition: string): Operation => operation("i32", ["i64", "i64"], `+(${condition})`);
const count = (value: string): Operation => operation("i32", ["i64"], value);
const choice = (first: string): Operation => binary({ value: `${first} ? a : b`, high: `${first} ? aHigh : bHigh` });

function comparison(sign: string, signed: boolean): string {
  const high = signed ? `aHigh ${sign} bHigh` : `aHigh >>> 0 ${sign} bHigh >>> 0`;
  return `(aHigh === bHigh ? a >>> 0 ${sign} b >>> 0 : ${high})`;
}

function division(name: string, signed: boolean): Operation {
  const call = wideCall(`${name}(a, aHigh, b, bHigh, ${signed})`);
  return binary(call, { ...call, value: `(b | bHigh) === 0 ? support.trapDivision() : ${call.value}` });
}

/** `formula` is right for counts under 64. Past that the GPU gives `past`, and x86 wraps the count. */
function shift(formula: Formula & { readonly high: string }, past: string): Operation {
  const clamp = (half: string): string => `b >>> 6 === 0 ? (${half}) : ${past}`;
  return operation("i64", ["i64", "i32"], { value: clamp(formula.value), high: clamp(formula.high) }, formula);
}

const NEGATED_HIGH = "(~aHigh + +(a === 0)) | 0";
const SHIFTED_DOWN = "(a >>> b) | ((aHigh << 1) << ~b)";

export const WIDE_INTEGER_OPERATIONS: Operations = {
  "move.i64": unary("a", "aHigh"),
  "neg.i64": unary("-a | 0", NEGATED_HIGH),
  "not.i64": unary("~a", "~aHigh"),
  "abs.i64": unary("aHigh < 0 ? -a | 0 : a", `aHigh < 0 ? ${NEGATED_HIGH} : aHigh`),
  "add.i64": binary({ value: "(a + b) | 0", high: "(aHigh + bHigh + +(value >>> 0 < a >>> 0)) | 0" }),
  "sub.i64": binary({ value: "(a - b) | 0", high: "(aHigh - bHigh - +(a >>> 0 < b >>> 0)) | 0" }),
  "mul.i64": binary({
    value: "Math.imul(a, b)",
    high: "(support.multiplyHigh(a, b) + Math.imul(a, bHigh) + Math.imul(aHigh, b)) | 0",
  }),
  "and.i64": binary({ value: "a & b", high: "aHigh & bHigh" }),
  "or.i64": binary({ value: "a | b", high: "aHigh | bHigh" }),
  "xor.i64": binary({ value: "a ^ b", high: "aHigh ^ bHigh" }),
  "shl.i64": shift({ value: "b & 32 ? 0 : a << b", high: "b & 32 ? a << b : (aHigh << b) | ((a >>> 1) >>> ~b)" }, "0"),
  "shr.i64": shift(
    { value: `b & 32 ? aHigh >> b : ${SHIFTED_DOWN}`, high: "aHigh >> (b & 32 ? 31 : b)" },
    "aHigh >> 31",
  ),
  "shr.u64": shift(
    { value: `b & 32 ? (aHigh >>> b) | 0 : ${SHIFTED_DOWN}`, high: "b & 32 ? 0 : (aHigh >>> b) | 0" },
    "0",
  ),
  "eq.i64": test("a === b && aHigh === bHigh"),
  "ne.i64": test("a !== b || aHigh !== bHigh"),
  ...tabulate(["i64", "u64"], (kind) => {
    const signed = kind === "i64";
    return {
      [`div.${kind}`]: division("divideWide", signed),
      [`rem.${kind}`]: division("remainderWide", signed),
      [`mulhi.${kind}`]: binary(wideCall(`multiplyWideHigh(a, aHigh, b, bHigh, ${signed})`)),
      [`min.${kind}`]: choice(comparison("<", signed)),
      [`max.${kind}`]: choice(comparison(">", signed)),
      ...tabulate(Object.entries(COMPARISONS), ([name, sign]) => ({
        [`${name}.${kind}`]: test(comparison(sign, signed)),
      })),
    };
  }),
  "popc.i64": count("support.countBits(a) + support.countBits(aHigh)"),
  "clz.i64": count("aHigh === 0 ? 32 + Math.clz32(a) : Math.clz32(aHigh)"),
  "ffs.i64": count("a !== 0 ? 32 - Math.clz32(a & -a) : aHigh !== 0 ? 64 - Math.clz32(aHigh & -aHigh) : 0"),
  "brev.i64": unary("support.reverseBits(aHigh)", "support.reverseBits(a)"),
};
