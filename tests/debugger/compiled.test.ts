// The debugger on runs that are long enough for compiled code. The interpreter alone is the reference.
import { afterEach, expect, test, vi } from "vitest";
import { History } from "../../src/debugger/control/history.ts";
import { Lookout } from "../../src/debugger/control/lookout.ts";
import { debug } from "./session.ts";

const program = (fault = "") => `int fill(int *values, int n) {
    int last = 0;
    for (int i = 0; i < n; i++) {
        last = i % 7;
        values[i] = i % 5;
    }
    return n;
}
__global__ void sum(const int *in, int *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int total = 0;
    for (int k = 0; k < 100; k++)
        total += in[i + k];
    out[i] = total;
    ${fault}
}
__global__ void twice(int *out) {
    out[threadIdx.x] *= 2;
}
int values[1 << 16];
int main() {
    int *in, *out;
    int n = fill(values, 1 << 16);
    cudaMalloc(&in, sizeof values); cudaMalloc(&out, sizeof values);
    cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
    sum<<<400, 32>>>(in, out);
    twice<<<1, 32>>>(out);
    cudaDeviceSynchronize();
    cudaFree(in); cudaFree(out);
}`;

const LATE_MOMENT = { kind: "timeline", moment: { launch: 0, block: 390, thread: 3, clock: 200 } };
const OVERRUN = "if (blockIdx.x == 390) out[1 << 16] = 0;";
const RACE = "if (blockIdx.x == 390 && threadIdx.x == 0) out[500] = 0;";

afterEach(() => vi.restoreAllMocks());

function transcript(source, steps, tiering) {
  const { gdb, jump, state, findings } = debug(source, { tiering });
  return steps.map((step) => {
    const target = step === "finding" ? { kind: "finding", finding: findings()[0] } : step;
    const printed = typeof target === "string" ? gdb(target) : jump(target);
    return [step, printed, state().steps, state().focus];
  });
}

test.each([
  ["variables that are not read again", "", ["break 7", "run", "info locals", "rs", "rs", "info locals", "rc"]],
  ["over long calls", "", ["start", "next 2", "next 4", "print n", "rn 6", "step", "finish", "rs", "print last"]],
  ["a later kernel", "", ["break twice", "run", "print out[12799]", "set var out[0] = 9", "rs", "c", "print out[0]"]],
  ["a late block", "", [LATE_MOMENT, "rs", "rn", "info locals", "cuda block 7", "break 13", "rc", "delete", "c"]],
  ["an overrun", OVERRUN, ["run", "rs", "info locals", "c", "finding", "print i"]],
  ["a race with a compiled block", RACE, ["break twice", "run", "rs", "c", "c", "finding", "print i"]],
])("compiled code changes nothing: %s", { timeout: 60_000 }, (_, fault, steps) => {
  const [reference, compiled] = ["interpreter", "adaptive"].map((tiering) =>
    transcript(program(fault), steps, tiering),
  );
  expect(compiled).toEqual(reference);
});

test("a late block is reached with few instructions interpreted, and a step back replays once", () => {
  const { gdb, jump, state, line } = debug(
    program().replace("<<<400, 32>>>", "<<<400, 64>>>").replace("k < 100", "k < 1000"),
  );
  const [interpreted, reviews] = [vi.spyOn(Lookout.prototype, "see"), vi.spyOn(History.prototype, "review")];
  jump(LATE_MOMENT);
  expect(interpreted.mock.calls.length).toBeLessThan(state().steps / 20);
  interpreted.mockRestore();
  const lines = [1, 2, 3].map(() => (gdb("reverse-step"), line()));
  expect(new Set(lines)).toEqual(new Set([12, 13]));
  expect(reviews).not.toHaveBeenCalled();
});

test("a command pauses at the time limit, inside a compiled block's loop", () => {
  const source = `__global__ void k(int n) {
    unsigned x = 1;
    while (x != n) x = x * 5 + 2;
  }
  int main() { k<<<100000, 32>>>(0); cudaDeviceSynchronize(); }`;
  let time = 0;
  const { gdb, line, state } = debug(source, { timeout: 5 }, { scripted: true, now: () => time++ });
  gdb("run");
  expect([state().stop.kind, line(), state().focus.block]).toEqual(["interrupted", 3, 0]);
});
