import { afterEach, expect, test, vi } from "vitest";
import { runToEnd } from "../one-file.ts";

afterEach(() => vi.unstubAllGlobals());

/** The result, and all that observers hear of each warp. */
function history(source, request) {
  const events = [];
  const note = (what, warp, ...more) => events.push([what, warp.index, warp.clock, warp.active, ...more].join());
  const observer = {
    activeLanes: (warp) => note("active", warp, warp.active && warp.nextPosition().index),
    diverge: (warp, ...lanes) => note("diverge", warp, warp.position().index, lanes),
    barrierBranch: (warp, ...lanes) => note("decide", warp, warp.position().index, lanes),
    access({ warp, lanes, offsets, allocation }) {
      const used = offsets.filter((_, lane) => lanes & (1 << lane));
      note("access", warp, warp.position().index, allocation.id, used);
    },
  };
  const { status, stdout, steps, findings } = runToEnd({ source, ...request }, { observers: [observer] });
  return { status, stdout, steps, events, findings: findings.map(({ kind, locations }) => [kind, locations]) };
}

const kernel = (loop) => `#include <cstdio>
  __device__ int a[200], b[200], out[40];
  __global__ void k() {
    int t = threadIdx.x, sum = 0;
    for (int i = t; i < 200; i += 40) a[i] = i * 7 % 11, b[i] = i;
    __syncthreads();
    ${loop}
    __syncthreads();
    out[t] = sum;
  }
  __global__ void show() { for (int t = 0; t < 40; t++) printf("%d ", out[t]); }
  int main() { k<<<1, 40>>>(); show<<<1, 1>>>(); cudaDeviceSynchronize(); }`;

test.each([
  "for (int i = 0; i < 150; i++) sum += a[i + t] * b[i];",
  "for (unsigned x = t + 1; x != 1; sum++) if (x & 1) x = 3 * x + 1; else x >>= 1;",
  "for (int i = t; i < 200; i++) { if (a[i] == 3) continue; if (a[i] + t == 20) break; sum += i % 3 && b[i] > 50; }",
  "int i = 0; do sum += a[i]; while (++i < 3 * t);",
  "for (int i = 0; i < 90; i++) if (a[i] * 4 == t) return;",
  "for (int i = 0; i < 90; i++) switch (a[i + t]) { case 1: sum++; case 2: sum *= 3; break; default: sum--; }",
  "if (t & 1) goto inside; for (; sum < 300; sum += 2) { sum += a[t]; inside: sum++; }",
  "for (int i = 0; i < 90; i++) sum += (i > t + 20 ? a : b)[i];",
  "for (int i = 0; i < 180; i++) sum += a[i + t];",
  "int2 p = {t, 1}; for (int i = 0; i < 70 + t; i++) p.x += p.y, p.y ^= p.x; sum = p.y;",
  "for (int i = 0; i < 20000; i++) sum += i ^ t;",
])("a compiled loop is heard as an interpreted one: %s", (loop) => {
  for (const seed of [0, 3]) {
    const interpreted = history(kernel(loop), { tiering: "interpreter", seed });
    expect(interpreted.events.length).toBeGreaterThan(0);
    expect(history(kernel(loop), { tiering: "eager", seed })).toEqual(interpreted);
  }
});

test("a division by zero in compiled host code is placed on its line", () => {
  const source =
    "int over(int n) {\n return 100 / n;\n}\nint main() {\n int s = 0;\n for (int i = 999;; i--) s += over(i);\n}";
  const compiled = history(source, {});
  expect(compiled.findings).toEqual([["host-fault", [{ file: "main.cu", line: 2 }]]]);
  expect(compiled).toEqual(history(source, { tiering: "interpreter" }));
});

test("no name or string of a program gets into generated code", () => {
  const generated = [];
  const spy = new Proxy(Function, { construct: (target, args) => (generated.push(args.join()), new target(...args)) });
  vi.stubGlobal("Function", spy);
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
  expect(generated.length).toBeGreaterThan(4);
  expect(generated.join()).not.toMatch(/marked/);
});
