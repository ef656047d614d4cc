// The common operations of ir/operations as WebAssembly, for one value at a time. Compiled code has any other worked
// out by the interpreter's own formula. tests/machine/compiled-operations.test.ts holds the two to the same results.
import type { Side } from "../../../ir/program.ts";
import { choose, highHalf, int, lowHalf, when } from "./text.ts";

/** Its operands may be used several times, so they must be locals or constants. */
type Form = (a: string, b: string, c: string) => string;

export interface ScalarForm {
  readonly value: Form;
  /** Where this gives other than 0, `value` must not be run, and the interpreter decides what happens. */
  readonly unless?: Form;
}

type Forms = Map<string, ScalarForm>;

const COMPARISONS = ["lt", "le", "gt", "ge"];
const INTEGERS = [
  ["i32", "i32", "s"],
  ["u32", "i32", "u"],
  ["i64", "i64", "s"],
  ["u64", "i64", "u"],
] as const;

const plain =
  (name: string): Form =>
  (a, b = "") =>
    `(${name} ${a} ${b})`;

export function floatConstant(type: "f32" | "f64", value: number): string {
  return type === "f32"
    ? `(f32.reinterpret_i32 ${int(new Int32Array(Float32Array.of(value).buffer)[0])})`
    : `(f64.reinterpret_i64 (i64.const ${new BigInt64Array(Float64Array.of(value).buffer)[0]}))`;
}

function addIntegerForms(add: (name: string, value: Form, unless?: Form) => void, side: Side): void {
  for (const [kind, type, sign] of INTEGERS) {
    const number = (value: number | bigint): string => `(${type}.const ${value})`;
    const bits = type === "i32" ? 32 : 64;
    const asInt = (value: string): string => (type === "i32" ? value : lowHalf(value));
    const shift =
      (name: string, past: (a: string) => string): Form =>
      (a, b) => {
        const shifted = `(${type}.${name} ${a} ${type === "i32" ? b : `(i64.extend_i32_u ${b})`})`;
        return side === "host" ? shifted : choose(`(i32.lt_u ${b} ${int(bits)})`, shifted, past(a));
      };
    const cannotDivide: Form = (a, b) => {
      const least = number(-(2n ** BigInt(bits - 1)));
      const overflows = `(i32.and (${type}.eq ${b} ${number(-1)}) (${type}.eq ${a} ${least}))`;
      return sign === "s" ? `(i32.or (${type}.eqz ${b}) ${overflows})` : `(${type}.eqz ${b})`;
    };
    for (const name of COMPARISONS) add(`${name}.${kind}`, plain(`${type}.${name}_${sign}`));
    for (const name of ["div", "rem"]) add(`${name}.${kind}`, plain(`${type}.${name}_${sign}`), cannotDivide);
    add(`min.${kind}`, (a, b) => choose(`(${type}.lt_${sign} ${a} ${b})`, a, b));
    add(`max.${kind}`, (a, b) => choose(`(${type}.gt_${sign} ${a} ${b})`, a, b));
    const signs = (a: string): string => (sign === "s" ? `(${type}.shr_s ${a} ${number(bits - 1)})` : number(0));
    add(`shr.${kind}`, shift(`shr_${sign}`, signs));
    if (sign === "u") continue;
    for (const name of ["add", "sub", "mul", "and", "or", "xor", "eq", "ne"])
      add(`${name}.${type}`, plain(`${type}.${name}`));
    add(`move.${type}`, (a) => a);
    add(`neg.${type}`, (a) => `(${type}.sub ${number(0)} ${a})`);
    add(`not.${type}`, (a) => `(${type}.xor ${number(-1)} ${a})`);
    add(`abs.${type}`, (a) => `(${type}.sub (${type}.xor ${a} ${signs(a)}) ${signs(a)})`);
    add(
      `shl.${type}`,
      shift("shl", () => number(0)),
    );
    add(`popc.${type}`, (a) => asInt(`(${type}.popcnt ${a})`));
    add(`clz.${type}`, (a) => asInt(`(${type}.clz ${a})`));
    add(`ffs.${type}`, (a) =>
      choose(`(${type}.eqz ${a})`, int(0), `(i32.add ${asInt(`(${type}.ctz ${a})`)} ${int(1)})`),
    );
  }
  const wide = (name: string, sign: string, a: string, b: string): string =>
    `(i64.${name} (i64.extend_i32_${sign} ${a}) (i64.extend_i32_${sign} ${b}))`;
  for (const name of ["add", "sub", "mul"])
    add(`overflows.${name}`, (a, b) => `(i64.ne ${wide(name, "s", a, b)} (i64.extend_i32_s (i32.${name} ${a} ${b})))`);
  add("mulhi.i32", (a, b) => highHalf(wide("mul", "s", a, b)));
  add("mulhi.u32", (a, b) => highHalf(wide("mul", "u", a, b)));
  add("outside.i32", plain("i32.ge_u"));
  add("outside.i64", (a, b) => `(i64.ge_u ${a} (i64.extend_i32_u ${b}))`);
  add("narrow.i8", plain("i32.extend8_s"));
  add("narrow.i16", plain("i32.extend16_s"));
  add("narrow.u8", (a) => `(i32.and ${a} ${int(0xff)})`);
  add("narrow.u16", (a) => `(i32.and ${a} ${int(0xffff)})`);
  for (const kind of ["i64", "u64"]) {
    add(`convert.${kind}.i32`, plain("i64.extend_i32_s"));
    add(`convert.${kind}.u32`, plain("i64.extend_i32_u"));
    add(`convert.i32.${kind}`, lowHalf);
    add(`convert.u32.${kind}`, lowHalf);
  }
}

