import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { engineCatalogues } from "../src/engine/catalogues.ts";
import { jsonReport } from "../src/engine/json-report.ts";
import { createRenderer } from "../src/engine/render.ts";
import { runToEnd } from "./one-file.ts";

// Beside each NAME.cu, NAME.txt holds what the program prints when nvcc builds it: in cpp20/, with -std=c++20.
const PROGRAMS = join(import.meta.dirname, "programs");
const render = createRenderer(engineCatalogues);
const names = readdirSync(PROGRAMS, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".cu"));

test.each(names.sort())("%s prints what it does under nvcc", (name) => {
  const source = readFileSync(join(PROGRAMS, name), "utf8");
  const options = name.startsWith("cpp20") ? ["-std=c++20"] : [];
  const { status, diagnostics, findings, stdout } = jsonReport(runToEnd({ source, fileName: name, options }), render);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  expect(stdout).toBe(readFileSync(join(PROGRAMS, name.replace(/\.cu$/, ".txt")), "utf8"));
  expect({ status, findings }).toEqual({ status: "exited", findings: [] });
});
