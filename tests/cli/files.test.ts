import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { CLI } from "../setup/cli-path.ts";

const root = mkdtempSync(join(tmpdir(), "warpscope-"));
const work = join(root, "work");
afterAll(() => rmSync(root, { recursive: true }));

function file(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
  return join(root, path);
}

const program = (path, body) =>
  file(path, `#include <cstdio>\n#include <cstdlib>\nint main(int argc, char **argv) {\n${body}\n}`);

const warpscope = (args, env = {}) => spawnSync(process.execPath, [CLI, ...args], { cwd: work, encoding: "utf8", env });

program("work/macros.cu", 'int list[] = {LIST}; printf("%d %d %d %s", A, B, list[1], argv[argc - 1]);');

test("options stand anywhere, and the words after -- are the program's", () => {
  const args = ["run", "-DA=1,B=2", "--seed", "3", "macros.cu", "-arch", "sm_90", "--define", "LIST=4,C", "-D", "C=5"];
  expect(warpscope([...args, "--", "-DA=9"]).stdout).toBe("1 2 5 -DA=9");
  expect(warpscope(["run", "macros.cu", "-DA", "-DB", "-DLIST=6,7", "word"]).stdout).toBe("1 1 7 word");
  expect(warpscope([...args, "--run-args", "x,y"]).stdout).toBe("1 2 5 y");
});

test.each([
  [["-arch=sm_52"], "compile-error", "sm_75"],
  [["-Wall"], "compile-error", "-Xcompiler -Wall"],
  [["--ptx"], "unsupported", "--ptx"],
  [["other.o"], "compile-error", "no object files"],
])("%s is refused, in JSON too", (words, status, reason) => {
  const result = warpscope(["run", "macros.cu", ...words, "--json"]);
  expect(result.status).toBe(1);
  expect(JSON.parse(result.stdout)).toMatchObject({
    status,
    diagnostics: [{ message: expect.stringContaining(reason) }],
  });
});

test("a program reads under the working folder and its source's folder, and nowhere else", () => {
  const source = program(
    "code/read.cu",
    'for (int i = 1; i < argc; i++) { FILE *f = fopen(argv[i], "r"); putchar(f ? fgetc(f) : 45); }',
  );
  const [secret, own] = [file("work-secret.txt", "S"), file("work/data/in.txt", "a")];
  file("code/beside.txt", "b");
  symlinkSync(secret, join(work, "link.txt"));
  symlinkSync(root, join(work, "up"));
  const allowed = ["data/in.txt", own, "beside.txt", "../code/beside.txt"];
  const refused = [secret, "../work-secret.txt", "link.txt", "up/work-secret.txt", "data/../../work-secret.txt"];
  expect(warpscope(["run", source, "--", ...allowed, ...refused]).stdout).toBe("aabb-----");

  truncateSync(file("work/huge.cu", ""), 2 ** 32);
  for (const args of [[source, "--", "huge.cu"], ["huge.cu"]])
    expect(JSON.parse(warpscope(["run", "--json", ...args]).stdout).status).toBe("limit");
});

test("what a program writes reaches the disk only in the folder that is named", () => {
  program("work/write.cu", 'for (int i = 1; i < argc; i++) fputs(argv[i], fopen(argv[i], "w"));');
  expect(warpscope(["run", "write.cu", "--", "a.txt"]).stderr).toContain("in memory only");
  const kept = file("kept.txt", "kept");
  mkdirSync(join(work, "out"));
  symlinkSync(kept, join(work, "out/linked.txt"));
  const result = warpscope(["run", "write.cu", "--save-files", "out", "--", "a.txt", "../b.txt", "linked.txt"]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("could not save linked.txt") });
  expect(
    ["work/out/a.txt", "work/out/b.txt", "kept.txt"].map((path) => readFileSync(join(root, path), "utf8")),
  ).toEqual(["a.txt", "../b.txt", "kept"]);
  expect(["work/a.txt", "work/b.txt", "b.txt"].filter((path) => existsSync(join(root, path)))).toEqual([]);
});

test("of the environment, a program sees CUDA's variables alone", () => {
  program("work/env.cu", 'printf("%s %d", getenv("CUDA_LAUNCH_BLOCKING"), getenv("TOKEN") != nullptr);');
  expect(warpscope(["run", "env.cu"], { CUDA_LAUNCH_BLOCKING: "1", TOKEN: "x" }).stdout).toBe("1 0");
});

test("findings name files from the working folder, while diagnostics and __FILE__ name them as given", () => {
  const source = program("work/src/leak.cu", '#warning look\nint *p; cudaMalloc(&p, 4); printf("%s", __FILE__);');
  expect(JSON.parse(warpscope(["run", "--json", source]).stdout)).toMatchObject({
    stdout: source,
    diagnostics: [{ file: source }],
    findings: [{ locations: [{ file: "src/leak.cu", line: 5 }] }],
  });
});

test("--write-main shows the main that it runs, and leaves no file", () => {
  file("work/kernel.cu", "__global__ void fill(int *out) { out[threadIdx.x] = 1; }\n");
  const { stdout, stderr } = warpscope(["run", "kernel.cu", "--write-main", "--json"]);
  const { status, writtenMain } = JSON.parse(stdout);
  expect(status).toBe("exited");
  expect(stderr).toContain("fill<<<");
  expect(existsSync(join(work, writtenMain.file))).toBe(false);
});

test("gdb takes nvcc's options, and its -x is a script", () => {
  file("work/script.gdb", "run\n");
  expect(
    warpscope(["gdb", "-x", "script.gdb", "macros.cu", "-DA=1,B=2", "-G", "-DLIST=0\\,3", "--", "z"]).stdout,
  ).toContain("1 2 3 z");
});
