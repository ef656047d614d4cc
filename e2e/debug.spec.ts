import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { corpusProgram, type Playground, test } from "./playground.ts";

const REVERSE = `#include <cstdio>
__device__ int twice(int v) {
    return 2 * v;
}
__global__ void mirror(int *out) {
    __shared__ int tile[64];
    int t = threadIdx.x;
    int mine = twice(t);
    tile[t] = mine;
    __syncthreads();
    out[t] = tile[63 - t];
}
int main() {
    int *out, first;
    cudaMalloc(&out, 64 * sizeof(int));
    mirror<<<1, 64>>>(out);
    cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost);
    printf("first %d\\n", first);
    cudaFree(out);
}`;

const status = (page: Page) => page.locator(".debug-status").getByRole("status");
const section = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const lineNumber = (page: Page, line: number) => page.locator(".line-numbers").getByText(`${line}`, { exact: true });
const variable = (page: Page, name: string) =>
  page
    .getByRole("table", { name: "Variables" })
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name, exact: true }) })
    .getByRole("cell");

/** Where each warp stands, as the thread grid says it. */
const warpPlaces = (page: Page) => page.getByRole("radiogroup").locator("> div > span:last-child");

async function addBreakpoint({ page }: Playground, line: number) {
  await page.getByRole("spinbutton", { name: "Line" }).fill(`${line}`);
  await page.getByRole("button", { name: "Add a breakpoint" }).click();
  await expect(page.getByRole("checkbox", { name: `Line ${line}` })).toBeChecked();
}

test("a program is debugged by mouse, forwards and backwards", async ({ playground, page }) => {
  await playground.open(REVERSE);
  await lineNumber(page, 8).click();
  await playground.button("Debug").click();
  await expect(status(page)).toHaveText("Breakpoint 1, line 8. Thread (0,0,0) of block (0,0,0).");
  await expect(playground.editor).toContainText(/twice\(t\);64.threads.here/);

  await page.getByRole("radio", { name: "Thread (37,0,0)" }).click();
  await expect(variable(page, "t").first()).toHaveText("37");
  await expect(variable(page, "t").last()).toHaveText("63");

  await playground.button("Step into").click();
  await expect(section(page, "Call stack").getByRole("listitem")).toHaveText([
    /twice\(v=37\) line 3/,
    /mirror.* line 8/,
  ]);
  await playground.button("Step out").click();
  await playground.button("Step over").click();
  await expect(status(page)).toContainText("line 9");
  await expect(warpPlaces(page)).toHaveText(["line 8", "line 9"]);
  await playground.editor.locator(".view-line", { hasText: "= mine" }).hover({ position: { x: 125, y: 10 } });
  await expect(page.locator(".monaco-hover:visible")).toContainText("mine = 74");

  const tile = page.getByRole("table", { name: "tile" });
  await playground.button("Step over").click();
  await expect(tile.locator("mark")).toHaveText(Array.from({ length: 32 }, (_, lane) => `${2 * (32 + lane)}`));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await playground.button("Step back over").click();
  await expect(status(page)).toContainText("line 9");
  await expect(tile.getByRole("cell").nth(37)).toHaveText("0");

  await playground.button("Remove the breakpoint on line 8").click();
  await playground.button("Continue").click();
  await expect(status(page)).toContainText("exited with code 0");
  await expect(section(page, "Output so far")).toContainText("first 126");
});

test("typed commands and the pane drive one debugger", async ({ playground, page }) => {
  await playground.open(corpusProgram("casebook/half-block-barrier.fixed.cu"));
  await playground.showTab("Terminal");
  await playground.command("nvcc -g -G -o app main.cu && cuda-gdb ./app");
  for (const line of ["break 13", "run", "cuda thread (5,0,0)", "print tile[tid]"]) await playground.command(line);
  await expect(playground.terminal).toContainText("CUDA thread hit Breakpoint 1, fold<<<(1,1,1),(64,1,1)>>>");
  await expect(playground.terminal).toContainText("$1 = 5");
  await expect(page.locator(".breakpoint")).toHaveCount(1);
  await playground.command("print nonsense");
  await expect(playground.terminal).toContainText('No symbol "nonsense" in current context.');

  await playground.showTab("Debug");
  await expect(status(page)).toContainText("Thread (5,0,0)");
  await playground.button("Step over").click();
  await playground.showTab("Terminal");
  await expect(playground.terminal).toContainText("(cuda-gdb) next");
  for (const line of ["print tile[5]", "reverse-next", "print tile[5]", "quit"]) await playground.command(line);
  await expect(playground.terminal).toContainText(/\$2 = 42.*\$3 = 5/s);
  await playground.showTab("Debug");
  await expect(playground.button("Start debugging")).toBeVisible();
});

