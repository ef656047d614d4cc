import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileRequest } from "../../src/engine/run.ts";
import { findLoops } from "../../src/ir/flow.ts";
import { operandsOf } from "../../src/ir/instructions.ts";
import { requestOf, runToEnd } from "../one-file.ts";
import { randomProgram } from "./random-kernels.ts";
import { asWritten } from "./written.ts";

const launching = (helpers, body) => `#include <cstdio>
${helpers}
__global__ void k(float *v, int n) {
  ${body}
}
int main() {
  float *v, h[64];
  for (int i = 0; i < 64; i++) h[i] = i;
  cudaMalloc(&v, sizeof h);
  cudaMemcpy(v, h, sizeof h, cudaMemcpyHostToDevice);
  k<<<1, 4>>>(v, 3);
  cudaMemcpy(h, v, sizeof h, cudaMemcpyDeviceToHost);
  printf("%g %g\\n", h[0], h[3]);
  cudaFree(v);
}`;

const onHost = (helpers, body) =>
  `#include <algorithm>\n#include <cstdio>\n#include <vector>\n${helpers}\nint main() {\n${body}\n}`;

function optimised(source, name) {
  const { program } = compileRequest(requestOf({ source }), {});
  return program.optimise(program.functions.find((each) => each.name === name));
}

const isSlow = (each) =>
  each.op === "call" || (each.op !== "compute" && operandsOf(each).some(({ kind }) => kind === "slot"));

function outcome(source) {
  const { status, stdout, findings } = runToEnd({ source, options: ["--fmad=false"] });
  const same = (key, value) => (key === "clock" ? undefined : typeof value === "bigint" ? "address" : value);
  const text = JSON.stringify(findings, same).replaceAll(/0x[\da-f]{9,}/g, "address");
  return { status, stdout, kinds: findings.map(({ kind }) => kind), findings: JSON.parse(text) };
}

function expectAsWritten(source, kinds) {
  const got = outcome(source);
  expect(got.kinds).toEqual(kinds);
  expect(got).toEqual(asWritten(() => outcome(source)));
}

describe("a kernel is left with no call and no slot", () => {
  test.each([
    ["a helper", "__device__ float sq(float x) { return x * x; }", "v[threadIdx.x] = sq(n) + sq(2);"],
    ["an array of one", "", "float s[1] = {0}; for (int i = 0; i < n; i++) s[0] += v[i + 8]; v[threadIdx.x] = s[0];"],
    [
      "operators on structs",
      `__device__ float3 operator*(float3 a, float s) { return make_float3(a.x * s, a.y * s, a.z * s); }
       __device__ void operator+=(float3 &a, const float3 &b) { a.x += b.x; a.y += b.y; a.z += b.z; }`,
      "float3 s = {}; for (int i = 0; i < n; i++) s += make_float3(i, 1, 2) * 2; v[threadIdx.x] = s.x + s.z;",
    ],
    [
      "a struct with padding and a method",
      "struct View { int width; float *data; __device__ float &at(int y, int x) { return data[y * width + x]; } };",
      "View a{n, v}, b = a; b.at(0, threadIdx.x) = a.at(4, 1);",
    ],
    ["a lambda", "", "int s = 0; auto add = [&](int x) { s += x; }; add(n); add(2); v[threadIdx.x] = s;"],
    [
      "a tile that a helper fills",
      "__device__ void fill(float *row, float x) { for (int j = 0; j < 4; j++) { int at = 3 - j; row[at] = x + j; } }",
      `float tile[2][4], s = 0;
       for (int i = 0; i < 2; i++) fill(tile[i], n * i);
       for (int i = 7; i >= 0; i--) { if (s > 12) break; s += tile[i / 4][i % 4]; }
       v[threadIdx.x] = s;`,
    ],
  ])("by %s", (_, helpers, body) => {
    const source = launching(helpers, body);
    expect(optimised(source, "k").code.filter(isSlow)).toEqual([]);
    expectAsWritten(source, []);
  });
});

