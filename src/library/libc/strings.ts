/** The parts of string.h that loop over bytes. */
import { reportMemset } from "../memset.ts";
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance, NULL_POINTER, type Pointer } from "../../machine/pointer.ts";
import { memberTable, readText, readUsable, writeTerminated, writeText } from "./byte-strings.ts";
import { describeError } from "./errors.ts";

type Fold = (byte: number) => number;

const asItIs: Fold = (byte) => byte;
const lowerCase: Fold = (byte) => (byte >= 0x41 && byte <= 0x5a ? byte + 0x20 : byte);

function difference(a: Uint8Array, b: Uint8Array, fold = asItIs): number {
  for (let index = 0, end = Math.max(a.length, b.length); index < end; index++) {
    if (a[index] === b[index]) continue;
    const gap = fold(a[index] ?? 0) - fold(b[index] ?? 0);
    if (gap !== 0) return gap;
  }
  return 0;
}

function stringArgument(call: NativeCall, index: number, limit?: number): Uint8Array {
  return call.readString(call.pointer(index), limit);
}

function comparison(fold: Fold): Native {
  return (call) => {
    const limit = call.unsigned(2);
    return difference(stringArgument(call, 0, limit), stringArgument(call, 1, limit), fold);
  };
}

function span(whileInSet: boolean): Native {
  return (call) => {
    const text = stringArgument(call, 0);
    const inSet = memberTable(stringArgument(call, 1));
    let end = 0;
    while (end < text.length && (inSet[text[end]] === 1) === whileInSet) end++;
    return end;
  };
}

function foundAt(start: Pointer, index: number): Pointer {
  return index < 0 ? NULL_POINTER : advance(start, index);
}

export const stringNatives: Readonly<Record<string, Native>> = {
  memmove(call) {
    const to = call.pointer(0);
    call.copy(to, call.pointer(1), call.unsigned(2));
    return to;
  },
  memset(call) {
    const to = call.pointer(0);
    reportMemset(call, to, call.number(1), call.unsigned(2));
    call.fill(to, call.number(1) & 0xff, call.unsigned(2));
    return to;
  },
  /** Repeats the first element of an array over the rest of it. */
  repeat_element(call) {
    const [first, size] = [call.pointer(0), call.unsigned(1)];
    const total = call.check("write", first, size * call.unsigned(2));
    for (let filled = size; filled < total; filled *= 2) {
      call.copy(advance(first, filled), first, Math.min(filled, total - filled));
    }
  },
  memcmp(call) {
    const size = call.unsigned(2);
    return difference(readUsable(call, call.pointer(0), size), readUsable(call, call.pointer(1), size));
  },
  memchr(call) {
    const start = call.pointer(0);
    // What follows the byte that is found need not have a value.
    const { bytes } = call.stage(start, call.check("read", start, call.unsigned(2)));
    const index = bytes.indexOf(call.number(1) & 0xff);
    readUsable(call, start, index < 0 ? bytes.length : index + 1);
    return foundAt(start, index);
  },
  strlen: (call) => stringArgument(call, 0).length,
  strnlen: (call) => stringArgument(call, 0, call.unsigned(1)).length,
  strncmp: comparison(asItIs),
  strncasecmp: comparison(lowerCase),
  strstr: (call) => foundAt(call.pointer(0), readText(call, call.pointer(0)).indexOf(readText(call, call.pointer(1)))),
  strspn: span(true),
  strcspn: span(false),
  strcpy(call) {
    writeTerminated(call, call.pointer(0), stringArgument(call, 1).slice());
    return call.pointer(0);
  },
  describe_error(call) {
    writeText(call, call.pointer(1), describeError(call.number(0)));
    return call.pointer(1);
  },
};
