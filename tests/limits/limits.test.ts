import { expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd, startRun } from "../one-file.ts";
import { CASES, complaintAbout } from "./cases.mjs";

const render = createRenderer(engineCatalogues);

test.each(Object.entries(CASES))("%s", (_, expected) => {
  const result = runToEnd({ source: expected.source, maxSteps: expected.endless ? 5000 : undefined });
  expect(complaintAbout(jsonReport(result, render), expected)).toBeUndefined();
});

/** Runs `statement` a hundred times, printing a dot after each, and gives how many dots a little fuel was enough for. */
function roundsOnLittleFuel(statement) {
  const run = startRun({
    source: `#include <cstdio>
      #include <cstdlib>
      #include <cstring>
      struct Big { char bytes[1 << 20]; } a, b;
      char *d;
      int main() { cudaMalloc(&d, sizeof a); for (int i = 0; i < 100; i++) { ${statement} putchar('.'); } }`,
  });
  run.advance(10_000);
  const rounds = run.stdout().length;
  while (!run.advance(5000));
  expect(run.result()).toMatchObject({ status: "exited", stdout: ".".repeat(100) });
  return rounds;
}

test("a little fuel is enough for a hundred light rounds", () => {
  expect(roundsOnLittleFuel("memset(&a, 1, 4);")).toBe(100);
});

test.each([
  "memset(&a, 1, sizeof a);",
  "memcmp(&a, &b, sizeof a);",
  "a = b;",
  "cudaMemcpy(d, &a, sizeof a, cudaMemcpyHostToDevice);",
])("a run stops for fuel soon after %s", (statement) => {
  expect(roundsOnLittleFuel(statement)).toBeLessThan(4);
});

test("an allocation takes a step for each page", () => {
  const steps = (size) => runToEnd({ source: `int main() { free(malloc(${size})); }` }).steps;
  expect(steps(1 << 20) - steps(1)).toBe(256);
});

test("a run stops for fuel between large tasks that were queued together", () => {
  const run = startRun({
    source: `int main() {
      char *d;
      cudaMalloc(&d, 1 << 20);
      for (int i = 0; i < 100; i++) cudaMemsetAsync(d, i, 1 << 20);
      cudaDeviceSynchronize();
    }`,
  });
  let stops = 0;
  while (!run.advance(5000)) stops++;
  expect(run.result().status).toBe("exited");
  expect(stops).toBeGreaterThanOrEqual(99);
});
