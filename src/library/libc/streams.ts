/** Formatted `<<` and `>>`, as libstdc++ does them. Each native takes a `__ws::Format` (include/bits/ios.h) first. */
import { isFinite, LONG_DOUBLE_BYTES, SIGN } from "../../ir/long-double.ts";
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance, isNull, type Pointer } from "../../machine/pointer.ts";
import { boundedText, bytesOf, readText, readUsable, textOf } from "./byte-strings.ts";
import type { FileTable } from "./files.ts";
import { floatText, integerText, WIDEST_FIELD, type NumberText } from "./format.ts";
import { loadLongDouble, storeLongDouble } from "./long-double.ts";
import { fitInteger, LONGEST_NUMBER, parseInteger, parseLongDouble, parseReal } from "./number-parsing.ts";
import { EOF, isSpace, type OpenFile } from "./open-file.ts";
import { storeInteger } from "./variadic.ts";

const FIELD = { descriptor: 0, flags: 4, width: 8, precision: 12, fill: 16, state: 20 } as const;
const STATE = { bad: 1, eof: 2, fail: 4 } as const;
const FLAG = {
  dec: 2,
  fixed: 4,
  hex: 8,
  internal: 16,
  left: 32,
  oct: 64,
  right: 128,
  scientific: 256,
  showbase: 512,
  showpoint: 1024,
  showpos: 2048,
  skipws: 4096,
  uppercase: 16384,
} as const;

const BASES: Readonly<Record<number, number>> = { [FLAG.hex]: 16, [FLAG.oct]: 8, 0: 0 };
const FLOAT_LETTERS: Readonly<Record<number, string>> = {
  0: "g",
  [FLAG.fixed]: "f",
  [FLAG.scientific]: "e",
  [FLAG.fixed | FLAG.scientific]: "a",
};
const LARGEST_FLOAT = { f32: (2 - 2 ** -23) * 2 ** 127, f64: Number.MAX_VALUE } as const;
const LARGEST_LONG_DOUBLE = 0x7ffe_ffff_ffff_ffff_ffffn;
/** What a stream takes from its input for a float, even where that is then no number. */
const FLOAT_TOKEN = /^[-+]?(?:(?=\.?\d)\d*\.?\d*(?:e[-+]?\d*)?|\.)?/i;

class Stream {
  readonly flags: number;
  private readonly call: NativeCall;
  private readonly format: Pointer;

  constructor(call: NativeCall) {
    this.call = call;
    this.format = call.pointer(0);
    this.flags = this.get("flags");
  }

  get(field: keyof typeof FIELD): number {
    return this.call.load("i32", advance(this.format, FIELD[field]));
  }

  set(field: keyof typeof FIELD, value: number): void {
    this.call.store("i32", advance(this.format, FIELD[field]), value);
  }

  addState(state: number): void {
    this.set("state", this.get("state") | state);
  }

  /** 0 where no base is set. */
  get base(): number {
    return BASES[this.flags & (FLAG.dec | FLAG.hex | FLAG.oct)] ?? 10;
  }

  printfFlags(alternate: number): string {
    return (this.flags & FLAG.showpos ? "+" : "") + (this.flags & alternate ? "#" : "");
  }

  /** Uses up the width. */
  pad({ prefix, digits }: NumberText): string {
    const width = Math.min(this.get("width"), WIDEST_FIELD);
    if (width === 0) return prefix + digits;
    this.set("width", 0);
    const fill = String.fromCharCode(this.get("fill") & 0xff);
    const adjustment = this.flags & (FLAG.left | FLAG.right | FLAG.internal);
    if (adjustment === FLAG.internal) return prefix + digits.padStart(width - prefix.length, fill);
    return adjustment === FLAG.left ? (prefix + digits).padEnd(width, fill) : (prefix + digits).padStart(width, fill);
  }
}

function plain(text: string): NumberText {
  return { prefix: "", digits: text };
}

function integerOutput(call: NativeCall, stream: Stream): NumberText {
  const decimal = call.number(3) ? "d" : "u";
  const letter = { 16: stream.flags & FLAG.uppercase ? "X" : "x", 8: "o" }[stream.base] ?? decimal;
  const flags = stream.printfFlags(FLAG.showbase);
  return integerText(call.bigint(1), { flags, width: 0, precision: undefined, bytes: call.number(2), letter });
}

function floatOutput(bits: bigint, isLong: boolean, stream: Stream): NumberText {
  const form = FLOAT_LETTERS[stream.flags & (FLAG.fixed | FLAG.scientific)];
  const precision = Math.min(stream.get("precision"), WIDEST_FIELD);
  return floatText(bits, {
    isLong,
    flags: stream.printfFlags(FLAG.showpoint),
    width: 0,
    precision: form === "a" || precision < 0 ? undefined : precision,
    bytes: 8,
    letter: stream.flags & FLAG.uppercase && form !== "f" ? form.toUpperCase() : form,
  });
}

