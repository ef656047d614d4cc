import { describe, expect, test } from "vitest";
import { run } from "./run.ts";

describe("tokens", () => {
  test.each([
    ["k<<<1,2>>>(a->*b...)", "k << < 1 , 2 >> > ( a ->* b ... )"],
    ["a+++b>>=1'000.5e+3f-.5", "a ++ + b >>= 1'000.5e+3f - .5"],
    ["a and not b<:0:>; v<::x>", "a && ! b [ 0 ] ; v < :: x >"],
    [`u8"a\\"" L'\\'' "x"_s "%"PRIu64`, `u8"a\\"" L'\\'' "x"_s "%" PRIu64`],
    ['R"x(a)" // \\\n#b)x" c', 'R"x(a)" // \\\n#b)x" c'],
    ["größe /* 注释 */ 变量 // “é” \\\nstill a comment", "größe 变量"],
    ["na\\\nme 1\\\r\n2 +\\\n=", "name 12 +="],
    ['"“kept”\u00a0"', '"“kept”\u00a0"'],
  ])("%j", (source, text) => expect(run(source)).toMatchObject({ text, problems: [] }));

  test("a byte order mark and any line ending change nothing", () => {
    const source = '#define A 1 \\\n\t+ 2\n/* a\nb */ A R"(x\ny)" z\n';
    const seen = (text: string) => run(text).tokens.map((t) => [t.text, t.line, t.column, t.endLine, t.endColumn]);
    expect(seen(source).at(-2)).toEqual(["z", 5, 5, 5, 6]);
    expect(seen(`\ufeff${source.replaceAll("\n", "\r\n")}`)).toEqual(seen(source));
    expect(seen(source.replaceAll("\n", "\r"))).toEqual(seen(source));
  });
});

describe("pasted characters are named, and read as what was meant", () => {
  test.each([
    ["f(“a b”);", 'f ( "a b" ) ;', "curlyQuote 1:3"],
    ['f("a”);', 'f ( "a" ) ;', "curlyQuote 1:5"],
    ["c = ‘x’;", "c = 'x' ;", "curlyQuote 1:5"],
    ["a – b", "a - b", "longDash 1:3"],
    ["f(i–)", "f ( i -- )", "longDash 1:4"],
    ["\u00a0#define\u00a0N 1\n\u00a0N", "1", "noBreakSpace 1:1"],
    ["thread\u200bIdx", "threadIdx", "invisibleCharacter 1:7"],
    ["x；", "x ;", "lookAlike 1:2"],
    ["a ≤ b", "a <= b", "lookAlike 1:3"],
    ["#include “iostream”", "", "curlyQuote 1:10"],
  ])("%j", (source, text, problem) => expect(run(source)).toMatchObject({ text, problems: [problem], fatal: false }));
});

describe("text that cannot be parsed gives one error, where it starts", () => {
  test.each([
    ["#if 1\na /* b\n#endif\n", "unclosedComment 2:3"],
    ['f("one\ntwo");', "unclosedString 1:3"],
    ['#define F(x) x\nF("a);', "unclosedString 2:3"],
    ["c = 'a;", "unclosedCharacter 1:5"],
    ['R"(a\n', "unclosedRawString 1:1"],
    ["a @ b", "strayCharacter 1:3"],
    ["\x7fELF\0\0", "binaryFile 1:1"],
    ["\ufffd\ufffdi\0n\0t\0", "utf16File 1:1"],
  ])("%j", (source, problem) => expect(run(source)).toMatchObject({ problems: [problem], fatal: true }));
});
