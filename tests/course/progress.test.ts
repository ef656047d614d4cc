import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exercisesOf } from "../../src/course/lesson.ts";
import { fileOrigin, urlOrigin } from "../../src/course/origin.ts";
import { answerIn, readProgressFile, writeProgressFile } from "../../src/course/progress-file.ts";
import { load, V1, V2 } from "./sample.ts";

const exported = readFileSync(join(V1, "progress.json"), "utf8");
const { material: lesson } = await load();

test("a progress file of version 1 is read whole, with or without a BOM", () => {
  const { drafts, steps } = JSON.parse(exported);
  const { source, ...draft } = drafts["reverse/intro"];
  const records = Object.entries(steps).map(([key, { accepted, ...record }]) => [
    `${key}@`,
    accepted ? { ...record, accepted: { code: accepted } } : record,
  ]);
  expect(readProgressFile(exported)).toEqual({
    drafts: { "reverse/intro@": { ...draft, answer: { code: source } } },
    steps: Object.fromEntries(records),
  });
  expect(readProgressFile(`\uFEFF${exported.replaceAll("\n", "\r\n")}`)).toEqual(readProgressFile(exported));
});

test("a progress file of version 2 is read whole, bytes included", () => {
  const json = readFileSync(join(V2, "progress.json"), "utf8");
  expect(JSON.parse(writeProgressFile(readProgressFile(json)))).toEqual(JSON.parse(json));
  const answer = { files: { "a.bin": Uint8Array.of(0, 255), "gone.h": null }, options: ["-G"] };
  const work = { drafts: { "a/b@built-in": { answer, starter: "", time: 1 } }, steps: {} };
  expect(readProgressFile(writeProgressFile(work))).toEqual(work);
});

test("other files are told apart from those of a later version", () => {
  const leaving = writeProgressFile({
    drafts: { x: { answer: { files: { "../a": "" } }, starter: "", time: 1 } },
    steps: {},
  });
  const others = ["", "{}", "null", exported.slice(0, 200), leaving];
  expect(others.map(readProgressFile)).toEqual(Array(5).fill("notProgress"));
  expect(readProgressFile('{ "format": "warpscope-progress", "version": 3 }')).toBe("newerProgress");
});

test("of lessons with one id, the grader takes the work on its own", () => {
  const [at] = exercisesOf(lesson);
  const { starter } = JSON.parse(exported).drafts["reverse/intro"];
  const drafts = {
    "reverse/intro@preview": { answer: { code: "tried" }, starter, title: "Reverse an array", time: 4 },
    "reverse/intro@url:/a.json": { answer: { code: "other" }, starter: "x", title: "Other", time: 3 },
    "reverse/intro@": { answer: { code: "same code" }, starter, time: 2 },
  };
  const titled = { answer: { code: "same title" }, starter: "x", title: "Reverse an array", time: 1 };
  expect(answerIn({ drafts, steps: {} }, lesson, at)).toEqual({ code: "same code" });
  expect(answerIn({ drafts: { ...drafts, "reverse/intro@file:x": titled }, steps: {} }, lesson, at)).toBe(
    titled.answer,
  );
});

test("an origin outlasts a revision, and tells two lessons apart", () => {
  const revised = (material) => ({ ...material, steps: material.steps.slice(1) });
  expect(fileOrigin(revised(lesson))).toBe(fileOrigin(lesson));
  expect(fileOrigin({ ...lesson, title: "Other" })).not.toBe(fileOrigin(lesson));
  const nameless = { ...lesson, id: "my-lesson" };
  expect(fileOrigin(revised(nameless))).not.toBe(fileOrigin(nameless));
  const addresses = ["a/lesson.json#x", "https://site.test/gpu/a/lesson.json", "https://other.test/gpu/a/lesson.json"];
  expect(addresses.map((address) => urlOrigin(address, "https://site.test/gpu/?lesson=x"))).toEqual([
    "url:/gpu/a/lesson.json",
    "url:/gpu/a/lesson.json",
    "url:https://other.test/gpu/a/lesson.json",
  ]);
});
