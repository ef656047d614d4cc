import { expect, test } from "vitest";
import { absentees, arrivalsByLine } from "../../src/timeline/barriers.ts";
import { threadRanges } from "../../src/timeline/lanes.ts";
import { casebook, launching, record } from "./record.ts";

test("a barrier that half the block skips has its waiting and its exited threads", () => {
  const [block] = record(casebook("half-block-barrier")).blocks;
  const skipped = block.barriers[1];
  expect(threadRanges(skipped.groups[0].lanes)).toEqual([{ first: 0, last: 31 }]);
  expect(absentees(block, skipped)).toEqual([{ first: 32, last: 63 }]);
  expect(arrivalsByLine(block)).toEqual([
    { file: "main.cu", line: 11, arrived: 64, divergent: false, times: 1 },
    { file: "main.cu", line: 14, arrived: 32, divergent: true, times: 1 },
  ]);
  expect(block.ending).toBe("finished");
});

test("a deadlock ends the block as stuck, with both barriers", () => {
  const [block] = record(casebook("pivot-rows")).blocks;
  expect(block.ending).toBe("stuck");
  expect(block.barriers.at(-1)!.groups).toMatchObject([
    { line: 21, count: 5 },
    { line: 25, count: 15 },
  ]);
});

test("a barrier in a function knows the line that called it", () => {
  const [block] = record(casebook("scan-in-branch")).blocks;
  expect(block.barriers[1].groups).toMatchObject([
    { line: 16, callLines: [{ file: "main.cu", line: 45 }], iterations: [0] },
    { line: 46, callLines: [], iterations: [] },
  ]);
});

test("only the first block is kept, and a replay gives any other", () => {
  const source = launching("if (blockIdx.x >= 50 && t >= 32) return;\n__syncthreads();", "100, 64");
  expect(record(source).blocks).toMatchObject([{ block: 0, barriers: [{ divergent: false }] }]);
  const replayed = record(source, { launch: 0, block: 50 }).blocks;
  expect(replayed).toMatchObject([{ block: 50, barriers: [{ divergent: true }] }]);
});

test("an ordinary run leaves a long block to replay", () => {
  const source = launching("for (int i = 0; i < 60000; i++) t += i;", "1, 32");
  expect(record(source).blocks).toEqual([]);
  expect(record(source, { launch: 0, block: 0 }).blocks).toMatchObject([{ ending: "finished" }]);
});

test("a kernel that a fault kills is cut off", () => {
  const [block] = record(launching("*(int *)0 = t;", "1, 64")).blocks;
  expect(block.ending).toBe("cut-off");
});

test("a very long block is recorded only up to a limit", () => {
  const [block] = record(launching("for (int i = 0; i < 30000; i++) __syncthreads();", "1, 32"), {
    launch: 0,
    block: 0,
  }).blocks;
  expect(block.ending).toBe("too-long");
  expect(block.barriers.length).toBeLessThan(30_000);
});
