import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CLI } from "../setup/cli-path.ts";

const folder = mkdtempSync(join(tmpdir(), "warpscope-"));
const ESCAPES = "\x1B[2J\x9B0m\x07";
const CONTROL = /[^\t\n\P{Cc}]/u;
const BROKEN = `broken${ESCAPES}.cu`;
const OVERRUN = `overrun${ESCAPES}.cu`;

writeFileSync(join(folder, BROKEN), `#error stop${ESCAPES}here\n#include "${ESCAPES}.h"\n`);
writeFileSync(
  join(folder, OVERRUN),
  `__global__ void k(int *p) { p[9] = 1; /* ${ESCAPES} */ }
   int main() { int *p; cudaMalloc(&p, 4); k<<<1, 1>>>(p); cudaDeviceSynchronize(); }`,
);
afterAll(() => rmSync(folder, { recursive: true }));

function printed(args, input = "") {
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd: folder, encoding: "utf8", input });
  return stdout + stderr;
}

test.each([
  ["an #error", ["run", BROKEN], "", /stop.*here/],
  ["a finding", ["run", OVERRUN], "", /invalid-write/],
  ["the sanitizer's report", ["run", OVERRUN, "--tool", "memcheck"], "", /Invalid __global__ write/],
  ["a file that is not there", ["run", `no${ESCAPES}.cu`], "", /no.*\.cu/],
  ["the debugger", ["gdb", OVERRUN], `list 1\nbreak k\nrun\nprint ${ESCAPES}\nbt\n`, /Breakpoint 1/],
  ["a lesson that is not there", ["lesson", "check", `no${ESCAPES}`], "", /no/],
])("%s sends no control character to the terminal", (_, args, input, words) => {
  const text = printed(args, input);
  expect(text).toMatch(words);
  expect(text).not.toMatch(CONTROL);
});

test("JSON keeps control characters, as escapes", () => {
  const text = printed(["run", BROKEN, "--json"]);
  expect(text).not.toMatch(CONTROL);
  expect(JSON.parse(text).diagnostics[0]).toMatchObject({ file: BROKEN, message: expect.stringContaining("\x1B") });
});

test.each([["csv"], ["json"]])("grades in %s hold no control character", (format) => {
  const [lesson, submissions] = [`lesson-${format}`, `class-${format}`];
  printed(["lesson", "new", lesson]);
  mkdirSync(join(folder, submissions));
  writeFileSync(join(folder, submissions, `ada${ESCAPES}.cu`), `#error stop${ESCAPES}here\n`);
  const text = printed(["lesson", "grade", lesson, submissions, ...(format === "json" ? ["--json"] : [])]);
  expect(text).toMatch(/ada[^]*stop.*here/);
  expect(text).not.toMatch(CONTROL);
});

test("what the program itself prints is left as it is", () => {
  writeFileSync(join(folder, "colour.cu"), '#include <cstdio>\nint main() { puts("\\033[31mred"); }');
  expect(printed(["run", "colour.cu"])).toContain("\x1B[31mred\n");
});
