import { expect, type Route } from "@playwright/test";
import { test } from "./playground.ts";

const ENDLESS = "int main() { for (volatile int i = 0; ; ) i = 1; }";

for (const [how, death] of [
  ["throws", () => void setTimeout(() => reportError(new Error("out of luck")))],
  ["is killed without a word", () => void setTimeout(close)],
] as const) {
  test(`when the worker ${how}, the code is kept and the next run works`, async ({ playground, page }) => {
    const started = page.waitForEvent("worker", (worker) => worker.url().includes("engine"));
    await playground.open(ENDLESS);
    await playground.button("Run").click();
    await expect(playground.results).toContainText("instructions so far");
    await (await started).evaluate(death);
    await expect(playground.results.getByRole("alert")).toContainText("Your code is kept");
    await expect(playground.editor).toHaveText(ENDLESS);
    await playground.replaceSource("int main() { return 3; }");
    await playground.run();
    await expect(playground.outcome).toContainText("exited with code 3");
  });
}

test("an engine that could not be fetched is fetched again by the next run", async ({ playground, page }) => {
  await page.route("**/engine.worker*", (route) => route.abort());
  await playground.open();
  await playground.run();
  await expect(playground.results.getByRole("alert")).toContainText("The engine could not be loaded");
  await page.unrouteAll();
  await playground.run();
  await expect(playground.outcome).toContainText("1 finding");
});

test("a part of the engine that could not be fetched is fetched again by the next command", async ({
  playground,
  context,
}) => {
  await context.route("**/engine-later*", (route) => route.abort());
  await playground.open();
  await playground.showTab("Terminal");
  await playground.command("nvcc -o app welcome.cu && ./app");
  await expect(playground.terminal).toContainText("The terminal had to be restarted");
  await context.unrouteAll();
  await playground.command("nvcc -o app welcome.cu && ./app");
  await expect(playground.terminal).toContainText("79 78 77");
});

test("without Monaco and without storage, the plain editor works and a reload keeps the code", async ({
  playground,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
  });
  await page.route("**/MonacoEditor*.js", (route) => route.abort());
  await page.goto("./?playground");
  await expect(page.getByRole("banner").getByRole("alert")).toContainText("could not be loaded");
  await playground.replaceSource("int main() { return 5; }");
  await expect(page.getByText("storage is blocked or full")).toBeVisible();
  await playground.run();
  await expect(playground.outcome).toContainText("exited with code 5");
  await page.unrouteAll();
  await playground.button("Reload").click();
  await expect(playground.editor).toHaveText("int main() { return 5; }");
});

for (const [fate, end] of [
  ["arrives", "continue"],
  ["fails to load", "abort"],
] as const) {
  test(`typing goes on at the caret when Monaco ${fate}`, async ({ playground, page }) => {
    const held = new Promise<Route>((resolve) => void page.route("**/MonacoEditor*.js", resolve));
    await page.goto("./?playground");
    await playground.replaceSource("int main() {\n  return 4; }");
    for (let count = 0; count < 3; count++) await page.keyboard.press("ArrowLeft");
    await (await held)[end]();
    await expect(end === "abort" ? page.getByRole("banner").getByRole("alert") : playground.editor).toBeVisible();
    await page.keyboard.type("2", { delay: 500 });
    await page.keyboard.type("+1");
    await playground.run();
    await expect(playground.outcome).toContainText("exited with code 43");
  });
}

test("a pane that fails to load leaves the others working", async ({ playground, page }) => {
  await page.route("**/TimelinePane*.js", (route) => route.abort());
  await playground.open();
  await playground.run();
  await expect(playground.outcome).toContainText("1 finding");
  await page.unrouteAll();
  await playground.timeline.getByRole("button", { name: "Reload" }).click();
  await playground.run();
  await expect(playground.chart).toBeVisible();
});

test("an app that fails to load says so", async ({ page }) => {
  await page.route("**/start-*.js", (route) => route.abort());
  await page.goto("./?playground");
  await expect(page.getByRole("alert")).toContainText("Check the connection and reload");
});
