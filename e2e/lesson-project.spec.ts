import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { test } from "./playground.ts";
import { lessonPane, pick } from "./sample-course.ts";

const NAMES = ["lesson.json", "main.cu", "report.cpp", "include/rotate.cuh", "data/signal.bin"];
const read = (name: string) => readFileSync(new URL(`../tests/course/fixtures/v2/rotate/${name}`, import.meta.url));

test("a learner fixes a header of a lesson's project, and finds it and a breakpoint again", async ({
  page,
  playground,
}) => {
  const zip = zipSync(Object.fromEntries(NAMES.map((name) => [`rotate/${name}`, read(name)])));
  await page.goto("./");
  await pick(page, "Open a lesson file", { "rotate.zip": Buffer.from(zip) });
  await expect(playground.editor).toContainText("signal.bin");
  await playground.button("Skip").click();
  await playground.button("Show the solution").click();
  await expect(lessonPane(page)).toContainText("include/rotate.cuh, from line 5");
  await playground.button("Check").click();
  await lessonPane(page)
    .getByRole("button", { name: /^include\/rotate\.cuh, line/ })
    .first()
    .click();
  await expect(playground.editor).toContainText("__shared__");
  await playground.goToLine(7);
  await page.keyboard.insertText("__syncthreads();");
  await page.keyboard.press("F9");
  await playground.button("Check").click();
  await expect(lessonPane(page).getByRole("group", { name: "Result of the check" })).toContainText("Passed");

  await page.reload();
  await page.getByRole("tab", { name: "rotate.cuh" }).click();
  await expect(playground.editor).toContainText("__syncthreads");
  await expect(page.locator(".code-editor .breakpoint")).toHaveCount(1);
});
