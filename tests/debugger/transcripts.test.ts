import { expect, test } from "vitest";
import { debug, read, STEPPING } from "./session.ts";

/** Addresses, SM and process numbers aside. Lane and warp masks stay. */
function comparable(transcript) {
  return transcript
    .replaceAll(/(?<!single-stepped:)0x[0-9a-f]{9,}|(?<= at )0x[0-9a-f]+(?=:)/g, "0xADDRESS")
    .replaceAll(/\b(sm|SM|process) \d+/g, "$1 N")
    .replaceAll(/(Invocation) +$/gm, "$1");
}

test.each(["barrier", "breakpoints", "focus"])(
  "stepping.%s.gdb prints what cuda-gdb 13.0 printed on an H200",
  (name) => {
    const { gdb } = debug(STEPPING, { fileName: "stepping.cu" });
    const lines = read(`transcripts/stepping.${name}.gdb`).trimEnd().split("\n");
    const ours = lines.map((line) => `${`(cuda-gdb) ${line}\n${gdb(line)}`.replace(/\n$/, "")}\n`).join("");
    expect(comparable(ours)).toBe(comparable(read(`transcripts/stepping.${name}.txt`)));
  },
);
