import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "./playground.ts";

const TILED = readFileSync(new URL("../tests/profiler/recordings/transpose-tiled.cu", import.meta.url), "utf8");

test("a profile explains a bank conflict, and shows it gone once the tile is padded", async ({ playground, page }) => {
  await playground.open(TILED);
  await playground.showTab("Profile");
  await playground.button("Run and profile").click();
  const launches = playground.results.getByRole("list", { name: "Launches" });
  await expect(launches).toContainText("is read in 32 passes where 1 would do");
  await expect(launches.getByRole("figure")).toContainText("32 different words");
  await launches.getByText("All counts").click();
  await expect(launches.getByRole("row", { name: /line 15/i })).toContainText("63,488");

  await playground.editor.getByText("__shared__").click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type("+1");
  await expect(playground.results).toContainText("has changed since this profile");
  await playground.button("Profile again").click();
  await expect(launches).toContainText("Bank conflicts: 0, from 63,488");
  await expect(launches).toContainText("Nothing stands out");
});
