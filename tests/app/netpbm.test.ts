import { expect, test } from "vitest";
import { decodeNetpbm } from "../../src/app/output/netpbm.ts";

const decode = (text: string) => decodeNetpbm(Buffer.from(text, "latin1"));

test.each([
  ["plain grey with comments", "P2\n# made by hand\n2 1 # size\n4\n0 2\n", [0, 0, 0, 255, 128, 128, 128, 255]],
  ["plain colour with CRLF", "P3\r\n1 1\r\n255\r\n1 2 3\r\n", [1, 2, 3, 255]],
  ["binary grey whose first sample is a newline", "P5 1 1 255\n\n", [10, 10, 10, 255]],
  ["binary colour of 16 bits", "P6 1 1 65535\n\xff\xff\0\0\x80\0", [255, 0, 128, 255]],
])("%s", (_, text, rgba) => {
  expect([...decode(text)!.rgba]).toEqual(rgba);
});

test.each(["hello", "P6 2 2 255\nshort", "P5 0 0 255\n", "P2 99999 99999 255\n1", `P2 ${"#".repeat(3000)}`])(
  "what is no whole picture gives nothing (%#)",
  (text) => {
    expect(decode(text)).toBeUndefined();
  },
);
