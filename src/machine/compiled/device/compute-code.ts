// Data operations and pointer arithmetic, for the whole warp at once or in a loop over its lanes.
import type { ValueType } from "../../../ir/instructions.ts";
import { OPERATIONS } from "../../lane-loops.generated.ts";
import { OFFSET_BIAS } from "../../pointer.ts";
import { wordsIn } from "../formula.ts";
import { guardOf, type ScalarForm } from "../wasm/scalar-forms.ts";
import { four, highHalf, int, joinHalves, lowHalf } from "../wasm/text.ts";
import type { LaneOp } from "./lane-ir.ts";
import type { LaneLoop } from "./lane-loop.ts";
import type { Lanes } from "./vector-forms.ts";
import { giveUpIf } from "./warp-locals.ts";

type Offset = Extract<LaneOp, { op: "offset" }>;

function typed(type: ValueType, [low, high]: readonly string[]): string {
  if (type === "i32" || type === "f32") return type === "i32" ? low : `(f32.reinterpret_i32 ${low})`;
  return type === "i64" ? joinHalves(low, high) : `(f64.reinterpret_i64 ${joinHalves(low, high)})`;
}

function wordsOf(type: ValueType, value: string): string[] {
  if (type === "i32" || type === "f32") return [type === "i32" ? value : `(i32.reinterpret_f32 ${value})`];
  const bits = type === "i64" ? value : `(i64.reinterpret_f64 ${value})`;
  return [lowHalf(bits), highHalf(bits)];
}

/** Appends to `code`, and gives the words of the result. */
export function applyScalar(
  loop: LaneLoop,
  code: string[],
  name: string,
  form: ScalarForm,
  words: readonly string[],
): string[] {
  const { operands, result } = OPERATIONS.get(name)!;
  const rest = [...words];
  const [a, b, c] = operands.map((type) => {
    const own = rest.splice(0, wordsIn(type));
    return own[0].startsWith("(i32.const") || (own[0].startsWith("(local") && type === "i32")
      ? typed(type, own)
      : loop.hold(code, type, typed(type, own));
  });
  code.push(guardOf(form, [a, b, c], () => giveUpIf(int(1))));
  return wordsOf(result, loop.hold(code, result, form.value(a, b, c)));
}

export function applyByLane(loop: LaneLoop, name: string, form: ScalarForm, words: readonly Lanes[]): Lanes[] {
  // An idle lane may hold anything, such as a divisor of zero.
  const harmless = (bits: string): string =>
    form.unless ? `(v128.bitselect ${bits} ${four(1)} ${loop.active})` : bits;
  const vectors = words.map(({ bits, scalar }) => (scalar ? "" : loop.keep(harmless(bits))));
  const results = [0, 1, 2, 3].map((lane) => {
    const own = words.map(({ scalar }, index) => scalar ?? `(i32x4.extract_lane ${lane} ${vectors[index]})`);
    return applyScalar(loop, loop.body, name, form, own);
  });
  return results[0].map((first, half) => ({
    bits: loop.keep(
      [1, 2, 3].reduce(
        (vector, lane) => `(i32x4.replace_lane ${lane} ${vector} ${results[lane][half]})`,
        `(i32x4.splat ${first})`,
      ),
    ),
  }));
}

export function scalarOffset(
  loop: LaneLoop,
  { isUnsigned, scale }: Offset,
  [low, index, high]: readonly string[],
): string {
  if (high) loop.before.push(giveUpIf(`(i32.ne ${high} (i32.shr_s ${index} ${int(31)}))`));
  const bytes = `(i64.mul (i64.extend_i32_${isUnsigned ? "u" : "s"} ${index}) (i64.const ${scale}))`;
  const moved = loop.hold(loop.before, "i64", `(i64.add (i64.extend_i32_u ${low}) ${bytes})`);
  loop.before.push(giveUpIf(highHalf(moved)));
  return lowHalf(moved);
}

export function vectorOffset(
  loop: LaneLoop,
  { isUnsigned, scale }: Offset,
  [low, index, high]: readonly Lanes[],
  isOnlyAddress: boolean,
): Lanes {
  if (high) loop.faultUnless(`(i32x4.eq ${high.bits} (i32x4.shr_s ${index.bits} ${int(31)}))`);
  if (isUnsigned) loop.faultWhere(index.bits);
  const largest = Math.floor(~OFFSET_BIAS / Math.max(Math.abs(scale), 1));
  if (index.scalar && !high)
    loop.before.push(giveUpIf(`(i32.gt_u (i32.add ${index.scalar} ${int(largest)}) ${int(2 * largest)})`));
  else if (scale !== 1) loop.faultWhere(`(i32x4.sub ${four(largest)} (i32x4.abs ${index.bits}))`);
  const shift = Math.log2(scale);
  const bytes = loop.keep(
    Number.isInteger(shift) ? `(i32x4.shl ${index.bits} ${int(shift)})` : `(i32x4.mul ${index.bits} ${four(scale)})`,
  );
  const bits = loop.keep(`(i32x4.add ${low.bits} ${bytes})`);
  // The sum of the offset and the bytes must not overflow. The low half has the opposite of the offset's sign.
  // An access rejects a negative sum by itself, so for one it is enough that the two are not both negative.
  if (!isOnlyAddress) loop.faultWhere(`(v128.andnot (v128.xor ${low.bits} ${bits}) (v128.xor ${bytes} ${bits}))`);
  else loop.faultWhere(`(v128.andnot ${bytes} ${low.bits})`);
  return { bits };
}
