import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

// Each is valid CUDA on its second line, and docs/support.md lists it as lacked.
test.each([
  ["Thrust", "#include <thrust/device_vector.h>"],
  ["CUB", "#include <cub/cub.cuh>"],
  ["libcu++", "#include <cuda/atomic>"],
  ["cuBLAS", "#include <cublas_v2.h>"],
  ["cuRAND", "#include <curand_kernel.h>"],
  ["WMMA", "#include <mma.h>"],
  ["OpenMP", "#include <omp.h>"],
  ["OpenGL", "#include <GL/glut.h>"],
  ["host threads", "#include <pthread.h>"],
  ["textures", "__global__ void k(cudaTextureObject_t t, float *out) { *out = tex2D<float>(t, 0, 0); }"],
  ["textures", "void f() { struct cudaResourceDesc description; }"],
  ["textures", "void f() { auto format = cudaCreateChannelDesc<float>(); }"],
  ["surfaces", "__global__ void k(unsigned long long s) { surf2Dwrite(1.f, s, 0, 0); }"],
  ["CUDA arrays", "cudaArray *array;"],
  ["CUDA graphs", "void f() { cudaGraph_t graph; cudaGraphCreate(&graph, 0); }"],
  ["driver API", "void f() { cuInit(0); }"],
  ["inline PTX", '__global__ void k(int *out) { asm volatile("mov.u32 %0, %%laneid;" : "=r"(*out)); }'],
  ["dynamic parallelism", "__global__ void child() {} __global__ void k() { child<<<1, 1>>>(); }"],
  ["cluster", "__global__ void __cluster_dims__(2, 1, 1) k() {}"],
  ["virtual inheritance", "struct A {}; struct B : virtual A {} b;"],
  ["128-bit", "__int128 wide;"],
])("%s: %s", (feature, code) => {
  const kernelUse = code.includes("void k()") ? "k<<<1, 1>>>();" : "";
  const { status, diagnostics } = runToEnd({ source: `#include <cuda.h>\n${code}\nint main() { ${kernelUse} }` });
  expect(status).toBe("unsupported");
  expect(diagnostics.map(({ range }) => range.line)).toEqual([2]);
  expect(JSON.stringify(diagnostics[0].message).toLowerCase()).toContain(feature.toLowerCase());
});

test.each([
  ["the C++ library's classes", "std::vector<int> values(3);"],
  ["the C++ library's classes", "std::string text(50, 'x');"],
  ["std::nothrow", "delete new (std::nothrow) int;"],
])("a replaced operator new with %s: %s", (feature, code) => {
  const replacement = "void *operator new(size_t size) { return malloc(size); }";
  const source = `#include <string>\n#include <vector>\n${replacement}\nint main() { ${code} }`;
  const { status, diagnostics } = runToEnd({ source });
  expect(status).toBe("unsupported");
  expect(diagnostics.map(({ range }) => range.line)).toEqual([4]);
  expect(JSON.stringify(diagnostics[0].message)).toContain(feature);
});
