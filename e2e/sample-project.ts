import { expect, type Page } from "@playwright/test";
import { decodeLink, encodeLink, type Shared } from "../src/app/link/link.ts";
import type { Project } from "../src/project/project.ts";

/** Prints "sum 12". With SLIP defined, the header's kernel writes past its array. */
export const SAMPLE: Project = {
  files: {
    "main.cu": `#include <cstdio>
#include "scale.cuh"

int main() {
    int *data;
    cudaMallocManaged(&data, 3 * sizeof(int));
    for (int i = 0; i < 3; i++) data[i] = i + 1;
    scale<<<1, 4>>>(data, 3);
    cudaDeviceSynchronize();
    printf("sum %d\\n", data[0] + data[1] + data[2]);
    cudaFree(data);
}
`,
    "scale.cuh": `\uFEFF#pragma once\r
#ifndef SLIP
#define SLIP 0\r
#endif\r
__global__ void scale(int *data, int n) {\r
    if (threadIdx.x < n + SLIP) data[threadIdx.x] *= 2;\r
}\r
`,
    "data/weights.bin": Uint8Array.of(0, 1, 2, 255),
  },
  units: ["main.cu"],
  options: [],
};

export async function fragmentOf(shared: Shared) {
  return ((await encodeLink(shared)) as { fragment: string }).fragment;
}

export async function openSample(page: Page, project = SAMPLE) {
  await page.goto(`./?playground${await fragmentOf({ project })}`);
  await expect(page.getByRole("textbox", { name: "CUDA source" })).toBeAttached();
}

/** The project as the Share dialog would pass it on. */
export async function sharedProject(page: Page) {
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const address = await page.getByRole("textbox", { name: "Link to this program" }).inputValue();
  await page.keyboard.press("Escape");
  return ((await decodeLink(new URL(address).hash)) as { shared: Shared }).shared.project;
}
