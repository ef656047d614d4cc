import { expect } from "@playwright/test";
import { manyReaders } from "../tests/checks/many-readers.ts";
import { CASES } from "../tests/limits/cases.mjs";
import { test } from "./playground.ts";

const MARKUP = '<img src=x onerror=\\"document.title=1\\">';

test("hostile programs end with a message, and the page runs the next one", async ({ playground }) => {
  await playground.open("int main() {}");
  for (const name of [
    "spin lock never released",
    "endless host recursion",
    "printf flood",
    "terabyte global array",
    "macro bomb",
    "endless template recursion",
    "file that includes itself",
  ]) {
    await test.step(name, async () => {
      await playground.replaceSource(CASES[name].source);
      await playground.run();
      await expect(playground.results).toContainText(CASES[name].says);
    });
  }
  await playground.replaceSource("int main() { return 0; }");
  await playground.run();
  await expect(playground.outcome).toContainText("No findings");
});

test("10,000 nested brackets open, and are refused", async ({ playground }) => {
  await playground.open(CASES["10,000 nested brackets"].source);
  await playground.run();
  await expect(playground.results).toContainText(/nested/);
});

for (const [name, says] of [
  ["10 MB source", /2 MB/],
  ["binary file", /not UTF-8 text/],
] as const)
  test(`a picked ${name} is refused, and the draft stays`, async ({ playground, page }) => {
    await playground.open();
    await playground.replaceSource("int mine;");
    await playground.pick({ "picked.cu": CASES[name].source });
    await expect(page.getByRole("alert").filter({ hasText: says })).toBeVisible();
    await page.reload();
    await expect(playground.editor).toHaveText("int mine;");
  });

test("a pasted 10 MB source is refused, and Undo brings the draft back", async ({ playground, page }) => {
  await playground.open();
  await playground.replaceSource("int main() { return 6; }");
  await page.getByRole("textbox", { name: "CUDA source" }).evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, CASES["10 MB source"].source);
  await playground.run();
  await expect(playground.results).toContainText(CASES["10 MB source"].says);
  await page.getByRole("textbox", { name: "CUDA source" }).press("ControlOrMeta+z");
  await playground.run();
  await expect(playground.outcome).toContainText("exited with code 6");
});

for (const name of ["endless device loop", "grid of 2^31 - 1 blocks"])
  test(`${name} shows progress and stops`, async ({ playground, page }) => {
    await playground.open(CASES[name].source);
    await playground.button("Run").click();
    await expect(page.getByRole("progressbar").first()).toContainText("instructions so far");
    await playground.button("Stop").click();
    await expect(playground.outcome).toContainText("Stopped after");
  });

test("a program's text is never markup", async ({ playground, page }) => {
  await playground.open(`#include <cassert>
#include <cstdio>
#warning <img src=x>
__global__ void k(char *p) { p["${MARKUP}"[0]] = 1; }
int main() { char *p; cudaMalloc(&p, 1); k<<<1, 1>>>(p); cudaDeviceSynchronize(); puts("${MARKUP}"); assert(!"${MARKUP}"); }`);
  await playground.run();
  await expect(playground.findings).toContainText("<img src=x");
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test("a run that is not fully checked is not shown as clean", async ({ playground }) => {
  await playground.open(manyReaders("table[1023] = 1;"));
  await playground.run();
  await expect(playground.outcome).toContainText("Not fully checked.");
  await expect(playground.results).toContainText("line 8 accesses memory");
  await expect(playground.results).not.toContainText("No findings");
});
