import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { runToEnd } from "../../one-file.ts";
import { runInBothTiers } from "./both-tiers.ts";

afterEach(() => vi.unstubAllGlobals());

const BLOCKS = 4;

/** Four blocks of 40 threads run `code`, and the program prints what they leave in `sum`. */
const kernel = (code, declarations = "") => `#include <cstdio>
  __device__ __align__(16) int a[200], b[200];
  __device__ int out[160], counter;
  ${declarations}
  __global__ void k(int *fresh) {
    __shared__ int tile[40];
    int t = threadIdx.x, i = blockIdx.x * 40 + t, sum = 0;
    ${code}
    out[i] += sum;
  }
  int main() {
    int numbers[200], *fresh;
    for (int i = 0; i < 200; i++) numbers[i] = i * 7 % 11;
    cudaMemcpyToSymbol(a, numbers, sizeof numbers);
    cudaMalloc(&fresh, 160 * sizeof(int));
    k<<<${BLOCKS}, 40>>>(fresh);
    cudaMemcpyFromSymbol(numbers, out, sizeof out);
    for (int i = 0; i < 160; i++) printf("%d ", numbers[i]);
    cudaFree(fresh);
  }`;

test.each([
  "for (int i = 0; i < 150; i++) sum += a[i + t] * b[i];",
  "for (unsigned x = t + 1; x != 1; sum++) if (x & 1) x = 3 * x + 1; else x >>= 1;",
  "for (int i = t; i < 200; i++) { if (a[i] == 3) continue; if (a[i] + t == 20) break; sum += i % 3 && a[i] > 5; }",
  "int k = 0; do sum += a[k]; while (++k < 3 * t);",
  "for (int i = 0; i < 90; i++) if (a[i] * 4 == t) return;",
  "for (int i = 0; i < 90; i++) switch (a[i + t]) { case 1: sum++; case 2: sum *= 3; break; default: sum--; }",
  "if (t & 1) goto inside; for (; sum < 300; sum += 2) { sum += a[t]; inside: sum++; }",
  "for (int i = 0; i < 90; i++) sum += (i > t + 20 ? a : b)[i];",
  "int2 p = {t, 1}; for (int i = 0; i < 70 + t; i++) p.x += p.y, p.y ^= p.x; sum = p.y;",
  "char text[7] = {1, 2}; short list[5]; for (int k = 0; k < 5; k++) list[k] = text[(k + t) % 7]++; sum = list[t % 5];",
  "for (int k = 0; k < 30000 + t; k++) sum += k % 9000 ? 0 : atomicAdd(&counter, 1);",
  "tile[t] = i; for (int s = 16; s; s /= 2) { __syncthreads(); if (t < s) tile[t] += tile[t + s]; } sum = tile[t];",
  "tile[t] = i; __syncwarp(); sum = tile[t ^ 1]; __syncwarp(); tile[t] = 0;",
  "fresh[i] = t; __syncthreads(); sum = fresh[i - t + (t + 1) % 40];",
  "if (t < 32) sum = __shfl_xor_sync(~0u, 1e9 * i, 3) / 1e8 + __reduce_add_sync(~0u, t);",
  "sum = __syncthreads_count(t % 3) + __syncthreads_and(t < 40);",
  "struct P { double d; char c; }; P p; p.d = t, p.c = 1; if (i < 50) ((P *)b)[i] = p, sum = ((P *)b)[i].d; if (i < 50) p = ((P *)b)[i];",
  "sum = (t > 2 ? a[t - 3] : 0) + ((char *)a)[t] + ((short *)a)[t + 1] + (t ? ((long long *)a)[t - 1] : 0) + a[t / 4];",
  "float f = 0; for (int k = 0; k < t; k++) f = f + k * (t == 9 ? -INFINITY : 1); sum = __float_as_int(f) ^ __float_as_int(expf(t - 20));",
  "float f = erff(t / 30.0f) + ldexp(0.3, t); unsigned bits; memcpy(&bits, &f, 4); memcpy(b + i, &f, 4); sum = bits;",
  // Ramps that turn out to wrap round, or not to start at a warp's edge.
  "unsigned x = 2147483600u + i; sum = x < 2147483647u + blockIdx.x; sum += (i + 3) / 32 + (size_t)(i - 50) % 7;",
  "int seen; do seen = atomicOr(&b[0], 0); while (atomicCAS(&b[0], seen, seen + 1) != seen);",
])("every block is compiled, and does what the interpreter does: %s", (code) => {
  expect(runInBothTiers({ source: kernel(code) }, 5000)).toMatchObject({
    kinds: [],
    compiledBlocks: BLOCKS,
    reruns: 0,
  });
});

