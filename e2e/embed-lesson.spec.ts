import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { BUDGET, embedIn, printing, test } from "./host-page.ts";

const LESSON = {
  version: 1,
  id: "greeting",
  title: "A greeting",
  steps: [
    { id: "welcome", title: "Welcome", text: "There is *no code* yet." },
    {
      id: "build",
      title: "Build it",
      text: "Compile it in the terminal.",
      code: printing("helo"),
      pane: "terminal",
      task: { type: "command", program: "nvcc" },
    },
    {
      id: "mend",
      title: "Mend it",
      text: "It should print `hello`.",
      task: { type: "exercise", starterFails: "wrong-output", solution: printing("hello"), kernelsMatter: false },
    },
  ],
};

test("a lesson by its address can be done to its end, and tells its host of each step", async ({ host, page }) => {
  host.files.set("/lesson.json", JSON.stringify(LESSON));
  const scale = host.weigh();
  await host.open(`<div class="warpscope" data-lesson="lesson.json"></div>${host.script()}`);
  const embed = embedIn(page);
  const progress = (fields: object) =>
    host.hears("progress", { of: "lesson", lesson: "greeting", stepCount: 3, ...fields });
  await expect(embed.inside.getByRole("heading", { name: "A greeting" })).toBeVisible();
  await expect(embed.listing).toContainText("helo");
  expect(await scale.weight("A lesson by its address")).toBeLessThan(BUDGET);
  const previewHeight = await embed.height();

  await embed.button("Start the lesson").click();
  await expect(embed.inside.getByRole("heading", { name: "Welcome" })).toBeFocused();
  await expect.poll(embed.height).not.toBe(previewHeight);
  await progress({ step: "welcome", stepsDone: [], completed: false });
  await expect(embed.inside.getByText("no code")).toBeVisible();
  await expect(embed.button("Run")).toHaveCount(0);

  await embed.button("Next").click();
  const prompt = embed.inside.getByRole("textbox", { name: "Command" });
  await prompt.fill("nvcc main.cu");
  await prompt.press("Enter");
  await progress({ step: "build", stepsDone: ["welcome", "build"] });

  await embed.button("Next").click();
  await embed.edit(printing("hello"));
  await embed.button("Check").click();
  await progress({ step: "mend", completed: true });
  await embed.button("Reset").click();
  await expect(embed.inside.locator(".view-lines")).toContainText("helo");
  expect(await page.evaluate(() => history.length)).toBe(2);
});

test("shows one step alone, and names a step or a lesson that is not there", async ({ host, page }) => {
  host.files.set("/lesson.json", JSON.stringify(LESSON));
  const lesson = `&lesson=${host.origin}/lesson.json`;
  await host.open(
    host.iframe(`${lesson}&step=mend`) +
      host.iframe(`${lesson}&step=mnd`) +
      host.iframe(`&lesson=${host.origin}/gone.json`),
  );
  const embed = embedIn(page);
  await expect(embed.inside.getByRole("heading", { name: "Mend it" })).toBeVisible();
  await expect(embed.listing).toContainText("helo");
  await expect(embedIn(page, 1).inside.getByRole("alert")).toContainText("welcome, build, mend");
  await expect(embedIn(page, 2).inside.getByRole("alert")).toContainText("404");

  await host.command("set-source", { source: printing("hello") });
  await host.command("run");
  await host.hears("result", { source: printing("hello") });
  await embed.button("Check").click();
  await host.hears("progress", { of: "lesson", stepsDone: ["mend"], stepCount: 1, completed: true });
  await expect(embed.inside.getByRole("navigation")).toHaveCount(0);
});

