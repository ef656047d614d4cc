import { expect, test } from "vitest";
import { debug, read, SCAN, STEPPING, TYPES } from "./session.ts";

const COUNTING = `
__global__ void count(int *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = i;
}
int main() {
  int *out;
  cudaMalloc(&out, 2000 * 64 * sizeof(int));
  count<<<2000, 64>>>(out);
  cudaFree(out);
}`;

test("one continue passes all the warps that stand at a breakpoint, as in cuda-gdb", () => {
  const { gdb } = debug(STEPPING);
  expect(gdb("break 21", "run", "continue")).toMatch(/^557.0 1432.5\n\[Inferior 1 \(process \d+\) exited normally]$/);
});

test("host code is stepped by line, through calls and loops", () => {
  const { gdb, line } = debug(TYPES);
  gdb("break 44", "run");
  const lines = ["s", "", "", "fin", "n", "", "", "", "", "", "u", "u", "u"].map((command) => (gdb(command), line()));
  expect(lines).toEqual([32, 33, 32, 33, 34, 45, 46, 47, 46, 47, 46, 50, 51]);
});

test("finish shows what a call returned, and until runs to a line", () => {
  const { gdb, value } = debug(TYPES);
  expect(gdb("tbreak add", "run", "cuda thread 3", "finish")).toMatch(/Value returned is \$1 = 3$/);
  gdb("until 25");
  expect(value("loc")).toBe("{3, 3, 3}");
});

test("conditions, ignore, disable and tbreak decide where a run stops", () => {
  const { gdb, value, state } = debug(TYPES);
  gdb("break 47 if i == 1", "run");
  expect(value("i")).toBe("1");
  gdb("condition 1", "ignore 1 2", "run");
  expect([value("i"), state().breakpoints[0].hits]).toEqual(["2", 3]);
  gdb("disable 1", "tbreak fact", "run");
  expect([value("n"), state().breakpoints.length]).toEqual(["3", 1]);
  gdb("enable", "continue");
  expect(value("i")).toBe("0");
});

test("a condition finds its thread in a large grid, and any block can take the focus", () => {
  const { gdb, value, state } = debug(COUNTING);
  gdb("break 4 if i == 100001", "run");
  expect(state().focus).toMatchObject({ block: 1562, thread: 33 });
  gdb("cuda block 1999 thread 5", "next");
  expect([value("i"), value("out[i]")]).toEqual(["127941", "0"]);
  expect(gdb("cuda block 0")).toBe("Invalid coordinates requested. CUDA focus unchanged.");
  gdb("delete", "break 11", "continue");
  expect([value("blockDim"), state().findings]).toEqual(['No symbol "blockDim" in current context.', []]);
});

test("a step moves only the focused warp, and divergent lanes show as such", () => {
  const { gdb, state } = debug(STEPPING);
  gdb("break 16", "run", "cuda thread 5", "next");
  const { block, variables } = state();
  expect(block.lines.map(({ line, count }) => [line, count])).toEqual([
    [16, 16],
    [17, 28],
    [19, 4],
  ]);
  expect(block.threads.slice(3, 5).map(({ status }) => status)).toEqual(["divergent", "active"]);
  gdb("next", "next");
  const after = state();
  expect(variables.find(({ name }) => name === "i").lanes.slice(0, 3)).toEqual(["0", "1", "2"]);
  expect(after.variables.find(({ name }) => name === "value").lanes.slice(3, 6)).toEqual(["-1", "2", "2.5"]);
  expect(after.arrays.map(({ name, space, writes }) => [name, space, writes.length])).toEqual([
    ["tile", "shared", 32],
    ["in", "global", 0],
    ["out", "global", 0],
  ]);
  expect(after.arrays[0].writes[5]).toEqual({ index: 5, block: 0, thread: 5 });
});

