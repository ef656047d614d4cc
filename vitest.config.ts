import { defineConfig } from "vitest/config";

/** Tests that start the built command line. */
const COMMAND_LINE = ["tests/**/cli.test.ts", "tests/cli/**/*.test.ts", "tests/code-cache.test.ts"];
/** Tests that need modules in their first state, or replace them. Each file gets a process of its own. */
const ISOLATED = ["tests/app/**/*.test.ts", "tests/**/*.isolated.test.ts"];

/** Vitest's own module loader makes each use of an import a getter's call, which halves the engine's speed. */
const ENGINE_MODULES =
  /\/src\/(?:ir|project|compiler|machine|library|checks|timeline|profiler|debugger|engine)\/.*\.ts$/;
const hook = new URL("tests/setup/register-typescript.mjs", import.meta.url).href;
const sharedProcess = {
  isolate: false,
  server: { deps: { external: [ENGINE_MODULES] } },
  execArgv: ["--import", hook],
};

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The default leaves a core to Vitest itself, which needs little.
    maxWorkers: "100%",
    projects: [
      { name: "engine", include: ["tests/**/*.test.ts"], exclude: [...COMMAND_LINE, ...ISOLATED], ...sharedProcess },
      { name: "cli", include: COMMAND_LINE, globalSetup: "tests/setup/build-cli.ts" },
      { name: "isolated", include: ISOLATED, exclude: COMMAND_LINE },
    ].map((test) => ({ extends: true, test })),
  },
});
