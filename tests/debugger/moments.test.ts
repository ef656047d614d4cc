import { expect, test } from "vitest";
import { debug } from "./session.ts";

const LOOPS = `__device__ int twice(int v) { return 2 * v; }
__global__ void k(int *out) {
  int sum = 0;
  for (int i = 0; i < 5; i++) {
    if (threadIdx.x % 2 && threadIdx.x > 32)
      sum += twice(i);
    __syncthreads();
  }
  out[threadIdx.x] = sum;
}
int main() {
  int *out;
  cudaMalloc(&out, 256);
  for (int round = 0; round < 3; round++)
    k<<<dim3(2, 2), 64>>>(out);
  cudaFree(out);
}`;

test.each([
  ["a later round of a loop", ["break 6 if i == 3", "run", "cuda block (1,1) thread 37"], "i"],
  ["a later launch", ["break 9", "run", "continue", "cuda thread 33"], "sum"],
  ["a call", ["break twice if v == 2", "run"], "v"],
  ["a thread that is masked off", ["break 6 if i == 1", "run", "cuda thread 36"], "i"],
  [
    "a thread that has just passed a barrier",
    ["break 7 if i == 2", "run", "delete", "break 6", "next", "next", "next", "cuda thread 40"],
    "i",
  ],
  ["a thread that waits at a barrier", ["break 6 if i == 2", "run", "cuda thread 4"], "i"],
  ["the host", ["break 15", "run", "continue", "continue"], "round"],
])("the name of a moment in %s leads a new session there", (_, commands, variable) => {
  const [first, second] = [debug(LOOPS), debug(LOOPS)];
  first.gdb(...commands);
  const moment = first.answer(first.session.nameMoment());
  second.jump({ kind: "named", moment });
  const seen = ({ state, place, value }) => [state().focus, place(), value(variable)];
  expect(seen(second)).toEqual(seen(first));
  expect(second.answer(second.session.nameMoment())).toEqual(moment);
});

test("a moment that the run lacks is refused, and a later visit than there is gives the last", () => {
  const { jump, state, value } = debug(LOOPS);
  const thread = { launch: 0, block: 0, thread: 0 };
  expect(jump({ kind: "named", moment: { thread, file: "app.cu", line: 6, occurrence: 0 } })).toContain(
    "never gets to",
  );
  expect(state().phase).toBe("not-started");
  jump({ kind: "named", moment: { thread, file: "app.cu", line: 7, occurrence: 99 } });
  expect(value("i")).toBe("4");
});
