import { expect, test } from "vitest";
import { checkSource, runToEnd } from "../one-file.ts";

const inKernel = (code: string) => `__global__ void k(int *a, int n) { ${code} }`;
const onHost = (code: string) => `__global__ void k(int *a) {} void f(int *d) { ${code} }`;
const answers = (code: string) =>
  checkSource({ source: `${code}\nint main() {}` }).map(({ severity, message }) => `${severity} ${message.key}`);

// nvcc 13.0 rejects each of these.
test.each([
  ["mathNeedsFloat", inKernel("a[0] = sqrt(n);")],
  ["mathNeedsFloat", inKernel("a[0] = fmax(1.f, 2.0);")],
  ["sharedRuntimeSize", inKernel("__shared__ int s[warpSize];")],
  ["clusterSizeNotPositive", "__global__ void __cluster_dims__(-1, 1, 1) k() {}"],
  ["clusterSizeNotPositive", "__global__ void __cluster_dims__(2, 0, 1) k() {}"],
  ["negativeLength", "float *none() { return new float[-1](); }"],
  ["redeclared", inKernel("int a = 3;")],
  ["redeclared", inKernel("for (int i = 0; i < n; i++) { int i = 2; }")],
  ["hostVariableOnDevice", `constexpr int table[2] = {1, 2}; ${inKernel("*a = table[n];")}`],
  ["kernelWithSpace", "__global__ __device__ void k() {}"],
  ["kernelVariadic", "__global__ void k(...) {}"],
  ["constantTooLarge", "__constant__ int c[20000];"],
  ["parametersTooLarge", "struct B { char b[40000]; }; __global__ void k(B b) {}"],
  [
    "dynamicSharedTypes",
    "template <class T> __global__ void k() { extern __shared__ T s[]; } void f() { k<int><<<1, 1>>>(); k<float><<<1, 1>>>(); }",
  ],
  ["hostFromDevice", `constexpr int f() { return 2; } ${inKernel("constexpr int c = f();")}`],
  ["deviceNeedsConstant", "struct P { int v; __device__ P() : v(1) {} }; __device__ P p;"],
  ["rowLength", "void f(int a[][]) {}"],
  ["caseSkips", onHost("switch (*d) { case 1: int x = 1; break; case 2: break; }")],
  ["narrowing", onHost("int x = {1.5f};")],
])("%s: %s", (key, code) => expect(answers(code)).toEqual([`error checker:${key}`]));

// nvcc 13.0 accepts these.
test.each([
  [["caseSkips"], inKernel("switch (n) { case 1: int x = 1; a[0] = x; break; case 2: a[0] = 2; }")],
  [["narrowing"], inKernel("int x{n * 1.5};")],
  [["stringToMutable"], onHost('char *text = "a";')],
  [[], inKernel("a[0] = pow(n, 2) + sqrt((float)n);")],
  [[], `constexpr int table[2] = {1, 2}; ${inKernel("*a = table[1];")}`],
  [[], onHost("k<<<1>>>(d);")],
  [[], "struct V { float x; __device__ V() {} }; struct P { V v[2]; }; __device__ P p[3];"],
  [["formatMismatch", "formatWithoutValue"], `#include <cstdio>\n${onHost('printf("%*d %d%% %f", 2, *d, 1.5f);')}`],
  [["formatNotOnDevice"], `#include <cstdio>\n${inKernel('printf("%zu", sizeof n);')}`],
])("warnings %j: %s", (keys, code) =>
  expect(answers(code).sort()).toEqual(keys.map((key) => `warning checker:${key}`)),
);

test("one mistake gives one error, and the next mistake is found too", () => {
  const code = inKernel("flaot x = 1; x += 2; a[0] = x; int i = threadidx.x; a[i] = i;");
  expect(answers(code)).toEqual(["error checker:undeclaredMeant", "error checker:undeclaredMeant"]);
});

// As recorded on an H200.
test("the GPU's printf leaves what it does not know as text", () => {
  const kernel = `__global__ void k() { printf("%*d|%.*f\\n", 4, 1, 2, 3.14159); printf("%.1f %zu %zu\\n", 2.0, 8ul, 8ul); }`;
  const source = `#include <cstdio>\n${kernel}\nint main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }`;
  expect(runToEnd({ source }).stdout).toBe("   1|%.*f\n2.0 %zu %zu\n");
});

test("cudaMalloc without the address suggests it", () => {
  const [{ notes }] = checkSource({ source: "int main() { float *d; cudaMalloc(d, 4); }" });
  expect(notes[0].message).toMatchObject({ key: "checker:hintAddress", args: { text: "d" } });
});

test("a name that is only a little like the library's gets no suggestion", () => {
  expect(answers(inKernel("a[0] = offset;"))).toEqual(["error checker:undeclared"]);
});

// nvcc 13.0 rejects these too.
test.each([
  "struct A { int a; }\n#include <stdio.h>",
  "void f() {\n#include <stdio.h>\n}",
  "include <cstdlib>\n#include <iostream>",
  "void\n#include <algorithm>",
])("unfinished code before an #include is blamed, and not the header: %j", (code) => {
  const diagnostics = checkSource({ source: `#include <cuda.h>\n${code}\nint main() {}` });
  expect(diagnostics.map(({ message, range }) => [message.key, range.library, range.line])).toEqual([
    ["compiler:unfinishedBeforeInclude", false, 2],
  ]);
});

// nvcc 13.0 accepts this.
test("a kernel may delete where the program has its own sized operator delete", () => {
  const source = `void operator delete(void *p, size_t) noexcept { free(p); }
    __global__ void k() { delete new int(4); }
    int main() { k<<<1, 1>>>(); return cudaDeviceSynchronize(); }`;
  expect(runToEnd({ source })).toMatchObject({ status: "exited", exitCode: 0, diagnostics: [] });
});
