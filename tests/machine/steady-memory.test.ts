import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

// Racecheck keeps no record of reads from memory that a launch is known to leave alone. Each of these writes what
// it reads by a way that is easy to overlook.

const DECLARATIONS = `
  __device__ int table[64];
  __device__ int *kept;
  struct Holder { int *p; };
  __device__ void put(int *to, int t) { to[t] = 1; }
  __device__ void forward(int t, int *to) { put(to, t); }
  __device__ void recurse(int *to, int *next, int t, int n) { if (n) recurse(next, to, t, n - 1); else to[t] = 1; }
  __device__ int *same(int *p) { return p; }`;

function findings(write, launch = "k<<<1, 64>>>(a, b, Holder{a}); cudaDeviceSynchronize();") {
  const source = `${DECLARATIONS}
    __global__ void k(int *in, int *out, Holder holder) {
      int t = threadIdx.x, v = in[63 - t];
      ${write}
    }
    __global__ void fill(int *out) { out[threadIdx.x] = 1; }
    int main() {
      int *a, *b;
      cudaStream_t one, two;
      cudaStreamCreate(&one);
      cudaStreamCreate(&two);
      cudaMalloc(&b, 256);
      cudaGetSymbolAddress((void **)&a, table);
      cudaMemcpyToSymbol(kept, &a, sizeof a);
      ${launch}
    }`;
  const result = runToEnd({ source, tool: "racecheck" });
  expect(result.status).toBe("exited");
  return result.findings.map(({ kind }) => kind);
}

test("a write to other memory is no race", () => {
  expect(findings("out[t] = v;")).toEqual([]);
});

test.each([
  "table[t] = v;",
  "kept[t] = v;",
  "holder.p[t] = v;",
  "forward(t, in);",
  "recurse(out, in, t, 1);",
  "same(in)[t] = v;",
  "(t < 64 ? in : out)[t] = v;",
  "int *p = out; for (int i = 0; i < 2; i++) { p[t] = v; p = in; }",
  "*(int *)((size_t)in + 4 * t) = v;",
  "atomicAdd(in + t, 1);",
  "memcpy(in + t, &v, 4);",
  "if (t < 32) ((int2 *)in)[t] = make_int2(v, v);",
  "void (*f)(int *, int) = put; f(in, t);",
  "((int *)__shfl_sync(~0u, (size_t)in, 0))[t] = v;",
])("%s", (write) => {
  expect(findings(write)).toEqual(["global-race"]);
});

test.each([
  ["under another parameter", "k<<<1, 64>>>(a, a, {}); cudaDeviceSynchronize();"],
  ["by a later kernel", "k<<<1, 64, 0, one>>>(a, b, {}); fill<<<1, 64, 0, two>>>(a); cudaDeviceSynchronize();"],
  ["by an earlier kernel", "fill<<<1, 64, 0, two>>>(a); k<<<1, 64, 0, one>>>(a, b, {}); cudaDeviceSynchronize();"],
  [
    "after a wait for another stream",
    `k<<<1, 64, 0, one>>>(a, b, {}); cudaStreamSynchronize(two);
     fill<<<1, 64, 0, two>>>(a); cudaDeviceSynchronize();`,
  ],
])("written %s", (_, launch) => {
  expect(findings("out[t] = v;", launch)).toEqual(["global-race"]);
});
