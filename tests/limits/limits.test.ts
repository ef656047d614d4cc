import { expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../../src/engine/run.ts";
import { CASES, complaintAbout } from "./cases.mjs";

const render = createRenderer(engineCatalogues);

test.each(Object.entries(CASES))("%s", (_, expected) => {
  const result = runToEnd({ source: expected.source, maxSteps: expected.endless ? 5000 : undefined });
  expect(complaintAbout(jsonReport(result, render), expected)).toBeUndefined();
});
