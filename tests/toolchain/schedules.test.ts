import { expect, test } from "vitest";
import { trySchedules } from "../../src/engine/schedules.ts";
import { requestOf } from "../one-file.ts";

function outcomesOf(kernelBody) {
  const source = `#include <cstdio>
__device__ int cell;
__global__ void work() { ${kernelBody} }
int main() {
  int got;
  work<<<7, 1>>>();
  cudaMemcpyFromSymbol(&got, cell, sizeof got);
  printf("%d\\n", got);
}`;
  const runs = trySchedules(requestOf({ source }), [0, 1, 2, 3, 4]);
  for (;;) {
    const { done, value } = runs.next();
    if (done) return value;
  }
}

test("a correct program has one outcome", () => {
  expect(outcomesOf("atomicAdd(&cell, 1);")).toEqual([
    { status: "exited", exitCode: 0, stdout: "7\n", seeds: [0, 1, 2, 3, 4], onlyReordered: false },
  ]);
});

test("a race shows as different outputs", () => {
  const outcomes = outcomesOf("cell = blockIdx.x;");
  expect(outcomes.length).toBeGreaterThan(1);
  expect(outcomes.some(({ onlyReordered }) => onlyReordered)).toBe(false);
});

test("lines that only change places are told apart from that", () => {
  const [, ...others] = outcomesOf('printf("block %d\\n", blockIdx.x);');
  expect(new Set(others.map(({ onlyReordered }) => onlyReordered))).toEqual(new Set([true]));
});
