import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { embedIn, escaped, HELLO, printing, test } from "./host-page.ts";

/** The policy that docs/embedding.md gives, without its permission for WebAssembly. */
const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:";

/** Its loops are hot enough to be compiled, where that is allowed. */
const HOT = `#include <cstdio>
__global__ void sum(unsigned *total) { unsigned s = 0; for (int i = 0; i < 20000; i++) s += i; atomicAdd(total, s & 255); }
int main() {
    unsigned *total, host = 0;
    cudaMallocManaged(&total, 4);
    *total = 0;
    sum<<<1, 32>>>(total);
    cudaDeviceSynchronize();
    for (int i = 0; i < 200000; i++) host += i & 1;
    printf("%u %u", *total, host);
    cudaFree(total);
}`;

test("works with the fewest sandbox tokens, storage denied, and no WebAssembly", async ({ host, page }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
    const deny = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
      Object.defineProperty(window, name, { get: deny });
  });
  await host.serveSite({ "Content-Security-Policy": POLICY });
  await host.open(host.iframe("&autorun", HOT, 'sandbox="allow-scripts allow-same-origin"'));
  const embed = embedIn(page);
  await expect(embed.stdout).toHaveText(`${(((19999 * 20000) / 2) & 255) * 32} 100000`);
  await embed.inside.getByRole("tab", { name: "Timeline" }).click();
  await expect(embed.inside.getByRole("application")).toBeVisible();
  await embed.edit(printing("edited"));
  await page.keyboard.press("ControlOrMeta+Enter");
  await host.hears("result", { result: expect.objectContaining({ stdout: "edited\n" }) });
  expect(await (await embed.document()).evaluate(() => window.violations)).toEqual([]);
});

test("the script works under a host's strict policy", async ({ host, page }) => {
  const { origin } = new URL(host.site);
  host.policy = `default-src 'none'; script-src 'self' ${origin}; frame-src ${origin}`;
  await host.open(`<pre data-warpscope data-autorun>${escaped(HELLO)}</pre>${host.script()}`);
  await expect(embedIn(page).stdout).toContainText("thread 1 of 1+1");
  await expect(page.locator("pre")).toBeHidden();
});

test("says why it cannot start", async ({ host, page }) => {
  const frames = [host.iframe("", HELLO, 'sandbox=""'), host.iframe("", HELLO, 'sandbox="allow-scripts"')];
  await host.serveSite({ "Access-Control-Allow-Origin": "*" });
  frames.push(host.iframe("", HELLO, 'sandbox="allow-scripts"'));
  await host.serveSite({ "Content-Security-Policy": "worker-src 'none'" });
  frames.push(host.iframe("", HELLO));
  await host.open(frames.join(""));

  // Playwright's own text matching skips `noscript`.
  const scriptless = embedIn(page, 0).inside.locator("noscript");
  await expect(scriptless).toBeVisible();
  expect(await scriptless.textContent()).toContain("allow-scripts");
  for (const index of [1, 2])
    await expect(embedIn(page, index).inside.getByRole("alert")).toContainText("lacks allow-same-origin");
  await host.hears("error", { code: "sandbox" });

  await embedIn(page, 3).button("Run").click();
  await expect(embedIn(page, 3).inside.getByRole("alert").first()).toContainText("worker-src 'self'");
  await host.hears("error", { code: "policy" });
});

test("says that it cannot start from a file on disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${process.env.WARPSCOPE_SITE ?? "dist"}/index.html`)}?embed`);
  await expect(page.getByRole("alert")).toContainText("warpscope serve");
});
