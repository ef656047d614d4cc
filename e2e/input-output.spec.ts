import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { test } from "./playground.ts";

test("arguments and standard input reach the program, whose output stays text", async ({ playground, page }) => {
  await playground.open(`#include <cstdio>
int main(int argc, char **argv) {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("%s|%s|%d\\n", argv[1], argv[2], a + b);
    fprintf(stderr, "%d arguments\\n", argc);
}`);
  await playground.showTab("Input");
  await page.getByLabel("Program arguments").fill(`"<i>two words</i>" $HOME`);
  await page.getByLabel("Standard input").fill("40\n2\n");
  await playground.run();
  await expect(playground.stdout).toHaveText("<i>two words</i>|$HOME|42\n");
  await expect(page.getByRole("region", { name: "Standard error" })).toContainText("3 arguments");
  await expect(playground.results).not.toContainText("simulated clock");
});

test("a written picture is shown and can be downloaded", async ({ playground, page }) => {
  await playground.open(`#include <cstdio>
int main() {
    FILE *file = fopen("out.ppm", "wb");
    fprintf(file, "P6\\n2 1\\n255\\n");
    unsigned char pixels[] = {255, 0, 0, 0, 0, 255};
    fwrite(pixels, 1, sizeof pixels, file);
    fclose(file);
}`);
  await playground.run();
  const picture = page.getByRole("img", { name: "out.ppm, 2 by 1 pixels" });
  const pixels = await picture.evaluate((canvas: HTMLCanvasElement) => [
    ...canvas.getContext("2d")!.getImageData(0, 0, 2, 1).data,
  ]);
  expect(pixels).toEqual([255, 0, 0, 255, 0, 0, 255, 255]);

  const [download] = await Promise.all([page.waitForEvent("download"), playground.button("Download out.ppm").click()]);
  expect(download.suggestedFilename()).toBe("out.ppm");
  expect(await readFile(await download.path(), "latin1")).toBe("P6\n2 1\n255\n\xff\0\0\0\0\xff");
});

test("a program that reads a clock is told that it is simulated", async ({ playground }) => {
  await playground.open(`#include <cstdio>\n#include <ctime>\nint main() { printf("%ld\\n", clock()); }`);
  await playground.run();
  await expect(playground.results).toContainText("no measure of a GPU's speed");
});
