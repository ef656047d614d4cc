import type { IntegerKind } from "../instructions.ts";
import { operation, REGISTER_TYPE, tabulate, wideCall, type Formula, type Operations } from "./definition.ts";

const INTEGERS = ["i32", "u32", "i64", "u64"] as const;
const FLOATS = ["f32", "f64"] as const;

const TO_WHOLE_NUMBER = { rn: "support.roundToEven", rz: "Math.trunc", ru: "Math.ceil", rd: "Math.floor" } as const;

const AS_DOUBLE: Readonly<Record<IntegerKind, string>> = {
  i32: "a",
  u32: "a >>> 0",
  i64: "aHigh * 0x100000000 + (a >>> 0)",
  u64: "(aHigh >>> 0) * 0x100000000 + (a >>> 0)",
};

const AS_FLOAT: Readonly<Record<IntegerKind, string>> = {
  i32: "Math.fround(a)",
  u32: "Math.fround(a >>> 0)",
  i64: "support.wideToFloat(a, aHigh)",
  u64: "support.wideToFloat(a, aHigh >>> 0)",
};

const EXACTLY: Readonly<Record<IntegerKind, string>> = {
  i32: AS_DOUBLE.i32,
  u32: AS_DOUBLE.u32,
  i64: "support.joinHalves(a, aHigh, true)",
  u64: "support.joinHalves(a, aHigh, false)",
};

/** The GPU saturates. NaN gives 0 between 32-bit types, and otherwise only the top bit. */
function saturating(to: IntegerKind, from: "f32" | "f64", whole: string): Formula {
  if (to === "i64" || to === "u64") return wideCall(`saturateWide(${whole}, ${to === "i64"})`);
  const [least, most] = to === "i32" ? ["-0x80000000", "0x7fffffff"] : ["0", "0xffffffff"];
  const clamped = `Math.max(${least}, Math.min(${most}, ${whole})) | 0`;
  return { value: from === "f32" ? clamped : `a !== a ? -0x80000000 : ${clamped}` };
}

/** x86 gives only the top bit when out of range, and reaches `unsigned` by way of `long`. */
const HOST_TRUNCATION: Readonly<Record<IntegerKind, Formula>> = {
  i32: { value: "Math.abs(a) < 0x80000000 ? a | 0 : -0x80000000" },
  u32: { value: "Math.abs(a) < 2 ** 63 ? a | 0 : 0" },
  i64: wideCall("splitHalves(Math.abs(a) < 2 ** 63 ? Math.trunc(a) : -(2 ** 63))"),
  u64: wideCall("splitHalves(a >= 2 ** 64 ? 0 : a > -(2 ** 63) ? Math.trunc(a) : -(2 ** 63))"),
};

export const CONVERSIONS: Operations = {
  ...tabulate(["i64", "u64"], (wide) => ({
    [`convert.${wide}.i32`]: operation("i64", ["i32"], { value: "a", high: "a >> 31" }),
    [`convert.${wide}.u32`]: operation("i64", ["i32"], { value: "a", high: "0" }),
    [`convert.i32.${wide}`]: operation("i32", ["i64"], "a"),
    [`convert.u32.${wide}`]: operation("i32", ["i64"], "a"),
  })),
  "convert.f32.f64": operation("f32", ["f64"], "Math.fround(a)"),
  "convert.f64.f32": operation("f64", ["f32"], "a"),
  ...tabulate(INTEGERS, (kind) => ({
    [`convert.f32.${kind}`]: operation("f32", [REGISTER_TYPE[kind]], AS_FLOAT[kind]),
    [`convert.f64.${kind}`]: operation("f64", [REGISTER_TYPE[kind]], AS_DOUBLE[kind]),
    ...tabulate(FLOATS, (from) => ({
      [`convert.${kind}.${from}`]: operation(
        REGISTER_TYPE[kind],
        [from],
        saturating(kind, from, "Math.trunc(a)"),
        HOST_TRUNCATION[kind],
      ),
    })),
  })),
  ...tabulate(Object.entries(TO_WHOLE_NUMBER), ([mode, whole]) => ({
    [`convert_${mode}.f32.f64`]: operation("f32", ["f64"], `support.redirect(Math.fround(a), a, "${mode}", "f32")`),
    ...tabulate(FLOATS, (float) => ({
      [`convert_${mode}.f16.${float}`]: operation("i32", [float], `support.toHalf(a, "${mode}")`),
      ...tabulate(INTEGERS, (kind) => {
        const nearest = (float === "f32" ? AS_FLOAT : AS_DOUBLE)[kind];
        const directed = `support.redirect(${nearest}, ${EXACTLY[kind]}, "${mode}", "${float}")`;
        const type = REGISTER_TYPE[kind];
        return {
          [`convert_${mode}.${kind}.${float}`]: operation(type, [float], saturating(kind, float, `${whole}(a)`)),
          [`convert_${mode}.${float}.${kind}`]: operation(float, [type], mode === "rn" ? nearest : directed),
        };
      }),
    })),
  })),
  "convert.f32.f16": operation("f32", ["i32"], "support.fromHalf(a)"),
  "convert.f32.bf16": operation("f32", ["i32"], "support.floatOfBits(a << 16)"),
  "convert_rn.bf16.f32": operation("i32", ["f32"], "support.toBrainFloat(a)"),
  "bitcast.i32.f32": operation("i32", ["f32"], "support.bitsOfFloat(a)"),
  "bitcast.f32.i32": operation("f32", ["i32"], "support.floatOfBits(a)"),
  "bitcast.i64.f64": operation("i64", ["f64"], { value: "support.lowOfDouble(a)", high: "support.highOfDouble(a)" }),
  "bitcast.f64.i64": operation("f64", ["i64"], "support.doubleOfHalves(a, aHigh)"),
  "low.f64": operation("i32", ["f64"], "support.lowOfDouble(a)"),
  "high.f64": operation("i32", ["f64"], "support.highOfDouble(a)"),
  "join.f64": operation("f64", ["i32", "i32"], "support.doubleOfHalves(b, a)"),
};
