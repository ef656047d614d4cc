import { expect, test } from "vitest";
import { compileRequest, runToEnd } from "../../src/engine/run.ts";
import { writeMain } from "../../src/main-writer/write-main.ts";
import { applyFix } from "../../src/project/apply-fix.ts";
import { projectOf } from "../../src/project/project.ts";

const diagnosticsOf = (request) => compileRequest(request, {}).diagnostics;

const errorsOf = (source) => diagnosticsOf({ project: projectOf(source) });
const summary = (source) =>
  errorsOf(source).map(({ range, message: { key, args } }) => `${range.line} ${args?.header ?? args?.name ?? key}`);

/** Clicks the first fix until none is left. */
function fixed(project) {
  const fix = diagnosticsOf({ project }).find((each) => each.fix)?.fix;
  return fix ? fixed(applyFix(project, fix)) : project;
}
const fixedText = (source) => fixed(projectOf(source)).files["main.cu"];

test("every gap, header and macro is in the first round", () => {
  expect(
    summary(`...
__global__ void k(half *x, ...) {
  x[0] = …;
  ... more code ...
  if (...) { uint32_t y = FLT_MAX; }
}
int main() {
  float *d = ...
  std::vector<float> h(10);
  CUDA_CHECK(cudaMalloc(&d, ...));
  …
  std::cout << std::setw(3);
  ....
  cudaCheckErrors("x");
}`).toSorted((a, b) => parseInt(a) - parseInt(b) || a.localeCompare(b)),
  ).toEqual([
    "1 pasted:gap",
    "2 cuda_fp16.h",
    "2 pasted:gap",
    "3 pasted:gap",
    "4 pasted:gap",
    "5 float.h",
    "5 pasted:gap",
    "5 stdint.h",
    "8 pasted:gap",
    "9 vector",
    "10 CUDA_CHECK",
    "10 pasted:gap",
    "11 pasted:gap",
    "12 iomanip",
    "12 iostream",
    "13 pasted:gap",
    "14 cudaCheckErrors",
  ]);
});

test("the dots of C++ are no gaps, even beside an error", () => {
  const source = `template <class... T> int sum(T... t) { return (t + ...) + sizeof...(t) 1; }
    int f(int, ...) { try {} catch (...) { 1 2; } return 0; }`;
  expect(summary(source)).toEqual(["1 parser:expectedBefore", "2 parser:expectedBefore"]);
});

test("the user's own names are not taken for the library's", () => {
  const source = `using namespace std;
    struct S { int size() { return 1; } int twice() { return size() * 2; } };
    int main() { int count = 1, min = 2; auto sort = [] {}; sort(); return (count * min < 2) 3; }`;
  expect(summary(source)).toEqual(["3 parser:expectedBefore"]);
});

test.each([
  "gpuErrchk",
  "CUDA_CHECK",
  "checkCudaErrors",
  "HANDLE_ERROR",
  "CHECK",
  "cudaSafeCall",
  "CUDA_CALL",
  "CHECK_CUDA_ERROR",
])("%s is defined so that it reports an error", (name) => {
  const project = fixed(projectOf(`int main() { ${name}(cudaSetDevice(7)); }`));
  expect(runToEnd({ project })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("invalid device ordinal"),
  });
});

test("an #include goes after the others, and keeps the byte order mark and the line ends", () => {
  expect(
    fixedText("\ufeff// Mine\r\n#include <math.h> // sqrt\r\n\r\nint main() { uint8_t x = 0; return x; }\r\n"),
  ).toBe(
    "\ufeff// Mine\r\n#include <math.h> // sqrt\r\n#include <stdint.h>\r\n\r\nint main() { uint8_t x = 0; return x; }\r\n",
  );
});

test("a fix goes to the file that needs it", () => {
  const files = {
    "main.cu": '#include "a.h"\nint main() { hello(); }',
    "a.h": '#pragma once\nvoid hello() { puts("hi"); }',
  };
  expect(fixed({ files, units: ["main.cu"], options: [] }).files).toEqual({
    ...files,
    "a.h": '#pragma once\n#include <stdio.h>\nvoid hello() { puts("hi"); }',
  });
});

test("look-alike characters and near names are replaced", () => {
  expect(fixedText("int main() { int value = 3 – 1 – 1;\u00a0const char *s = “a”; return valeu; }")).toBe(
    'int main() { int value = 3 - 1 - 1; const char *s = "a"; return value; }',
  );
});

test("bare statements are one error, and become a kernel that runs", () => {
  const source = `const int STEP = 1;
int i = blockIdx.x * blockDim.x + threadIdx.x;
if (i < n) {
  c[i] = alpha * a[where[i]] + STEP; // gather
}
`;
  expect(summary(source)).toEqual(["2 pasted:looseKernelCode"]);
  const project = fixed(projectOf(source));
  expect(project.files["main.cu"]).toBe(`const int STEP = 1;
__global__ void kernel(int n, float *c, float alpha, float *a, int *where) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    c[i] = alpha * a[where[i]] + STEP; // gather
  }
}
`);
  expect(runToEnd({ project: writeMain({ project }).project })).toMatchObject({ status: "exited", findings: [] });
});

test("bare host statements become main()", () => {
  const project = fixed(
    projectOf('__global__ void k() { printf("hi"); }\nk<<<1, 1>>>();\ngpuErrchk(cudaDeviceSynchronize());'),
  );
  expect(runToEnd({ project })).toMatchObject({ status: "exited", stdout: "hi" });
});

test("a stray statement in a whole program gets no offer", () => {
  expect(errorsOf("int a[2];\na[0] = 1;\nint main() {}").map(({ fix }) => fix)).toEqual([undefined]);
});

test("only the errors that are shown are searched for a near name", () => {
  const uses = Array.from({ length: 5000 }, (_, index) => `int own${index} = missing${index};`);
  expect(errorsOf(`int main() {\n${uses.join("\n")}\n}`)).toHaveLength(100);
});
