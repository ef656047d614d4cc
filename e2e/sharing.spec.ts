import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import draftV1 from "../tests/app/fixtures/draft-v1.json" with { type: "json" };
import linkV1 from "../tests/app/fixtures/link-v1.json" with { type: "json" };
import linkV2 from "../tests/app/fixtures/link-v2.json" with { type: "json" };
import { decodeLink } from "../src/app/link/link.ts";
import { projectOf } from "../src/project/project.ts";
import { Playground, test } from "./playground.ts";

function alert(page: Page) {
  return page.getByRole("main").getByRole("alert").filter({ hasText: /./ });
}

async function linkOf(page: Page) {
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Link to this program" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: button }).click()]);
  return { name: file.suggestedFilename(), content: readFileSync(await file.path()) };
}

test("a copied link shows someone else the same moment", async ({ playground, page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await playground.open();
  await playground.run();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "ArrowLeft"]) await playground.chart.press(key);
  const selected = await playground.timeline.getByRole("status").innerText();
  expect(selected).toMatch(/line \d+/);
  await playground.button("Share").click();
  await playground.button("Copy link").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Copied.");

  const reader = new Playground(await browser.newPage({ serviceWorkers: "block" }));
  await reader.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(reader.timeline.getByRole("status")).toHaveText(selected, { useInnerText: true });
  await reader.page.close();
});

test("a link of version 1 opens whole, and is shared on unchanged", async ({ playground, page }) => {
  await page.goto(`./${linkV1.fragment}`);
  await expect(playground.outcome).toContainText("1 finding. The program exited with code 0. Schedule 3.");
  await expect(playground.timeline.getByRole("status")).toContainText("line 8");
  await playground.showTab("Output");
  await expect(playground.stdout).toContainText("the sum 2020");
  const { source, fileName, ...rest } = linkV1.shared;
  expect(await decodeLink(new URL(await linkOf(page)).hash)).toMatchObject({
    shared: { project: projectOf(source, fileName), ...rest },
  });
});

test("a link of version 2 opens whole, and is shared on unchanged", async ({ playground, page }) => {
  await page.goto(`./${linkV2.fragment}`);
  await expect(playground.timeline.getByRole("status")).toContainText("line 3 of scale.cuh");
  await expect(playground.editor).toContainText("__global__ void fill");
  expect(await decodeLink(new URL(await linkOf(page)).hash)).toEqual(await decodeLink(linkV2.fragment));
});

test("a draft of version 1 opens whole", async ({ playground, page }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), draftV1);
  await playground.open();
  const { finding: _finding, block: _block, moment: _moment, source, fileName, ...settings } = linkV1.shared;
  const program = { project: projectOf(source, fileName), openFile: fileName, ...settings };
  expect(await decodeLink(new URL(await linkOf(page)).hash)).toEqual({ shared: program });
});

test("a link that is cut off or oversized says so above the draft", async ({ playground, page }) => {
  await page.goto(`./?playground${linkV1.fragment.slice(0, 200)}`);
  await expect(alert(page)).toContainText("This link is cut off");
  await page.goto(`./?playground#share=v1.${"A".repeat(70_000)}.end`);
  await expect(alert(page)).toContainText("too large for a link");
  await expect(playground.editor).toContainText("__global__ void reverse");
});

test("a program that no link can hold is offered as a file", async ({ playground, page }) => {
  await playground.open(Array.from({ length: 8000 }, (_, index) => `// ${Math.sin(index)}\n`).join(""));
  await playground.button("Share").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Share it as a file");
});

test("a download has the program and commands that find its bug", async ({ playground, page }) => {
  const source =
    "__global__ void k(int *p) { p[9] = 1; }\nint main() { int *p; cudaMalloc(&p, 4); k<<<1, 1>>>(p); cudaFree(p); }\n";
  await playground.open(source, "stray.cu");
  await playground.button("Share").click();
  await page.getByRole("tab", { name: "Download" }).click();
  const { name, content } = await downloaded(page, "Download stray.cu");
  expect(name).toBe("stray.cu");
  expect(content.toString().startsWith(source)).toBe(true);
  await page.keyboard.press("Escape");
  await playground.showTab("Terminal");
  for (const [, command] of content.toString().matchAll(/^\/\/ {3}(.*)$/gm)) await playground.command(command);
  await expect(playground.terminal).toContainText(/Invalid __global__ write.*stray\.cu:1/s);
});

test("the timeline is saved as a picture", async ({ playground, page }) => {
  await playground.open();
  await playground.run();
  const { name, content } = await downloaded(page, "Save the timeline as a picture");
  expect(name).toBe("reverse-block-0.png");
  const { width, running, divergent } = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
    context.drawImage(picture, 0, 0);
    // Between the caption and the legend.
    const { data } = context.getImageData(0, 220, picture.width, picture.height - 300);
    const count = (abgr: number) => new Uint32Array(data.buffer).filter((pixel) => pixel === abgr).length;
    return { width: picture.width, running: count(0xffdad3a3), divergent: count(0xff3c20c0) };
  }, content.toString("base64"));
  expect(width).toBe(2560);
  expect(running).toBeGreaterThan(50_000);
  expect(divergent).toBeGreaterThan(1000);
});
