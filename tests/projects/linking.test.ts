import { expect, test } from "vitest";
import { compileRequest, runToEnd } from "../../src/engine/run.ts";
import { languageOf } from "../../src/project/paths.ts";

const diagnosticsOf = (request) => compileRequest(request, {}).diagnostics;

const projectOf = (files, options = "") => ({
  files,
  units: Object.keys(files).filter((path) => languageOf(path) && !path.startsWith("unused")),
  options: options.split(" ").filter(Boolean),
});

/** The keys of each diagnostic and of its notes. */
function problems(files, options?) {
  return diagnosticsOf({ project: projectOf(files, options) })
    .flatMap(({ message, notes }) => [message, ...notes.map((note) => note.message)])
    .map(({ key }) => key.split(":")[1])
    .filter((key) => key !== "declaredHere")
    .join(" ");
}

function output(files, options?) {
  const { diagnostics, findings, stdout } = runToEnd({ project: projectOf(files, options) });
  expect([...diagnostics.filter(({ severity }) => severity === "error"), ...findings]).toEqual([]);
  return stdout;
}

const CALLS_F = "int f(int); int main() { return f(1); }";
const DEVICE_CALL = "__device__ int f(); __global__ void k(int *p) { *p = f(); } int main() { k<<<1, 1>>>(0); }";
const TEMPLATE_KERNEL = {
  "a.cu": "template <class T> __global__ void k(T); int main() { k<<<1, 1>>>(1); }",
  "b.cu": "template <class T> __global__ void k(T) {} template __global__ void k<int>(int);",
};

// nvcc 13 builds exactly those that have no error here.
test.each([
  ["notLinked otherSignature", { "a.cu": CALLS_F, "b.cu": "int f(long) { return 0; }" }],
  ["notLinked otherLanguage", { "a.cu": CALLS_F, "b.c": "int f(int x) { return 0; }" }],
  ["notLinked privateDefinition", { "a.cu": CALLS_F, "b.cu": "static int f(int); int f(int) { return 0; }" }],
  ["notLinked privateDefinition", { "a.cu": CALLS_F, "b.cu": "namespace { int f(int) { return 0; } }" }],
  ["notLinked privateConstant", { "a.cu": "extern const int n; int main() { return n; }", "b.cu": "const int n = 1;" }],
  ["undefinedReference notAUnit", { "a.cu": CALLS_F, "unused.cu": "int f(int) { return 0; }" }],
  ["notLinked needsRelocatable", { "a.cu": DEVICE_CALL, "b.cu": "__device__ int f() { return 0; }" }],
  ["", { "a.cu": DEVICE_CALL, "b.cu": "__device__ int f() { return 0; }" }, "-rdc=true"],
  ["notLinked otherSide", { "a.cu": DEVICE_CALL, "b.cu": "int f() { return 0; }" }, "-rdc=true"],
  ["notLinked needsRelocatable", TEMPLATE_KERNEL],
  ["", TEMPLATE_KERNEL, "-rdc=true"],
  ["", { "a.cu": "__global__ void k(); int main() { k<<<1, 1>>>(); }", "b.cu": "__global__ void k() {}" }],
  [
    "undefinedReference notInstantiated",
    {
      "a.cu": "template <class T> T f(T); int main() { return f(1); }",
      "b.cu": "template <class T> T f(T x) { return x; }",
    },
  ],
  ["multipleDefinition firstDefinition", { "a.cu": "int main() {}", "b.cu": "int main() {}" }],
  ["multipleDefinition firstDefinition", { "a.cu": "int n; int main() {}", "b.c": "int n;" }],
  [
    "multipleDefinition definedInHeader",
    { "a.cu": '#include "h.h"\nint main() {}', "b.cu": '#include "h.h"', "h.h": "__device__ int f() { return 0; }" },
  ],
  ["multipleDefinition includedUnit", { "a.cu": '#include "b.cu"\nint main() {}', "b.cu": "__global__ void k() {}" }],
  ["", { "a.cu": "__device__ int v; int main() {}", "b.cu": "__device__ int v;" }],
  [
    "multipleDefinition firstDefinition",
    { "a.cu": "__device__ int v; int main() {}", "b.cu": "__device__ int v;" },
    "-rdc=true",
  ],
  ["kernelOutsideCuda", { "a.cpp": "#include <cuda_runtime.h>\nvoid k(); int main() { k<<<1, 1>>>(); }", "b.cu": "" }],
  ["", { "a.cpp": "__global__ void k() {} int main() { k<<<1, 1>>>(); }", "b.cu": "" }, "-x cu"],
  ["needsIncludeFolder", { "a.cu": '#include "h.h"\nint main() {}', "include/h.h": "" }],
  ["headerElsewhere", { "a.cu": '#include "Grid.h"\nint main() {}', "grid.h": "" }],
  [
    "needsArchitecture",
    { "a.cu": "__global__ void k(int *p) { *p = __reduce_add_sync(1, 1); } int main() {}" },
    "-arch=sm_75",
  ],
])("%s: %j", (expected, files, options) => expect(problems(files, options)).toBe(expected));

test("a C++ unit knows the runtime only once it includes it", () => {
  const main = "int main() { return cudaDeviceSynchronize(); }";
  expect(problems({ "a.cpp": main, "b.cu": "" })).toMatch(/^undeclared/);
  expect(problems({ "a.cpp": `#include <cuda_runtime.h>\n${main}`, "b.cu": "" })).toBe("");
});