test("threads pass the breakpoint after the scan while others are still inside it", async ({ playground, page }) => {
  await playground.open(corpusProgram("casebook/scan-in-branch.cu"));
  await playground.showTab("Debug");
  for (const line of [45, 17, 47]) await addBreakpoint(playground, line);
  await playground.button("Start debugging").click();
  await expect(warpPlaces(page)).toHaveText(Array(8).fill("line 45"));

  await playground.button("Continue").click();
  await expect(status(page)).toContainText("A finding stopped the program");
  await expect(warpPlaces(page)).toHaveText([...Array(4).fill("line 16"), ...Array(4).fill("line 46")]);
  await playground.button("Continue").click();
  await expect(warpPlaces(page)).toHaveText([...Array(4).fill("line 17"), ...Array(4).fill("line 47")]);
  await page.getByRole("button", { name: "128 threads on line 47" }).click();
  await expect(status(page)).toContainText("line 47. Thread (0,8,0)");
  await expect(playground.timeline).toContainText("128 at line 16; 128 at line 46");
  await expect(page.getByRole("slider", { name: "Playhead" })).toBeVisible();
});

test("a finding, the timeline and the playhead each lead to a moment", async ({ playground, page }) => {
  await playground.open(corpusProgram("casebook/half-block-barrier.cu"));
  await playground.run();
  await playground.findings.getByRole("heading").click();
  await expect(playground.editor).toContainText(/32.threads.wait.here/);
  await playground.button("Open in the debugger").click();
  await expect(warpPlaces(page)).toHaveText(["line 14", "exited"]);

  const box = (await playground.chart.boundingBox())!;
  await page.mouse.click(box.x + 220, box.y + 130);
  await expect(status(page)).toHaveText("Paused on line 8. Thread (32,0,0) of block (0,0,0).");

  const playhead = page.getByRole("slider", { name: "Playhead" });
  await playhead.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.7, box.y, { steps: 4 });
  await page.mouse.up();
  await expect(warpPlaces(page)).toHaveText(["line 14", "exited"]);
  await playhead.press("Home");
  await expect(warpPlaces(page)).toHaveText(["line 8", "line 8"]);

  await playground.showTab("Terminal");
  await playground.command("nvcc -o app main.cu && ./app");
  await expect(playground.terminal).toContainText("32 94 63");
});

test("a mistyped condition is reported and costs no breakpoint", async ({ playground, page }) => {
  await playground.open(REVERSE);
  await playground.showTab("Debug");
  await addBreakpoint(playground, 9);
  const condition = page.getByLabel("Condition of the breakpoint on line 9");
  await condition.fill("tid == 40");
  await playground.button("Debug").click();
  await expect(playground.results.getByRole("alert")).toContainText('No symbol "tid"');
  await condition.fill("t == 40");
  await playground.button("Start debugging").click();
  await expect(status(page)).toHaveText("Breakpoint 1, line 9. Thread (40,0,0) of block (0,0,0).");
});

test("breakpoints move with their lines, and an endless loop can be paused", async ({ playground, page }) => {
  await playground.open("int main() {\n    unsigned i = 0;\n    for (;;) i++;\n}");
  await playground.goToLine(2);
  await page.keyboard.press("F9");
  await playground.button("Debug").click();
  await expect(status(page)).toHaveText("Breakpoint 1, line 2. On the host.");

  await playground.goToLine(1);
  await page.keyboard.press("Enter");
  await playground.button("Debug the new code").click();
  await expect(status(page)).toHaveText("Breakpoint 1, line 3. On the host.");

  await playground.button("Continue").click();
  await playground.button("Stop").click();
  await expect(status(page)).toHaveText("Paused on line 4. On the host.");
  await page.getByLabel("Show an expression").fill("i +");
  await page.keyboard.press("Enter");
  await expect(playground.results.getByRole("alert")).toContainText("syntax error");
  await expect(status(page)).toHaveText("Paused on line 4. On the host.");
});
