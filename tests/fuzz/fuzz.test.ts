import { expect, test } from "vitest";
import { trial } from "./trial.ts";

const SEEDS = 300;

test("mutants of the test programs end with a status, the same in both tiers", () => {
  const statuses = new Set();
  for (let seed = 0; seed < SEEDS; seed++)
    expect(() => statuses.add(trial(seed)), `npm run fuzz -- ${seed} 1`).not.toThrow();
  expect([...statuses]).toEqual(expect.arrayContaining(["exited", "compile-error", "limit"]));
});
