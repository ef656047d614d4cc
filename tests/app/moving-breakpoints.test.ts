import { expect, test, vi } from "vitest";
import { keepBreakpointsOnLines } from "../../src/app/debug/moving-breakpoints.ts";
import { createWorkbench } from "../../src/app/workbench/workbench.ts";
import { projectOf, withFile } from "../../src/project/project.ts";

vi.mock("../../src/app/workbench/engine-client.ts", () => ({ EngineClient: Object }));

const TEXT = `void f(int n) {
  int a = 1;
  __syncthreads();
  total = add(a, n);
  __syncthreads();
}`;

/** Breakpoints on lines 4 and 5 of `a.cu`, which is not the open file, and on line 1 of `main.cu`. */
function prepare() {
  const dots = [
    ["a.cu", 4],
    ["a.cu", 5],
    ["main.cu", 1],
  ];
  const workbench = createWorkbench({
    project: withFile(projectOf("int main() {}"), "a.cu", TEXT),
    breakpoints: dots.map(([file, line]) => ({ file, line, enabled: true, condition: `n == ${line}` })),
  });
  keepBreakpointsOnLines(workbench);
  const { store } = workbench;
  const places = () => store.getState().breakpoints.map(({ file, line }) => `${file}:${line}`);
  function edit(text) {
    store.setState({ project: withFile(store.getState().project, "a.cu", text) });
    return store.getState().breakpoints.flatMap(({ file, line }) => (file === "a.cu" ? line : []));
  }
  return { store, edit, places };
}

test.each([
  ["a paste above", `// one\n// two\n${TEXT}`, [6, 7]],
  ["a paste over everything, changed at both ends", `#include <cstdio>\n${TEXT}\nint more;`, [5, 6]],
  ["typing on the line", TEXT.replace("total = add(a, n)", "x"), [4, 5]],
  ["Enter before the code", TEXT.replace("total", "\n  total"), [5, 6]],
  ["Enter within the code", TEXT.replace("a, n", "a,\n    n"), [4, 6]],
  ["joining lines", TEXT.replace(";\n  total", "; total"), [3, 4]],
  ["formatting", TEXT.replace(" {", "\n{").replaceAll("  ", "\t").replace("(a, n)", "( a,n )"), [5, 6]],
  ["other line ends", TEXT.replaceAll("\n", "\r\n"), [4, 5]],
  [
    "moving the line up",
    TEXT.replace("  total = add(a, n);\n", "").replace("  int a", "  total = add(a, n);\n  int a"),
    [2, 5],
  ],
  ["deleting the line", TEXT.replace("  int a = 1;\n  __syncthreads();\n  total = add(a, n);\n", ""), [2]],
  ["another program", "int main() {\n  puts(1);\n  puts(2);\n  puts(3);\n  return 0;\n}", []],
])("breakpoints follow their lines through %s, and through its undoing", (_, text, lines) => {
  const { edit, store } = prepare();
  const before = store.getState().breakpoints;
  expect(edit(text)).toEqual(lines);
  edit(TEXT);
  expect(store.getState().breakpoints).toEqual(before);
});

test("breakpoints come back when the text is cut and later pasted", () => {
  const { edit } = prepare();
  expect([edit(""), edit("// new\n"), edit(`// new\n${TEXT}`)]).toEqual([[], [], [5, 6]]);
});

test("a renamed file keeps its breakpoints, a deleted one loses them, and another project brings its own", () => {
  const { store, places, edit } = prepare();
  const renamed = { from: "a.cu", to: "b.cu" };
  store.setState({ project: withFile(projectOf("int main() {}"), "b.cu", TEXT), renamed });
  expect(places()).toEqual(["b.cu:4", "b.cu:5", "main.cu:1"]);
  store.setState({ project: projectOf("int main() {}") });
  expect(places()).toEqual(["main.cu:1"]);
  store.setState({ project: projectOf("int main() {}"), breakpoints: [] });
  edit(TEXT);
  expect(places()).toEqual([]);
});
