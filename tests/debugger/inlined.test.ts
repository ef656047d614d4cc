import { expect, test } from "vitest";
import { asWritten } from "../passes/written.ts";
import { debug, read } from "./session.ts";

const SOURCE = read("programs/inlined.cu");
const times = (count, ...lines) => Array.from({ length: count }, () => lines).flat();

function transcript(lines) {
  const { gdb } = debug(SOURCE, { options: ["--fmad=false"] });
  return lines.map((line) => `${line}: ${gdb(line).replaceAll(/0x[\da-f]{6,}/g, "ADDRESS")}`);
}

test.each([
  ["stepping through a kernel", ["break k", "run", "cuda thread 1", ...times(50, "step", "bt")]],
  ["stepping over its calls", ["break 34", "run", ...times(11, "next", "print sum", "print tile", "info args")]],
  ["stepping on the host", ["break 50", "run", ...times(24, "step", "bt", "frame 1", "print best", "print values")]],
  ["stepping back", ["break 39", "run", ...times(30, "reverse-step", "bt"), ...times(4, "reverse-next")]],
  ["leaving calls", ["break clamp", "break operator+", "run", ...times(5, "finish", "continue", "up", "info args")]],
  ["a result that is ignored", ["break 39", "run", "step", "finish", "reverse-step", "reverse-finish"]],
  ["variables of callers", ["break 9", "run", "continue", "continue", "print *this", "up", "print term", "print sum"]],
  ["an unrolled loop", ["break 31", "run", "print i", "print tile", "until", "until", "continue", "print tile"]],
  ["a barrier in a helper", ["break wait", "run", "next", "cuda thread 40", "bt", "up", "print sum", "print i"]],
  ["a warp that has not begun", ["break 26 if threadIdx.x == 0", "run", "cuda thread 33", "print scale"]],
  ["watching a struct", ["break 34", "run", "delete", "watch sum", ...times(4, "continue"), "reverse-continue"]],
  ["watching a parameter", ["break 14", "run", "delete", "watch i", "continue", "bt"]],
  [
    "assignments",
    [
      "break 21",
      "run",
      "cuda thread 1",
      "set var term.x = 7",
      "set var sum.y = 3",
      "up",
      "set var scale.offset = -9",
    ].concat(["delete", "tbreak 16 if threadIdx.x == 1", "continue", "set var i = 0", "continue"]),
  ],
  ["an assignment on the host", ["break 52", "run", "set var best = 50", "set var scale.factor = 1", "delete", "c"]],
])("optimised code looks like the written code: %s", (_, lines) => {
  const got = transcript(lines);
  expect(got).toEqual(asWritten(() => transcript(lines)));
});

test("a call stack shows inlined calls", () => {
  const { gdb, state } = debug(SOURCE);
  gdb("break clamp", "run");
  expect(state().stack.map((frame) => `${frame.function}:${frame.line}`)).toEqual(["clamp:14", "add:20", "k:35"]);
  expect(gdb("finish")).toContain("Value returned is $1 = 2");
});

const FUSED = `__global__ void k(float *v) {
  float p = v[0] * v[1];
  v[2] = p + v[0];
}
int main() {
  float *v;
  cudaMalloc(&v, 12);
  cudaMemset(v, 0, 12);
  k<<<1, 1>>>(v);
  cudaFree(v);
}`;

test.each([
  ["the counter of an unrolled loop", SOURCE, 31, "i"],
  ["a product that is fused into a later sum", FUSED, 3, "p"],
])("an assignment to %s is refused, except under -G", (_, source, line, name) => {
  const assign = (options) => debug(source, { options }).gdb(`break ${line}`, "run", `print ${name} = 1`);
  expect(assign([])).toContain("compile with -G");
  expect(assign(["-G"])).toBe("$1 = 1");
});
