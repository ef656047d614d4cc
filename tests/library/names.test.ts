// Every name that libstdc++ has is either ours too or `unsupported`, and so never an error of the program.
// names.json comes from scripts/record-library-names.mjs.
import { expect, test } from "vitest";
import { analyze, readUnit } from "../../src/compiler/analyze.ts";
import { headerLibrary as library } from "../../src/library/headers.ts";
import recorded from "./names.json" with { type: "json" };

/** The checker explains only its first hundred errors. */
const BATCH = 90;

function blamedOnProgram(names: string, standard: number, lineOf: (name: string) => string): string[] {
  const all = names.split(" ");
  const blamed = new Set<string>();
  for (let start = 0; start < all.length; start += BATCH) {
    const lines = all.slice(start, start + BATCH).map((name, index) => `namespace n${index} { ${lineOf(name)} }`);
    const source = ["#include <bits/stdc++.h>", ...lines].join("\n");
    const project = { files: { "main.cu": source }, units: ["main.cu"], options: [`-std=c++${standard}`] };
    const reports = [];
    analyze(library, readUnit({ project, library }, "main.cu", false), reports);
    for (const { severity, cause, range } of reports.flat())
      if (severity === "error" && cause !== "unsupported") blamed.add(all[start + range.line - 2]);
  }
  return [...blamed];
}

test.each([
  [17, recorded.seventeen],
  [20, recorded.twenty],
])("the names of C++%d", (standard, names) => {
  expect(blamedOnProgram(names, standard, (name) => `using std::${name};`).join(" ")).toBe("");
});

test.each(Object.entries(recorded.members))("the members of std::%s", (type, names) => {
  const lineOf = (name) => `struct D : std::${type} { using std::${type}::${name}; };`;
  expect(blamedOnProgram(names, 20, lineOf).join(" ")).toBe("");
});
