import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { languageOf } from "../../src/project/paths.ts";
import { filesIn, reportOf } from "./project-folder.ts";

// Beside each folder NAME, NAME.txt holds what it prints when nvcc builds all its units in the order of their names.
const names = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(names.map(({ name }) => name))("%s prints what it does under nvcc", (name) => {
  const files = filesIn(join(import.meta.dirname, name));
  const units = Object.keys(files).filter(languageOf).toSorted();
  const { status, diagnostics, findings, stdout } = reportOf({ project: { files, units, options: [] } });
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(stdout).toBe(readFileSync(join(import.meta.dirname, `${name}.txt`), "utf8"));
  expect({ status, findings }).toEqual({ status: "exited", findings: [] });
});
