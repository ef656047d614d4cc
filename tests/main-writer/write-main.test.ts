import { expect, test } from "vitest";
import { runToEnd } from "../../src/engine/run.ts";
import { writeMain } from "../../src/main-writer/write-main.ts";
import { projectOf, withFile } from "../../src/project/project.ts";

const ADD = `__global__ void add(const float *a, const float *b, float *c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}`;

function written(source, name = "kernel.cu") {
  const { project, file } = writeMain({ project: projectOf(source, name) });
  const text = project.files[file] as string;
  const runEdited = (from, to) => {
    expect(text).toContain(from);
    return runToEnd({ project: withFile(project, file, text.replace(from, to)) });
  };
  return { project, file, text, runEdited, run: () => runToEnd({ project }) };
}

const warningsOf = ({ diagnostics }) => diagnostics.map(({ message }) => message.args.text).join("\n");

test("the main is a file of its own, and leaves the user's file as it is", () => {
  const { project, file, run } = written(ADD);
  expect(file).toBe("main.cu");
  expect(project).toMatchObject({ units: ["main.cu"], files: { "kernel.cu": ADD } });
  expect(run()).toMatchObject({ stdout: "launch: no error\nrun: no error\nc: 2 4 6 8 10 12 14 16\n", diagnostics: [] });
});

test("it takes a name that is free, beside the user's file", () => {
  expect(written(ADD, "week 1/main.cu").file).toBe("week 1/driver.cu");
});

test("the buffers and the grid follow a size that the user changes", () => {
  expect(written(ADD).runEdited("int n = 1000;", "int n = 5001;")).toMatchObject({ status: "exited", findings: [] });
});

test("each matrix of a product gets its own two sizes", () => {
  const { text } = written(`__global__ void product(const float *A, const float *B, float *C, int M, int N, int K) {
    int row = blockIdx.y * blockDim.y + threadIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
    if (row < M && col < N) for (int k = 0; k < K; k++) C[row * N + col] += A[row * K + k] * B[k * N + col];
  }`);
  expect(text.match(/\w_length = .*;/g)).toEqual(["A_length = M * K;", "B_length = N * K;", "C_length = M * N;"]);
});

test("a buffer is grown to what is touched, with a word on it, and a length that the user sets is enforced", () => {
  const { run, runEdited } = written(`__global__ void twice(float *x) { x[blockIdx.x * blockDim.x + threadIdx.x] = 2; }
    void solve(float *x, int n) { twice<<<(n + 255) / 256, 256>>>(x); }`);
  expect(run().findings).toEqual([]);
  expect(warningsOf(run())).toContain("x was grown to 2048 elements, because kernel.cu:1 touches that many");
  expect(runEdited("x_length = 2048", "x_length = n").findings).toMatchObject([{ kind: "invalid-write" }]);
});

test("a finding that depends on a guess says so", () => {
  const result = written(`__global__ void k(float *x, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) { x[i] = 1; __syncthreads(); }
  }`).run();
  expect(result.findings).toMatchObject([{ kind: "divergent-barrier" }]);
  expect(warningsOf(result)).toContain("depends on a guess: there is none with n = 1024");
});

test("a size that solve() cannot handle is avoided, and named", () => {
  const result = written(
    "__global__ void k(float *x) { x[threadIdx.x] = 1; }\nvoid solve(float *x, int n) { k<<<1, n>>>(x); }",
  ).run();
  expect(result.findings).toEqual([]);
  expect(warningsOf(result)).toContain("With n = 2048 the checks report api-error at kernel.cu:2");
});

test("a kernel whose arguments cannot be guessed is left out, and the others run", () => {
  const result = written(
    `struct Node { Node *next; };\n__global__ void walk(Node *list) { list->next->next = 0; }\n${ADD}`,
  ).run();
  expect(result).toMatchObject({ status: "exited", findings: [], stdout: expect.stringContaining("c: 2 4") });
  expect(warningsOf(result)).toContain("walk is not called, because no value for list can be guessed");
});

test("a kernel that faults runs last, so that it hides nothing", () => {
  const { stdout, findings } = written(
    `__global__ void bad(int *x, int n) { if (threadIdx.x < n) x[(int)threadIdx.x - 1] = 0; }\n${ADD}`,
  ).run();
  expect(findings).toMatchObject([{ kind: "invalid-write" }]);
  expect(stdout).toContain("c: 2 4");
});

test("the other units stay, and link with the included one", () => {
  const files = {
    "scale.cpp": "float factor() { return 3; }",
    "src/kernel.cu": `float factor();
      __global__ void k(float *x, float by) { x[threadIdx.x] *= by; }
      void scale(float *x) { k<<<1, 8>>>(x, factor()); }`,
  };
  const { project } = writeMain({ project: { files, units: Object.keys(files), options: [] } });
  expect(project.units).toEqual(["scale.cpp", "src/main.cu"]);
  expect(runToEnd({ project }).stdout).toContain("x: 3 6 9");
});

test.each(["int helper() { return 1; }", "__global__ void k() { oops; }", "__global__ void k() {} int main() {}"])(
  "none is written for %s",
  (source) => expect(writeMain({ project: projectOf(source) })).toBeUndefined(),
);

test("what is said about a guess does not stop a build under -Werror", () => {
  const source = "__global__ void k(float *x, int n) { if (threadIdx.x < n) x[threadIdx.x + 1] = 0; }";
  const { project, file } = writeMain({ project: projectOf(source, "k.cu", ["-Werror", "all-warnings"]) });
  expect(project.files[file]).toContain("x was grown");
  expect(runToEnd({ project }).status).toBe("exited");
});

test("a PyTorch extension may have its bindings in a C++ unit", () => {
  const files = {
    "bind.cpp": `#include <torch/extension.h>
      torch::Tensor ones_cuda(torch::Tensor x);
      torch::Tensor ones(torch::Tensor x) { TORCH_CHECK(x.is_cuda()); return ones_cuda(x); }
      PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("ones", &ones); }`,
    "ones.cu": `#include <torch/types.h>
      __global__ void k(int *x) { x[threadIdx.x] = 1; }
      torch::Tensor ones_cuda(torch::Tensor x) { k<<<1, 8>>>(x.data_ptr<int>()); return x; }`,
  };
  const { project } = writeMain({ project: { files, units: Object.keys(files), options: [] } });
  expect(runToEnd({ project }).stdout).toContain(": 1 1 1 1 1 1 1 1");
}, 30_000);
