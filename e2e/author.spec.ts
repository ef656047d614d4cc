import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./playground.ts";

test("an instructor edits, previews, tests and downloads a lesson", async ({ page, playground }) => {
  const preview = page.getByRole("region", { name: "Preview" });
  const results = page.getByRole("group", { name: "Problems and test results" });
  async function typeAt(file: string, line: number, text: string) {
    await playground.button(file).click();
    await page.getByRole("textbox", { name: file }).focus();
    await page.keyboard.press("ControlOrMeta+Home");
    for (let at = 1; at < line; at++) await page.keyboard.press("ArrowDown");
    await page.keyboard.insertText(text);
  }
  await page.goto("./?author");

  await typeAt("lesson.json", 10, '"tool": ,');
  await page.keyboard.press("ArrowLeft");
  // The schema's worker may still be starting.
  await expect(async () => {
    await page.keyboard.press("Escape");
    await page.keyboard.press("Control+Space");
    await expect(page.locator(".suggest-widget")).toContainText("racecheck", { timeout: 3000 });
  }).toPass();
  await page.keyboard.insertText("3");
  await expect(results).toContainText(/lesson\.json:10:1 steps\[0\]\.tool/);
  await expect(playground.button("Download")).toBeDisabled();
  await playground.button("New").click();

  await typeAt("text.md", 7, "Look **closely**.\n");
  await expect(preview.locator("strong", { hasText: "closely" })).toBeVisible();

  await typeAt("starter.cu", 12, "__syncthreads();");
  await playground.button("Test this lesson").click();
  await expect(results).toContainText("The starter passes, but should fail");
  await page.getByRole("textbox", { name: "starter.cu" }).press("Shift+Home");
  await page.keyboard.press("Delete");
  await page.reload();
  await playground.button("Test this lesson").click();
  await expect(results).toContainText("5 claims proved");

  const [download] = await Promise.all([page.waitForEvent("download"), playground.button("Download").click()]);
  const json = readFileSync(await download.path(), "utf8");
  expect(json).toContain("Look **closely**.");
  expect(json).not.toContain('"file"');

  await playground.button("Try it as a learner").click();
  await expect(playground.editor).toContainText("__global__");
  await playground.run();
  await expect(playground.findings).toContainText("tile");
});