test.each([
  ['if (i == 85) printf("here\\n");', []],
  ["if (i == 85) sum = fresh[3];", ["uninit-global"]],
  ["if (i == 85) sum = tile[3];", ["uninit-shared"]],
  [
    "if (t) tile[t] = 1; __syncthreads(); sum = tile[1]; sum += tile[2]; if (i == 85) sum += tile[t - 5];",
    ["uninit-shared"],
  ],
  [
    "if (t || i != 80) tile[t] = 1; __syncthreads(); sum = tile[t | 1]; sum += tile[t | 3]; sum += tile[t];",
    ["uninit-shared"],
  ],
  ["int unset; if (i != 85) unset = 1; sum = unset;", ["uninit-local"]],
  ["tile[t] = 1; if (i == 85) sum = tile[4];", ["shared-race"]],
  ["if (i == 85 || i == 86) b[0] = t;", ["global-race"]],
  ["if (i != 85) __syncthreads();", ["divergent-barrier"]],
  ["out[i] = 7; atomicAdd(&counter, 1); if (i == 85) sum = __shfl_sync(1, t, 0);", ["bad-warp-mask"]],
])("a block is taken back and interpreted: %s", (code, kinds) => {
  expect(runInBothTiers({ source: kernel(`out[i] += 5; ${code}`) })).toMatchObject({
    kinds,
    compiledBlocks: BLOCKS - 1,
    reruns: 0,
  });
});

describe("calls that the kernel's code alone does not tell", () => {
  const CALLEES = `
    struct Shape { __device__ virtual int size(int x) const = 0; };
    struct Square : Shape { __device__ int size(int x) const override { return x * x; } };
    struct Line : Shape { __device__ int size(int x) const override { int n = 0; while (x-- > 30) n += a[x]; return n; } };
    struct Pair : Shape { const Shape *part; __device__ int size(int x) const override { return 2 * part->size(x); } };
    __device__ int plus(int x, int y) { return x + y; }
    __device__ int count(int x, int y) { return atomicAdd(&counter, x) + y; }
    __device__ int wait(int x, int y) { __syncthreads(); return x - y; }
    __device__ int (*table[])(int, int) = {plus, count, wait};
    __device__ int gcd(int x, int y) { return y ? gcd(y, x % y) : x; }
    __device__ float halve(int n) { return n ? halve(n - 1) / 2 + n : 1; }
    __device__ int bulky(int n) { volatile int room[40]; room[n] = n; return n ? bulky(n - 1) + room[n] : 0; }
    __device__ int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }`;

  test.each([
    "sum = table[blockIdx.x % 3](t, 2);",
    "sum = table[t % 3 == 0](t, 2) + table[a[t] & 1](sum, 1);",
    "for (int k = 0; k < t % 5; k++) sum += table[(k + t) & 1](k, sum);",
    "sum = gcd(i + 377, 233) + halve(t % 9);",
  ])("are compiled: %s", (code) => {
    expect(runInBothTiers({ source: kernel(code, CALLEES) })).toMatchObject({ kinds: [], compiledBlocks: BLOCKS });
  });

  test("are compiled for objects that another kernel has made", () => {
    const make = `${CALLEES} __device__ Shape *shapes[3];
      __global__ void make() { Pair *pair = new Pair; shapes[0] = new Square; pair->part = shapes[1] = new Line; shapes[2] = pair; }`;
    const source = kernel("sum = shapes[t % 3]->size(t);", make).replace("k<<<", "make<<<1, 1>>>(); k<<<");
    expect(runInBothTiers({ source })).toMatchObject({ status: "exited", compiledBlocks: BLOCKS });
  });

  test.each([
    ["sum = halve(blockIdx.x == 2 ? 33 : 3);", []],
    ["sum = fib(blockIdx.x == 2 ? 9 : 1);", []],
    ["sum = bulky(blockIdx.x == 3 ? 9 : 2);", ["invalid-write"]],
  ])("leave a block to the interpreter that recurses too far: %s", (code, kinds) => {
    expect(runInBothTiers({ source: kernel(code, CALLEES) })).toMatchObject({ kinds, compiledBlocks: BLOCKS - 1 });
  });
});

