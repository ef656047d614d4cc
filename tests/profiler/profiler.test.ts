import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engineCatalogues } from "../../src/engine/catalogues.ts";
import { jsonProfile } from "../../src/engine/json-report.ts";
import { ProgramRun } from "../../src/engine/program-run.ts";
import { createRenderer } from "../../src/engine/render.ts";
import { compileRequest, finishRun } from "../../src/engine/run.ts";
import { Profiler } from "../../src/profiler/profiler.ts";
import { occupancyOf } from "../../src/machine/counting/occupancy.ts";
import { requestOf } from "../one-file.ts";

const render = createRenderer(engineCatalogues);
const read = (name: string) => readFileSync(new URL(`recordings/${name}`, import.meta.url), "utf8");
const recordings: Record<string, Record<string, never>[]> = JSON.parse(read("counts.json"));

function onInternalError(error) {
  throw error;
}

/** Throws unless the interpreter and the compiled tier give the same profile. */
function profileOf(source: string, settings = {}, options = {}) {
  const request = requestOf({ source, ...settings });
  const compilation = compileRequest(request, { onInternalError });
  expect(compilation.diagnostics).toEqual([]);
  let compiledBlocks = 0;
  const [interpreted, compiled] = (["interpreter", "eager"] as const).map((tiering) => {
    const profiler = new Profiler(options);
    const observers = [profiler, { cleanBlocks: ({ count }) => (compiledBlocks += count) }];
    finishRun(new ProgramRun(compilation, { ...request, tiering }, { onInternalError, observers }));
    return profiler.profile();
  });
  expect(compiled).toEqual(interpreted);
  return { ...jsonProfile(compiled, render), compiledBlocks };
}

const program = (kernel: string, launches: string) => `#include <cstdio>
${kernel}
int main() {
  float *a, *b;
  cudaMalloc(&a, 1 << 18); cudaMemset(a, 0, 1 << 18);
  cudaMalloc(&b, 1 << 18); cudaMemset(b, 0, 1 << 18);
  ${launches};
  cudaDeviceSynchronize();
}`;

test.each([
  ["float own = t; b[t] = *(t % 3 ? &own : a + 2 * t);", ""],
  ["b[t] = either[t % 3 == 0](a, t);", "__device__ float (*either[])(float *, int) = {far, chain};"],
  ["memset(b + 4 * t, 0, 8); memcpy(b + 4 * t + 2, a + t, 8); b[t + 999] = chain(a, t % 7);", ""],
])("compiled code counts what the interpreter counts: %s", (code, table) => {
  const kernel = `__device__ float far(float *p, int n) { return p[9 * n]; }
    __device__ float chain(float *p, int n) { return n % 8 ? chain(p + 1, n - 1) / 2 + *p : 1; }
    ${table}
    __global__ void k(float *a, float *b) { int t = blockIdx.x * 64 + threadIdx.x; ${code} }`;
  expect(profileOf(program(kernel, "k<<<3, 64>>>(a, b)")).compiledBlocks).toBe(3);
});

const FACTS: Record<string, [launch: number, words: RegExp][]> = {
  "transpose-naive": [[0, /writes 4 of every 32 bytes.*128 elements apart.*threadIdx\.x/]],
  "transpose-tiled": [[0, /read in 32 passes where 1 would do.*one element longer/]],
  "particles-aos-soa": [[0, /its own `Particle` of 24 bytes.*array of its own/]],
  "matmul-naive": [
    [0, /^$/],
    [1, /`a\[row \* n \+ k\]` uses 4 of every 32 bytes/],
  ],
  "copy-reversed": [
    [0, /^$/],
    [1, /5 sectors per request where 4 would do/],
  ],
  "reduce-interleaved": [
    [0, /splits a warp/],
    [1, /is read in .* passes/],
  ],
  divergence: [
    [0, /idle lanes between the active ones/],
    [1, /^$/],
  ],
  "gather-permutation": [[-1, /scattered/]],
};
const QUIET = ["vector-add", "reduce-sequential", "transpose-padded", "transpose-swizzled", "matmul-tiled"];