function integerInput(call: NativeCall, stream: Stream, input: OpenFile): void {
  const text = textOf(input.numberAhead(LONGEST_NUMBER));
  const bytes = call.number(2);
  const { value, length, outOfRange } = fitInteger(parseInteger(text, stream.base), bytes, call.number(3) !== 0);
  input.read(length || Number(/^[-+]/.test(text)));
  storeInteger(call, call.pointer(1), bytes, value);
  if (length === 0 || outOfRange) stream.addState(STATE.fail);
  if (input.peek() === EOF) stream.addState(STATE.eof);
}

/** A number that is too large is stored as the largest. Gives whether it was in range. */
function storeFloat(call: NativeCall, text: string): boolean {
  const [to, bytes] = [call.pointer(1), call.number(2)];
  if (bytes === LONG_DOUBLE_BYTES) {
    const { value } = parseLongDouble(text);
    storeLongDouble(call, to, isFinite(value) ? value : (value & SIGN) | LARGEST_LONG_DOUBLE);
    return isFinite(value);
  }
  const type = bytes === 4 ? "f32" : "f64";
  const { value } = parseReal(text, type);
  call.store(type, to, Math.max(-LARGEST_FLOAT[type], Math.min(value, LARGEST_FLOAT[type])));
  return Number.isFinite(value);
}

function floatInput(call: NativeCall, stream: Stream, input: OpenFile): void {
  const [token] = FLOAT_TOKEN.exec(textOf(input.numberAhead(LONGEST_NUMBER)))!;
  const valid = /^[^e]*\d[^e]*(?:e[-+]?\d+)?$/i.test(token);
  input.read(token.length);
  if (!storeFloat(call, valid ? token : "0") || !valid) stream.addState(STATE.fail);
  if (input.peek() === EOF) stream.addState(STATE.eof);
}

export function streamNatives(files: FileTable): Record<string, Native> {
  const output =
    (text: (call: NativeCall, stream: Stream) => NumberText | undefined): Native =>
    (call) => {
      const stream = new Stream(call);
      if (stream.get("state") !== 0) return;
      const parts = text(call, stream);
      if (!parts || !files.write(call, stream.get("descriptor"), bytesOf(stream.pad(parts))))
        stream.addState(STATE.bad);
    };

  /** Gives 0 where there is nothing to read. */
  const input =
    (read: (call: NativeCall, stream: Stream, file: OpenFile) => number | void): Native =>
    (call) => {
      const stream = new Stream(call);
      if (stream.get("state") === 0) {
        const file = files.file(stream.get("descriptor"));
        if (stream.flags & FLAG.skipws) file.skipSpace();
        if (file.peek() !== EOF) return read(call, stream, file) ?? 1;
        stream.addState(STATE.eof);
      }
      stream.addState(STATE.fail);
      return 0;
    };

  return {
    put_integer: output(integerOutput),
    put_double: output((call, stream) => floatOutput(call.bigint(1), false, stream)),
    put_long_double: output((call, stream) => floatOutput(loadLongDouble(call, call.pointer(1)), true, stream)),
    put_address: output((call) =>
      integerText(call.bigint(1), { flags: "#", width: 0, precision: undefined, bytes: 8, letter: "x" }),
    ),
    put_char: output((call) => plain(String.fromCharCode(call.number(1) & 0xff))),
    put_byte(call) {
      const stream = new Stream(call);
      if (stream.get("state") === 0 && !files.write(call, stream.get("descriptor"), Uint8Array.of(call.number(1))))
        stream.addState(STATE.bad);
    },
    put_text: output((call) => plain(boundedText(call, readUsable(call, call.pointer(1), call.unsigned(2))))),
    put_c_string: output((call) => (isNull(call.pointer(1)) ? undefined : plain(readText(call, call.pointer(1))))),
    get_integer: input(integerInput),
    get_float: input(floatInput),
    get_char: input((call, _stream, file) => call.write(call.pointer(1), file.read(1))),
    measure_word: input((call, stream, file) => {
      const width = stream.get("width");
      const limit = width > 0 ? width - call.number(1) : Infinity;
      const length = file.count((byte) => !isSpace(byte), limit);
      stream.set("width", 0);
      if (length === 0) stream.addState(STATE.fail);
      if (length < limit && file.peek(length) === EOF) stream.addState(STATE.eof);
      return length;
    }),
  };
}
