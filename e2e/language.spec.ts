import { expect } from "@playwright/test";
import { corpusProgram, test } from "./playground.ts";

test("the switch translates what is on the screen, and the choice outlasts a reload", async ({ playground, page }) => {
  await playground.open(corpusProgram("casebook/half-block-barrier.cu"));
  await playground.run();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  await playground.button("Deutsch (DE)").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.getByRole("list", { name: "Befunde" })).toContainText(
    "Nur 32 von 64 Threads erreichen diese Barriere",
  );

  await page.reload();
  await expect(playground.button("Ausführen")).toBeVisible();
  await playground.button("English (EN)").click();
  await expect(playground.button("Run")).toBeVisible();
});

test("when German cannot be fetched, the page says so and stays English", async ({ playground, page }) => {
  await playground.open();
  await page.route("**/*.js", (route) => route.abort());
  await playground.button("Deutsch (DE)").click();
  await expect(page.getByRole("alert").filter({ hasText: "That language could not be fetched" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test.describe("in an Austrian browser", () => {
  test.use({ locale: "de-AT" });

  test("the page starts in German, and the real tool's report stays English", async ({ playground, page }) => {
    await playground.open(corpusProgram("memcheck/no-guard-write.cu"));
    await page.getByRole("tab", { name: "Terminal" }).click();
    await page.getByRole("textbox", { name: "Befehl" }).fill("nvcc -o app main.cu && compute-sanitizer ./app");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("log")).toContainText("Invalid __global__ write");
    await expect(page.getByRole("log")).toContainText("damit dieser Bericht Quelltextzeilen nennt");
  });

  test("the address overrides the browser for one visit", async ({ playground, page }) => {
    await page.goto("./?playground&lang=en");
    await expect(playground.button("Run")).toBeVisible();
    await page.goto("./?playground");
    await expect(playground.button("Ausführen")).toBeVisible();
  });
});
