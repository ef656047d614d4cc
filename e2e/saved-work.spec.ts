import { expect } from "@playwright/test";
import { Playground, test } from "./playground.ts";
import { fixture, lessonPane, pick, restoreVersion, SAMPLE, saved, serveSample, STARTER } from "./sample-course.ts";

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

test("a reset by double click can be undone, even after a reload, and an export brings the work back", async ({
  page,
  playground,
}) => {
  await page.goto(`${COURSE}&part=reverse`);
  await comment(playground, "mine");
  await playground.button("Next").click();
  await playground.button("Reset this lesson").dblclick();
  await expect(playground.editor).not.toContainText("// mine");
  await playground.button("Undo").dblclick();
  await expect(playground.editor).toContainText("// mine");

  await page.getByRole("link", { name: "All lessons" }).click();
  const progress = page.getByText("1 of 8 steps");
  const exported = await saved(page, "Export progress");
  await playground.button("Reset the course").dblclick();
  await expect(progress).toBeHidden();
  await playground.button("Undo").click();
  await expect(progress).toBeVisible();

  await playground.button("Reset the course").click();
  await page.reload();
  await page.getByText("Resets and imports that can be undone").click();
  await playground.button("Undo").first().click();
  await expect(progress).toBeVisible();

  await playground.button("Reset the course").click();
  await pick(page, "Import progress", { "other.json": "{}" });
  await expect(page.getByRole("alert")).toContainText("not an export");
  await pick(page, "Import progress", { "old.json": Buffer.from(`${exported}`.replace("mine", "Größe"), "latin1") });
  await expect(page.getByRole("alert")).toContainText("UTF-8");
  await expect(progress).toBeHidden();
  await pick(page, "Import progress", { "mine.json": exported });
  await expect(progress).toBeVisible();
  await page.getByRole("link", { name: "Continue the course" }).click();
  await expect(playground.editor).toContainText("// mine");
});

test("an imported fix wins over a later draft that is unchanged, and is kept beside one that is not", async ({
  page,
  playground,
}) => {
  const fix = JSON.parse(fixture("progress.json"));
  fix.drafts["reverse/intro"].time = 1;
  const unchanged = JSON.stringify({ ...fix.drafts["reverse/intro"], source: STARTER, time: 2 });
  await page.goto(COURSE);
  await page.evaluate((draft) => localStorage.setItem("warpscope.course.v1.drafts.reverse/intro", draft), unchanged);
  await page.reload();
  await pick(page, "Import progress", { "fix.json": JSON.stringify(fix) });
  await page.getByRole("link", { name: "Continue the course" }).click();
  await expect(playground.editor).toContainText("__syncthreads");

  await comment(playground, "later");
  await page.getByRole("link", { name: "All lessons" }).click();
  await pick(page, "Import progress", {
    "laptop.json": JSON.stringify(fix).replaceAll("Check tries", "On the laptop"),
  });
  await page.getByRole("link", { name: "Continue the course" }).click();
  await expect(playground.editor).toContainText("// later");
  await restoreVersion(page, "laptop.json");
  await expect(playground.editor).toContainText("On the laptop");
});

test("the learner's own code outlasts the solution, the next step and a reload", async ({ page, playground }) => {
  await page.goto(`${SAMPLE}&step=fix`);
  await comment(playground, "mine");
  for (const name of ["Give me a hint", "Another hint", "Show the solution"]) await playground.button(name).click();
  await playground.button("Use the solution").dblclick();
  await expect(playground.editor).toContainText("__syncthreads");
  await playground.button("Skip").click();
  await page.reload();
  await playground.button("Previous step").click();
  await playground.button("Bring back my own code").click();
  await expect(playground.editor).toContainText("// mine");

  await playground.button("Reset the code").click();
  await page.reload();
  await restoreVersion(page, "Before a reset");
  await expect(playground.editor).toContainText("// mine");
});

test("lessons with one id keep their work and their files apart, and a revised copy finds its work", async ({
  page,
  context,
  playground,
}) => {
  const lesson = (title: string, text = "Read.") =>
    JSON.stringify({ version: 1, id: "my-lesson", title, steps: [{ id: "a", title: "A", text, code: STARTER }] });
  async function open(json: string | Buffer) {
    await page.goto("./");
    await pick(page, "Open a lesson file", { "lesson.json": json });
  }
  await open(lesson("Week 1"));
  await comment(playground, "first week");
  await open(lesson("Week 2"));
  await expect(playground.editor).toContainText("__global__");
  await expect(playground.editor).not.toContainText("first week");
  await playground.button("No").click();
  await comment(playground, "second week");
  await open(lesson("Week 1", "Revised."));
  await expect(lessonPane(page)).toContainText("Revised.");
  await expect(playground.editor).toContainText("// first week");

  await open(Buffer.from(lesson("Größe"), "latin1"));
  await expect(page.getByRole("alert")).toContainText("lesson.json is not UTF-8");
  await expect(page.getByRole("link", { name: /^Week/ })).toHaveText(["Week 1", "Week 2"]);
  await page.getByRole("link", { name: "Week 2" }).click();
  await expect(playground.editor).toContainText("// second week");

  await serveSample(context, { "moved.json": lesson("Week 1") });
  await page.goto("./?lesson=sample/moved.json");
  await expect(playground.editor).toContainText("__global__");
  await expect(playground.editor).not.toContainText("week");
  await playground.button("Yes, copy my work").click();
  await expect(playground.editor).toContainText("// first week");
});

for (const [name, sabotage] of Object.entries({
  denied: () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
})) {
  test(`with storage ${name}, the course works and says that it is not saving`, async ({ page, playground }) => {
    await page.addInitScript(sabotage);
    await page.goto(`${COURSE}&part=reverse`);
    await comment(playground, "mine");
    await playground.button("Next").click();
    await expect(page.getByRole("alert").filter({ hasText: "not saved" })).toBeVisible();
    await page.getByRole("link", { name: "All lessons" }).click();
    await page.getByRole("link", { name: "Continue the course" }).click();
    await expect(playground.editor).toContainText("// mine");
  });
}
