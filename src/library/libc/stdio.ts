/** The natives of stdio.h. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { bytesOf, readText, writeTerminated, writeText } from "./byte-strings.ts";
import type { FileTable } from "./files.ts";
import { formatPrintf } from "./format.ts";
import { storeLongDouble } from "./long-double.ts";
import { ACCESS, Content, EOF, OpenFile } from "./open-file.ts";
import { scan } from "./scan.ts";
import { HostArguments, storeInteger } from "./variadic.ts";

const MODES: Readonly<Record<string, number>> = {
  r: ACCESS.readable,
  w: ACCESS.writable | ACCESS.creates | ACCESS.truncates,
  a: ACCESS.writable | ACCESS.creates | ACCESS.appends | ACCESS.atEnd,
};

function accessOfMode(mode: string): number {
  const basic = MODES[mode[0]];
  if (basic === undefined) return 0;
  const access = mode.includes("+") ? (basic & ~ACCESS.atEnd) | ACCESS.readable | ACCESS.writable : basic;
  return access | (mode.includes("x") ? ACCESS.exclusive : 0);
}

/** The format is the argument at `index`, and the `...` follows it. */
function formatted(call: NativeCall, index: number): string {
  const text = formatPrintf(readText(call, call.pointer(index)), new HostArguments(call, call.pointer(index + 1)));
  call.machine.fuel.countBytes(text.length);
  return text;
}

function scanInto(call: NativeCall, input: OpenFile, index: number): number {
  const targets = new HostArguments(call, call.pointer(index + 1));
  return scan(input, readText(call, call.pointer(index)), (field) => {
    const to = targets.pointer();
    if (field.kind === "integer") storeInteger(call, to, field.bytes, field.value);
    else if (field.kind === "float") call.store(field.type, to, field.value);
    else if (field.kind === "longDouble") storeLongDouble(call, to, field.value);
    else if (field.terminated) writeTerminated(call, to, field.value);
    else call.write(to, field.value);
  });
}

export function stdioNatives(files: FileTable): Record<string, Native> {
  const descriptor = (call: NativeCall): number => call.load("i32", call.pointer(0));
  const file = (call: NativeCall): OpenFile => files.file(descriptor(call));
  const print = (call: NativeCall, to: number, text: string): number =>
    files.write(call, to, bytesOf(text)) ? text.length : EOF;
  return {
    printf: (call) => print(call, 1, formatted(call, 0)),
    fprintf: (call) => print(call, descriptor(call), formatted(call, 1)),
    sprintf(call) {
      const text = formatted(call, 1);
      writeText(call, call.pointer(0), text);
      return text.length;
    },
    snprintf(call) {
      const [text, size] = [formatted(call, 2), call.unsigned(1)];
      if (size > 0) writeText(call, call.pointer(0), text.slice(0, size - 1));
      return text.length;
    },
    scanf: (call) => scanInto(call, files.file(0), 0),
    fscanf: (call) => scanInto(call, file(call), 1),
    sscanf: (call) => scanInto(call, new OpenFile(new Content(call.readString(call.pointer(0))), ACCESS.readable), 1),
    feof: (call) => file(call).sawEnd,
    ferror: (call) => file(call).failed,
    clearerr: (call) => void Object.assign(file(call), { sawEnd: false, failed: false }),
    access_of_mode: (call) => accessOfMode(readText(call, call.pointer(0))),
  };
}
