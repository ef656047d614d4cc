import { expect, test, vi } from "vitest";
import { runToEnd } from "../one-file.ts";

const SOURCE = `#include <cstdio>
  __device__ int out[40];
  __global__ void k() {
    int sum = 0;
    for (int i = 0; i < 1000; i++) sum += threadIdx.x;
    out[threadIdx.x] = sum;
  }
  __global__ void show() { for (int t = 0; t < 40; t++) printf("%d ", out[t]); }
  int main() { k<<<1, 40>>>(); show<<<1, 1>>>(); cudaDeviceSynchronize(); }`;

// The engine asks only once in a process whether it may generate code.
test("where code may not be generated, the interpreter runs alone", ({ onTestFinished }) => {
  const refuse = vi.fn(() => {
    throw new WebAssembly.CompileError("refused by the content security policy");
  });
  const Module = new Proxy(WebAssembly.Module, { construct: refuse });
  vi.stubGlobal("WebAssembly", Object.create(WebAssembly, { Module: { value: Module } }));
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(runToEnd({ source: SOURCE, tiering: "eager" }).stdout).toMatch(/^0 1000 2000 /);
  expect(refuse).toHaveBeenCalledOnce();
});