test("previews a lesson of a course within the weight, and fetches only the files it shows", async ({ host, page }) => {
  const paths = readdirSync("lessons", { recursive: true, encoding: "utf8" }).filter((path) => path.includes("."));
  for (const path of paths) host.files.set(`/lessons/${path}`, readFileSync(`lessons/${path}`, "utf8"));
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...request.url().split(`${host.origin}/lessons/`).slice(1)));
  const scale = host.weigh();
  const course = encodeURIComponent(`${host.origin}/lessons/course.json`);
  await host.open(host.iframe(`&lesson=${course}&part=cuda-gdb&lang=de`));
  const embed = embedIn(page);
  await expect(embed.listing.locator("[data-token]").first()).toBeVisible();
  await host.command("set-theme", { theme: "dark" });
  expect(await scale.weight("A lesson of a course by its address, in German")).toBeLessThan(BUDGET);
  expect(fetched).toEqual(["course.json", "cuda-gdb/lesson.json", "cuda-gdb/reverse.cu"]);

  const previewed = await embed.listing.textContent();
  await embed.button("Lektion starten").click();
  await expect(embed.inside.locator(".lesson h3")).toBeVisible();
  await expect(embed.listing).toHaveText(previewed!);
});

test("an invalid lesson is only ever plain text, and is explained in place of running", async ({ host, page }) => {
  const title = "<i>A</i> [greeting](x)";
  host.files.set("/lesson.json", JSON.stringify({ ...LESSON, title, minutes: "ten" }));
  await host.open(host.iframe(`&lesson=${host.origin}/lesson.json&step=2`));
  const embed = embedIn(page);
  await expect(embed.inside.getByText(title)).toBeVisible();
  await expect(embed.listing).toContainText("helo");
  await host.command("run");
  await host.hears("error", { code: "content" });
  await expect(embed.inside.getByRole("alert")).toContainText("minutes");
  await expect(embed.listing).toHaveCount(0);
  await host.hears("result", { source: "" });
});

test("a lesson by its address needs no click for autorun", async ({ host }) => {
  host.files.set("/lesson.json", JSON.stringify(LESSON));
  await host.open(host.iframe(`&lesson=${host.origin}/lesson.json&step=mend&autorun`));
  await host.hears("result", { source: printing("helo") });
});

test("a preview whose lesson does not load offers to reload", async ({ host, page }) => {
  host.files.set("/lesson.json", JSON.stringify(LESSON));
  await page.route("**/load-material-*.js", (route) => route.abort(), { times: 1 });
  await host.open(host.iframe(`&lesson=${host.origin}/lesson.json&step=mend`));
  const embed = embedIn(page);
  await embed.button("Start this step").click();
  await host.hears("error", { code: "content" });
  await embed.button("Reload").click();
  await embed.button("Start this step").click();
  await expect(embed.button("Check")).toBeVisible();
  await expect(embed.listing).toContainText("helo");
});

test("each built-in lesson keeps within the weight before the first click", async ({ host, page }) => {
  const { lessons, casebook } = JSON.parse(readFileSync("lessons/course.json", "utf8"));
  const scale = host.weigh();
  for (const { file } of [...lessons, ...casebook]) {
    const { id } = JSON.parse(readFileSync(`lessons/${file}`, "utf8"));
    await host.open(host.iframe(`&lesson=${id}&lang=de`));
    await expect(embedIn(page).inside.locator(".lesson h3")).toBeVisible();
    expect(await scale.weight(`The lesson ${id} in German`)).toBeLessThan(BUDGET);
  }
});

test("the Share dialog of a lesson writes the line for its step, in which the debugger works", async ({
  host,
  page,
}) => {
  await page.goto("./?lesson=cuda-gdb&step=focus");
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("tab", { name: "Embed" }).click();
  const line = page.getByRole("textbox", { name: "HTML for your page" });
  const stepLine = await line.inputValue();
  await page.getByRole("combobox", { name: "Show" }).selectOption("lesson");
  await expect(line).toHaveValue(/\?embed&amp;lesson=cuda-gdb"/);

  await host.open(stepLine);
  await host.hears("progress", { step: "focus", stepCount: 1 });
  const embed = embedIn(page);
  await embed.button("Debug").click();
  await expect(embed.inside.getByRole("tabpanel")).toContainText("Paused on line");
  await expect(embed.inside.locator(".view-lines")).toContainText("threads here");
});