describe.each(Object.entries(recordings))("%s", (name, recorded) => {
  test("has the counts of a real GPU in both tiers", () => {
    const { launches, compiledBlocks } = profileOf(read(`${name}.cu`));
    expect(compiledBlocks).toBeGreaterThan(0);
    expect(launches).toHaveLength(recorded.length);
    launches.forEach(({ metrics, block: [x, y, z], staticSharedBytes, dynamicSharedBytes, lines }, index) => {
      const { exact, bySource, barriers, registers, theoreticalOccupancyPercent, ...rest } = recorded[index];
      expect(metrics).toMatchObject({ ...(exact as object), ...(bySource as object), barriers });
      for (const action of ["Load", "Store"])
        if (`shared${action}Wavefronts` in exact)
          expect(metrics[`shared${action}Conflicts`]).toBe(rest[`shared${action}Conflicts`]);
      const { percent } = occupancyOf(x * y * z, staticSharedBytes + dynamicSharedBytes, registers);
      expect(percent).toBeCloseTo(theoreticalOccupancyPercent, 1);
      for (const [metric, total] of Object.entries(metrics))
        expect(lines.reduce((sum, line) => sum + line.metrics[metric], 0)).toBe(total);
    });
    const said = launches.map(({ facts }) => facts.map(({ message, advice }) => `${message} ${advice}`).join(" "));
    for (const [launch, words] of FACTS[name] ?? []) expect(said.at(launch)).toMatch(words);
    if (QUIET.includes(name)) expect(said.join("")).toBe("");
  });
});

