import { expect, test } from "vitest";
import { createRenderer } from "../src/engine/render.ts";
import { defineCatalogue } from "../src/ir/message.ts";

const texts = defineCatalogue("sample", () => ({
  threads_one: "{{count, number}} thread",
  threads_other: "{{count, number}} threads",
}));
const german = {
  language: "de",
  texts: { sample: { threads_one: "{{count, number}} Faden", threads_other: "{{count, number}} Fäden" } },
};

test.each([
  [0, "0 threads", "0 Fäden"],
  [1, "1 thread", "1 Faden"],
  [999, "999 threads", "999 Fäden"],
  [1000, "1,000 threads", "1.000 Fäden"],
  [1.5, "1.5 threads", "1,5 Fäden"],
])("a count of %d has its language's plural and digits", (count, inEnglish, inGerman) => {
  const message = texts.message("threads", { count });
  expect(createRenderer([texts])(message)).toBe(inEnglish);
  expect(createRenderer([texts], german)(message)).toBe(inGerman);
  expect(createRenderer([texts], { language: "en", texts: {} })(message)).toBe(inEnglish);
});
