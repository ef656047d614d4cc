import { expect, type Page } from "@playwright/test";
import { test } from "./playground.ts";
import { PHONE, PROJECTOR } from "./screens.ts";

function pane(page: Page, name: string) {
  return page.getByRole("tablist", { name: "Panes" }).getByRole("tab", { name });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a bug is found, explored and mended by touch, with no Monaco", async ({ playground, page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto("./?playground");
    await playground.button("Run").tap();
    await expect(playground.outcome).toContainText("1 finding");

    await pane(page, "Timeline").tap();
    await playground.chart.tap({ position: { x: 300, y: 60 } });
    await expect(playground.timeline.getByRole("slider")).toBeAttached();
    await expect(playground.timeline.getByRole("status")).toContainText("line 12");

    await pane(page, "Results").tap();
    await expect(playground.results).toContainText("Call stack");
    await playground.results.getByRole("tab", { name: "Findings" }).tap();
    await playground.findings.getByRole("button", { name: "line 14" }).tap();
    await expect(page.locator("[data-line][data-selected=true]")).toHaveAttribute("data-line", "14");
    await expect(page.getByText("80 of 128 arrived")).toBeVisible();

    const editor = page.getByRole("textbox", { name: "CUDA source" });
    await editor.fill(
      (await editor.inputValue()).replace("        __syncthreads();", "} __syncthreads(); if (t < n) {"),
    );
    await playground.button("Run").tap();
    await expect(playground.outcome).toContainText("No findings");
    expect(fetched.filter((address) => /monaco/i.test(address))).toEqual([]);
  });

  test("a tap in the margin sets a breakpoint, which follows its line, and the code stays in sight", async ({
    playground,
    page,
  }) => {
    await page.goto("./?playground");
    await page.locator("[data-line='10']").tap({ position: { x: 20, y: 10 } });
    const editor = page.getByRole("textbox", { name: "CUDA source" });
    await editor.press("ControlOrMeta+Home");
    await editor.press("Enter");
    await playground.button("Debug").tap();
    await expect(playground.results).toContainText("Breakpoint 1, line 11");
    await expect(page.locator("[data-line='11']")).toContainText("80 threads here");
    await expect(page.locator("[data-line='11']")).toBeInViewport();
  });

  test("a lesson's text, code and results take turns", async ({ playground, page }) => {
    await page.goto("./?playground");
    await playground.button("Playground").tap();
    await page.getByRole("menuitem", { name: "Lessons" }).tap();
    await page.getByRole("link", { name: "Start the course" }).tap();
    await playground.button("Run").tap();
    await expect(playground.outcome).toContainText("exited");
    await pane(page, "Lesson").tap();
    await expect(page.getByText("Step done")).toBeVisible();
    await expect(playground.button("Next")).toBeInViewport({ ratio: 1 });
  });

  test("the plain editor indents, marks errors as one types, and lies exactly over its colours", async ({ page }) => {
    await page.goto("./?playground");
    const editor = page.getByRole("textbox", { name: "CUDA source" });
    await editor.fill("int main() {");
    await editor.pressSequentially(`\nint a;\nb = 1; // ${"long ".repeat(10)}\n}`);
    await expect(editor).toHaveValue(/^int main\(\) \{\n {4}int a;\n {4}b = 1;/);
    await expect(page.locator("[data-line][data-tone=error]")).toHaveAttribute("data-line", "3");
    const overflow = await editor.evaluate((field) => [
      field.scrollWidth - field.clientWidth,
      field.scrollHeight - field.clientHeight,
    ]);
    expect(overflow).toEqual([0, 0]);
  });
});

test.describe("at 200% zoom on a projector", () => {
  test.use(PROJECTOR);

  test("each pane in turn gets the screen, and the code keeps its undo history", async ({ playground, page }) => {
    await playground.open();
    await playground.goToLine(1);
    await page.keyboard.insertText("/*mine*/");
    await playground.run();
    await expect(playground.outcome).toBeInViewport({ ratio: 1 });
    await pane(page, "Timeline").click();
    await expect(playground.chart).toBeInViewport({ ratio: 1 });
    expect((await playground.chart.boundingBox())!.height).toBeGreaterThan(120);
    await pane(page, "Code").click();
    await page.getByRole("textbox", { name: "CUDA source" }).press("ControlOrMeta+Home");
    await expect(playground.editor).toContainText("mine");
    await page.keyboard.press("ControlOrMeta+z");
    await expect(playground.editor).not.toContainText("mine");
  });
});
