import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { test } from "./playground.ts";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ playground, page }) => {
    const violations = async () => {
      const results = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    };
    await page.emulateMedia({ colorScheme });
    await playground.open();
    await playground.run();
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect(await violations()).toEqual([]);
    await playground.button("Table").click();
    for (const tab of ["Output", "Input", "Terminal"]) {
      await playground.showTab(tab);
      expect(await violations(), tab).toEqual([]);
    }
  });
}

test("a chosen theme reaches the chart and outlasts a reload", async ({ playground, page }) => {
  const brightness = () =>
    playground.chart
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext("2d")!.getImageData(1, 1, 1, 1).data[0]);
  await playground.open();
  await playground.run();
  await expect.poll(brightness).toBe(255);
  await playground.button("Switch to the dark theme").click();
  await expect.poll(brightness).toBeLessThan(64);
  await page.reload();
  await expect(playground.button("Switch to the light theme")).toBeVisible();
});

test("panes can be resized from the keyboard", async ({ playground, page }) => {
  await playground.open();
  const height = async () => (await playground.timeline.boundingBox())!.height;
  const before = await height();
  await page.getByRole("separator", { name: "Height of the timeline" }).press("ArrowUp");
  await expect.poll(height).toBeGreaterThan(before);
});