test("a host loop over a vector makes no call, and keeps its sums in registers", () => {
  const source = onHost(
    "float half(float x) { return x / 2; }",
    `std::vector<float> v(9, 3); float best = 0;
     for (size_t i = 0; i < v.size(); i++) best = std::max(best, half(v[i]) + i);
     printf("%g", best);`,
  );
  const { code, slots } = optimised(source, "main");
  const [loop] = findLoops(code);
  const slow = code.slice(...loop).filter(isSlow);
  expect(new Set(slow.map(({ op, address }) => `${op} ${slots[address?.index]?.name}`))).toEqual(new Set(["load v"]));
  expectAsWritten(source, []);
});

describe("findings are those of the written code", () => {
  test.each([
    ["an unset member", "", "float2 p; p.x = 1; float2 q = p; v[threadIdx.x] = q.x + q.y;", ["uninit-local"]],
    ["an unset member that is only copied", "", "float2 p; p.x = 1; float2 q = p; v[threadIdx.x] = q.x;", []],
    [
      "a sum that a helper forgets to clear, which starts at 0 in each call",
      "__device__ float sum(int n) { float s[2]; for (int i = 0; i < n; i++) s[i % 2] += i; return s[0]; }",
      "for (int i = 0; i < n; i++) v[threadIdx.x] = sum(n);",
      ["uninit-local"],
    ],
    [
      "a result that is missing",
      "__device__ int sign(int x) { if (x > 0) return 1; }",
      "v[threadIdx.x] = sign(threadIdx.x) + 1;",
      ["uninit-local"],
    ],
    [
      "a loop that runs past a tile",
      "",
      "float t[4]; for (int i = 0; i <= 4; i++) t[i] = n; v[threadIdx.x] = t[0];",
      ["invalid-write"],
    ],
    [
      "a loop that runs past a row",
      "",
      "float t[2][2] = {}; for (int i = 0; i <= 2; i++) t[0][i] = n; v[threadIdx.x] = t[1][0];",
      ["invalid-write"],
    ],
    [
      "a pointer to a helper's local",
      "__device__ void lend(int **out) { int x = 1; *out = &x; }",
      "int *p; lend(&p); v[threadIdx.x] = *p;",
      ["invalid-read"],
    ],
    [
      "a struct read past the end, and never used",
      "__device__ float first(float4 a) { return 1; }",
      "v[threadIdx.x] = first(((float4 *)v)[13 + threadIdx.x]);",
      ["invalid-read"],
    ],
    [
      "a race between two calls of a helper",
      "__device__ void put(float *p, float x) { *p = x; }",
      "if (threadIdx.x == 0) put(v, 1);\nif (threadIdx.x == 1) put(v, 2);",
      ["global-race"],
    ],
    [
      "a helper's barrier in different rounds",
      "__device__ void rounds(int n) { for (int i = 0; i < n; i++) __syncthreads(); }",
      "rounds(1);\nrounds(threadIdx.x);",
      ["divergent-barrier"],
    ],
  ])("%s", (_, helpers, body, kinds) => expectAsWritten(launching(helpers, body), kinds));
});

test("an exception leaves inlined calls, and runs their destructors", () => {
  const source = onHost(
    `struct Note { int n; ~Note() { printf("~%d ", n); } };
     void fail(int i) { Note a{i}; if (i % 2) throw i; }
     int pass(int i) { Note b{10 + i}; fail(i); return i; }`,
    'for (int i = 0; i < 2; i++) try { printf("%d ", pass(i)); } catch (int e) { printf("caught %d", e); }',
  );
  expect(runToEnd({ source }).stdout).toBe("~0 ~10 0 ~1 ~11 caught 1");
});

test("random programs give the output and the findings of their written code", () => {
  fc.assert(
    fc.property(randomProgram, (source) => {
      const got = outcome(source);
      expect(got.status).toBe("exited");
      expect(got).toEqual(asWritten(() => outcome(source)));
    }),
    { seed: 1, numRuns: 15 },
  );
});
