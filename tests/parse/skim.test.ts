import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createParser, translationUnit } from "../../src/compiler/parse/parse.ts";
import { lastPart } from "../../src/compiler/parse/syntax.ts";
import { preprocess } from "../../src/compiler/preprocess/preprocess.ts";
import { headerLibrary } from "../../src/library/index.ts";

const INCLUDE = join(import.meta.dirname, "../../src/library/include");
const headers = readdirSync(INCLUDE, { withFileTypes: true }).filter((entry) => entry.isFile());

test("all that is skimmed in the library parses in full, and under the name that was taken for it", () => {
  const source = headers.map(({ name }) => `#include <${name}>\n`).join("");
  const { tokens } = preprocess({ source, fileName: "all.cu", library: headerLibrary, device: true });
  const parser = createParser(tokens);
  const declarations = translationUnit(parser);
  const memberTemplates = new Set(parser.memberTemplates);
  let skimmed = 0;
  for (const syntax of declarations) {
    declarations.push(...(syntax.members ?? []));
    if (syntax.kind !== "skimmed") continue;
    const parsed = syntax.parse().map(({ name }) => lastPart(name).id);
    expect(parsed, `${syntax.first.file.name}:${syntax.first.line}`).toEqual([syntax.id]);
    skimmed++;
  }
  expect(parser.diagnostics).toEqual([]);
  expect(
    [...parser.memberTemplates].filter((name) => !memberTemplates.has(name) && /^(?!operator)\w/.test(name)),
  ).toEqual([]);
  expect(skimmed).toBeGreaterThan(1000);
});
