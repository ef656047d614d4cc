import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mergeWork, readProgressFile, writeProgressFile } from "../../src/course/progress.ts";
import { V1 } from "./sample.ts";

const exported = readFileSync(join(V1, "progress.json"), "utf8");

test("a progress file of version 1 is read whole, with or without a BOM", () => {
  expect(JSON.parse(writeProgressFile(readProgressFile(exported)))).toEqual(JSON.parse(exported));
  expect(readProgressFile(`\uFEFF${exported.replaceAll("\n", "\r\n")}`)).toEqual(readProgressFile(exported));
});

test("other files are told apart from those of a later version", () => {
  expect(["", "{}", "null", exported.slice(0, 200)].map(readProgressFile)).toEqual(Array(4).fill("notProgress"));
  expect(readProgressFile('{ "format": "warpscope-progress", "version": 2 }')).toBe("newerProgress");
});

test("a merge takes the later draft, and undoes no step", () => {
  const draft = (source, time) => ({ source, starter: "", time });
  const a = {
    drafts: { x: draft("old", 1), y: draft("mine", 1) },
    steps: { x: { done: true, accepted: "ok", time: 1 } },
  };
  const b = { drafts: { x: draft("new", 2) }, steps: { x: { hints: [0], time: 2 } } };
  const merged = {
    drafts: { x: b.drafts.x, y: a.drafts.y },
    steps: { x: { done: true, accepted: "ok", hints: [0], time: 2 } },
  };
  expect(mergeWork(a, b)).toEqual(merged);
  expect(mergeWork(b, a)).toEqual(merged);
});
