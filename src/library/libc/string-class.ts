/** The searches and the hash of `std::string`. A search takes a text and what is sought, each a pointer and a size. */
import type { Native, NativeCall } from "../../machine/native.ts";
import { advance } from "../../machine/pointer.ts";
import { memberTable, readUsable } from "./byte-strings.ts";

const NOT_FOUND = -1;
/** How many positions are read at a time, so that a search costs what it scans and not the whole text. */
const WINDOW = 256;

const MURMUR_FACTOR = 0xc6a4a7935bd1e995n;
const MURMUR_SEED = 0xc70f6907n;

/** The first position from argument 4 on, or back if argument 5 says so, where `size` bytes pass the test. */
function search(call: NativeCall, size: number, test: (bytes: Uint8Array, at: number) => boolean): number {
  const backward = call.number(5) !== 0;
  const last = call.unsigned(1) - size;
  let position = backward ? Math.min(call.unsigned(4), last) : call.unsigned(4);
  while (position >= 0 && position <= last) {
    const low = backward ? Math.max(position - WINDOW, 0) : position;
    const high = backward ? position : Math.min(position + WINDOW, last);
    const bytes = readUsable(call, advance(call.pointer(0), low), high - low + size);
    for (; position >= low && position <= high; position += backward ? -1 : 1) {
      if (test(bytes, position - low)) return position;
    }
  }
  return NOT_FOUND;
}

/** MurmurHash64A with libstdc++'s seed, on which the order of an `unordered_map` depends. */
function hashBytes(bytes: Uint8Array): bigint {
  const multiply = (value: bigint): bigint => BigInt.asUintN(64, value * MURMUR_FACTOR);
  const mix = (value: bigint): bigint => value ^ (value >> 47n);
  let hash = MURMUR_SEED ^ multiply(BigInt(bytes.length));
  for (let start = 0; start < bytes.length; start += 8) {
    const word = bytes.subarray(start, start + 8).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    hash = multiply(hash ^ (start + 8 <= bytes.length ? multiply(mix(multiply(word))) : word));
  }
  return BigInt.asIntN(64, mix(multiply(mix(hash))));
}

export const stringClassNatives: Readonly<Record<string, Native>> = {
  find_text(call) {
    const part = readUsable(call, call.pointer(2), call.unsigned(3));
    return search(call, part.length, (bytes, at) => part.every((byte, index) => bytes[at + index] === byte));
  },
  find_in_set(call) {
    const inSet = memberTable(readUsable(call, call.pointer(2), call.unsigned(3)));
    const member = call.number(6) !== 0;
    return search(call, 1, (bytes, at) => (inSet[bytes[at]] === 1) === member);
  },
  hash_bytes: (call) => hashBytes(readUsable(call, call.pointer(0), call.unsigned(1))),
};
