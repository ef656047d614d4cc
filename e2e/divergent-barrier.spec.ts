import { expect } from "@playwright/test";
import { corpusProgram, test } from "./playground.ts";

test("half a block at a barrier is found, shown, and gone once the barrier is moved", async ({ playground, page }) => {
  await playground.open(corpusProgram("casebook/half-block-barrier.cu"));
  await playground.run();

  await expect(playground.findings).toContainText("Only 32 of 64 threads reach this barrier");
  await expect(playground.findings).toContainText("threads 0-31 wait at the barrier on line 14");
  await expect(playground.editor).toContainText("32 of 64 arrived");
  await expect(playground.timeline).toContainText("Threads 32–63 exited without arriving.");
  expect(await playground.table("Barriers")).toEqual([
    ["1", "0–63", "waiting at line 11", "all 64 arrived"],
    ["2", "0–31", "waiting at line 14", "divergent"],
    ["2", "32–63", "exited", "divergent"],
  ]);

  await playground.goToLine(14);
  await page.keyboard.press("Alt+ArrowDown");
  await expect(playground.outcome).toContainText("The code has changed");
  await expect(playground.timeline).toContainText("Out of date");

  await playground.run();
  await expect(playground.outcome).toHaveText("No findings. The program exited with code 0.");
  await expect(playground.stdout).toHaveText("kernel: no error\n32 94 63\n");
  expect(await playground.table("Barriers")).toEqual([
    ["1", "0–63", "waiting at line 11", "all 64 arrived"],
    ["2", "0–63", "waiting at line 15", "all 64 arrived"],
  ]);
});

test("lanes of one warp at different barriers are a deadlock", async ({ playground }) => {
  await playground.open(corpusProgram("casebook/pivot-rows.cu"));
  await playground.run();
  await expect(playground.outcome).toContainText("Deadlock");
  await expect(playground.timeline).toContainText("5 at line 21; 15 at line 25");
});

test("what follows from a divergent barrier is listed under it", async ({ playground }) => {
  await playground.open(corpusProgram("casebook/scan-in-branch.cu"));
  await playground.run();
  const cause = playground.findings.locator("> li").first();
  await expect(cause).toContainText("Threads of one block wait at different barriers");
  await expect(cause).toContainText("in numberSelected, called from line 45");
  await expect(cause.getByRole("heading").nth(1)).toBeVisible();
});