describe("the profiler", () => {
  test("counts a block that is taken back only once", () => {
    const kernel = `__global__ void k(float *a) { int i = blockIdx.x * 64 + threadIdx.x; a[i] += 1; if (i == 300) printf("x"); }`;
    const { launches, compiledBlocks } = profileOf(program(kernel, "k<<<8, 64>>>(a)"));
    expect(compiledBlocks).toBe(7);
    expect(launches[0].metrics).toMatchObject({ globalLoadSectors: 64, floatOperations: 512, divergentBranches: 1 });
  });

  test("counts a run that starts again only once", () => {
    const kernel = "__global__ void k(float *a) { a[threadIdx.x] = blockIdx.x; }";
    const { launches } = profileOf(program(kernel, "k<<<4, 32>>>(a); k<<<4, 32>>>(b)"));
    expect(launches.map(({ metrics }) => metrics.globalStoreRequests)).toEqual([4, 4]);
  });

  test("counts the launches of a timing loop, which need not all be run", () => {
    const kernel = "__global__ void k(float *a, float *b) { b[threadIdx.x] = a[2 * threadIdx.x]; }";
    const { launches } = profileOf(program(kernel, "for (int i = 0; i < 6; i++) k<<<1, 64>>>(a, b)"));
    expect(launches.map(({ metrics }) => metrics.globalLoadSectors)).toEqual([16, 16, 16, 16, 16, 16]);
  });

  test.each(["char", "short", "float", "double", "float4"])(
    "prices random requests for %s alike in both tiers",
    (type) => {
      const kernel = `typedef ${type} T;
      __global__ void k(T *a, int *b) {
        __shared__ T s[512];
        for (int i = threadIdx.x; i < 512; i += 64) s[i] = a[i];
        __syncthreads();
        unsigned h = 1 + threadIdx.x;
        for (int round = 0; round < 60; round++) {
          h = h * 1664525u + 1013904223u * (threadIdx.x + 1);
          int i = h >> (23 + round % 8);
          if ((h >> 12) % 5 < round % 5) continue;
          T x = a[i], y = s[i];
          a[1024 + threadIdx.x] = x;
          a[2048 + threadIdx.x] = y;
          atomicAdd(b + i, 1);
        }
      }`;
      const { launches, compiledBlocks } = profileOf(program(kernel, "k<<<1, 64>>>((T *)a, (int *)b)"));
      expect(compiledBlocks).toBe(1);
      expect(launches[0].metrics.sharedLoadConflicts).toBeGreaterThan(0);
    },
  );

  test("makes one request of lanes that point into two arrays", () => {
    const kernel = "__global__ void k(float *a, float *b) { float *p = threadIdx.x % 2 ? a : b; p[threadIdx.x] += 1; }";
    const [{ metrics }] = profileOf(program(kernel, "k<<<1, 32>>>(a, b)")).launches;
    expect(metrics).toMatchObject({ globalLoadRequests: 1, globalLoadSectors: 8, globalStoreRequests: 1 });
  });

  test("gives a helper's accesses to the helper's line, and an atomic to its caller's", () => {
    const kernel = `__device__ float get(float *a, int i) { return a[i]; }
      __global__ void k(float *a, float *b) { atomicAdd(b, get(a, threadIdx.x) + get(a, 32 + threadIdx.x)); }`;
    const [{ lines, facts }] = profileOf(program(kernel, "k<<<2, 32>>>(a, b)")).launches;
    expect(lines.map(({ line, metrics }) => [line, metrics.globalLoadRequests, metrics.globalAtomicRequests])).toEqual([
      [2, 4, 0],
      [3, 0, 2],
    ]);
    expect(facts).toMatchObject([{ kind: "atomics", line: 3 }]);
  });

  test("advises a private table where all warps meet in a small one, and not once it is private", () => {
    const kernels = `__global__ void global(int *bins) { atomicAdd(&bins[(blockIdx.x * 256 + threadIdx.x) * 2654435761u >> 24], 1); }
      __global__ void own(int *bins) {
        __shared__ int s[256];
        s[threadIdx.x] = 0;
        __syncthreads();
        atomicAdd(&s[threadIdx.x * 2654435761u >> 24], 1);
        __syncthreads();
        atomicAdd(&bins[threadIdx.x], s[threadIdx.x]);
      }`;
    const launches = `int *bins; cudaMalloc(&bins, 1024); cudaMemset(bins, 0, 1024);
      global<<<64, 256>>>(bins); own<<<64, 256>>>(bins); global<<<64, 256>>>((int *)a)`;
    expect(profileOf(program(kernels, launches)).launches.map(({ facts }) => facts)).toMatchObject([
      [
        {
          message: expect.stringMatching(/16,384 times on at most 256 addresses/),
          advice: expect.stringMatching(/^Privatise/),
        },
      ],
      [],
      [],
    ]);
  });

  test("says when a block's registers fit no multiprocessor", () => {
    const source = program("__global__ void k() {}", "k<<<1, 1024>>>()");
    const [fits, fails] = [64, 65].map((registers) => profileOf(source, {}, { registers }).launches[0].facts);
    expect(fits).toEqual([]);
    expect(fails[0].message).toContain("would refuse the launch");
  });

  test("names divergence, a small block and too much shared memory", () => {
    const kernel = `__global__ void k(float *a) { float x = 1;
        if (threadIdx.x % 2 == 0) for (int i = 0; i < 20; i++) x = x * x + i;
        a[blockIdx.x * blockDim.x + threadIdx.x] = x; }`;
    const { launches } = profileOf(program(kernel, "k<<<2, 256>>>(a); k<<<2, 8>>>(a); k<<<2, 64, 40000>>>(a)"));
    expect(launches.map(({ facts }) => facts.map(({ kind }) => kind))).toEqual([
      ["divergence"],
      ["divergence", "block-size"],
      ["divergence", "occupancy"],
    ]);
    expect(launches[0].facts[0].message).toContain("`threadIdx.x % 2 == 0` splits a warp in 16 of 16 cases");
  });

  test("keeps the counts of a kernel that is killed", () => {
    const kernel = "__global__ void k(float *a) { a[threadIdx.x] = 1; __trap(); }";
    const [launch] = profileOf(program(kernel, "k<<<4, 32>>>(a)")).launches;
    expect(launch).toMatchObject({ isComplete: false, metrics: { globalStoreSectors: 4 } });
  });

  test("takes only the launches that are asked for", () => {
    const source = program("__global__ void k() {}", "for (int i = 0; i < 5; i++) k<<<1, 32>>>()");
    expect(profileOf(source, {}, { skip: 1, count: 2 }).launches.map(({ index }) => index)).toEqual([1, 2]);
  });
});