describe("a kernel that repeats its errors", () => {
  test.each([
    ["tile[t] = i; sum = tile[39 - t] + tile[t / 2];", ["shared-race", "uninit-shared"]],
    ["tile[t] = i; __syncthreads(); sum = tile[39 - t]; tile[t] = 0;", ["shared-race"]],
    ["fresh[i] += t; sum = fresh[i];", ["uninit-global"]],
    ["int unset; for (int k = 0; k < t; k++) unset += k; sum = unset;", ["uninit-local"]],
    ["b[t % 3] += t; sum = b[0];", ["global-race"]],
  ])("goes on compiled, and the report says what was left out: %s", (code, kinds) => {
    const whole = runInBothTiers({ source: kernel(code) });
    const cut = runInBothTiers({ source: kernel(code), stepsWithErrors: 1 });
    expect([whole.kinds.toSorted(), whole.notFullyChecked]).toEqual([kinds, []]);
    expect(cut.kinds.toSorted()).toEqual(kinds);
    expect(cut.notFullyChecked).toEqual([expect.stringContaining("`k` makes these errors in block after block")]);
    expect(cut.stdout).toBe(whole.stdout);
    expect(cut.compiledBlocks).toBeGreaterThanOrEqual(BLOCKS - 2);
  });

  test("still has its overruns found", () => {
    const source = kernel("tile[t] = i; __syncthreads(); tile[0] = t; if (i == 159) fresh[i + 1] = 1;");
    expect(runInBothTiers({ source, stepsWithErrors: 1 }).kinds).toContain("invalid-write");
  });

  test("is not one that only has warnings", () => {
    const { findings, notFullyChecked } = runInBothTiers({ source: kernel("tile[0] = 1;"), stepsWithErrors: 1 });
    expect([findings.map(({ severity }) => severity), notFullyChecked]).toEqual([["warning"], []]);
  });
});

