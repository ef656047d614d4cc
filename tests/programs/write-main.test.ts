import { expect, test } from "vitest";
import { runToEnd, requestOf } from "../one-file.ts";
import { suggestMain } from "../../src/engine/suggest-main.ts";

const OK = "launch: no error\nrun: no error\n";

test.each([
  [
    "a vector sum",
    "__global__ void add(const float *a, const float *b, float *c, int n) { int i = blockIdx.x * blockDim.x + threadIdx.x; if (i < n) c[i] = a[i] + b[i]; }",
    `${OK}c: 0 2 4 6 8 10 12 14 ...\n`,
  ],
  [
    "a matrix with tiles",
    `#define TILE 8
    __global__ void flip(int *out, const int *in, int width) {
      __shared__ int tile[TILE][TILE];
      tile[threadIdx.y][threadIdx.x] = in[(blockIdx.y * TILE + threadIdx.y) * width + blockIdx.x * TILE + threadIdx.x];
      __syncthreads();
      out[(blockIdx.x * TILE + threadIdx.y) * width + blockIdx.y * TILE + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
    }`,
    `${OK}out: 0 6 2 8 4 0 6 2 ...\n`,
  ],
  [
    "a template with dynamic shared memory",
    "template <class T> __global__ void scale(T *x, T scale) { extern __shared__ T s[]; s[threadIdx.x] = x[threadIdx.x]; x[threadIdx.x] = s[threadIdx.x] * scale; }",
    `${OK}x: 0 2 4 6 8 10 12 14 ...\n`,
  ],
  [
    "two kernels, one with a struct and rows",
    "struct P { float x; }; __global__ void a(P *p, P q, int (*rows)[4], void *raw) { p[threadIdx.x] = q; } __global__ void b() {}",
    `${OK}raw: 0 1 2 3 4 5 6 7 ...\n${OK}`,
  ],
])("a written main() runs %s", (_, source, stdout) => {
  expect(runToEnd({ source }).diagnostics[0].message.key).toBe("linker:noMain");
  expect(runToEnd({ source: source + suggestMain(requestOf({ source })) })).toMatchObject({
    status: "exited",
    stdout,
    findings: [],
  });
});

test.each(["int helper() { return 1; }", "__global__ void k() { oops; }", "__global__ void k() {} int main() {}"])(
  "none is written for %s",
  (source) => expect(suggestMain(requestOf({ source }))).toBeUndefined(),
);
