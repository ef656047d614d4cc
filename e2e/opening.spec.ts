import { expect } from "@playwright/test";
import { corpusProgram, test } from "./playground.ts";

test("every example opens and runs", async ({ playground, page }) => {
  test.slow();
  await playground.open();
  await playground.button("Examples").click();
  const names = await page.getByRole("menuitem").allTextContents();
  expect(names).toContain("The scan in a branch");
  await page.keyboard.press("Escape");
  for (const name of names) {
    await playground.button("Examples").click();
    await page.getByRole("menuitem", { name, exact: true }).click();
    await playground.run();
    await expect(playground.outcome, name).toContainText(/exited with code|Deadlock/);
    await expect(playground.chart, name).toBeVisible();
  }
});

test("Undo brings back what an example replaced", async ({ playground, page }) => {
  await playground.open("int main() { return 42; }");
  await playground.button("Examples").click();
  await page.getByRole("menuitem", { name: "Pivot rows" }).click();
  await expect(playground.editor).toContainText("scaleRows");
  await playground.goToLine(1);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor).toHaveText("int main() { return 42; }");
});

test("a file with a BOM and CRLF gives the same finding as a clean one", async ({ playground }) => {
  await playground.open(`\uFEFF${corpusProgram("casebook/half-block-barrier.cu").replaceAll("\n", "\r\n")}`);
  await playground.run();
  await expect(playground.outcome).toContainText("1 finding.");
  await expect(playground.timeline).toContainText("barrier on line 14");
});

test("a file that comes by a link leaves the draft alone", async ({ playground }) => {
  await playground.open();
  await playground.replaceSource("int draft;");
  await playground.open("int linked;");
  await playground.replaceSource("int edited;");
  await playground.open();
  await expect(playground.editor).toHaveText("int draft;");
});

for (const [problem, response, message] of [
  ["is missing", { status: 404 }, "the server answered 404"],
  ["is a web page", { body: "<!DOCTYPE html><title>Sign in</title>" }, "is a web page, not a source file"],
  ["is too large", { body: " ".repeat(3_000_000) }, "larger than the 2 MB"],
] as const) {
  test(`a link to a file that ${problem} says so`, async ({ playground, page }) => {
    await page.route("**/files/bad.cu", (route) => route.fulfill(response));
    await page.goto("./?src=files/bad.cu");
    await expect(page.getByRole("main").getByRole("alert")).toContainText(message);
    await expect(playground.editor).toContainText("__global__");
  });
}