test("a definition of another type, which a linker cannot see, is refused", () => {
  const project = projectOf({ "a.cu": `extern "C" ${CALLS_F}`, "b.c": "int f(double x) { return x; }" });
  expect(runToEnd({ project })).toMatchObject({
    status: "unsupported",
    diagnostics: [{ message: { key: "linker:mismatch" } }],
  });
});

test("without -rdc, an extern device variable is a new one", () => {
  const files = {
    "a.cu": `#include <stdio.h>
      extern __constant__ int v; __global__ void k() { printf("%d", v); }
      int main() { k<<<1, 1>>>(); cudaDeviceSynchronize(); }`,
    "b.cu": "__constant__ int v = 7;",
  };
  expect([output(files), problems(files), output(files, "-rdc=true")]).toEqual(["0", "externIsStatic", "7"]);
});

test("each lambda has its own instance of a kernel, in the device's form", () => {
  const source = `#include <stdio.h>
    template <class F> __global__ void k(F f) { printf("%d %d ", f(), __CUDA_ARCH__); }
    #define BOTH k<<<1, 1>>>([] __device__() { return 1; }); k<<<1, 1>>>([] __device__() { return 2; });
    int main() { BOTH cudaDeviceSynchronize(); }`.replace(
    "template",
    "#ifndef __CUDA_ARCH__\n#define __CUDA_ARCH__ 0\n#endif\ntemplate",
  );
  expect(output({ "a.cu": source }, "--extended-lambda -arch=sm_80")).toBe("1 800 2 800 ");
});

const printing = (format, values) => `#include <stdio.h>\nint main() { printf("${format}", ${values}); }`;
const defines = (name, options, file = "a.cu") =>
  output(
    { [file]: `#ifdef ${name}\n${printing("%d", 1)}\n#else\n${printing("%d", 0)}\n#endif`, "b.cu": "" },
    options,
  ) === "1";

test.each([
  ["__CUDACC_DEBUG__", "-G"],
  ["__CUDACC_RDC__", "-rdc=true"],
  ["__CUDACC_EXTENDED_LAMBDA__", "--extended-lambda"],
  ["__OPTIMIZE__", "-O2"],
  ["CUDA_API_PER_THREAD_DEFAULT_STREAM", "--default-stream per-thread"],
  ["B", "-DA=1,B=2"],
])("%s comes with %s", (name, options) => expect([defines(name, ""), defines(name, options)]).toEqual([false, true]));

test("options and the unit's language decide the predefined macros", () => {
  expect(output({ "a.cu": printing("%ld", "__cplusplus") }, "-std=c++14")).toBe("201402");
  expect(defines("__cpp_if_constexpr", "-std=c++14")).toBe(false);
  expect(defines("__linux", "-U__linux")).toBe(false);
  expect([
    defines("__CUDACC__", "", "a.cpp"),
    defines("__host__", "", "a.cpp"),
    defines("__cplusplus", "", "a.c"),
  ]).toEqual([false, false, false]);
});

test("headers are found in the order of -I, and -include comes before the source", () => {
  const files = {
    "a.cu": `#include <h.h>\n${printing("%d %d", "H, F")}`,
    "x/h.h": "#define H 1",
    "y/h.h": "#define H 2",
    "f.h": "#define F 3",
  };
  expect([output(files, "-Ix -Iy -include f.h"), output(files, "-I y -I x -include f.h")]).toEqual(["1 3", "2 3"]);
});

test("-w hides warnings, and -Werror makes them errors", () => {
  const severities = (options) =>
    diagnosticsOf({ project: projectOf({ "a.cu": "#warning look\nint main() {}" }, options) }).map(
      ({ severity }) => severity,
    );
  expect(["", "-w", "-Werror all-warnings"].map(severities)).toEqual([["warning"], [], ["error"]]);
});

test("--use_fast_math and --expt-relaxed-constexpr change what device code calls", () => {
  const kernel = (before, value) => ({
    "a.cu": `#include <stdio.h>\n${before}
      __global__ void k(float x) { printf("%d", (int)(${value})); } int main() { k<<<1, 1>>>(-2); cudaDeviceSynchronize(); }`,
  });
  const power = kernel("", "isnan(powf(x, x))");
  expect([output(power), output(power, "--use_fast_math")]).toEqual(["0", "1"]);
  const call = kernel("constexpr float twice(float x) { return 2 * x; }", "twice(x)");
  expect([problems(call), output(call, "--expt-relaxed-constexpr")]).toEqual(["hostFromDevice hintAddDevice", "-4"]);
});

test("with a default stream per thread, stream 0 does not wait for the others", () => {
  const source = `__global__ void k(int *p) { *p += 1; }
    int main() { int *p; cudaStream_t s; cudaMalloc(&p, 4); cudaMemset(p, 0, 4); cudaDeviceSynchronize(); cudaStreamCreate(&s);
      k<<<1, 1, 0, s>>>(p); k<<<1, 1>>>(p); cudaDeviceSynchronize(); cudaFree(p); }`;
  const kinds = (options) =>
    runToEnd({ project: projectOf({ "a.cu": source }, options) }).findings.map(({ kind }) => kind);
  expect([kinds(""), kinds("--default-stream per-thread")]).toEqual([[], ["global-race"]]);
});

test("a source that is not UTF-8 keeps its bytes, and the cause is named where they matter", () => {
  const latin1 = (text) => ({ "a.cu": Uint8Array.from(Buffer.from(text, "latin1")) });
  expect(problems(latin1("// Größe\nint main() {}"))).toBe("");
  const literal = latin1(printing("%d %d", 'int(sizeof "ö"), (unsigned char)"ö"[0]'));
  expect([output(literal), problems(literal)]).toEqual(["2 246", "notUtf8"]);
});
