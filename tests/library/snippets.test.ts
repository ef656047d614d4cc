import { describe, expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../one-file.ts";
import { readTopics } from "./snippets.ts";

const render = createRenderer(engineCatalogues);

describe.each(readTopics())("$topic", ({ option, programs }) => {
  test.each(programs)("$name, as under g++", ({ source, recorded }) => {
    const { status, diagnostics, findings, stdout } = jsonReport(runToEnd({ source, options: [option] }), render);
    expect({ status, diagnostics, findings, stdout }).toEqual({
      status: "exited",
      diagnostics: [],
      findings: [],
      stdout: recorded,
    });
  });
});