test("a watchpoint stops at the thread that wrote, in either direction", () => {
  const { gdb, state, value, line } = debug(STEPPING);
  gdb("tbreak blockSum", "run", "watch tile[40]");
  expect(gdb("continue")).toContain("Old value = 0\nNew value = 20");
  expect(state().focus).toMatchObject({ block: 0, thread: 40 });
  gdb("delete", "watch out[1]", "continue");
  expect([state().focus.block, value("out[1]")]).toEqual([1, "1432.5"]);
  gdb("advance 28", "reverse-continue");
  expect([state().focus.block, line(), value("out[1]")]).toEqual([1, 26, "0"]);
});

test("a watched local is dropped when its call returns", () => {
  const { gdb, state } = debug(TYPES);
  expect(gdb("tbreak fact", "run", "watch n", "continue")).toContain(
    "Watchpoint 2 deleted because the program has left the block",
  );
  expect(state().breakpoints).toEqual([]);
});

test("a finding stops the program before the guilty thread's access, once", () => {
  const { gdb, state, line, value } = debug(TYPES);
  expect(gdb("run")).toMatch(/Error, line 29: .*thread \(3,0,0\)/s);
  expect([state().stop.finding.kind, line(), value("t"), value("out[2]")]).toEqual(["invalid-write", 29, "3", "2"]);
  expect(gdb("continue")).toContain("exited with code 03");
});

test("a crash and a hang stop with a stack, and end the program when it goes on", () => {
  const crash = debug("int main() {\n  int *p = nullptr;\n  return *p;\n}");
  expect(crash.gdb("run")).toContain("Program received signal SIGSEGV");
  expect(crash.line()).toBe(3);
  expect(crash.gdb("continue")).toContain("Program terminated with signal SIGSEGV");

  const hang = debug(read("../../corpus/casebook/pivot-rows.cu"));
  expect(hang.gdb("run")).toContain("would hang");
  expect(new Set(hang.state().block.threads.map(({ status }) => status))).toContain("at-barrier");
  hang.gdb("continue");
  expect(hang.state().stop).toMatchObject({ kind: "ended", ending: "deadlock" });
});

test("threads pass the last breakpoint of scan-in-branch while others are inside the scan", () => {
  const { gdb, state } = debug(SCAN);
  const lines = () => state().block.lines.map(({ line, count, waiting }) => [line, count, waiting]);
  gdb("break 45", "break 17", "break 47", "run");
  expect(lines()).toEqual([[45, 256, 0]]);
  gdb("continue");
  expect(state().stop.finding.kind).toBe("divergent-barrier");
  expect(lines()).toEqual([
    [16, 128, 128],
    [46, 128, 128],
  ]);
  gdb("continue", "continue");
  expect([state().stop, state().focus.thread]).toEqual([{ kind: "breakpoint", breakpoint: 3 }, 128]);
  expect(lines()).toEqual([
    [17, 128, 0],
    [47, 128, 0],
  ]);
});

test("an endless loop is paused by Ctrl-C and by the step limit, and can go on", () => {
  const { gdb, session, value } = debug("int main() {\n  for (unsigned n = 0; ; n++) {}\n}", { maxSteps: 10_000_000 });
  expect(gdb("run")).toContain("SIGINT");
  const first = Number(value("n"));
  for (const output of session.execute("continue")) if (!output) session.interrupt();
  expect(Number(value("n"))).toBeGreaterThan(first);
  expect(Number(value("n"))).toBeLessThan(1.5 * first);
});

test("a source with a byte order mark and CRLF is listed as a clean one", () => {
  const session = (source) => debug(source).gdb("break 13", "run", "list 1,50");
  expect(session(`\ufeff${STEPPING.replaceAll("\n", "\r\n")}`)).toBe(session(STEPPING));
});

test("break_on_launch stops every block at the kernel's first line", () => {
  const { gdb } = debug(STEPPING);
  expect(gdb("set cuda break_on_launch application", "run", "info cuda threads")).toMatch(
    /\(1,0,0\) +\(47,0,0\) +96 .* 13 $/,
  );
  expect(gdb("continue")).toContain("exited normally");
});
