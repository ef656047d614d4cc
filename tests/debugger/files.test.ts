import { expect, test } from "vitest";
import { debug } from "./session.ts";

// Line 2 and line 3 have code in every file.
const HEADERS = {
  files: {
    "main.cu": `#include "all.h"
__global__ void k(int *out) { int v = cpu(1);
  v += gpu(v);
#include "my step.inc"
  *out = v;
}
int main() {
  int *out; cudaMalloc(&out, 4);
  k<<<1, 1>>>(out);
  cudaFree(out);
}`,
    "all.h": '#include "cpu/grid.h"\n#include "gpu/grid.h"\n',
    "cpu/grid.h": "__device__ int cpu(int n) {\n  n += 1;\n  return n;\n}",
    "gpu/grid.h": "__device__ int gpu(int n) {\n  n += 2;\n  return n;\n}",
    "my step.inc": "\n\n  v *= 2;\n",
  },
  units: ["main.cu"],
  options: [],
};

test("a file is named by its path or the end of it, with or without quotes", () => {
  const { gdb, state } = debug(HEADERS);
  const places = (place) => (
    gdb(`break ${place}`),
    state()
      .breakpoints.at(-1)
      .places.map(({ file, line }) => `${file}:${line}`)
  );
  expect(places("./gpu/grid.h:2")).toEqual(["gpu/grid.h:2"]);
  expect(places("grid.h:3").sort()).toEqual(["cpu/grid.h:3", "gpu/grid.h:3"]);
  for (const place of ["my step.inc:3", '"my step.inc":1 if v > 0', "'my step.inc:3'"])
    expect(places(place)).toEqual(["my step.inc:3"]);
  expect(places("grid.h:gpu")).toEqual(["gpu/grid.h:2"]);
  expect(gdb("break cpu/grid.h:gpu")).toBe('Function "gpu" not defined in "cpu/grid.h".');
  expect(gdb("break rid.h:2")).toBe("No source file named rid.h.");
  expect(gdb("break all.h:1")).toBe('No line 1 in file "all.h".');
  expect(gdb("info breakpoints 2")).toMatch(/at cpu\/grid.h:3/);
});

test("steps in both directions tell apart equal line numbers of different files", () => {
  const { gdb, place } = debug(HEADERS);
  gdb("break main.cu:3", "run");
  const after = (...commands) => commands.map((command) => (gdb(command), place()));
  expect(after("next", "next")).toEqual(["my step.inc:3", "main.cu:5"]);
  expect(after("reverse-step", "reverse-step", "reverse-step")).toEqual([
    "my step.inc:3",
    "gpu/grid.h:3",
    "gpu/grid.h:2",
  ]);
  expect(gdb("backtrace")).toMatch(/gpu \(n=2\) at gpu\/grid.h:2\n.* at main.cu:3$/);
  expect(gdb("info cuda threads")).toMatch(/gpu\/grid.h +2 $/);
  expect(after("finish", "advance my step.inc:3")).toEqual(["main.cu:3", "my step.inc:3"]);
});

test("a bare line is in the file of the selected frame, or of the last listing", () => {
  const { gdb, state } = debug(HEADERS);
  gdb("break cpu", "run", "break 3", "up", "break 3", "list gpu", "break 3", "clear cpu/grid.h:3");
  expect(
    state()
      .breakpoints.slice(1)
      .map(({ places }) => places),
  ).toEqual([[{ file: "main.cu", line: 3 }], [{ file: "gpu/grid.h", line: 3 }]]);
  expect(gdb("info source")).toContain("Current source file is gpu/grid.h\nContains 4 lines.");
  expect(gdb("info sources")).toContain("my step.inc");
  expect(gdb("list", "list cpu/grid.h:1,2")).toBe("1\t__device__ int cpu(int n) {\n2\t  n += 1;");
  expect(gdb("list grid.h:1").match(/^file: "\S+"/gm)).toEqual(['file: "cpu/grid.h"', 'file: "gpu/grid.h"']);
});

const UNITS = {
  files: {
    "src/k.cu": `#include "../count.h"
#define SCALE 3
static int level = 30;
int total = 7;
namespace tune { int width = 9; }
static __device__ int marks[2] = {4, 5};
#ifdef __CUDA_ARCH__
#define ON_GPU 1
#endif
static int helper(int n) { return n * SCALE + level++; }
__global__ void k() { marks[0]++; }
int triple(int n) { return SCALE * n; }
int launch() { k<<<1, 1>>>(); cudaDeviceSynchronize(); count += 10; tune::width++; return helper(total++); }`,
    "count.h": "static int count;\nint launch();\nint triple(int);",
    "main.cpp": `#include "count.h"
#define SCALE 2
static int level = 20;
static int helper(int n) { return n * SCALE + level++; }
int main() {
  count++;
  int sum = helper(1) + launch();
  return sum == 0;
}`,
  },
  units: ["src/k.cu", "main.cpp"],
  options: [],
};

test("static functions of one name are told apart by their file, and lines are at first those of main's file", () => {
  const { gdb, state, place } = debug(UNITS);
  expect(gdb("break helper")).toContain("(2 locations)");
  expect(
    gdb("list helper")
      .match(/^file: "\S+"/gm)
      .sort(),
  ).toEqual(['file: "k.cu"', 'file: "main.cpp"']);
  expect(debug(UNITS).gdb("break 6")).toContain("file main.cpp, line 6.");
  gdb("delete", "break k.cu:helper", "run");
  expect([place(), state().stack.length]).toEqual(["src/k.cu:10", 3]);
});

test("an expression has the macros and statics of the frame's unit, and then the globals of the others", () => {
  const { gdb, value } = debug(UNITS);
  const values = (...expressions) => expressions.map(value);
  expect(values("SCALE", "level")).toEqual(["2", "20"]);
  gdb("break k.cu:helper", "run");
  expect(values("SCALE", "level", "count", "marks", "'main.cpp'::level + n")).toEqual([
    "3",
    "30",
    "10",
    "{5, 5}",
    "28",
  ]);
  gdb("frame 2");
  expect(values("SCALE", "level", "count", "total + count", "tune::width", "marks[0]")).toEqual([
    "2",
    "21",
    "1",
    "9",
    "10",
    "5",
  ]);
  expect(values("triple(2)", "'k.cu'::level")).toEqual(["6", "30"]);
  expect(values("nothing", "'k.cu'::nothing")).toEqual([
    'No symbol "nothing" in current context.',
    'No symbol "nothing" in specified context.',
  ]);
});
