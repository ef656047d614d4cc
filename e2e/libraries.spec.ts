import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./playground.ts";

const PROGRAMS = [
  "thrust/sort-random",
  "cub/block-reduce",
  "curand/xorwow-states",
  "libcudacxx/barrier-arrive-wait",
  "features/ptx-arithmetic",
  "features/wmma-one-tile",
  "features/texture-linear-filter",
];

const read = (name: string) => readFileSync(new URL(`../corpus/${name}`, import.meta.url), "utf8");

for (const name of PROGRAMS)
  test(`${name} fetches its library, and prints what a GPU prints`, async ({ playground }) => {
    await playground.open(read(`${name}.cu`));
    await playground.run();
    await expect(playground.stdout).toHaveText(JSON.parse(read(`${name}.json`)).output.stdout);
    await expect(playground.outcome).toContainText("No findings");
  });
