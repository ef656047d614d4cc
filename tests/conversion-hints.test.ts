import { expect, test } from "vitest";
import { engineCatalogues } from "../src/engine/catalogues.ts";
import { createRenderer } from "../src/engine/render.ts";
import { runToEnd } from "./one-file.ts";

const render = createRenderer(engineCatalogues);

function errorsOf(body) {
  const source = `#include <map>\nvoid rows(float **), any(void **);\nint main() { ${body} }`;
  return runToEnd({ source })
    .diagnostics.flatMap(({ message, notes = [] }) => [message, ...notes.map((note) => note.message)])
    .map(render)
    .join("\n");
}

test.each([
  ["float a[2][2]; rows(a);", "a cast would crash. Use the type `float (*)[2]`"],
  ["float a[2][2]; float **p = a;", "a cast would crash"],
  ["float a[4]; any(a);", "must be `void **`"],
  ["int **p; rows(p);", "must be `float **`"],
  ["float *p; rows(p + 1);", "must be `float **`"],
])("%s is not advised a cast or an address", (body, words) => {
  const errors = errorsOf(body);
  expect(errors).toContain(words);
  expect(errors).not.toMatch(/needs a cast|its address/);
});

test.each([
  ["float *p; any(&p);", "`(void **)&p`"],
  ["void *raw; rows(raw);", "`(float **)raw`"],
])("%s is advised a cast", (body, cast) => expect(errorsOf(body)).toContain(cast));

test.each([
  ["struct { int a; } one; int n = one;", "`struct {...}` cannot be converted"],
  ["enum { RED } colour; rows(colour);", "`enum {...}`"],
  ["std::map<int, int> map; int n = map.begin();", "cannot be converted to `int`"],
])("%s is explained without the compiler's own names", (body, words) => {
  const errors = errorsOf(body);
  expect(errors).toContain(words);
  expect(errors).not.toMatch(/unnamed|__ws/);
});
