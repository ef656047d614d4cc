import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { type Playground, test } from "./playground.ts";
import { printRow, timeRun } from "./timing.ts";

const ROOT = new URL("..", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ROOT), "utf8");
const median = (times: number[]) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** The first run, and the median of the last three. */
async function measure(playground: Playground, runs: number) {
  const times = [];
  while (times.length < runs) times.push(await timeRun(playground));
  return [times[0], median(times.slice(-3))];
}

for (const name of ["vector-add", "matmul", "reduce", "collatz"])
  test(name, async ({ playground }) => {
    await playground.open(read(`bench/programs/${name}.cu`));
    printRow(name, ...(await measure(playground, 4)));
    await expect(playground.outcome).toContainText(/finding/i);
  });

const lessons = readdirSync(new URL("lessons", ROOT), { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("lesson.json"))
  .sort()
  .map((path) => JSON.parse(read(`lessons/${path}`)));
const steps = lessons.flatMap(({ id, steps: own }) =>
  own.filter(({ code }) => code).map((step) => ({ lesson: id, ...step })),
);

for (const [title, takesProfile] of [
  ["lesson steps", false],
  ["lesson steps that take a profile", true],
])
  test(title, async ({ page, playground }) => {
    const all = [];
    for (const { lesson, id } of steps.filter(({ pane }) => (pane === "profile") === takesProfile)) {
      await page.goto(`./?lesson=${lesson}&step=${id}`);
      await expect(playground.editor).toBeVisible();
      all.push(await measure(playground, 6));
    }
    const columns = [0, 1].map((column) => all.map((times) => times[column]));
    printRow(`${all.length} ${title}: median`, ...columns.map(median));
    printRow(`${all.length} ${title}: slowest`, ...columns.map((times) => Math.max(...times)));
  });
