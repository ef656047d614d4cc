import { expect } from "@playwright/test";
import { encodeLink } from "../src/app/link/link.ts";
import { type Playground, test } from "./playground.ts";

/** Only block (37, 28) parts, and both of its barriers are on a line 3. */
const FILES = {
  "main.cu": `#include "grid.cuh"
__global__ void blur() {
  if (onEdge()) meet(); else __syncthreads();
}
int main() { blur<<<dim3(40, 30), dim3(16, 4)>>>(); cudaDeviceSynchronize(); }`,
  "grid.cuh": `__device__ bool onEdge() { return blockIdx.x == 37 && blockIdx.y == 28 && threadIdx.y < 2; }
__device__ void meet() {
  __syncthreads();
}`,
};

async function runProject(playground: Playground) {
  const link = await encodeLink({ project: { files: FILES, units: ["main.cu"], options: [] } });
  await playground.page.goto(`./?playground${"fragment" in link && link.fragment}`);
  await expect(playground.editor).toContainText("blur");
  await playground.run();
}

test("a finding and the timeline name files and coordinates, and lead to the right file", async ({
  playground,
  page,
}) => {
  await runProject(playground);
  await expect(playground.findings).toContainText("threads (0-15, 0-1) wait at the barrier on line 3 of grid.cuh");
  await expect(playground.chart).toHaveAccessibleName("Timeline of block (37, 28)");
  await expect(playground.timeline).toContainText("32 at line 3 of grid.cuh; 32 at line 3 of main.cu");
  await expect(playground.editor).toContainText("__device__ void meet");

  await playground.button("main.cu:3").first().click();
  await expect(playground.editor).toContainText("int main");
  await playground.chart.press("PageDown");
  await expect(playground.timeline.getByRole("status")).toContainText(/line 3 of grid\.cuh.*threads \(0–15, 0–1\)/);
  await expect(playground.editor).toContainText("__device__ void meet");

  const box = page.getByLabel("Go to block, from (0, 0) to (39, 29)");
  await box.fill("40, 0");
  await box.press("Enter");
  await expect(box).toHaveJSProperty("validationMessage", "Give a block from (0, 0) to (39, 29).");
  await box.fill("5, 2");
  await box.press("Enter");
  await expect(playground.chart).toHaveAccessibleName("Timeline of block (5, 2)");
  expect(await playground.table("Threads")).toMatchObject([{ 0: "(0–15, 0–3)", 5: "exited from line 4 of main.cu" }]);
});

test("the links of a stale finding follow their lines, and are off once a line is gone", async ({
  playground,
  page,
}) => {
  await runProject(playground);
  await playground.button("main.cu:3").first().click();
  await playground.goToLine(1);
  await page.keyboard.insertText("// one\n// two\n");
  await expect(playground.button("main.cu:5").first()).toBeEnabled();
  await playground.findings.getByRole("heading").click();
  await expect(playground.editor).toContainText("__device__ void meet");

  await playground.replaceSource("// nothing");
  await expect(playground.button("grid.cuh:3")).toBeDisabled();
});
