// The numbers of the WebAssembly instructions that compiled code uses. Names in one row have consecutive numbers.

type Row = readonly [first: number, names: string];

const INTEGER_TESTS = "eq ne lt_s lt_u gt_s gt_u le_s le_u ge_s ge_u";
const FLOAT_TESTS = "eq ne lt gt le ge";
const INTEGER_ARITHMETIC = "clz ctz popcnt add sub mul div_s div_u rem_s rem_u and or xor shl shr_s shr_u";
const FLOAT_ARITHMETIC = "abs neg ceil floor trunc nearest sqrt add sub mul div min max copysign";

const of = (type: string, names: string): string => names.replace(/\S+/g, `${type}.$&`);

const PLAIN: readonly Row[] = [
  [0x00, "unreachable nop block loop if"],
  [0x0c, "br br_if br_table return call"],
  [0x1a, "drop select"],
  [0x20, "local.get local.set local.tee"],
  [0x28, `i32.load i64.load f32.load f64.load ${of("i32", "load8_s load8_u load16_s load16_u")}`],
  [0x35, "i64.load32_u"],
  [0x36, "i32.store i64.store f32.store f64.store i32.store8 i32.store16"],
  [0x41, "i32.const i64.const"],
  [0x45, `${of("i32", `eqz ${INTEGER_TESTS}`)} ${of("i64", `eqz ${INTEGER_TESTS}`)}`],
  [0x5b, `${of("f32", FLOAT_TESTS)} ${of("f64", FLOAT_TESTS)}`],
  [0x67, of("i32", INTEGER_ARITHMETIC)],
  [0x79, of("i64", INTEGER_ARITHMETIC)],
  [0x8b, `${of("f32", FLOAT_ARITHMETIC)} ${of("f64", FLOAT_ARITHMETIC)} i32.wrap_i64`],
  [0xac, of("i64", "extend_i32_s extend_i32_u")],
  [0xb2, of("f32", "convert_i32_s convert_i32_u convert_i64_s convert_i64_u demote_f64")],
  [0xb7, of("f64", "convert_i32_s convert_i32_u convert_i64_s convert_i64_u promote_f32")],
  [0xbc, "i32.reinterpret_f32 i64.reinterpret_f64 f32.reinterpret_i32 f64.reinterpret_i64"],
  [0xc0, "i32.extend8_s i32.extend16_s"],
];

const TRUNCATIONS = "trunc_sat_f32_s trunc_sat_f32_u trunc_sat_f64_s trunc_sat_f64_u";
const SATURATING: readonly Row[] = [[0, `${of("i32", TRUNCATIONS)} ${of("i64", TRUNCATIONS)}`]];

const VECTOR: readonly Row[] = [
  [0, "v128.load"],
  [9, "v128.load32_splat"],
  [11, "v128.store v128.const i8x16.shuffle"],
  [17, "i32x4.splat i64x2.splat f32x4.splat f64x2.splat"],
  [27, ["i32x4", "i64x2", "f32x4", "f64x2"].map((shape) => of(shape, "extract_lane replace_lane")).join(" ")],
  [55, `${of("i32x4", INTEGER_TESTS)} ${of("f32x4", FLOAT_TESTS)} ${of("f64x2", FLOAT_TESTS)}`],
  [77, of("v128", "not and andnot or xor bitselect any_true")],
  [86, "v128.load32_lane"],
  [92, "v128.load32_zero v128.load64_zero f32x4.demote_f64x2_zero f64x2.promote_low_f32x4"],
  [103, of("f32x4", "ceil floor trunc nearest")],
  [116, "f64x2.ceil f64x2.floor"],
  [122, "f64x2.trunc"],
  [148, "f64x2.nearest"],
  [160, "i32x4.abs i32x4.neg"],
  [164, "i32x4.bitmask"],
  [171, of("i32x4", "shl shr_s shr_u add")],
  [177, "i32x4.sub"],
  [181, of("i32x4", "mul min_s min_u max_s max_u")],
  [203, of("i64x2", "shl shr_s shr_u")],
  [222, "i64x2.extmul_low_i32x4_u i64x2.extmul_high_i32x4_u f32x4.abs f32x4.neg"],
  [227, of("f32x4", "sqrt add sub mul div min max")],
  [236, "f64x2.abs f64x2.neg"],
  [239, of("f64x2", "sqrt add sub mul div min max")],
  [248, "i32x4.trunc_sat_f32x4_s i32x4.trunc_sat_f32x4_u f32x4.convert_i32x4_s f32x4.convert_i32x4_u"],
  [254, "f64x2.convert_low_i32x4_s f64x2.convert_low_i32x4_u"],
  [261, "f32x4.relaxed_madd"],
  [263, "f64x2.relaxed_madd"],
];

/** LEB128: seven bits a byte, lowest first. */
export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

export function signed(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

export function signedWide(value: bigint): number[] {
  const byte = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? [byte] : [byte | 0x80, ...signedWide(value >> 7n)];
}

function entries(rows: readonly Row[], prefix: readonly number[]): [string, number[]][] {
  return rows.flatMap(([first, names]) =>
    names
      .split(" ")
      .map((name, index): [string, number[]] => [
        name,
        prefix.length > 0 ? [...prefix, ...unsigned(first + index)] : [first + index],
      ]),
  );
}

export function opcodeTable(): Map<string, readonly number[]> {
  return new Map([...entries(PLAIN, []), ...entries(SATURATING, [0xfc]), ...entries(VECTOR, [0xfd])]);
}
