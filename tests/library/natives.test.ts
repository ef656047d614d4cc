import { expect, test } from "vitest";
import { createNatives } from "../../src/library/index.ts";

test("no two tables of natives share a name", () => {
  const { functions } = createNatives({ args: ["app"], readStdin: () => new Uint8Array(), environment: {} });
  const names = [...functions].flatMap(Object.keys);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
