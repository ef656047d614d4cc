import { expect } from "@playwright/test";
import { test } from "./playground.ts";
import { fixture, fixturePath, lessonPane, SAMPLE, serveSample, SOLUTION } from "./sample-course.ts";

test.beforeEach(({ context }) => serveSample(context));

test("a course from a URL is done step by step, and its page shows the progress", async ({ page, playground }) => {
  const lesson = lessonPane(page);
  const next = () => playground.button("Next").click();
  await page.goto("./?lesson=sample/course.json");
  await page.getByRole("link", { name: "Start the course" }).click();
  await next();

  await playground.button("Always").click();
  await expect(lesson).toContainText("Warps do not wait.");
  await next();

  await playground.run();
  await expect(lesson).toContainText("That is a race.");
  await next();

  await playground.command("nvcc -g -o app reverse.cu");
  await expect(lesson.getByRole("listitem").filter({ has: page.getByRole("img", { name: "not yet" }) })).toHaveText([
    "With -G",
  ]);
  await playground.button("nvcc -g -G -o app reverse.cu").click();
  await expect(page.getByRole("textbox", { name: "Command" })).toBeFocused();
  await page.keyboard.press("Enter");
  await next();

  for (const line of ["cuda-gdb ./app", "break 11", "run"]) await playground.command(line);
  await expect(playground.button("Skip")).toBeVisible();
  await playground.command("cuda thread 5");
  await next();

  await lesson.getByRole("textbox").fill("5");
  await playground.button("Answer").click();
  await expect(lesson).toContainText("That is the index.");
  await lesson.getByRole("textbox").fill("0x6");
  await lesson.getByRole("textbox").press("Enter");
  await next();

  await playground.replaceSource(SOLUTION);
  await page.keyboard.press("Alt+Enter");
  await next();

  await playground.button("The grid").click();
  await expect(lesson).toContainText("Blocks never meet there.");
  await expect(playground.button("Skip")).toBeVisible();
  await playground.button("The block").click();
  await next();

  await expect(lesson).toContainText("You have completed this lesson.");
  await page.getByRole("link", { name: "Next lesson" }).click();
  await expect(lesson).toContainText("Nothing to run.");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByText("1 of 2 completed")).toBeVisible();
  await page.goBack();
  await expect(lesson).toContainText("Nothing to run.");
});

test("hints follow what is wrong now, and end in a diff", async ({ page, playground }) => {
  const hints = lessonPane(page).getByRole("note");
  await page.goto(`${SAMPLE}&step=fix`);
  await playground.button("Give me a hint").click();
  await expect(hints).toHaveText(["Stores come first."]);
  await playground.button("Show this run").click();
  await expect(playground.findings).toContainText("tile");

  await playground.replaceSource(SOLUTION.replace("__syncthreads();", "if (t < 32) __syncthreads(); else return;"));
  await playground.button("Another hint").click();
  await expect(hints.last()).toHaveText("Everyone must arrive.");
  await playground.button("Another hint").click();
  await playground.button("Show the solution").click();
  await expect(page.locator(".diff del")).toContainText("if (t < 32)");
  await expect(page.locator(".diff ins")).toContainText("__syncthreads();");
  await playground.button("Use the solution").click();
  await playground.button("Check").click();
  await expect(page.getByRole("group", { name: "Result of the check" })).toContainText("Passed");
});

test("a lesson's text runs no script and fetches nothing", async ({ page, context, playground }) => {
  const text = [
    "# intro",
    "<script>document.title = 'ran'</script>",
    "<img src=x onerror=\"document.title = 'ran'\">",
    "[one](javascript:document.title='ran') [two](JaVaScRiPt&#58;alert(1)) <javascript:alert(1)> [three](data:text/html,x)",
    "![picture](picture.png) `a<b>&amp;` kernel<<<1, 2>>> &times;",
    "# recap",
  ].join("\n\n");
  await serveSample(context, { "reverse/text.md": text });
  await page.goto(SAMPLE);
  await expect(playground.button("Next")).toBeVisible();
  const prose = lessonPane(page).locator(".markdown");
  await expect(prose).toContainText("<script>document.title");
  await expect(prose).toContainText("a<b>&amp; kernel<<<1, 2>>> ×");
  await expect(prose.locator("script, img, [onerror]")).toHaveCount(0);
  const protocols = await prose.locator("a").evaluateAll((links) => links.map((link) => link.protocol));
  expect(new Set(protocols)).toEqual(new Set(["http:"]));
});

test("a lesson that cannot be opened says where and why", async ({ page, context }) => {
  await page.goto("./?lesson=sample/absent.json");
  await expect(page.getByRole("alert")).toContainText("status 404");
  await serveSample(context, {
    "reverse/lesson.json": fixture("reverse/lesson.json").replace('"minutes": 5', '"minuts": 5'),
  });
  await page.goto("./?lesson=sample/course.json");
  await expect(page.getByRole("alert")).toContainText(/reverse\/lesson\.json:6:3 minuts.*Did you mean minutes/);
});

test("a lesson opens from its files, and is still there after a reload", async ({ page, playground }) => {
  async function pick(...names: string[]) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      playground.button("Open a lesson file").click(),
    ]);
    await chooser.setFiles(names.map((name) => fixturePath(`reverse/${name}`)));
  }
  await page.goto("./");
  await pick("lesson.json");
  await expect(page.getByRole("alert")).toContainText("There is no file reverse.cu");
  await pick("harness.cu", "lesson.json", "reverse.cu", "text.md");
  await playground.button("Next").click();
  await page.reload();
  await expect(lessonPane(page)).toContainText("Before you run it.");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: "Reverse an array" })).toBeVisible();
});
