import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { manyReaders } from "./checks/many-readers.ts";
import { CLI } from "./setup/cli-path.ts";

const folder = mkdtempSync(join(tmpdir(), "warpscope-"));
const BUGGY = join(import.meta.dirname, "../corpus/casebook/half-block-barrier.cu");

afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function warpscope(args, input = "") {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", input });
}

const run = (args, input) => warpscope(["run", ...args], input);

test("a program gets its arguments, macros, input and the headers beside it", () => {
  file("beside.h", "const int FROM_HEADER = 3;\n");
  const source = `#include <cstdio>
    #include "beside.h"
    int main(int, char **argv) { int n; scanf("%d", &n); printf("%s %d %d %d", argv[1], N, FROM_HEADER, n); }`;
  const result = run([file("inputs.cu", source), "-D", "N=2", "--", "--one"], "4\n");
  expect(result).toMatchObject({ status: 0, stdout: "--one 2 3 4" });
});

test("profile tells what stands out, and gives its counts as JSON", () => {
  const source = "tests/profiler/recordings/transpose-tiled.cu";
  const { status, stdout } = warpscope(["profile", source]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^checksum[^]*tiled\.cu:15: .* 32 passes[^]* 15 +2,048 +8,192 +2,048 +63,488 +for/);
  const [{ grid, lines }] = JSON.parse(warpscope(["profile", "--json", source]).stdout).launches;
  expect(grid).toEqual([8, 8, 1]);
  expect(lines.at(-1)).toMatchObject({ file: source, line: 15, metrics: { sharedLoadWavefronts: 65536 } });
});

test("a finding is explained, and fails the run", () => {
  const { status, stderr } = run([BUGGY]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/half-block-barrier\.cu:14:\d+: warning: .*divergent-barrier/);
  expect(stderr).toMatch(/ 14 \| +__syncthreads\(\);\n +\| +\^~+\n/);
});

test("a run that is not fully checked says so, and is not called clean", () => {
  const { status, stderr } = run([file("readers.cu", manyReaders("table[1023] = 1;"))]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^warpscope: Not fully checked: line 8 .*\n.*; not fully checked\.\n$/m);
});

test("--json prints one object", () => {
  const report = JSON.parse(run([BUGGY, "--json"]).stdout);
  expect(report).toMatchObject({ status: "exited", exitCode: 0, diagnostics: [] });
  expect(report.findings[0]).toMatchObject({ tool: "synccheck", kind: "divergent-barrier", lines: [14] });
  expect(JSON.parse(run([join(folder, "absent.cu"), "--json"]).stdout).diagnostics[0].message).toMatch(/Cannot read/);
});

test("--tool prints compute-sanitizer's report", () => {
  expect(run([BUGGY, "--tool", "memcheck"]).stdout).toMatch(/^=+ COMPUTE-SANITIZER\n[^]*ERROR SUMMARY: 0 errors/);
});

test("a program's own exit code is passed on", () => {
  expect(run([file("code.cu", "int main() { return 3; }")]).status).toBe(3);
});

test.each([
  ["--seed", "1.5"],
  ["--max-steps", "many"],
  ["--tool", "gdb"],
  ["-D", "=1"],
])("%s %s is refused", (option, value) => {
  const { status, stderr } = run([BUGGY, option, value]);
  expect(status).toBe(1);
  expect(stderr).toContain(`'${value}' is invalid`);
});

test("the help, and the answer to a misspelt command, know every command", () => {
  expect(warpscope(["--help"]).stdout).toMatch(/\n {2}run [^]*\n {2}gdb [^]*\n {2}lesson [^]*\n {2}serve /);
  expect(warpscope(["leson"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Did you mean lesson?") });
});