describe("the run starts again", () => {
  test.each([
    "if (i == 5) b[0] = 1; if (i == 125) sum = b[0];",
    "if (i == 5) sum = b[0]; if (i == 125) b[0] = 1;",
    "if (i == 45) ((char *)b)[1] = 1; if (i == 125) sum = b[0];",
    "if (i == 45) b[0] = 1; if (i == 125) sum = ((char *)b)[3];",
    "if (i == 45) atomicAdd(b, 1); if (i == 125) sum = b[0];",
    "if (i == 45) atomicAdd(b, 1); if (i == 125) atomicAdd_block(b, 1);",
    'if (i == 45) b[0] = printf("\\n"); if (i == 125) sum = b[0];',
  ])("for a race between blocks: %s", (code) => {
    const { kinds, reruns } = runInBothTiers({ source: kernel(code) });
    expect(kinds).toEqual(["global-race"]);
    expect(reruns).toBeGreaterThan(0);
  });

  test.each([
    "if (t == 0) { b[blockIdx.x] = i; __threadfence(); if (atomicAdd(&counter, 1) == 3) sum = b[0] + b[1] + b[2]; }",
    "b[i] = t; __threadfence(); __syncthreads(); if (t == 0) tile[0] = atomicInc((unsigned *)&counter, 3); __syncthreads(); if (tile[0] == 3) sum = b[t];",
    "if (t == 0) { while (atomicCAS(&counter, 0, 1)); __threadfence(); sum = b[0]++; __threadfence(); atomicExch(&counter, 0); }",
  ])("for blocks that hand memory over, which are then traced: %s", (code) => {
    expect(runInBothTiers({ source: kernel(code) })).toMatchObject({ kinds: [], compiledBlocks: BLOCKS });
  });

  test("for a flag that many threads set, whose races are all counted", () => {
    const source = kernel("b[i] = t; if (t != 20) counter = 1;");
    expect(runInBothTiers({ source })).toMatchObject({ kinds: ["global-race"], compiledBlocks: BLOCKS, reruns: 1 });
    expect(runToEnd({ source }).findings).toMatchObject([{ severity: "warning", occurrences: BLOCKS * 39 - 1 }]);
  });

  test("for blocks whose trace outgrows its first room", () => {
    const code =
      "for (int k = 0; k < 400; k++) b[i] += k; __threadfence(); __syncthreads(); if (t == 0 && atomicAdd(&counter, 1) == 3) sum = b[0];";
    expect(runInBothTiers({ source: kernel(code) })).toMatchObject({ compiledBlocks: BLOCKS, reruns: 1 });
  });

  test("for a lock that lacks a fence", () => {
    const code =
      "if (t == 0) { while (atomicCAS(&counter, 0, 1)); sum = b[0]++; __threadfence(); atomicExch(&counter, 0); }";
    expect(runInBothTiers({ source: kernel(code) })).toMatchObject({ kinds: ["global-race"], compiledBlocks: BLOCKS });
  });

  test.each(["atomicExch(tile, 0)", "tile[0] = 0"])("for a lock in shared memory that %s releases", (release) => {
    const code = `if (t == 0) { tile[0] = 0; while (atomicCAS(tile, 0, 1)); __threadfence(); b[0]++; __threadfence(); ${release}; }`;
    expect(JSON.stringify(runInBothTiers({ source: kernel(code) }).findings)).toContain("is in shared memory");
  });

  test("for a library's kernel, whose races are still shown at the user's lines", () => {
    const source = readFileSync(
      new URL("../../checks/programs/cub-storage-shared-by-streams.cu", import.meta.url),
      "utf8",
    );
    const { findings, reruns } = runInBothTiers({ source });
    expect(findings.flatMap(({ locations }) => locations).filter(({ file }) => file.startsWith("bits/"))).toEqual([]);
    expect([findings.length, reruns]).toEqual([1, 1]);
  });

  test.each([
    ["row", []],
    ["row == 99 ? 3 : row", ["global-race"]],
    ["row == 99 ? 98 : row", ["global-race"]],
  ])("only if many child grids share memory: %s", (row, kinds) => {
    const source = `__device__ int rows[100][32];
      __global__ void child(int row) { rows[${row}][threadIdx.x]++; }
      __global__ void parent() { child<<<1, 32, 0, cudaStreamFireAndForget>>>(threadIdx.x); }
      int main() { parent<<<1, 100>>>(); cudaDeviceSynchronize(); }`;
    expect(runInBothTiers({ source, options: ["-rdc=true"] })).toMatchObject({ kinds, reruns: kinds.length });
  });

  const streams = (work) => `#include <cstdio>
    __global__ void add(int *p) { p[blockIdx.x * 32 + threadIdx.x]++; }
    __global__ void show(int *p) { printf("%d", p[threadIdx.x]); }
    int main() {
      int *p, *host;
      cudaStream_t one, two;
      cudaMalloc(&p, 1024), cudaMemset(p, 0, 1024), cudaMallocHost(&host, 1024);
      cudaStreamCreate(&one), cudaStreamCreate(&two);
      ${work}
      cudaDeviceSynchronize(), cudaFree(p), cudaFreeHost(host);
    }`;

  test.each([
    "add<<<2, 32, 0, one>>>(p); add<<<2, 32, 0, two>>>(p + 63);",
    "add<<<2, 32, 0, one>>>(p); cudaMemcpyAsync(host, p + 63, 8, cudaMemcpyDefault, two);",
    "cudaMemsetAsync(p + 63, 0, 8, two); add<<<2, 32, 0, one>>>(p);",
    "add<<<2, 32, 0, one>>>(p); show<<<1, 32, 0, two>>>(p);",
    "add<<<2, 32, 0, one>>>(p); add<<<1, 32, 0, one>>>(p + 128); add<<<1, 32, 0, two>>>(p);",
  ])("for a race between streams: %s", (work) => {
    const { kinds, reruns } = runInBothTiers({ source: streams(work) });
    expect(kinds).toHaveLength(1);
    expect(reruns).toBeGreaterThan(0);
  });

  test("but not for streams that keep to their own parts", () => {
    const work = `for (int part = 0; part < 4; part++) {
      add<<<2, 32, 0, part % 2 ? one : two>>>(p + 64 * part);
      cudaMemcpyAsync(host + 64 * part, p + 64 * part, 256, cudaMemcpyDefault, part % 2 ? one : two);
    }`;
    expect(runInBothTiers({ source: streams(work) })).toMatchObject({ kinds: [], compiledBlocks: 8, reruns: 0 });
  });

  test("a race with an interpreted launch is found although a compiled one came between", () => {
    const work = "show<<<1, 32, 0, one>>>(p); add<<<1, 32, 0, one>>>(p + 128); add<<<1, 32, 0, two>>>(p);";
    expect(runInBothTiers({ source: streams(work) }).kinds).toHaveLength(1);
  });

  test("for a small launch that turns out to be long", () => {
    let [starts, compiled] = [0, 0];
    const observer = { start: () => starts++, cleanBlocks: ({ count }) => (compiled += count) };
    const source = kernel("for (int k = 0; k < 40000; k++) sum ^= k * t;");
    expect(runToEnd({ source }, { observers: [observer] }).status).toBe("exited");
    expect([starts, compiled]).toEqual([2, BLOCKS]);
  });
});

