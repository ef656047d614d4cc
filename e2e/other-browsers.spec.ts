// A smoke test in Firefox and WebKit. All other browser tests run in Chromium.
import { setTimeout } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { By, Key, until, type WebDriver } from "selenium-webdriver";
import { corpusProgram } from "./playground.ts";
import { fragmentOf } from "./sample-project.ts";
import { OTHER_BROWSERS, programsOf } from "./webdriver.ts";

/**
 * Its loops, on the host and on the device, run long enough to be compiled. Its sums are rounded, so the two sides
 * agree only if the kernel fuses multiply and add exactly, which each browser may do in another way.
 */
const MATRIX_PRODUCT = `#include <cmath>
#include <cstdio>
#include <vector>
constexpr int N = 256, TILE = 16;

__global__ void multiply(const float *a, const float *b, float *c) {
    __shared__ float left[TILE][TILE], right[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    float sum = 0;
    for (int start = 0; start < N; start += TILE) {
        left[y][x] = a[row * N + start + x];
        right[y][x] = b[(start + y) * N + column];
        __syncthreads();
        for (int k = 0; k < TILE; k++) sum += left[y][k] * right[k][x];
        __syncthreads();
    }
    c[row * N + column] = sum;
}

int main() {
    std::vector<float> in(N * N), out(N * N);
    for (int i = 0; i < N * N; i++) in[i] = i % 7 / 3.0f;
    float *a, *c;
    cudaMalloc(&a, N * N * sizeof(float));
    cudaMalloc(&c, N * N * sizeof(float));
    cudaMemcpy(a, in.data(), N * N * sizeof(float), cudaMemcpyHostToDevice);
    multiply<<<dim3(N / TILE, N / TILE), dim3(TILE, TILE)>>>(a, a, c);
    cudaMemcpy(out.data(), c, N * N * sizeof(float), cudaMemcpyDeviceToHost);
    long total = 0, wrong = 0;
    for (int i = 0; i < N * N; i += 7) {
        float sum = 0;
        for (int k = 0; k < N; k++) sum = fmaf(in[i / N * N + k], in[k * N + i % N], sum);
        wrong += sum != out[i];
        total += (long)out[i];
    }
    printf("total %ld, %ld wrong\\n", total, wrong);
    cudaFree(a);
    cudaFree(c);
}
`;

const RESULTS = 'section[aria-label="Results"]';
const TIMELINE = 'section[aria-label="Timeline"]';
const EDITOR = ".code-editor .view-lines";
const PATIENCE_MS = 40_000;

/** The playground as a user sees it, through WebDriver. */
function playgroundIn(driver: WebDriver, site: string) {
  const find = (locator: By) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
  const textOf = (selector: string) =>
    driver.executeScript<string>(
      (css: string) => document.querySelector(css)?.textContent?.replace(/\s+/g, " ") ?? "",
      selector,
    );
  return {
    find,
    async open(source: string) {
      const project = { files: { "main.cu": source }, units: ["main.cu"], options: [] };
      await driver.get(`${site}?playground${await fragmentOf({ project })}`);
      await this.shows(EDITOR, source.split("\n")[0]);
    },
    click: async (button: string) => (await find(By.xpath(`//button[normalize-space()="${button}"]`))).click(),
    shows: (selector: string, text: string) =>
      expect.poll(() => textOf(selector), { timeout: PATIENCE_MS, intervals: [100] }).toContain(text),
  };
}

for (const browser of OTHER_BROWSERS) {
  const test = base.extend<{ driver: WebDriver }>({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    driver: async ({}, provide) => {
      const programs = programsOf(browser);
      if (typeof programs === "string") {
        if (process.env.WARPSCOPE_ALL_BROWSERS) throw new Error(programs);
        console.warn(programs);
        return base.skip(true, programs);
      }
      const cleanUps: (() => unknown)[] = [];
      try {
        const driver = await browser.start(programs, (cleanUp) => cleanUps.unshift(cleanUp));
        cleanUps.unshift(() => driver.quit());
        await driver.manage().window().setRect({ width: 1440, height: 1000 });
        await provide(driver);
      } finally {
        // A browser that hangs never answers `quit`, and must still be ended.
        for (const cleanUp of cleanUps) await Promise.race([Promise.allSettled([cleanUp()]), setTimeout(10_000)]);
      }
    },
  });

  test(`${browser.name} runs a program, shows a finding and its timeline, and keeps a draft`, async ({
    driver,
    baseURL,
  }) => {
    test.slow();
    const playground = playgroundIn(driver, baseURL!);

    await test.step("a run", async () => {
      await playground.open(MATRIX_PRODUCT);
      await playground.click("Run");
      await playground.shows(RESULTS, "No findings. The program exited with code 0.");
      await playground.shows(RESULTS, "total 2401611, 0 wrong");
    });

    await test.step("a finding", async () => {
      await playground.open(corpusProgram("casebook/half-block-barrier.cu"));
      await playground.click("Run");
      await playground.shows(RESULTS, "Only 32 of 64 threads reach this barrier");
      await playground.shows(EDITOR, "32 of 64 arrived");
    });

    await test.step("a timeline", async () => {
      await playground.shows(TIMELINE, "Threads 32–63 exited without arriving.");
      const coloursOn = (canvas: HTMLCanvasElement) =>
        new Set(new Uint32Array(canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data.buffer))
          .size;
      const canvas = await playground.find(By.css(`${TIMELINE} canvas`));
      await expect.poll(() => driver.executeScript<number>(coloursOn, canvas)).toBeGreaterThan(10);
    });

    await test.step("a saved draft", async () => {
      await (await playground.find(By.css(`${EDITOR} .view-line`))).click();
      await driver.actions().sendKeys(Key.END, " 2468").perform();
      await playground.shows(EDITOR, "2468");
      // The journal is emptied once IndexedDB has the edit. Without the tab's own memory, only IndexedDB can bring it back.
      const journal = () => Object.keys(localStorage).filter((key) => key.startsWith("warpscope.journal"));
      await expect.poll(() => driver.executeScript(journal)).toEqual([]);
      await driver.executeScript(() => sessionStorage.clear());
      await driver.get("about:blank");
      await driver.get(`${baseURL}?playground`);
      await playground.shows(EDITOR, "2468");
    });
  });
}
