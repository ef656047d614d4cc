import { COMPARISONS, OPERAND_NAMES, operation, tabulate, type Operation, type Operations } from "./definition.ts";

const AS_IN_JAVASCRIPT = ["sqrt", "cbrt", "exp", "expm1", "log", "log2", "log10", "log1p"].concat(
  ["sin", "cos", "tan"].flatMap((name) => [name, `a${name}`, `${name}h`, `a${name}h`]),
);

/** Computed in double precision, which for `float` operands rounds again to the right result. */
const ROUNDED: Readonly<Record<string, string>> = {
  add: "a + b",
  sub: "a - b",
  mul: "a * b",
  div: "a / b",
  rcp: "1 / a",
  rsqrt: "1 / Math.sqrt(a)",
  exp2: "2 ** a",
  exp10: "10 ** a",
  pow: "a === 1 || (a === -1 && Math.abs(b) === Infinity) ? 1 : a ** b",
  atan2: "Math.atan2(a, b)",
  hypot: "Math.hypot(a, b)",
  fmod: "a % b",
  ...Object.fromEntries(AS_IN_JAVASCRIPT.map((name) => [name, `Math.${name}(a)`])),
};

/** A double shows the last bit of `**`, which is often wrong. */
const POWERS_OF_DOUBLES: Readonly<Record<string, string>> = {
  exp2: "support.power(2, a)",
  exp10: "support.power(10, a)",
  pow: "support.power(a, b)",
};

const EXACT: Readonly<Record<string, string>> = {
  move: "a",
  neg: "-a",
  abs: "Math.abs(a)",
  floor: "Math.floor(a)",
  ceil: "Math.ceil(a)",
  trunc: "Math.trunc(a)",
  round: "Math.sign(a) * Math.round(Math.abs(a))",
  rint: "support.roundToEven(a)",
  saturate: "a > 1 ? 1 : a > 0 ? a : 0",
  copysign: "support.signBit(b) ? -Math.abs(a) : Math.abs(a)",
  min: "a !== a ? b : b !== b ? a : Math.min(a, b)",
  max: "a !== a ? b : b !== b ? a : Math.max(a, b)",
};

const TESTS: Readonly<Record<string, string>> = {
  eq: "a === b",
  ne: "a !== b",
  ...Object.fromEntries(Object.entries(COMPARISONS).map(([name, sign]) => [name, `a ${sign} b`])),
  isnan: "a !== a",
  isinf: "Math.abs(a) === Infinity",
  isfinite: "Math.abs(a) < Infinity",
  signbit: "support.signBit(a)",
};

export const FLOAT_OPERATIONS: Operations = tabulate(["f32", "f64"] as const, (type) => {
  const operands = (value: string): (typeof type)[] =>
    OPERAND_NAMES.filter((name) => new RegExp(`\\b${name}\\b`).test(value)).map(() => type);
  const rounded = (value: string): Operation =>
    type === "f64"
      ? operation(type, operands(value), value)
      : operation(
          type,
          operands(value),
          { value: `Math.fround(${value})`, positiveNaN: true },
          `Math.fround(${value})`,
        );
  const named = (table: Record<string, string>, define: (value: string) => Operation): Operations =>
    tabulate(Object.entries(table), ([name, value]) => ({ [`${name}.${type}`]: define(value) }));
  return {
    ...named(type === "f64" ? { ...ROUNDED, ...POWERS_OF_DOUBLES } : ROUNDED, rounded),
    ...named(EXACT, (value) => operation(type, operands(value), value)),
    ...named(TESTS, (value) => operation("i32", operands(value), `+(${value})`)),
    ...(type === "f32" && named({ fast_sin: "support.fastSine(a)", fast_cos: "support.fastCosine(a)" }, rounded)),
    [`fma.${type}`]: rounded(type === "f32" ? "support.addToOdd(a * b, c)" : "support.fusedMultiplyAdd(a, b, c)"),
  };
});
