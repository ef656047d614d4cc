// Host threads, OpenMP, child grids, clusters and kernels that wait for one another. A line that a finding must name ends in
// `//! KIND`, and the lines `//! prints TEXT` give the output. Both are model-labelled, and not recorded on a GPU.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

const folder = new URL("tasks/", import.meta.url);
const options = ["-rdc=true", "-Xcompiler", "-fopenmp"];

describe.each(readdirSync(folder))("%s", (name) => {
  const source = readFileSync(new URL(name, folder), "utf8");
  const marks = source.split("\n").flatMap((text, index) => {
    const kind = /\S.*\/\/! ([a-z-]+)$/.exec(text)?.[1];
    return kind ? [`${index + 1} ${kind}`] : [];
  });
  const printed = [...source.matchAll(/^\/\/! prints (.*)$/gm)].map(([, line]) => line);

  test.each([0, 2])("seed %i", (seed) => {
    const { status, stdout, diagnostics, findings, notFullyChecked } = runToEnd({ source, seed, options });
    expect([status, diagnostics, notFullyChecked]).toEqual(["exited", [], []]);
    const named = findings.flatMap(({ kind, locations }) => locations.map(({ line }) => `${line} ${kind}`));
    expect(new Set(named)).toEqual(new Set(marks));
    if (name.startsWith("ok-")) expect(stdout.trimEnd().split(/ *\n/)).toEqual(printed);
  });
});
