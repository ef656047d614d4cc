import { expect, test } from "vitest";
import { runToEnd } from "../one-file.ts";

const run = (body, before = "") =>
  runToEnd({ source: `#include <torch/extension.h>\n${before}\nint main() {\n${body}\n}` });

test("views, copies and arithmetic give PyTorch's values", () => {
  const result = run(`
    auto a = torch::arange(6, torch::kCUDA).view({2, -1});
    auto b = a.t().contiguous().to(torch::kFloat32) / 2 + 1;
    auto host = b.cpu();
    auto cells = host.accessor<float, 2>();
    std::cout << b.sizes() << a.t().strides() << cells[1][1] << " " << a.dtype() << " " << a[1].sum().item<int>() << " "
              << b.mean().item<float>() << " " << a.t().is_contiguous() << a.unsqueeze(-1).sizes() << b.device();`);
  expect(result).toMatchObject({ stdout: "[3, 2][1, 3]3 Long 12 2.25 0[2, 3, 1]cuda:0", findings: [] });
});

test("a failed check, a wrong type and a wrong dimension throw", () => {
  const attempts = ['TORCH_CHECK(x.is_cuda(), "need ", 1)', "x.data_ptr<int>()", "x.size(1)"];
  const body = attempts.map((code) => `try { ${code}; } catch (const c10::Error &e) { puts(e.what()); }`).join("\n");
  expect(run(`auto x = torch::ones({2});\n${body}`).stdout.split("\n")).toEqual([
    "need 1",
    "expected scalar type Int but found Float",
    "Dimension out of range (expected to be in range of [-1, 0], but got 1)",
    "",
  ]);
});

test("a tensor that is alive at exit() is no leak", () => {
  expect(run("auto x = torch::zeros({4}, torch::kCUDA); exit(0);")).toMatchObject({ status: "exited", findings: [] });
});

test("an empty tensor is unwritten memory", () => {
  const kernel = "__global__ void k(float *x) { x[0] += 1; }";
  const { findings } = run("auto x = torch::empty({4}, torch::kCUDA); k<<<1, 1>>>(x.data_ptr<float>());", kernel);
  expect(findings).toMatchObject([{ kind: "uninit-global" }]);
});

test.each([
  "torch::matmul(x, x);",
  "x.softmax(0);",
  "x.sum(0);",
  "auto y = x > 0;",
  "auto y = x + torch::ones({1});",
  "torch::nn::Linear layer(1, 2);",
  "AT_DISPATCH_COMPLEX_TYPES(x.scalar_type(), 1, 2);",
])("%s is unsupported, and not the user's error", (code) => {
  expect(run(`auto x = torch::ones({2}); ${code}`).status).toBe("unsupported");
});

test("an overrun tensor is described in the kernel's own names and type", () => {
  const kernel = "__global__ void k(float *out) { out[threadIdx.x] = 1; }";
  const { findings } = run("auto x = torch::empty({4}, torch::kCUDA); k<<<1, 5>>>(x.data_ptr<float>());", kernel);
  expect(findings).toMatchObject([
    { kind: "invalid-write", picture: { name: "out", elementType: "float", length: 4 } },
  ]);
});
