import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Playground, test } from "./playground.ts";

const ROOT = new URL("..", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ROOT), "utf8");

/** From a click on Run to the frame after the results and the timeline are drawn. */
async function timeRun(playground: Playground) {
  const stopButton = await playground.button("Stop").elementHandle();
  return playground.button("Run").evaluate(async (run: HTMLElement, stop: HTMLButtonElement) => {
    const start = performance.now();
    await new Promise((resolve) => {
      new MutationObserver(() => stop.disabled && resolve(undefined)).observe(stop, { attributes: true });
      run.click();
    });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, stopButton);
}

/** The first run, and the median of the last three. */
async function measure(playground: Playground, source: string, runs: number) {
  await playground.open(source);
  const times = [];
  while (times.length < runs) times.push(await timeRun(playground));
  await expect(playground.outcome).toContainText(/finding/i);
  return [times[0], times.slice(-3).sort((a, b) => a - b)[1]];
}

const printRow = (...cells: unknown[]) => console.log(`row ${JSON.stringify(cells)}`);

for (const name of ["vector-add", "matmul", "reduce", "collatz"])
  test(name, async ({ playground }) =>
    printRow(name, ...(await measure(playground, read(`bench/programs/${name}.cu`), 4))),
  );

const lessons = readdirSync(new URL("lessons", ROOT), { withFileTypes: true }).filter((entry) => entry.isDirectory());
for (const { name } of lessons)
  test(name, async ({ playground }) => {
    const { steps } = JSON.parse(read(`lessons/${name}/lesson.json`));
    const files = new Set<string>(steps.flatMap(({ code }) => code?.file ?? []));
    const all = [];
    for (const file of files) all.push(await measure(playground, read(`lessons/${name}/${file}`), 6));
    printRow(`lesson ${name}, slowest program`, ...all.sort((a, b) => b[1] - a[1])[0]);
  });
