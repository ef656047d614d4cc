import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../one-file.ts";

// A line that a finding must name ends in `//! KIND` or `//! KIND warning`. Consequences of a finding are not marked.
// A line `//! says TEXT` gives words that the findings must hold under the default schedule.
const folder = new URL("programs/", import.meta.url);
const render = createRenderer(engineCatalogues);

function marksOf(source) {
  return source.split("\n").flatMap((text, index) => {
    const [, kind, severity = "error"] = /\S.*\/\/! ([a-z-]+)(?: (warning))?$/.exec(text) ?? [];
    return kind ? [`${index + 1} ${kind} ${severity}`] : [];
  });
}

function textOf({ title, explanation, fix, notes }) {
  return [title, explanation, fix, ...notes.map(({ message }) => message)].map(render).join("\n");
}

describe.each(readdirSync(folder))("%s", (name) => {
  const source = readFileSync(new URL(name, folder), "utf8");

  test.each([0, 1])("seed %i", (seed) => {
    const { status, exitCode, diagnostics, findings, notFullyChecked } = runToEnd({ source, seed });
    expect(diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => render(message))).toEqual(
      [],
    );
    const causes = findings.filter(({ consequenceOf }) => consequenceOf === undefined);
    const named = causes.flatMap(({ locations, kind, severity }) =>
      locations.map(({ line }) => `${line} ${kind} ${severity}`),
    );
    expect([...new Set(named)].sort()).toEqual(marksOf(source).sort());
    expect(notFullyChecked).toEqual([]);
    if (name.startsWith("ok-")) expect([status, exitCode]).toEqual(["exited", 0]);
    if (seed !== 0) return;
    const text = findings.map(textOf).join("\n");
    expect(text).not.toMatch(/\{\{|undefined`|NaN|`main` is called|__ws|unnamed|\(hidden/);
    for (const [, words] of source.matchAll(/^\/\/! says (.*)$/gm)) expect(text).toContain(words);
  });
});
