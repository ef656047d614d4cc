import { expect } from "@playwright/test";
import { embedIn, test as embedTest } from "./host-page.ts";
import { test } from "./playground.ts";

const SNIPPET = `int i = blockIdx.x * blockDim.x + threadIdx.x;
if (i < n) data[i] = fminf(data[i] * factor, FLT_MAX);
`;

test("a pasted snippet becomes a program by clicks alone, and each can be undone", async ({ playground }) => {
  await playground.open(SNIPPET);
  await playground.button("Wrap them in a kernel").dblclick();
  await expect(playground.editor).toContainText("__global__ void kernel(int n, float *data, float factor)");
  await expect(playground.editor).not.toContainText("float.h");
  await playground.results.getByRole("button", { name: "Undo" }).click();
  await expect(playground.editor).not.toContainText("__global__");

  await playground.button("Wrap them in a kernel").click();
  await expect(playground.editor).toContainText("__global__");
  await playground.button("Add #include <float.h>").press("Enter");
  await playground.button("Write a main()").click();
  await expect(playground.editor).toContainText('#include "main.cu"');
  await expect(playground.results).toContainText("The new main() is in driver.cu");
  await playground.run();
  await expect(playground.outcome).toHaveText("No findings. The program exited with code 0.");
});

embedTest("an embed offers a fix, unless it is read-only", async ({ host, page }) => {
  const source = 'int main() { puts("mended"); }';
  await host.open(host.iframe("&autorun", source) + host.iframe("&autorun&readonly", source));
  const [open, locked] = [embedIn(page, 0), embedIn(page, 1)];
  await expect(locked.inside.locator(".diagnostic")).toContainText("stdio.h");
  await expect(locked.button("Add #include <stdio.h>")).toHaveCount(0);
  await open.button("Add #include <stdio.h>").click();
  await expect(open.listing).toContainText("#include <stdio.h>");
});
