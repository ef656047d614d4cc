// The copy of a struct, as loads and stores that carry each byte's mark along. Padding comes out with a value.
import type { Instruction } from "../../../ir/instructions.ts";
import * as layout from "../runtime/layout.ts";
import { constant, type Input, type OpWriter } from "./lane-ir.ts";

export function writeCopy(
  writer: OpWriter,
  isTraced: boolean,
  { size, align }: Extract<Instruction, { op: "copy" }>,
  padding: readonly number[],
  [toId, to]: readonly Input[],
  [fromId, from]: readonly Input[],
): void {
  const step = align < 4 ? align : size;
  if (size / Math.min(step, 4) > layout.ACCESS_WORDS || (isTraced && step !== size)) return writer.giveUpIf();
  const advanced = (low: Input, bytes: number): Input =>
    bytes === 0 ? low : writer.make({ op: "offset", isUnsigned: false, scale: 1 }, low, constant(bytes));
  for (let at = 0; at < size; at += step) {
    const words = writer.words(2 * Math.ceil(step / 4));
    const gaps = padding.filter((byte) => byte >= at && byte < at + step).map((byte) => byte - at);
    const bits = gaps.reduce((all, byte) => all | (1n << BigInt(byte)), 0n);
    writer.add({ op: "load", size: step, align, padding: BigInt.asUintN(64, bits) }, words, [
      fromId,
      advanced(from, at),
    ]);
    const marks = words.slice(words.length / 2).map((word, index) => {
      const cleared = gaps.reduce((all, byte) => (byte >> 2 === index ? all | (0xff << (8 * byte)) : all), 0);
      return cleared === 0 ? word : writer.compute("and.i32", word, constant(~cleared));
    });
    writer.add(
      { op: "store", size: step, align },
      [],
      [toId, advanced(to, at), ...words.slice(0, marks.length), ...marks],
    );
  }
}