test.each([
  ["", []],
  ["p[5] = 2;", ["global-race"]],
])("sparse stores to a huge array: %s", (more, kinds) => {
  const source = `__global__ void k(char *p) { p[(blockIdx.x * 64 + threadIdx.x) * 4096L + 9] = 1; if (threadIdx.x == 3) { ${more} } }
    int main() { char *p; cudaMalloc(&p, 1 << 26); k<<<3, 64>>>(p); cudaFree(p); }`;
  expect(runInBothTiers({ source })).toMatchObject({ kinds, compiledBlocks: 3 });
});

test("a block that has outgrown the first undo log is still taken back", () => {
  const source = `#include <cstdio>
    __device__ int counts[1 << 18];
    __global__ void k() {
      for (int i = threadIdx.x; i < 1 << 18; i += 32) counts[i]++;
      if (threadIdx.x == 0) printf("%d %d", counts[0], counts[(1 << 18) - 32]);
    }
    int main() { k<<<1, 32>>>(); cudaDeviceSynchronize(); }`;
  expect(runInBothTiers({ source })).toMatchObject({ stdout: "1 1", reruns: 0 });
});

test("the timeline knows of a barrier that only compiled blocks have come to", () => {
  expect(runInBothTiers({ source: kernel("if (blockIdx.x == 2) __syncthreads();") }).compiledBlocks).toBe(BLOCKS);
});

describe("a repeated launch", () => {
  const loop = (between) => `#include <cstdio>
    __device__ int factor = 1;
    __global__ void k(const int *in, int *out, int add) { out[threadIdx.x] = in[threadIdx.x] * factor + add; }
    int main() {
      int *in, *out, add = 0, three = 3, sum = 0;
      cudaMallocManaged(&in, 128), cudaMallocManaged(&out, 128);
      for (int i = 0; i < 32; i++) in[i] = i;
      for (int round = 0; round < 8; round++) {
        if (round == 5) { ${between} }
        k<<<1, 32>>>(in, out, add);
        cudaDeviceSynchronize();
      }
      for (int i = 0; i < 32; i++) sum += out[i];
      printf("%d", sum);
      cudaFree(out), cudaFree(in);
    }`;

  test.each([
    ["", "496"],
    ["add = 1;", "528"],
    ["for (int i = 0; i < 32; i++) in[i]++;", "528"],
    ["for (int i = 0; i < 32; i++) out[i] = 0;", "496"],
    ["cudaMemset(out, 0, 128);", "496"],
    ["cudaMemcpyToSymbol(factor, &three, 4);", "1488"],
    ["k<<<1, 32>>>(out, in, 1);", "528"],
  ])("sees what has changed: %s", (between, stdout) => {
    expect(runInBothTiers({ source: loop(between) })).toMatchObject({ stdout, kinds: [] });
  });

  test("is not run once it has changed nothing", () => {
    const loans = [];
    const observer = { lend: ({ borrower }) => borrower && loans.push(borrower) };
    runToEnd({ source: loop(""), tiering: "eager" }, { observers: [observer] });
    const writing = loans.filter(({ writes }) => writes.start < writes.end);
    expect(writing.map(({ launch }) => launch.index)).toEqual([0, 1]);
  });
});

