/** C's strings are bytes. The natives hold them as strings of one character a byte, so that lengths agree. */
import type { NativeCall } from "../../machine/native.ts";
import { advance, type Pointer } from "../../machine/pointer.ts";
import { libcMessages } from "./messages.ts";

/** Arguments in one call: far below any engine's limit. */
const CHUNK = 4096;
/** Half of what a JavaScript string can hold, which leaves room for a format around it. */
const LONGEST_TEXT_MEGABYTES = 256;

export function textOf(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  return text;
}

export function bytesOf(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const members = new Uint8Array(256);

/** 1 at each byte of `set`, and 0 at the others. The next call reuses the table. */
export function memberTable(set: Uint8Array): Uint8Array {
  members.fill(0);
  for (const byte of set) members[byte] = 1;
  return members;
}

/** For text of any length that a program chooses. */
export function boundedText(call: NativeCall, bytes: Uint8Array): string {
  if (bytes.length > LONGEST_TEXT_MEGABYTES * 2 ** 20)
    call.refuse("limit", libcMessages.message("textLimit", { megabytes: LONGEST_TEXT_MEGABYTES }));
  return textOf(bytes);
}

export function readText(call: NativeCall, from: Pointer, limit?: number): string {
  return boundedText(call, call.readString(from, limit));
}

/** With its terminating zero. */
export function writeText(call: NativeCall, to: Pointer, text: string): void {
  call.write(to, bytesOf(`${text}\0`));
}

/** For people: decoded as UTF-8. */
export function readUnicode(call: NativeCall, from: Pointer): string {
  return new TextDecoder().decode(call.readString(from, LONGEST_TEXT_MEGABYTES * 2 ** 20));
}

/** Reports an overrun, and gives only the bytes that exist. */
export function readUsable(call: NativeCall, from: Pointer, size: number): Uint8Array {
  return call.read(from, call.check("read", from, size));
}

export function writeTerminated(call: NativeCall, to: Pointer, bytes: Uint8Array): void {
  call.write(to, bytes);
  call.store("u8", advance(to, bytes.length), 0);
}
