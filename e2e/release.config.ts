import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

/** The slow checks that `npm test` leaves out. */
export default defineConfig({
  ...tests,
  testDir: ".",
  grep: /@release/,
  grepInvert: undefined,
  outputDir: "../test-results/release",
  webServer: { ...tests.webServer, cwd: ".." },
});
