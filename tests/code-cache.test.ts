import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "./setup/cli-path.ts";

const SPY = `const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(...args) { super(...args); console.log("rejected", this.cachedDataRejected); }
};`;

test("V8 accepts the code cache that the build makes", () => {
  const folder = mkdtempSync(join(tmpdir(), "warpscope-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "spy.js"), SPY);
  const args = ["--require", join(folder, "spy.js"), CLI, "--version"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toMatch(/^rejected false$/m);
});