test.each([
  ["int x[2] = {1, 2}, y[4] = {}; sum = (t == 3 ? x : y)[blockIdx.x];", ["invalid-read"]],
  ["int x[2] = {t, 1}, *p = (int *)__shfl_sync(__activemask(), (size_t)x, 0); if (b[t]) sum = *p;", ["invalid-read"]],
  ["int x = 1, y; sum = 1 + *(i == 90 ? &y : &x);", ["uninit-local"]],
  ["int x = 1, *p = &x; for (int k = 0; k < 2; k++) sum += escape(p, k, t);", ["invalid-read"]],
])("a pointer to a local variable hides no error: %s", (code, kinds) => {
  const escape = `__device__ __noinline__ int escape(int *&p, int k, int t) {
    int own[2] = {k, t}, found = *p;
    p = own + t % 2;
    return found;
  }`;
  expect(runInBothTiers({ source: kernel(code, escape) }).kinds).toEqual(kinds);
});

test.each([
  "sum = __match_any_sync(__activemask(), a[i]) + __match_any_sync(__activemask(), (long long)a[t] << 33);",
  "int same; sum = __match_all_sync(__activemask(), t / 36, &same) + same + __uni_sync(__activemask(), t > 20);",
  "unsigned m = __activemask(), x = a[i] - 3; sum = __reduce_min_sync(m, x) + __reduce_max_sync(m, x) * 3 + __reduce_and_sync(m, x | 6) + __reduce_or_sync(m, x & 9) * 5 + __reduce_xor_sync(m, x);",
  "sum = __fns(0x5a5a5a5a, t % 32, a[t] - 5) + __dp4a(-i * 99991, t * 77777, 3) + __vaddss4(i << 20, ~t);",
  "char own[11]; memset(own, 0, sizeof own); own[t % 11] = 3; memset(out + i, 0, 4); sum = own[a[t]];",
  "cuda::atomic_ref<int> most(counter); if (most.load() < a[i]) most.fetch_max(a[i]); sum = most.load();",
])("stays compiled: %s", (code) => {
  const source = `#include <cuda/atomic>\n${kernel(code)}`;
  expect(runInBothTiers({ source })).toMatchObject({ kinds: [], compiledBlocks: BLOCKS });
});

test("a check that has failed 10,000 times is dropped, and its finding says that the count is partial", () => {
  const source = `#include <cstdio>
    __device__ long total[64 * 512];
    __global__ void k() { int i = blockIdx.x * 512 + threadIdx.x + 50000; total[i - 50000] = i * i; }
    int main() {
      long sum = 0;
      for (int i = 40000; i < 80000; i++) sum += i * i;
      k<<<64, 512>>>();
      printf("%ld %d", sum, cudaDeviceSynchronize());
    }`;
  expect(runInBothTiers({ source })).toMatchObject({ kinds: ["int-overflow", "int-overflow"], compiledBlocks: 44 });
  const counts = [10_000, 10_016].map((occurrences) => ({ occurrences, isCountPartial: true }));
  expect(runToEnd({ source }).findings).toMatchObject(counts);
});

describe("compiled host code beside queued work", () => {
  const program = (work) => `#include <cstdio>
    __global__ void twice(const int *in, int *out) { out[threadIdx.x] = 2 * in[threadIdx.x]; }
    int read(const int *p) { int sum = 0; for (int i = 0; i < 500; i++) sum += p[i]; return sum; }
    void write(int *p) { for (int i = 499; i >= 0; i--) p[i] = i; }
    int main() {
      int *in, *out, *own, sum = 0;
      cudaMallocManaged(&in, 2000), cudaMallocManaged(&out, 2000), cudaMallocHost(&own, 2000);
      write(in), write(out), write(own);
      twice<<<1, 32>>>(in, out);
      ${work}
      cudaDeviceSynchronize();
      printf("%d %d", sum, read(out));
      cudaFree(in), cudaFree(out), cudaFreeHost(own);
    }`;

  test.each([
    "write(own);",
    "sum = read(in);",
    "cudaMemcpyAsync(out + 32, own, 8, cudaMemcpyDefault); sum = read(own);",
  ])("may use what that work leaves alone: %s", (work) => {
    let accesses = 0;
    const observer = { hostAccess: () => accesses++, lend() {} };
    runToEnd({ source: program(work), tiering: "eager" }, { observers: [observer] });
    expect(accesses).toBeLessThan(100);
    expect(runInBothTiers({ source: program(work) })).toMatchObject({ kinds: [], reruns: 0 });
  });

  test.each([
    "write(in);",
    "sum = read(in); write(in);",
    "sum = read(out);",
    "cudaMemcpyAsync(out + 32, own + 7, 8, cudaMemcpyDefault); write(own);",
    "cudaMemcpyAsync(own + 7, in, 8, cudaMemcpyDefault); sum = read(own);",
    "cudaStream_t other; cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking); cudaMemsetAsync(own, 0, 4, other); cudaStreamSynchronize(other); write(in);",
  ])("still races with it: %s", (work) => {
    expect(runInBothTiers({ source: program(work) }).kinds).toHaveLength(1);
  });
});

