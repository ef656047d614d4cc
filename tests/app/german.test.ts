import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { texts as engine } from "../../src/app/i18n/de/engine.ts";
import { texts as page } from "../../src/app/i18n/de/page.ts";
import type { Catalogue } from "../../src/ir/message.ts";

const root = new URL("../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, root), "utf8");
const filesIn = (folder: string) =>
  readdirSync(new URL(folder, root), { recursive: true, encoding: "utf8" }).map(
    (path) => folder + path.replaceAll("\\", "/"),
  );

/** The command line and the script on an embed's host page are in English only. */
const modules = filesIn("src/").filter(
  (path) => /\.tsx?$/.test(path) && !/^src\/(cli|embed)\//.test(path) && read(path).includes("defineCatalogue("),
);
const exported = await Promise.all(modules.map((path) => import(fileURLToPath(new URL(path, root)))));
const catalogues = exported.flatMap((module) => Object.values<Catalogue>(module)).filter((value) => value?.english);
const german = { ...page, ...engine };

const placeholdersByKey = (texts: Record<string, string>) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, new Set(text.match(/{{.*?}}/g))]));

describe("the catalogues", () => {
  test("each has one German file", () => {
    const files = [...Object.keys(page), ...Object.keys(engine)];
    expect(files.toSorted()).toEqual(catalogues.map(({ name }) => name).toSorted());
  });

  test.each(catalogues)("$name has the same keys and placeholders in German", ({ name, english }) => {
    expect(placeholdersByKey(german[name] ?? {})).toEqual(placeholdersByKey(english));
  });

  test("every backtick in German has its partner", () => {
    const texts = Object.values(german).flatMap((each) => Object.values(each));
    expect(texts.filter((text) => text.split("`").length % 2 === 0)).toEqual([]);
  });
});

describe.each(filesIn("lessons/").filter((path) => path.endsWith(".json")))("%s", (path) => {
  const PROSE = new Set(["title", "summary", "text", "why", "question", "after", "recap"]);
  const fields: unknown[] = [];
  JSON.parse(read(path), (key, value) => {
    if (PROSE.has(key) || value?.en) fields.push(value);
    return value;
  });
  const content = (text: string | { file: string }) =>
    typeof text === "string" ? text : read(path.replace(/[^/]*$/, text.file));
  const commands = (text: string | { file: string }) => content(text).match(/```[^]*?```/g);

  test("only code and numbers are given in one language", () => {
    expect(fields.filter((field) => typeof field === "string" && !/^(`[^`]+`|\d+)$/.test(field))).toEqual([]);
  });

  test("every other text has both languages, with the same commands", () => {
    const texts = fields.filter((field) => typeof field === "object") as Record<string, string | { file: string }>[];
    expect(texts.length).toBeGreaterThan(0);
    for (const text of texts) {
      expect(Object.keys(text)).toEqual(["en", "de"]);
      expect(commands(text.de)).toEqual(commands(text.en));
    }
  });
});
