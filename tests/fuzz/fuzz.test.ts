import { expect, test } from "vitest";
import { trial } from "./trial.ts";

const SEEDS = 300;
const KERNEL_SEEDS = 25;

test("mutants of the test programs end with a status, the same in both tiers", () => {
  const statuses = new Set();
  for (let seed = 0; seed < SEEDS; seed++)
    expect(() => statuses.add(trial(seed).status), `npm run fuzz -- ${seed} 1`).not.toThrow();
  expect([...statuses]).toEqual(expect.arrayContaining(["exited", "compile-error", "limit"]));
});

test("random kernels do the same in both tiers", () => {
  const reports = [];
  for (let seed = 0; seed < KERNEL_SEEDS; seed++)
    expect(() => reports.push(trial(seed, "kernels")), `npm run fuzz -- ${seed} 1 kernels`).not.toThrow();
  expect(reports.filter(({ compiledBlocks }) => compiledBlocks > 0).length).toBeGreaterThan(KERNEL_SEEDS / 3);
  expect(reports.some(({ findings }) => findings.length > 0)).toBe(true);
});
