import { expect, test } from "vitest";
import { run } from "./run.ts";

const beside = (files: Record<string, string>) => ({ files });

test("a header is read once, under any way of naming it", () => {
  const source = '#define H <stdio.h>\n#include H\n#include "stdio.h"\n# include<stdio.h> // again';
  expect(run(source)).toMatchObject({ text: "int printf ( int count ) ;", problems: [] });
});

test("the library does not see the user's macros, nor replace them", () => {
  expect(run("#define count 3\n#include <stdio.h>\ncount").text).toBe("int printf ( int count ) ; 3");
  expect(run("#define check no\n#define N 1\n#include <assert.h>\nassert(N)").text).toBe('check ( 1 , "N" )');
  expect(run('#define MIN mine\n#include "book.h"\nMIN').text).toBe("stand_in ours mine");
});

test("the library sees NDEBUG", () => {
  expect(run("#define NDEBUG\n#include <assert.h>\nassert(0)").text).toBe("");
  expect(run("#include <assert.h>\nassert(0)", { defines: { NDEBUG: "1" } }).text).toBe("");
});

test("a file beside the source wins over a stand-in, if quoted", () => {
  expect(run('#include "book.h"', beside({ "book.h": "theirs" })).text).toBe("theirs");
  expect(run("#include <book.h>", beside({ "book.h": "theirs" })).text).toBe("stand_in ours");
});

test("a nested include is looked for beside the file that names it", () => {
  const files = beside({
    "../lib/a.h": '#include "b.h"\n#include "./x/../b.h"',
    "../lib/b.h": "#pragma once\n__FILE__",
  });
  expect(run('#include "..\\lib\\a.h"', files).text).toBe('"../lib/b.h"');
});

test("a header that we lack is left out, and remembered", () => {
  const { diagnostics, leftOut, text } = run("\n#include <thrust/sort.h>\nafter");
  expect({ diagnostics, leftOut, text }).toMatchObject({
    diagnostics: [],
    leftOut: [{ feature: "Thrust", range: { line: 2 } }],
    text: "after",
  });
});

test.each([
  ["studio.h", "stdio.h"],
  ["stido.h", "stdio.h"],
  ["Stdio.h", "stdio.h"],
  ["stdio", "stdio.h"],
  ["iostream.h", "iostream"],
])("<%s> is taken for <%s>", (path, suggestion) => {
  expect(run(`#include <${path}>`)).toMatchObject({
    fatal: true,
    diagnostics: [{ message: { args: { suggestion } } }],
  });
});

test.each([
  ['#include "mine.h"', "ownHeaderNotFound 1:10"],
  ["#include <conio.h>", "windowsHeader 1:10"],
  ["#include", "missingHeaderName 1:2"],
  ["#include <stdio.h", "missingHeaderName 1:2"],
  ["#include <stdio.h>;", "extraTokens 1:19"],
])("%s", (source, problem) => expect(run(source).problems).toEqual([problem]));
