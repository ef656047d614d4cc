import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { terminal } from "./terminal.ts";

const corpus = (path) => readFileSync(new URL(`../../corpus/${path}`, import.meta.url), "utf8");

const GREETER = `#include <cstdio>
int main(int argc, char **argv) { printf("%s %d\\n", argv[argc - 1], N); return argc - 1; }
`;

describe("building and running", () => {
  test("passes definitions, arguments and the exit status along", () => {
    const type = terminal({ "main.cu": GREETER });
    expect(type('nvcc -O2 -arch=sm_90 -DN=4 -o app main.cu && ./app one "two words"; echo $?')).toBe(
      "two words 4\n2\n",
    );
    expect(type("./app x && echo yes || echo no")).toBe("x 4\nno\n");
    expect(type("nvcc -D N main.cu; ls")).toBe("a.out  app  main.cu\n");
  });

  test("prints errors as nvcc lays them out, and builds nothing", () => {
    const type = terminal({ "main.cu": GREETER });
    expect(type("nvcc -o app main.cu && ./app; echo $?")).toMatch(
      /^main\.cu\(2\): error: .*\n {2}int main.*\n +\^\n\n1 error detected in the compilation of "main\.cu"\.\n2\n$/,
    );
    expect(type("./app")).toContain("Build it first");
  });

  test("a program stays as it was built, and says so", () => {
    const files = { "main.cu": GREETER };
    const type = terminal(files);
    type("nvcc -DN=1 -o app main.cu");
    files["main.cu"] = "int main() {}";
    expect(type("./app x")).toMatch(/has changed since `app` was built.*\nx 1\n$/);
  });

  test("shows the files that a program writes", () => {
    const type = terminal({ "main.cu": '#include <cstdio>\nint main() { fputs("kept\\n", fopen("out.txt", "w")); }' });
    expect(type("nvcc -run main.cu && cat out.txt")).toBe("kept\n");
  });

  test("a crash reads as in a shell", () => {
    const type = terminal({ "main.cu": "int main() { int *p; cudaMalloc(&p, 4); return *p; }" });
    expect(type("nvcc main.cu; ./a.out; echo $?")).toBe("Segmentation fault (core dumped)\n139\n");
  });

  test("Ctrl-C keeps the output and skips the rest of the line", () => {
    const type = terminal({ "main.cu": '#include <cstdio>\nint main() { puts("begun"); for (;;) {} }' });
    expect(type("nvcc main.cu; ./a.out; echo never", (shell) => shell.interrupt())).toBe("begun\n");
    expect(type("echo $?")).toBe("130\n");
  });
});

test.each([
  ["nvc main.cu", "Did you mean `nvcc`?"],
  ["app", "`./app`"],
  ["g++ main.cu", "built with `nvcc`"],
  ["cuda-memcheck ./app", "`compute-sanitizer` is the tool"],
  ["constructor", "Type `help`"],
  ["./main.cu", "That is source text"],
  ["./app | less", "It has no `|`"],
  ["nvcc --lineinfo main.cu", "Did you mean `-lineinfo`?"],
  ["nvcc -arch=sm_35 main.cu", "Unsupported gpu architecture 'sm_35'"],
  ["nvcc main.cu -o", "`-o` needs a value"],
  ["nvcc -o main.cu main.cu", "would overwrite"],
  ["nvcc other.cu", "The files here are: main.cu"],
  ["compute-sanitizer --tool race ./app", "memcheck, racecheck, synccheck, initcheck"],
  ["compute-sanitizer --tool memcheck --tool racecheck ./app", "One tool runs at a time"],
  ["compute-sanitizer --print-limit many ./app", "needs a whole number"],
  ["compute-sanitizer --leakcheck full ./app", "Did you mean `--leak-check`?"],
  ["compute-sanitizer ./app --tool racecheck", "Put `--tool` before `./app`"],
  ["compute-sanitizer ./ap", "You have built: ./app"],
  ["help", "compute-sanitizer [--tool TOOL]"],
])("%s gets a helpful answer", (line, answer) => {
  const type = terminal({ "main.cu": "int main() {}" });
  type("nvcc -o app main.cu");
  expect(type(line)).toContain(answer);
});

