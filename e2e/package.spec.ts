import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { corpusProgram, Playground } from "./playground.ts";

const ROOT = join(import.meta.dirname, "..");
const NOT_SOURCE = /^(node_modules|\.git|dist(-\w+)?|test-results|tests|e2e)$/;

const USER = `import { grade, run, type RunReport } from "warpscope";
const report: RunReport = run('#include <cstdio>\\n#include "n.h"\\nint main() { printf("%d", N + M); }', {
  headers: { "n.h": "#define N 40" },
  defines: { M: 2 },
});
// @ts-expect-error
const misspelt = () => run("", { tool: "racechek" });
const { reasons } = await grade("memcheck", "int main() { return x; }", { step: "guard" });
console.log(report.status, report.stdout, typeof misspelt, reasons[0]);
`;

let scratch: string;
test.beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), "warpscope package "))));
test.afterEach(() => rmSync(scratch, { recursive: true }));

function exec(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

const ORIGINS = {
  /** Of what has been built for these tests. */
  "npm pack": () => {
    const [{ filename }] = JSON.parse(
      exec(ROOT, "npm", "pack", "--json", "--ignore-scripts", "--pack-destination", scratch),
    );
    return join(scratch, filename);
  },
  /** With nothing built, so npm has to fetch the tools and build it. */
  "a git URL": () => {
    const repository = join(scratch, "repository");
    cpSync(ROOT, repository, { recursive: true, filter: (path) => !NOT_SOURCE.test(relative(ROOT, path)) });
    exec(repository, "git", "init");
    exec(repository, "git", "add", ".");
    exec(
      repository,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.org",
      "commit",
      "--no-gpg-sign",
      "-qm",
      "Test",
    );
    return `git+${pathToFileURL(repository)}`;
  },
};

for (const [name, origin] of Object.entries(ORIGINS)) {
  const tag = name === "a git URL" ? "@release" : [];
  test(`installed from ${name}, it runs, serves and can be imported`, { tag }, async ({ page }) => {
    test.setTimeout(300_000);
    page.setDefaultTimeout(30_000);
    const project = join(scratch, "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    exec(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", origin());
    const bin = join(project, "node_modules/.bin/warpscope");

    writeFileSync(join(project, "fold.cu"), corpusProgram("casebook/half-block-barrier.cu"));
    const ran = spawnSync(bin, ["run", "fold.cu", "--json"], { cwd: project, encoding: "utf8" });
    expect(JSON.parse(ran.stdout).findings).toMatchObject([{ kind: "divergent-barrier" }]);

    writeFileSync(join(project, "user.ts"), USER);
    exec(project, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "user.ts");
    expect(exec(project, process.execPath, "user.js")).toBe("exited 42 function compile-error\n");

    const server = spawn(bin, ["serve", "--port", "0"], { cwd: project });
    try {
      const greeting = String(await Promise.race([server.stdout, server.stderr].map((stream) => once(stream, "data"))));
      expect(greeting).toContain("http://127.0.0.1:");
      const [address] = /http:\S+/.exec(greeting)!;
      await page.goto(`${address}?playground`);
      const playground = new Playground(page);
      await playground.button("Run").click();
      await expect(playground.outcome).toContainText("exited with code 0");
      expect((await page.request.get(`${address}embed.js`)).ok()).toBe(true);
      expect((await page.request.get(`${address}package.json`)).status()).toBe(404);

      const second = spawnSync(bin, ["serve", "--port", new URL(address).port], { encoding: "utf8" });
      expect([second.status, second.stderr]).toEqual([2, expect.stringContaining("is in use")]);
    } finally {
      server.kill();
    }
  });
}
