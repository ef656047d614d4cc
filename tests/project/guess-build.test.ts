import { describe, expect, test } from "vitest";
import { buildCommands } from "../../src/project/build-commands.ts";
import { guessBuild } from "../../src/project/guess-build.ts";

const MAIN = "int main() {}\n";

function buildOf(files) {
  const { files: _files, ...build } = guessBuild(files);
  return build;
}

describe("from the sources", () => {
  test("units that others include, and other programs, are left out", () => {
    const files = {
      "a.cu": "// int main() {}\n",
      "kernel.cu": "",
      "src/main.cpp": `#include "../kernel.cu"\n${MAIN}`,
      "bench.cu": MAIN,
      "other/run.cu": MAIN,
      "other/part.cu": "",
      "build/CMakeFiles/id.c": "",
    };
    expect(buildOf(files)).toEqual({ units: ["src/main.cpp", "a.cu"], options: [] });
  });

  test("include folders are found, through headers too", () => {
    const files = {
      "src/main.cu": `\uFEFF#include <lib/a.h>\r\n#include <vector>\r\n#include "near.h"\r\n${MAIN}`,
      "src/near.h": "",
      "my include/lib/a.h": '#include "b.h"',
      "b.h": "",
      vector: new Uint8Array([0]),
    };
    expect(buildOf(files).options).toEqual(["-Imy include", "-I."]);
  });

  test.each([
    ["__device__ int f(int);", "__device__ int f(int x) { return x; }", ["-rdc=true"]],
    ["extern __constant__ int table[4];", "__constant__ int table[4];", ["-rdc=true"]],
    ["__device__ int f(int); __device__ int f(int) {}", "static __device__ int f(int) {}", []],
    ["auto f = [=] __device__ (int) {};", "", ["--extended-lambda"]],
  ])("%s beside %s", (one, other, options) => {
    expect(buildOf({ "main.cu": one + MAIN, "other.cu": other }).options).toEqual(options);
  });

  test("a folder without sources has no units", () => {
    expect(buildOf({ "notes.txt": "", "a.h": "" })).toEqual({ units: [], options: [] });
  });

  test("a file by itself is CUDA", () => {
    expect(buildOf({ "k.cuh": "" })).toEqual({ units: ["k.cuh"], options: ["-x", "cu"] });
  });
});

describe("from what the folder states", () => {
  const sources = { "main.c": MAIN, "src/k.cu": "", "unused.cu": "" };

  test("a Makefile gives each unit its options, without those for its author's machine", () => {
    const Makefile = [
      "CUDA ?= /usr/local/cuda",
      "CFLAGS = -Iinc -I$(CUDA)/include -Wall -DHOST",
      "app: main.o $(patsubst %.cu,%.o,$(wildcard src/*.cu))",
      "\tg++ -o $@ $^ -L$(CUDA)/lib64 -lcudart",
      "%.o: %.cu",
      "\t$(CUDA)/bin/nvcc -arch=sm_52 -Iinc -dc $< -o $@",
    ].join("\r\n");
    expect(buildOf({ ...sources, Makefile, "main.o": new Uint8Array([0]) })).toEqual({
      units: ["main.c", "src/k.cu"],
      options: ["-Iinc", "-lcudart"],
      unitOptions: { "main.c": ["-DHOST"], "src/k.cu": ["-rdc=true"] },
    });
  });

  test.each([
    ["README.md", "Build it with `nvcc -DN=4 main.c src/k.cu -o app`, and it's done."],
    ["README", "You need nvcc 12 or later.\n\n    $ nvcc -DN=4 \\\n main.c src/*.cu"],
    ["build.sh", '#!/bin/sh\nFLAGS="-DN=4"\nnvcc $FLAGS main.c src/k.cu && ./a.out'],
  ])("%s", (name, text) => {
    expect(buildOf({ ...sources, [name]: text })).toEqual({ units: ["main.c", "src/k.cu"], options: ["-DN=4"] });
  });

  test.each(["app: $(shell ./list)\n\tnvcc $^", "app:\n\tnvcc gone.cu", "A = $(A)\n$(A):"])(
    "a Makefile that cannot be followed is passed over: %j",
    (Makefile) => expect(buildOf({ "main.cu": MAIN, Makefile })).toEqual({ units: ["main.cu"], options: [] }),
  );

  test.each([
    { units: ["main.c", "it's é.cu"], options: [String.raw`-DP=1\,2`, "-Ia b"] },
    { units: ["main.c", "it's é.cu"], options: ["-DA"], unitOptions: { "main.c": ["-O2"] } },
  ])("the commands of a download give the project back", (build) => {
    const files = { ...sources, "it's é.cu": "" };
    const script = buildCommands({ files, ...build }, "app", ["-arch=native", "-lineinfo"]).join("\n");
    expect(buildOf({ ...files, "build.sh": script })).toEqual(build);
  });
});
