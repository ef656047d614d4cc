import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";

const SPY = `const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); console.log("rejected", this.cachedDataRejected); }
};`;

test("V8 accepts the code cache that the build makes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "warpscope-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await build({ configFile: "vite.cli.config.ts", logLevel: "error", build: { outDir: folder } });
  writeFileSync(join(folder, "spy.js"), SPY);
  const args = ["--require", join(folder, "spy.js"), join(folder, "warpscope.js"), "--version"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toMatch(/^rejected false$/m);
});
