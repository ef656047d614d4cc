import { expect, test } from "vitest";
import { Shell } from "../../src/engine/toolchain/shell.ts";
import { projectOf } from "../../src/project/project.ts";
import { STEPPING } from "./session.ts";

function terminal() {
  const shell = new Shell();
  const type = (line) =>
    [...shell.execute(line, { project: projectOf(STEPPING) })].map((event) => event.text ?? "").join("");
  return { shell, type };
}

test("cuda-gdb takes the terminal's lines until quit", () => {
  const { shell, type } = terminal();
  expect(type("cuda-gdb ./app")).toBe("./app: No such file or directory.\n");
  type("nvcc -g -G -o app main.cu && cuda-gdb -q -ex 'b blockSum' ./app");
  expect(shell.prompt).toBe("(cuda-gdb) ");
  type("r");
  expect([type("n"), type("")]).toEqual([
    "14\t    int i = blockIdx.x * blockDim.x + tid;\n",
    "15\t    float value = 0.0f;\n",
  ]);
  expect(type("display i + 1")).toBe("1: i + 1 = 1\n");
  expect(shell.debug.session.state().stack).toMatchObject([{ function: "blockSum", line: 15 }]);
  type("q");
  expect([shell.prompt, shell.debug]).toEqual(["$ ", undefined]);
});

test("a batch leaves the debugger when its commands are done", () => {
  const { shell, type } = terminal();
  expect(type("nvcc -g -G main.cu && cuda-gdb -batch -ex run ./a.out")).toContain("557.0 1432.5\n");
  expect(shell.prompt).toBe("$ ");
});
