import { describe, expect, test } from "vitest";
import { texts as engine } from "../../src/app/i18n/de/engine.ts";
import { texts as page } from "../../src/app/i18n/de/page.ts";
import { findMoment, nameMoment } from "../../src/app/share/moments.ts";
import { placeLabel } from "../../src/app/timeline/wording.ts";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../../src/engine/run.ts";
import { shortFileName } from "../../src/ir/places.ts";
import { buildAxis } from "../../src/timeline/axis.ts";
import { arrivalsByLine } from "../../src/timeline/barriers.ts";
import { cellsOf } from "../../src/timeline/cells.ts";
import { TimelineRecorder } from "../../src/timeline/recorder.ts";
import { foldRows } from "../../src/timeline/rows.ts";

const render = createRenderer(engineCatalogues);

/** `inHeader` and `inMain` each stand on line 3 of their file. */
function run(inHeader: string, inMain: string, host: string, before = "") {
  const files = {
    "h.cuh": `__shared__ int s[64];\n__device__ void helper(int *p, int t) {\n${inHeader}\n}`,
    "main.cu": `#include "h.cuh"\n__global__ void k(int *p) { int t = threadIdx.x; ${before}\n${inMain}\n}
int main() { int *p; cudaMalloc(&p, 512); ${host}; cudaDeviceSynchronize(); cudaFree(p); }`,
  };
  const recorder = new TimelineRecorder();
  const result = runToEnd({ project: { files, units: ["main.cu"], options: [] } }, { observers: [recorder] });
  expect(result.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return { result, findings: jsonReport(result, render).findings, block: recorder.timeline().blocks[0] };
}

const HEADER = { file: "h.cuh", line: 3 };
const MAIN = { file: "main.cu", line: 3 };

describe("faults on the same line of two files stay apart", () => {
  test.each([
    ["uninit-global", "p[t + 64] = p[t] + 1;", "helper(p, t); p[t + 96] = p[t + 32] + 1;", 32],
    ["shared-race", "s[0] = t;", "helper(p, t); s[1] = t;", 64],
    ["bad-warp-mask", "__syncwarp(1);", "helper(p, t); __syncwarp(1);", 32],
    ["divergent-barrier", "__syncthreads();", "if (t < 32) { helper(p, t); __syncthreads(); }", 64],
  ])("%s", (kind, inHeader, inMain, threads) => {
    const { findings } = run(inHeader, inMain, `k<<<1, ${threads}>>>(p)`);
    expect(findings.map((finding) => [finding.kind, finding.locations])).toEqual([
      [kind, [HEADER]],
      [kind, [MAIN]],
    ]);
  });

  test("leaks and failed calls", () => {
    const body = "void *q; cudaMalloc(&q, 4); cudaFree((void *)8);";
    const files = { "h.h": `void f() {\n\n${body}\n}`, "main.cu": `#include "h.h"\nint main() { f();\n${body}\n}` };
    const { findings } = runToEnd({ project: { files, units: ["main.cu"], options: [] } });
    expect(findings.map(({ kind, range }) => `${kind} ${range.file}`)).toEqual([
      "api-error h.h",
      "api-error main.cu",
      "leak h.h",
      "leak main.cu",
    ]);
  });
});

test("a race between two files names both, and puts the barrier between the calls", () => {
  const { result, findings } = run("s[t] = t;", "p[t] = s[63 - t];", "k<<<1, 64>>>(p)", "helper(p, t);");
  const [race] = findings;
  expect(race).toMatchObject({ kind: "shared-race", lines: [3], locations: expect.arrayContaining([HEADER, MAIN]) });
  expect(race.message).toMatch(/reads it as `s\[63 - t\]` on line 3 of main\.cu/);
  expect(race.message).toMatch(/writes it as `s\[t\]` on line 3 of h\.cuh/);
  expect(race.fix).toContain("between lines 2 and 3 of main.cu");
  expect(race.notes).toContainEqual({ file: "h.cuh", line: 1, message: "`s` is declared here." });
  const german = createRenderer(engineCatalogues, { language: "de", texts: { ...page, ...engine } });
  expect(german(result.findings[0].explanation)).toContain("Zeile 3 in h.cuh");
  expect(jsonReport(result, render, (file) => `src/${file}`).findings[0].notes[0].file).toBe("src/h.cuh");
});

test("a message of the runtime's names the file too, but not in a program of one file", () => {
  const host = "cudaFree(p); cudaMemset(p, 0, 4)";
  expect(run("", "helper(p, t);", `k<<<1, 1>>>(p); ${host}`).findings[0].message).toContain("on line 5 of main.cu.");
  const files = { "main.cu": `int main() { int *p; cudaMalloc(&p, 4); ${host}; }`, "data.txt": "" };
  const [finding] = runToEnd({ project: { files, units: ["main.cu"], options: [] } }).findings;
  expect(render(finding.explanation)).toContain("on line 1.");
});

test("a file is named by as much of its path as tells it apart", () => {
  const files = ["../src/main.cu", "cpu/grid.h", "lib/gpu/grid.h", "grid.h"];
  expect(files.map((file) => shortFileName(file, files))).toEqual(["main.cu", "cpu/grid.h", "gpu/grid.h", "grid.h"]);
});

describe("barriers on the same line of two files", () => {
  const { findings, block } = run(
    "__syncthreads();",
    "if (t < 32) helper(p, t); else __syncthreads();",
    "k<<<1, 64>>>(p)",
  );

  test("are two barriers to the finding and to the timeline", () => {
    expect(findings[0].locations).toEqual([HEADER, MAIN]);
    expect(findings[0].message).toContain("threads 0-31 wait at the barrier on line 3 of h.cuh; threads 32-63");
    expect(arrivalsByLine(block)).toMatchObject([HEADER, MAIN].map((place) => ({ ...place, arrived: 32, times: 1 })));
    expect(block.barriers[0].groups[0].callLines).toEqual([MAIN]);
  });

  test("also on a bar that has no room for a file's name", () => {
    expect([9, 7, 5, 2].map((room) => placeLabel(MAIN, block, room))).toEqual(["main.cu:3", "3", "3", "3"]);
    expect([9, 7, 6, 2].map((room) => placeLabel(HEADER, block, room))).toEqual([
      "h.cuh:3",
      "h.cuh:3",
      "…cuh:3",
      "…:3",
    ]);
  });

  test("and a link to either leads back to it", () => {
    const running = cellsOf(block, buildAxis(block), foldRows(block)[0]).filter(({ state }) => state === "running");
    expect(running.map(({ place }) => place)).toEqual(expect.arrayContaining([HEADER, MAIN]));
    for (const { place, clock } of running) {
      const spot = { moment: { launch: 0, block: 0, warp: 0, thread: 0, clock: clock + 1 }, asRun: place };
      expect(findMoment(block, nameMoment(block, spot))).toEqual(spot);
    }
  });
});
