// Writes the sources that are made from others: the interpreter's lane loops, the compiled tier's runtime, and the
// headers as they are shipped.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { runnerImport } from "vite";
import { compileRuntime } from "./compile-runtime.mjs";

const sources = join(import.meta.dirname, "../src");
const load = async (path) => (await runnerImport(join(sources, path), { configFile: false })).module;

const { OPERATIONS } = await load("ir/operations/table.ts");
const { laneLoopsModule } = await load("ir/operations/lane-code.ts");
writeFileSync(join(sources, "machine/lane-loops.generated.ts"), laneLoopsModule(OPERATIONS));

await compileRuntime();

const include = join(sources, "library/include");
const written = readdirSync(include, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .toSorted()
  .map((path) => [relative(include, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]);
const { prepareHeaders } = await load("compiler/prepare/prepare.ts");
const prepared = prepareHeaders(new Map(written), "bits/prelude.h");
writeFileSync(
  join(sources, "library/headers.generated.ts"),
  `export const HEADERS: ReadonlyMap<string, string> = new Map(${JSON.stringify([...prepared], null, 1)});\n`,
);
