import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, defineConfig } from "@playwright/test";

const site = process.env.WARPSCOPE_SITE ?? "dist";
const port = Number(process.env.WARPSCOPE_PORT ?? 4173);
/** The site must work under any path, so it is never tested at the root. */
const base = "/courses/gpu/";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

function findBrowser() {
  const named = process.env.WARPSCOPE_BROWSER;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (named ? [named] : [...onPath, chromium.executablePath()]).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    `${named ? `WARPSCOPE_BROWSER names ${named}, which does not exist.` : "The browser tests found no Chromium or Chrome."} ` +
      "Install one on PATH (Debian: apt-get install chromium), set WARPSCOPE_BROWSER to its executable, " +
      "or run: npx playwright install chromium",
  );
}

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${port}`,
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}${base}`,
    viewport: { width: 1440, height: 900 },
    // A test of offline use allows them. The others would each fetch the whole site.
    serviceWorkers: "block",
    launchOptions: { executablePath: findBrowser(), args: ["--disable-quic"] },
  },
  webServer: {
    command: `npx vite preview --outDir "${site}" --base ${base} --host 127.0.0.1 --port ${port} --strictPort`,
    url: `http://127.0.0.1:${port}${base}`,
  },
});