test("a kernel that uses stream-ordered memory is compiled", () => {
  const source = `__global__ void k(int *p) { p[blockIdx.x] = 1; }
    int main() { int *p; cudaMallocAsync(&p, 64, 0); k<<<9, 1>>>(p); cudaFreeAsync(p, 0); cudaDeviceSynchronize(); }`;
  expect(runInBothTiers({ source })).toMatchObject({ kinds: [], compiledBlocks: 9 });
});

test.each([
  "int4 x = {t, 1, 2, 3}, y = {4, t, 5, 6}, z = t % 3 ? x : y; sum = z.x + z.y;",
  "int2 x = {t, 1}, y = {4, t}; x = t % 3 ? x : t % 2 ? y : make_int2(7, 8); sum = x.x + x.y;",
  "int2 x = {t, 1}, y = {4, t}; x = t % 3 ? x : y; sum = x.x + x.y;",
  "int x = t, y = 9; int &z = t % 3 ? x : t % 2 ? y : b[i]; z += 2; sum = x * y + z;",
  "int x[4] = {t, 1, 2, 3}, y[4], *now = x, *next = y; for (int k = 0; k < t % 4; k++) { for (int j = 0; j < 4; j++) next[j] = now[j] + now[3 - j]; int *old = now; now = next; next = old; } sum = now[1];",
])("a choice between local variables stays compiled: %s", (code) => {
  expect(runInBothTiers({ source: kernel(code) })).toMatchObject({ kinds: [], compiledBlocks: BLOCKS });
});

test.each([
  [250, BLOCKS],
  [900, 0],
])("a kernel of %d branches runs, with %d blocks compiled", (count, compiledBlocks) => {
  const branch = (_, at) => `if (t + ${at % 9} < 40 && a[t + ${at % 9}] > 2) sum = sum / 2 + a[t]; else sum--;`;
  const source = kernel(Array.from({ length: count }, branch).join("\n"));
  expect(runInBothTiers({ source })).toMatchObject({ status: "exited", kinds: [], compiledBlocks });
});

test("a run stops at the very step of its limit", () => {
  const source = kernel("for (int k = 0; k < 50; k++) out[i] += k;");
  const { steps } = runToEnd({ source });
  for (let maxSteps = 7; maxSteps < steps; maxSteps += Math.floor(steps / 9))
    expect(runInBothTiers({ source, maxSteps })).toMatchObject({ status: "limit", steps: maxSteps });
});

test("past its first blocks, a launch under another seed is compiled", () => {
  const source = kernel("")
    .replace("k<<<4, 40>>>", "order<<<50, 40>>>")
    .replace(
      "int main",
      `
    __global__ void order(int *) { if (threadIdx.x == 0) out[blockIdx.x] = atomicAdd(&counter, 1); }
    int main`,
    );
  expect(runInBothTiers({ source, seed: 3 })).toMatchObject({ kinds: [], compiledBlocks: 17 });
});

