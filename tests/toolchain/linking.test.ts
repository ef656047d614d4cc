import { expect, test } from "vitest";
import { terminal } from "./terminal.ts";

const project = () => ({
  "main.c": '#include <stdio.h>\n#include "part.h"\nint main(void) { printf("%d %d\\n", N, part()); }\n',
  "src/part.cu": '#include "part.h"\nint part(void) { return N * SCALE; }\n',
  "inc/part.h": '#define SCALE 10\n#ifdef __cplusplus\nextern "C"\n#endif\nint part(void);\n',
});

const OBJECTS = "gcc -Wall -Iinc -DN=1 -c main.c && nvcc -Iinc -DN=2 -c src/part.cu";

test("each object keeps its own options, through a library too", () => {
  const type = terminal(project());
  expect(type(`${OBJECTS} && nvcc main.o part.o -run`)).toBe("1 20\n");
  expect(type("ar rcs libpart.a part.o && g++ main.o -L. -lpart -lcudart -o app && ./app")).toBe("1 20\n");
  expect(type("nvcc -Iinc -DN=3 main.c src/part.cu -run")).toBe("3 30\n");
});

test("an object keeps its header as it was, and two versions of one are not linked", () => {
  const files = project();
  const type = terminal(files);
  type(OBJECTS);
  files["inc/part.h"] = files["inc/part.h"].replace("10", "100");
  expect(type("nvcc main.o part.o -run")).toMatch(/`inc\/part.h` has changed.*\n1 20\n$/);
  expect(type("nvcc -Iinc -DN=1 main.c part.o")).toContain("different versions of `inc/part.h`");
});

test("a link error is laid out as ld's, and then explained", () => {
  const type = terminal(project());
  expect(type(`${OBJECTS} && nvcc main.o; echo $?`)).toMatch(
    /^\/usr\/bin\/ld: main\.c:3: undefined reference to `part.*'\ncollect2: error: ld returned 1 exit status\n\[warpscope\] Line 3 of main\.c: [^]*`src\/part.cu` mentions it[^]*\n1\n$/,
  );
  expect(type("nvcc part.o")).toContain("undefined reference to `main'");
  expect(type("nvcc main.o gone.o")).toContain("cannot find gone.o");
});

test("an error in a header names the header and the unit", () => {
  const type = terminal({ ...project(), "inc/part.h": "\nint part(oops);" });
  expect(type("nvcc -Iinc -DN -DSCALE -c src/part.cu")).toMatch(
    /^inc\/part\.h\(2\): error: [^]* of "src\/part\.cu"\.\n$/,
  );
  expect(type("g++ -Iinc -DN -c main.c")).toMatch(/^inc\/part\.h:2:10: error: .*\n {4}2 \| int part/);
});

test("what Warpscope adds to the sanitizer's report names the file", () => {
  const type = terminal({
    "main.cu": '#include "wait.cuh"\nint main() { wait<<<1, 64>>>(); cudaDeviceSynchronize(); }',
    "wait.cuh": "__global__ void wait() {\n  if (threadIdx.x < 32) __syncthreads();\n}",
  });
  expect(type("nvcc -lineinfo main.cu && compute-sanitizer --tool synccheck ./a.out")).toContain("line 2 of wait.cuh");
});
