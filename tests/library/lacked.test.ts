import { expect, test } from "vitest";
import { headerLibrary } from "../../src/library/headers.ts";
import { lackedLookups } from "../../src/library/lacked.ts";

const HEADERS: Record<string, string> = {
  algorithm: "#include <bits/sort.h>\n// rotate comes later\nvoid fill() { x.reverse(); }",
  "bits/sort.h": "void sort();",
  cstdio: "using ::printf;",
};
const tiny = lackedLookups((path) => (path in HEADERS ? { name: path, text: HEADERS[path] } : undefined), "prelude.h");

test("a real name is lacked until its header has it, and then that header is suggested", () => {
  for (const name of ["std::sort", "std::fill"]) {
    expect([tiny.lackedName(name), tiny.headerDeclaring(name)]).toEqual([undefined, "algorithm"]);
  }
  for (const name of ["std::rotate", "std::reverse"]) {
    expect([tiny.lackedName(name), tiny.headerDeclaring(name)]).toEqual(["this part of the C++ library", undefined]);
  }
  expect(tiny.headerDeclaring("std::printf")).toBe("cstdio");
});

test.each([
  ["thrust/mr/pool.h", "this part of Thrust"],
  ["cub/block/block_shuffle.cuh", "this part of CUB"],
  ["cuda/std/mdspan", "this part of libcu++"],
  ["curand_mtgp32.h", "this part of cuRAND"],
  ["execution", "this part of host threads"],
  ["../common/gl_helper.h", "drawing in a window"],
  ["regex", "this standard header"],
  ["cuda_helpers.h", undefined],
  ["vectr", undefined],
])("header %s", (path, feature) => expect(headerLibrary.lackedHeader(path)).toBe(feature));

test.each([
  ["tex2DLod", "mipmaps"],
  ["cudaArrayGetPlane", "this part of CUDA arrays"],
  ["cudaGraphAddMemAllocNode", "this part of CUDA graphs"],
  ["cuMemAlloc", "the driver API"],
  ["std::future_errc", "this part of host threads"],
  ["std::regex", "this part of the C++ library"],
  ["std::vector::get_allocator", "this part of the C++ library"],
  ["std::chrono::year_month_day", "this part of the C++ library"],
  ["popen", "this part of the C library"],
])("name %s", (name, feature) => expect(headerLibrary.lackedName(name)).toBe(feature));

test.each([
  "cudaMaloc",
  "cudaGraphLanch",
  "cudaMemCpy",
  "__syncthread",
  "__sync_threads",
  "cuda_array",
  "cudaArray1",
  "cudaInputArray",
  "text",
  "malloc",
  "RAND_MAX",
  "std::sqrt",
  "std::vectr",
  "std::cout",
  "std::vector::length",
])("%s is not something that we lack", (name) => expect(headerLibrary.lackedName(name)).toBeUndefined());

test.each([
  ["printf", "stdio.h"],
  ["std::cout", "iostream"],
  ["std::setw", "iomanip"],
  ["FLT_MAX", "float.h"],
  ["uint32_t", "stdint.h"],
  ["__half", "cuda_fp16.h"],
])("%s needs <%s>", (name, header) => expect(headerLibrary.headerDeclaring(name)).toBe(header));
