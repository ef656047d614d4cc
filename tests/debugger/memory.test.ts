import { expect, test } from "vitest";
import { readElement } from "../../src/app/debug/elements.ts";
import { debug } from "./session.ts";

const LARGE = `__device__ int cube[3][40][50];
__global__ void k(int *in, int *out, int *unused) {
  int i = 5000 + threadIdx.x;
  int v = in[i];
  out[i + 1] = v + cube[2][3][4];
  in[7] = 0;
}
int main() {
  static int h[6000];
  for (int i = 0; i < 6000; i++) h[i] = i;
  int *in, *out, *unused;
  cudaMalloc(&in, sizeof h); cudaMalloc(&out, sizeof h); cudaMalloc(&unused, 4);
  cudaMemcpy(in, h, sizeof h, cudaMemcpyHostToDevice);
  k<<<1, 8>>>(in, out, unused);
  cudaDeviceSynchronize();
}`;

test("any page of an array can be had, and the element that the focused thread touches", () => {
  const { gdb, state, session, answer } = debug(LARGE);
  gdb("set findings off", "break 5", "run", "cuda thread 3");
  const before = state();
  const id = (name) => before.arrays.find((array) => array.name === name).id;
  const last = session.arrayPage(id("in"), 5999);
  expect([last.first, last.values.length, last.values.at(-1)]).toEqual([5120, 880, "5999"]);
  expect(session.arrayPage(id("cube"), 4321)).toMatchObject({ shape: [3, 40, 50], first: 4000 });
  const touched = ["in", "out", "cube", "unused"].map((name) => answer(session.touchedElement(id(name))));
  expect(touched).toEqual([5003, 5004, 4154, undefined]);
  expect(state()).toEqual(before);
});

test.each([
  ["1999", 1999],
  ["3, 7", 157],
  ["(3, 7)", 157],
  ["[3] [7]", 157],
  ["tile[row][at[1]]", 109],
  ["[3]", 150],
  ["max(1, 2)", 12],
  ["2000", undefined],
  ["0, 50", undefined],
  ["-1", undefined],
  ["1.5", undefined],
  ["1, 2, 3", undefined],
  ["nonsense", undefined],
])("%s is element %s of a 40×50 array", async (typed, element) => {
  const known = { row: 2, "at[1]": 9, "max(1, 2)": 12 };
  const evaluate = async (text) => known[text] ?? (Number.isNaN(Number(text)) ? undefined : Number(text));
  expect(await readElement(typed, { name: "tile", shape: [40, 50], length: 2000 }, evaluate)).toBe(element);
});
