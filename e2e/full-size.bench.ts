// Prints for each program, in milliseconds: its process under Node, its first run in a new page, and that page's longest frame.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, warpscope } from "../bench/process.mjs";
import { test } from "./playground.ts";
import { printRow, timeRun } from "./timing.ts";

const FOLDER = join(ROOT, "bench/full-size");
const read = (name: string) => readFileSync(join(FOLDER, name), "utf8");

for (const name of readdirSync(FOLDER).filter((each) => each.endsWith(".cu")))
  test(`full-size ${name}`, async ({ playground, page }) => {
    const node = warpscope([join(FOLDER, name)]);
    await playground.open(read(name).replace('#include "common.h"', () => read("common.h")));
    const frames = await page.evaluateHandle(() => {
      const seen = { latest: performance.now(), longest: 0 };
      requestAnimationFrame(function note() {
        seen.longest = Math.max(seen.longest, performance.now() - seen.latest);
        seen.latest = performance.now();
        requestAnimationFrame(note);
      });
      return seen;
    });
    const time = await timeRun(playground);
    const { longest } = await frames.jsonValue();
    await expect(playground.outcome).toContainText("No findings");
    await expect(playground.stdout).toHaveText(node.stdout);
    printRow(basename(name, ".cu"), ...[node.ms, time, longest].map(Math.round));
  });
