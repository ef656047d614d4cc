import { existsSync } from "node:fs";
import { chromium, defineConfig } from "@playwright/test";
import { findProgram } from "./e2e/find-program.ts";

const site = process.env.WARPSCOPE_SITE ?? "dist";
const port = Number(process.env.WARPSCOPE_PORT ?? 4173);
/** The site must work under any path, so it is never tested at the root. */
const address = `http://127.0.0.1:${port}/courses/gpu/`;

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const UNUSED_FEATURES = [
  // Chromium would draw its own toolbar as web pages, and start a spare renderer: a second's work for each test.
  "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // Chromium heeds only the last `--disable-features`, so Playwright's own list is repeated here.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
  "LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
  "AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying",
  "AimEnabled,PreconnectToSearch",
].join();

function findBrowser() {
  const named = process.env.WARPSCOPE_BROWSER;
  const found = named || (findProgram(BROWSER_NAMES) ?? chromium.executablePath());
  if (existsSync(found)) return found;
  throw new Error(
    `${named ? `WARPSCOPE_BROWSER names ${named}, which does not exist.` : "The browser tests found no Chromium or Chrome."} ` +
      "Install one on PATH (Debian: apt-get install chromium), set WARPSCOPE_BROWSER to its executable, " +
      "or run: npx playwright install chromium",
  );
}

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  workers: "100%",
  // `npm run test:release` runs these.
  grepInvert: /@release/,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: address,
    viewport: { width: 1440, height: 900 },
    // A test of offline use allows them. The others would each fetch the whole site.
    serviceWorkers: "block",
    launchOptions: { executablePath: findBrowser(), args: ["--disable-quic", `--disable-features=${UNUSED_FEATURES}`] },
  },
  webServer: {
    command: `node e2e/serve-site.mjs "${site}" ${address}`,
    url: address,
  },
});
