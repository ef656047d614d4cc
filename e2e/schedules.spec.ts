import { expect } from "@playwright/test";
import { test } from "./playground.ts";

const LAST_WRITER = `#include <cstdio>
__device__ int winner;
__global__ void claim() { if (threadIdx.x == 0) winner = blockIdx.x; }
int main() {
    claim<<<16, 32>>>();
    int result;
    cudaMemcpyFromSymbol(&result, winner, sizeof result);
    printf("winner %d\\n", result);
}`;

test("other schedules show a race's other outputs, and each can be run again", async ({ playground }) => {
  await playground.open(LAST_WRITER);
  await playground.run();
  await playground.button("Try other schedules").click();
  await expect(playground.findings).toContainText(/8 schedules gave \d different results/);

  const other = playground.findings.getByRole("list", { name: "Outcomes" }).getByRole("listitem").nth(1);
  const output = await other.locator("pre").textContent();
  expect(output).not.toBe("winner 15");
  await other.getByRole("button").first().click();
  await expect(playground.outcome).toContainText(/Schedule \d/);
  await playground.showTab("Output");
  await expect(playground.stdout).toHaveText(output!);
});
