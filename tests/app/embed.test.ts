import fc from "fast-check";
import { expect, test } from "vitest";
import { highlight } from "../../src/app/plain-editor/highlight.ts";
import { embedAddress } from "../../src/app/embed/iframe-line.ts";
import { parseOptions } from "../../src/app/embed/options.ts";

function coloured(source) {
  return highlight(source)
    .flat()
    .filter(({ kind }) => kind !== "plain")
    .map(({ kind, text }) => `${kind}:${text}`);
}

test("colouring keeps every character on its line", () => {
  const piece = fc.constantFrom(
    "/*",
    "*/",
    "//",
    '"',
    "'",
    "\\",
    "\n",
    " ",
    "#include <",
    ">",
    "int",
    "1e-",
    "é",
    "😀",
    "<<<",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const source = pieces.join("");
      expect(highlight(source).map((line) => line.map(({ text }) => text).join(""))).toEqual(source.split("\n"));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ["#include <cstdio>", ["keyword:#include", "string:<cstdio>"]],
  ['point("// int", \'"\'); // if', ['string:"// int"', "string:'\"'", "comment:// if"]],
  ["/* a\nfor */ x2 = 1'000 + 1e-3f;", ["comment:/* a", "comment:for */", "number:1'000", "number:1e-3f"]],
  ["k<<<n, m>>>(); __syncwarp();", ["cuda:<<<", "cuda:>>>", "barrier:__syncwarp"]],
])("colours %j", (source, expected) => {
  expect(coloured(source)).toEqual(expected);
});

test("an address that the Share dialog writes is read as it was meant", () => {
  const choices = {
    lesson: "https://example.org/a b.json?x=1&y=2",
    panes: ["code", "timeline"],
    tool: "racecheck",
    readonly: true,
    autorun: false,
    theme: "auto",
  };
  const { searchParams, pathname } = new URL(embedAddress("https://example.org/gpu/?playground#old", choices));
  expect([pathname, searchParams.get("lesson")]).toEqual(["/gpu/", choices.lesson]);
  expect(parseOptions(searchParams)).toEqual({
    panes: ["code", "timeline"],
    readOnly: true,
    autorun: false,
    theme: "auto",
    inputs: { tool: "racecheck" },
    complaints: [],
  });
});

test.each([
  ["autorun", true],
  ["autorun=True", true],
  ["autorun=0", false],
  ["autorun=false", false],
])("%s", (query, autorun) => {
  expect(parseOptions(new URLSearchParams(query))).toMatchObject({ autorun, complaints: [] });
});
