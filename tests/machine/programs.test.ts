import { expect, test } from "vitest";
import { createRenderer } from "../../src/engine/render.ts";
import { runToEnd, startRun } from "../one-file.ts";
import { defineCatalogue } from "../../src/ir/message.ts";

const program = (declarations, main) => `#include <cstdio>\n${declarations}\nint main() {\n${main}\n}\n`;
const run = (declarations, main, request) => runToEnd({ source: program(declarations, main), ...request });

test("a division by zero crashes the host", () => {
  expect(run("volatile int zero;", "return 1 / zero;")).toMatchObject({ status: "faulted", exitCode: 136 });
});

test("a host that polls mapped memory sees the kernel's write", () => {
  const main = `int *flag; cudaMallocHost(&flag, 4); *flag = 0; k<<<1, 1>>>(flag);
    while (*(volatile int *)flag == 0) {}
    printf("%d", *flag);`;
  expect(run("__global__ void k(int *flag) { *flag = 7; }", main).stdout).toBe("7");
});

test("a run goes on past a raised step limit, and a replay repeats it", () => {
  const source = program("", 'int n = 0; for (int i = 0; i < 5000; i++) n += i; printf("%d", n);');
  const first = startRun({ source, maxSteps: 1000 });
  while (!first.advance(10));
  expect([first.atLimit, first.result().status]).toEqual(["steps", "limit"]);
  while (first.atLimit) {
    first.raiseLimit();
    while (!first.advance(10));
  }
  expect(first.result()).toMatchObject({ status: "exited", stdout: "12497500" });
  const again = first.replay([]);
  again.advance(Infinity);
  expect(again.result()).toEqual(first.result());
});

test("seeds change the order of blocks, and each seed keeps to its own", () => {
  const kernel = '__global__ void k() { printf("%d", blockIdx.x); }';
  const order = (seed) => run(kernel, "k<<<8, 1>>>(); cudaDeviceSynchronize();", { seed }).stdout;
  expect(order(0)).toBe("01234567");
  expect(order(1)).not.toBe(order(0));
  expect(order(1)).toBe(order(1));
  expect([...order(1)].sort().join("")).toBe("01234567");
});

test("messages nest and count, and users' text stays text", () => {
  const texts = defineCatalogue("test", () => ({
    outer: "{{name}} has {{inner}}",
    n_one: "one",
    n_other: "{{count}} of them",
  }));
  const name = "<b>{{inner}} $t(test:n) $&";
  const message = texts.message("outer", { name, inner: texts.message("n", { count: 2 }) });
  expect(createRenderer([texts])(message)).toBe(`${name} has 2 of them`);
});
