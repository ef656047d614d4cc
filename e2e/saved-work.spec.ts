import { expect } from "@playwright/test";
import { Playground, test } from "./playground.ts";
import { fixture, lessonPane, SAMPLE, serveSample, STARTER } from "./sample-course.ts";

const COURSE = "./?lesson=sample/course.json";

test.beforeEach(({ context }) => serveSample(context));

async function comment(playground: Playground, text: string) {
  await playground.page.bringToFront();
  // Until Monaco has its size, a click would miss it.
  await expect(playground.editor).toContainText("__global__");
  await playground.goToLine(2);
  await playground.page.keyboard.insertText(`// ${text}`);
  await expect(playground.editor).toContainText(`// ${text}`);
}

test("what version 1 saved opens whole", async ({ page, playground }) => {
  await page.goto(COURSE);
  await page.evaluate((saved) => Object.assign(localStorage, saved), JSON.parse(fixture("local-storage.json")));
  await page.reload();
  await expect(page.getByText("5 of 8 steps")).toBeVisible();
  await page.goto(`${SAMPLE}&step=quiz`);
  await expect(playground.editor).toContainText("__syncthreads");
  await expect(playground.button("The grid")).toHaveAttribute("aria-pressed", "true");
  await expect(playground.button("Keep my draft")).toBeHidden();
  await page.goto("./?opened=reverse&step=look");
  await expect(lessonPane(page).getByRole("textbox")).toHaveValue("6");
  await page.goto("./?author");
  await expect(page.getByRole("region", { name: "Preview" })).toContainText("My own title");
});

test("two tabs share a draft and progress, and both outlast a reload", async ({ page, context, playground }) => {
  const other = new Playground(await context.newPage());
  await page.goto(SAMPLE);
  await other.page.goto(`${SAMPLE}&step=quiz`);
  await comment(playground, "first");
  await expect(other.editor).toContainText("// first");
  await comment(other, "second");
  await other.button("The block").click();
  await playground.button("Next").click();
  await page.reload();
  await expect(playground.editor).toContainText("// second// first");
  await expect(lessonPane(page).getByRole("button", { name: /\(done\)/ })).toHaveCount(2);
});

test("a changed lesson keeps the draft, and forgets answers to other questions", async ({
  page,
  context,
  playground,
}) => {
  await page.goto(`${SAMPLE}&step=quiz`);
  await comment(playground, "mine");
  await playground.button("The grid").click();
  const json = fixture("reverse/lesson.json").replace("The grid", "The warp");
  await serveSample(context, { "reverse/reverse.cu": `// revised\n${STARTER}`, "reverse/lesson.json": json });
  await page.reload();
  await expect(playground.editor).toContainText("// mine");
  await expect(playground.button("The warp")).toHaveAttribute("aria-pressed", "false");
  await playground.button("Use the new code").click();
  await expect(playground.editor).toContainText("// revised");
  await playground.button("Undo").click();
  await expect(playground.editor).toContainText("// mine");

  await serveSample(context, { "reverse/lesson.json": json.replace('"id": "intro"', '"id": "start"') });
  await page.goto(`${SAMPLE}&step=_recap`);
  await expect(playground.button("intro.cu")).toBeVisible();
});

test("a reset can be undone, and an export brings the work back", async ({ page, playground }) => {
  async function importFile(file) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      playground.button("Import progress").click(),
    ]);
    await chooser.setFiles(file);
  }
  await page.goto(`${COURSE}&part=reverse`);
  await comment(playground, "mine");
  await playground.button("Next").click();
  await playground.button("Reset this lesson").click();
  await expect(playground.editor).not.toContainText("// mine");
  await playground.button("Undo").click();
  await expect(playground.editor).toContainText("// mine");

  await page.getByRole("link", { name: "All lessons" }).click();
  const [exported] = await Promise.all([page.waitForEvent("download"), playground.button("Export progress").click()]);
  await playground.button("Reset the course").click();
  await page.reload();
  await importFile({ name: "other.json", mimeType: "application/json", buffer: Buffer.from("{}") });
  await expect(page.getByRole("alert")).toContainText("not a progress file");
  await importFile(await exported.path());
  await expect(page.getByText("1 of 8 steps")).toBeVisible();
  await page.getByRole("link", { name: "Continue the course" }).click();
  await expect(playground.editor).toContainText("// mine");
});

for (const [name, sabotage] of Object.entries({
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
})) {
  test(`with storage ${name}, the course works and says that it is not saving`, async ({ page, playground }) => {
    await page.addInitScript(sabotage);
    await page.goto(`${COURSE}&part=reverse`);
    await comment(playground, "mine");
    await playground.button("Next").click();
    await expect(page.getByRole("alert").filter({ hasText: "not being saved" })).toBeVisible();
    await page.getByRole("link", { name: "All lessons" }).click();
    await page.getByRole("link", { name: "Continue the course" }).click();
    await expect(playground.editor).toContainText("// mine");
  });
}