function addFloatForms(add: (name: string, value: Form, unless?: Form) => void, side: Side, fused: Fused): void {
  for (const [type, shape, bits] of [
    ["f32", "f32x4", "i32"],
    ["f64", "f64x2", "i64"],
  ] as const) {
    const number = (value: number): string => floatConstant(type, value);
    const isNaN = (a: string): string => `(${type}.ne ${a} ${a})`;
    const rounded = (name: string, form: Form): void =>
      add(`${name}.${type}`, (...operands) => {
        const value = form(...operands);
        return type === "f32" && side === "device" ? choose(isNaN(value), number(NaN), value) : value;
      });
    for (const name of ["add", "sub", "mul", "div", "sqrt"]) rounded(name, plain(`${type}.${name}`));
    rounded("rcp", (a) => `(${type}.div ${number(1)} ${a})`);
    rounded("fma", (...operands) => {
      const [a, b, c] = operands.map((operand) => `(${shape}.splat ${operand})`);
      return `(${shape}.extract_lane 0 ${fused(shape, a, b, c)})`;
    });
    for (const name of [...COMPARISONS, "eq", "ne", "neg", "abs", "floor", "ceil", "trunc", "copysign"])
      add(`${name}.${type}`, plain(`${type}.${name}`));
    for (const name of ["min", "max"])
      add(`${name}.${type}`, (a, b) => choose(isNaN(a), b, choose(isNaN(b), a, `(${type}.${name} ${a} ${b})`)));
    add(`move.${type}`, (a) => a);
    add(`rint.${type}`, plain(`${type}.nearest`));
    add(`isnan.${type}`, isNaN);
    add(`isinf.${type}`, (a) => `(${type}.eq (${type}.abs ${a}) ${number(Infinity)})`);
    add(`isfinite.${type}`, (a) => `(${type}.lt (${type}.abs ${a}) ${number(Infinity)})`);
    add(`bitcast.${bits}.${type}`, plain(`${bits}.reinterpret_${type}`));
    add(`bitcast.${type}.${bits}`, plain(`${type}.reinterpret_${bits}`));
    for (const [kind, integer, sign] of INTEGERS) {
      add(`convert.${type}.${kind}`, plain(`${type}.convert_${integer}_${sign}`));
      const end = 2 ** ((integer === "i32" ? 32 : 64) - (sign === "s" ? 1 : 0));
      const fits = (a: string): string =>
        `(i32.and (${type}.lt ${a} ${number(end)}) (${type}.gt ${a} ${number(sign === "s" ? -end : -1)}))`;
      // Out of range, the host and the device differ.
      const unless: Form = side === "host" ? (a) => `(i32.eqz ${fits(a)})` : isNaN;
      add(`convert.${kind}.${type}`, plain(`${integer}.trunc_sat_${type}_${sign}`), unless);
    }
  }
  add("convert.f32.f64", plain("f32.demote_f64"));
  add("convert.f64.f32", plain("f64.promote_f32"));
}

/** `a * b + c` on vectors, rounded once. */
export type Fused = (shape: "f32x4" | "f64x2", a: string, b: string, c: string) => string;

export function scalarForms(side: Side, fused: Fused): ReadonlyMap<string, ScalarForm> {
  const forms: Forms = new Map();
  const add = (name: string, value: Form, unless?: Form): void => void forms.set(name, { value, unless });
  addIntegerForms(add, side);
  addFloatForms(add, side, fused);
  return forms;
}

/** Runs `leave` where the form cannot be used. */
export function guardOf({ unless }: ScalarForm, [a, b, c]: readonly string[], leave: () => string): string {
  return unless ? when(unless(a, b, c), leave()) : "";
}
