import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../one-file.ts";

const render = createRenderer(engineCatalogues);
const read = (name) => readFileSync(new URL(`parallel/${name}`, import.meta.url), "utf8");

function outputOf(name, defines?) {
  const { status, exitCode, findings, stdout } = jsonReport(runToEnd({ source: read(name), defines }), render);
  expect({ status, exitCode, findings }).toEqual({ status: "exited", exitCode: 0, findings: [] });
  return stdout;
}

test.each(["collectives.cu", "number-sorts.cu"])("%s agrees with the host code that it asserts against", (name) => {
  expect(outputOf(name)).toBe("");
});

// algorithm-tour.txt is what nvcc's build prints with host vectors.
test("Thrust's algorithms on the host print what the real ones do", () => {
  expect(outputOf("algorithm-tour.cu", { VECTOR: "thrust::host_vector" })).toBe(read("algorithm-tour.txt"));
});

test("on the device they print the same, but for the order within a partition", () => {
  const settled = (text) => text.replace(/^partition:.*$/m, "");
  expect(settled(outputOf("algorithm-tour.cu"))).toBe(settled(read("algorithm-tour.txt")));
});

// The expected text is model-labelled: it was read against CUB's documented results, and not recorded on a GPU.
test("CUB's device-wide calls", () => {
  expect(outputOf("cub-device-tour.cu")).toBe(read("cub-device-tour.txt"));
});
