// Going back over host code that has run compiled. The interpreter alone is the reference.
import { afterEach, expect, test, vi } from "vitest";
import { History } from "../../src/debugger/control/history.ts";
import { debug } from "./session.ts";

afterEach(() => vi.restoreAllMocks());

/** The first loop takes the run past the steps that a debugger always interprets. `code` is on line 21 and after. */
const program = (code) => `#include <algorithm>
#include <cstdlib>
#include <numeric>
const int N = 500;
int values[N], sum;
int twice(int x) {
    int y = 2 * x;
    return y;
}
int fill(int by) {
    for (int i = 0; i < N; i++) {
        values[i] = i % by;
    }
    return by;
}
__attribute__((noinline)) void add(int i) {
    sum += values[i];
}
int main() {
    for (int i = 0; i < 20000; i++) sum ^= i;
    ${code}
    sum++;
    return 0;
}`;

function transcript(code, commands, tiering) {
  const source = program(code);
  const { gdb, state } = debug(source, { tiering });
  gdb(`break ${source.split("\n").length - 2}`);
  gdb("run");
  return commands.map((command) => [command, gdb(command), state().steps]);
}

const LOOPS = {
  "a loop on one line": "int i = 0;\nwhile (i < N) values[i++] = 1;",
  "a loop of several lines": "for (int i = 0; i < N; i++) {\nvalues[i] = i;\nsum += i;\n}",
  "a loop that is left in its middle": "for (int i = 0;; i++) {\nif (i == N)\nbreak;\nsum += i;\n}",
  "a loop with natives": "for (int i = 0; i < N; i++)\nvalues[i] = rand() % 9;",
  "a library call": "std::iota(values, values + N, 3);",
  "a call of a loop": "sum = fill(3) + fill(5);",
};
const LOOPS_WITH_CALLS = {
  inlined: "for (int i = 0; i < N; i++) values[i] = twice(i);",
  "not inlined": "for (int i = 0; i < N; i++) add(i);",
  "from the library": "std::generate(values, values + N, [] { return sum++; });",
};
const SCRIPTS = [
  ["rs", "rs", "reverse-finish"],
  ["rn", "rn"],
  ["break 8", "break 12", "break 17", "rn"],
  ["break 8", "break 12 if i == 7", "break 21", "rc", "rc"],
];

test.each(Object.entries({ ...LOOPS, ...LOOPS_WITH_CALLS }))(
  "going back is exact after %s",
  { timeout: 60_000 },
  (_, code) => {
    for (const commands of SCRIPTS)
      expect(transcript(code, commands, "eager")).toEqual(transcript(code, commands, "interpreter"));
  },
);

test.each(Object.entries(LOOPS))("no replay searches for the line before, after %s", (_, code) => {
  const reviews = vi.spyOn(History.prototype, "review");
  for (const command of ["rs", "rn"]) transcript(code, [command], "eager");
  expect(reviews).not.toHaveBeenCalled();
});

test("no replay searches for a breakpoint that the interpreter has passed", () => {
  const reviews = vi.spyOn(History.prototype, "review");
  const [, [, printed]] = transcript("sum = 1;", ["break 21", "rc"], "adaptive");
  expect(printed).toContain("Breakpoint 2, main () at");
  expect(reviews).not.toHaveBeenCalled();
});