describe("compute-sanitizer", () => {
  function sanitize(path, build, options) {
    const name = `${path.split("/")[1]}.cu`;
    return terminal({ [name]: corpus(`${path}.cu`) })(`nvcc ${build} -o app ${name} && compute-sanitizer ${options}`);
  }
  /** Addresses, code offsets and counts of repeats differ from a real GPU's. */
  const shapeOf = (lines) =>
    lines.map((line) => line.replace(/0x[0-9a-f]+/g, "0x").replace(/\d+ (hazards\]|errors$)/, "N"));

  test.each([
    ["memcheck/less-or-equal-guard", "memcheck", Infinity],
    ["memcheck/no-guard-write", "memcheck", 7],
    ["memcheck/misaligned-int", "memcheck", 7],
    ["memcheck/dynamic-shared-forgotten", "memcheck", 6],
    ["memcheck/double-free", "memcheck", Infinity],
    ["memcheck/leak-forgotten-free", "memcheck", Infinity],
    ["memcheck/leak-device-malloc", "memcheck", Infinity],
    ["memcheck/too-many-threads", "memcheck", Infinity],
    ["racecheck/reverse-missing-barrier", "racecheck", Infinity],
    ["synccheck/helper-called-from-both-arms", "synccheck", 6],
    ["initcheck/accumulate-unzeroed", "initcheck", 6],
    ["field/exam-results-struct-padding", "initcheck", Infinity],
  ])("%s is reported as recorded", (path, tool, length) => {
    const { report } = JSON.parse(corpus(`${path}.json`)).gpu.sanitizer[tool].debug;
    const options = `--tool ${tool} --show-backtrace device ${tool === "memcheck" ? "--leak-check full" : ""} ./app`;
    const lines = sanitize(path, "-G", options)
      .split("\n")
      .filter((line) => line.startsWith("========="));
    expect(shapeOf(lines.slice(0, length))).toEqual(shapeOf(report.slice(0, length)));
  });

  test("a trap is reported with its thread", () => {
    const source = readFileSync(new URL("../checks/programs/trap.cu", import.meta.url), "utf8");
    expect(terminal({ "trap.cu": source })("nvcc -lineinfo -o app trap.cu && compute-sanitizer ./app")).toMatch(
      /Trace\/breakpoint trap\n.* in trap.cu:2\n.* by thread \(3,0,0\)[^]*ERROR SUMMARY: 2 errors/,
    );
  });

  test("names lines only in a build that has them", () => {
    const report = sanitize("memcheck/no-guard-write", "", "./app");
    expect(report).not.toContain("no-guard-write.cu:7");
    expect(report).toContain("Build with `-lineinfo`");
  });

  test("reports leaks only when asked, and fails only when asked", () => {
    const leaky = (options) => sanitize("memcheck/leak-forgotten-free", "", `${options} ./app; echo $?`);
    expect(leaky("--error-exitcode 3")).toMatch(/ERROR SUMMARY: 0 errors\n0\n$/);
    expect(leaky("--leak-check full")).toMatch(/ERROR SUMMARY: 1 error\n0\n$/);
    expect(leaky("--leak-check=full --error-exitcode 3")).toMatch(/ERROR SUMMARY: 1 error\n3\n$/);
  });

  test("stops printing at the limit and goes on counting", () => {
    const report = sanitize("initcheck/accumulate-unzeroed", "-lineinfo", "--tool initcheck --print-limit 2 ./app");
    expect(report.match(/Uninitialized/g)).toHaveLength(2);
    expect(report).toContain("ERROR SUMMARY: 6 errors\n========= ERROR SUMMARY: 4 errors were not printed.");
  });

  test("gives single hazards on request", () => {
    const report = sanitize(
      "racecheck/reverse-missing-barrier",
      "-lineinfo",
      "--tool racecheck --racecheck-report hazard ./app",
    );
    expect(report).toMatch(
      /Error: Potential WAR hazard detected at __shared__ 0x500 in block \(0,0,0\) :\n.* Read Thread/,
    );
  });

  test("what the real tool misses follows the summary", () => {
    expect(sanitize("casebook/half-block-barrier", "-lineinfo", "--tool synccheck ./app")).toMatch(
      /ERROR SUMMARY: 0 errors\n\[warpscope\] Warpscope also found 1 problem.*\n\[warpscope\] Warning, line 14/,
    );
  });

  test("a run that hangs has no summary", () => {
    const report = sanitize("casebook/pivot-rows", "-lineinfo", "--tool synccheck ./app");
    expect(report).not.toContain("SUMMARY");
    expect(report).toContain("would hang");
  });
});
