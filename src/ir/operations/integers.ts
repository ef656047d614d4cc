import { COMPARISONS, operation, tabulate, type Operation, type Operations } from "./definition.ts";

const unary = (value: string): Operation => operation("i32", ["i32"], value);
const binary = (value: string, host?: string): Operation => operation("i32", ["i32", "i32"], value, host);

function division(value: string, mayOverflow: boolean): Operation {
  const traps = mayOverflow ? "b === 0 || (b === -1 && a === -0x80000000)" : "b === 0";
  return binary(`b === 0 ? -1 : ${value}`, `${traps} ? support.trapDivision() : ${value}`);
}

export const INTEGER_OPERATIONS: Operations = {
  "move.i32": unary("a"),
  "neg.i32": unary("-a | 0"),
  "not.i32": unary("~a"),
  "abs.i32": unary("Math.abs(a) | 0"),
  "add.i32": binary("(a + b) | 0"),
  "sub.i32": binary("(a - b) | 0"),
  "mul.i32": binary("Math.imul(a, b)"),
  "div.i32": division("(a / b) | 0", true),
  "div.u32": division("((a >>> 0) / (b >>> 0)) | 0", false),
  "rem.i32": division("(a % b) | 0", true),
  "rem.u32": division("((a >>> 0) % (b >>> 0)) | 0", false),
  "and.i32": binary("a & b"),
  "or.i32": binary("a | b"),
  "xor.i32": binary("a ^ b"),
  // The GPU clamps a shift's count, and x86 wraps it.
  "shl.i32": binary("b >>> 5 === 0 ? a << b : 0", "a << b"),
  "shr.i32": binary("a >> (b >>> 5 === 0 ? b : 31)", "a >> b"),
  "shr.u32": binary("b >>> 5 === 0 ? (a >>> b) | 0 : 0", "(a >>> b) | 0"),
  "eq.i32": binary("+(a === b)"),
  "ne.i32": binary("+(a !== b)"),
  ...tabulate(Object.entries(COMPARISONS), ([name, sign]) => ({
    [`${name}.i32`]: binary(`+(a ${sign} b)`),
    [`${name}.u32`]: binary(`+(a >>> 0 ${sign} b >>> 0)`),
  })),
  "min.i32": binary("a < b ? a : b"),
  "max.i32": binary("a > b ? a : b"),
  "min.u32": binary("a >>> 0 < b >>> 0 ? a : b"),
  "max.u32": binary("a >>> 0 > b >>> 0 ? a : b"),
  "mulhi.i32": binary("(support.multiplyHigh(a, b) - ((a >> 31) & b) - ((b >> 31) & a)) | 0"),
  "mulhi.u32": binary("support.multiplyHigh(a, b)"),
  "mul24.i32": binary("Math.imul((a << 8) >> 8, (b << 8) >> 8)"),
  "mul24.u32": binary("Math.imul(a & 0xffffff, b & 0xffffff)"),
  "popc.i32": unary("support.countBits(a)"),
  "clz.i32": unary("Math.clz32(a)"),
  "ffs.i32": unary("32 - Math.clz32(a & -a)"),
  "brev.i32": unary("support.reverseBits(a)"),
  "byte_perm.i32": operation("i32", ["i32", "i32", "i32"], "support.permuteBytes(a, b, c)"),
  "outside.i32": binary("+(a >>> 0 >= b >>> 0)"),
  "outside.i64": operation("i32", ["i64", "i32"], "+(aHigh !== 0 || a >>> 0 >= b >>> 0)"),
  "overflows.add": binary("+(((a + b) | 0) !== a + b)"),
  "overflows.sub": binary("+(((a - b) | 0) !== a - b)"),
  "overflows.mul": binary("+(Math.imul(a, b) !== a * b)"),
  "narrow.i8": unary("(a << 24) >> 24"),
  "narrow.u8": unary("a & 0xff"),
  "narrow.i16": unary("(a << 16) >> 16"),
  "narrow.u16": unary("a & 0xffff"),
};
