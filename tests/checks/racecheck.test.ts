import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RangeMap } from "../../src/checks/racecheck/range-map.ts";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonReport } from "../../src/engine/json-report.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd } from "../one-file.ts";
import { manyReaders } from "./many-readers.ts";

const render = createRenderer(engineCatalogues);
const report = (source) => jsonReport(runToEnd({ source, tool: "racecheck" }), render);
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test.each([
  "lock-taken-without-fence",
  "lock-with-block-atomics",
  "lock-with-block-fences",
  "two-arrays-one-missing-barrier",
])("%s has one cause, and so one finding", (name) => {
  expect(report(read(`programs/${name}.cu`)).findings).toHaveLength(1);
});

test("a race past a barrier that some threads skip is not put down to a next round", () => {
  const [{ message, fix }] = report(read("../../lessons/synccheck/fold.cu")).findings;
  expect(message).toContain("did not both pass it");
  expect(fix).toContain("Move the barrier on line 13 out of the condition");
});

describe("a lock needs both its fences, each of enough scope", () => {
  const FENCES = { none: "", block: "__threadfence_block();", device: "__threadfence();" };
  const names = Object.keys(FENCES);
  const cases = [1, 2].flatMap((blocks) =>
    names.flatMap((taking) => names.map((release) => [blocks, taking, release])),
  );

  // Only the first holder's fences vary, so a missing one is found even where that thread comes first.
  test.each(cases)("%i blocks, %s after taking, %s before the release", (blocks, taking, release) => {
    const { findings } = report(`__device__ int mutex; __device__ volatile int data;
      __global__ void k() {
        bool first = blockIdx.x + threadIdx.x == 0;
        while (atomicCAS(&mutex, 0, 1)) {}
        if (first) { ${FENCES[taking]} } else __threadfence();
        data = first;
        if (first) { ${FENCES[release]} } else __threadfence();
        atomicExch(&mutex, 0);
      }
      int main() { k<<<${blocks}, ${3 - blocks}>>>(); return cudaDeviceSynchronize(); }`);
    const isEnough = (fence) => fence === "device" || (fence === "block" && blocks === 1);
    expect(findings.map(({ severity, fix }) => [severity, /is taken/.test(fix), /is released/.test(fix)])).toEqual(
      isEnough(taking) && isEnough(release) ? [] : [["error", !isEnough(taking), !isEnough(release)]],
    );
  });
});

describe("past a memory cap", () => {
  test("a write that may race with a reader that was not kept makes the run not fully checked", () => {
    const { findings, notFullyChecked } = report(manyReaders("table[1023] = 1;"));
    expect(findings).toEqual([]);
    expect(notFullyChecked).toEqual([expect.stringMatching(/^Not fully checked: line 8 /)]);
  });

  test("readers that were not kept do not matter if only a later launch writes", () => {
    expect(report(manyReaders(""))).toMatchObject({ status: "exited", findings: [], notFullyChecked: [] });
  });

  test("a kernel that writes between tens of thousands of host writes is not fully checked", () => {
    const { findings, notFullyChecked } = report(`__global__ void k(char *cells) { cells[2 * 69999 - 1] = 1; }
      int main() {
        char *cells; cudaMallocHost(&cells, 2 * 70000);
        k<<<1, 1>>>(cells);
        for (int i = 0; i < 70000; i++) cells[2 * i] = 2;
        return cudaDeviceSynchronize();
      }`);
    expect([findings, notFullyChecked]).toEqual([[], [expect.stringContaining("copies or host accesses")]]);
  });
});

test("a range map behaves like an array", () => {
  const range = fc
    .tuple(fc.nat(40), fc.integer({ min: 1, max: 9 }), fc.nat(2))
    .map(([start, size, value]) => ({ start, end: start + size, value }));
  fc.assert(
    fc.property(fc.array(range), range, (sets, { start, end, value }) => {
      const map = new RangeMap<number>();
      const model = Array.from({ length: 50 }, () => -1);
      for (const each of sets) {
        map.set(each.start, each.end, each.value);
        model.fill(each.value, each.start, each.end);
      }
      const expected = model.findIndex((held, at) => held === value && start <= at && at < end);
      expect(map.find(start, end, (held) => held === value)?.offset ?? -1).toBe(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});