describe("host code", () => {
  const host = (declarations, body) =>
    `#include <cstdio>\n#include <stdexcept>\n#include <vector>\n${declarations}\nint main() {\n long s = 0;\n ${body}\n printf("%ld", s);\n}`;

  test.each([
    ["int over(int n) { return 100 / n; }", "for (int i = 99;; i--) s += over(i);", ["host-fault"]],
    [
      "int twice(int n) { return 2 * n; } int less(int n) { return n - 1; }",
      "int (*f)(int) = twice; for (int i = 0; i < 40; i++) { s += f(i); f = i < 15 ? twice : i < 30 ? less : nullptr; }",
      ["host-fault"],
    ],
    [
      "int *leak(int n) { int own[2] = {n, n}; return own + n % 2; }",
      "for (int i = 0; i < 9; i++) { int *p = leak(i); if (i == 7) s += *p; }",
      ["host-fault"],
    ],
    [
      "int at(int *p, int i) { return p[i]; }",
      "int *p = new int[8]; for (int i = 0; i < 7; i++) p[i] = i; for (int i = 0; i < 8; i++) s += at(p, i); delete[] p;",
      ["uninit-host"],
    ],
    ["", "int *p = new int[8](); for (int i = 0; i < 9; i++) { if (i == 8) delete[] p; s += p[0]; }", ["host-fault"]],
    [
      'int check(int n) { std::vector<int> v(3, n); if (n % 4 == 3) throw std::runtime_error(""); return v[1]; }',
      "for (int i = 0; i < 20; i++) try { s += check(i); } catch (std::exception &) { s *= 2; }",
      [],
    ],
    [
      "int (*again)(int); int inner(int n) { int own[2] = {n, 1}; int got = n ? again(n - 1) : 0; return got + own[got % 2]; } int outer(int n) { int t = 0; for (int k = 0; k < 3; k++) t += inner(n); return t; }",
      "again = outer; s = outer(4);",
      [],
    ],
    [
      "__global__ void k(int *p) { p[threadIdx.x]++; }",
      "int *p; cudaMallocManaged(&p, 32); for (int i = 0; i < 16; i++) { if (i == 12) k<<<1, 8>>>(p); p[i % 8] = i; } cudaFree(p);",
      ["global-race"],
    ],
    [
      "",
      "int *p; cudaMallocManaged(&p, 32); for (int i = 0; i < 7; i++) p[i] = i; for (int i = 0; i < 8; i++) s += p[i]; cudaFree(p);",
      ["uninit-global"],
    ],
    [
      "",
      "std::vector<std::vector<int>> all; for (int i = 0; i < 6; i++) { all.emplace_back(300000 << i % 3, i); s += all[0][i]; }",
      [],
    ],
    [
      "struct Span { int *data, n, sum; };",
      "int *p = new int[50](); Span all{p, 20, 1}, *to = &all, own = *to; for (int r = 0; r < 4; r++) for (int i = 40; i > 0; i--) { p[r] += to->data[i]; p[49 - i] = own.sum; if (i == 9) *to = own; } s = p[3]; delete[] p;",
      [],
    ],
    [
      "void add(int *to, int *from, int n) { for (int i = 0; i < n; i++) *to += from[i]; }",
      "int *p = new int[40](); for (int r = 0; r < 5; r++) { p[r] = r; add(p + 20, p, 30); } s = p[20]; delete[] p;",
      [],
    ],
    [
      "",
      "int *p = new int[99](); for (int r = 0; r < 5; r++) for (int i = 0; i < 20; i++) p[20 * r + i] = r; delete[] p;",
      ["host-fault"],
    ],
  ])("does what the interpreter does: %s %s", (declarations, body, kinds) => {
    expect(runInBothTiers({ source: host(declarations, body) }).kinds).toEqual(kinds);
  });
});

test("no name or string of a program gets into generated code", () => {
  const generated = [];
  const construct = (target, [bytes]) => (generated.push(Buffer.from(bytes).toString("latin1")), new target(bytes));
  vi.stubGlobal(
    "WebAssembly",
    Object.create(WebAssembly, { Module: { value: new Proxy(WebAssembly.Module, { construct }) } }),
  );
  const source = `#include <cstdio>
    #line 1 "marked.cu"
    struct marked_type { int marked_field; };
    __device__ marked_type marked_global[32];
    __host__ __device__ int marked_function(int marked_parameter) { return "marked\\");}\`"[marked_parameter % 9]; }
    __global__ void marked_kernel() {
      int marked_sum = 0;
      for (int marked_i = 0; marked_i < 9; marked_i++) marked_sum += marked_global[marked_i].marked_field + '\\'';
      marked_label: printf("marked %d", marked_function(marked_sum));
    }
    int main() {
      for (int marked_i = 0; marked_i < 9; marked_i++) putchar(marked_function(marked_i));
      marked_kernel<<<1, 1>>>();
      cudaDeviceSynchronize();
    }`;
  expect(runToEnd({ source, fileName: "marked.cu", tiering: "eager" }).stdout).toBe('marked");marked 109');
  expect(generated.length).toBeGreaterThan(2);
  expect(generated.join()).not.toMatch(/marked/);
});
