// Writes the headers as they are shipped: those that every program may need, and apart from them each optional library's.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const library = join(import.meta.dirname, "../src/library");
const optional = join(library, "optional");

function headersUnder(include) {
  return readdirSync(include, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .toSorted()
    .map((path) => [relative(include, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]);
}

/** A library's `aliases.json` lists, for a header, the other paths that only include it. */
function aliasesOf(name) {
  const file = join(optional, name, "aliases.json");
  const table = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return Object.entries(table).flatMap(([target, paths]) => paths.map((path) => [path, `#include "${target}"\n`]));
}

/** The header's outermost folder that has none of the `common` headers, or else the header itself. */
function listedPath(path, common) {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  return folders.find((folder) => !common.some(([other]) => other.startsWith(folder))) ?? path;
}

function librariesModule(names) {
  const hasNatives = (name) => existsSync(join(optional, name, "natives.ts"));
  const imports = names.flatMap((name, at) => [
    `import { headers as headers${at} } from "./${name}/headers.generated.ts";`,
    ...(hasNatives(name) ? [`import { natives as natives${at} } from "./${name}/natives.ts";`] : []),
  ]);
  const entries = names.map(
    (name, at) => `["${name}", { headers: headers${at}${hasNatives(name) ? `, natives: natives${at}` : ""} }]`,
  );
  return `import type { OptionalLibrary } from "./library.ts";\n${imports.join("\n")}
export const LIBRARIES: ReadonlyMap<string, OptionalLibrary> = new Map<string, OptionalLibrary>([${entries}]);\n`;
}

/** A library's `computed-headers.ts` gives those of its headers that nobody writes, such as tables. */
async function headersOf(name, load) {
  const path = `library/optional/${name}/computed-headers.ts`;
  const computed = existsSync(join(library, "..", path)) ? (await load(path)).computedHeaders() : {};
  return [name, [...headersUnder(join(optional, name, "include")), ...Object.entries(computed)]];
}

/** `load` imports a module by its path in src. */
export async function generateHeaders(load) {
  const { prepareHeaders } = await load("compiler/prepare/prepare.ts");
  const common = headersUnder(join(library, "include"));
  const names = readdirSync(optional).filter((name) => existsSync(join(optional, name, "include")));
  const own = new Map(await Promise.all(names.toSorted().map((name) => headersOf(name, load))));
  const prepared = prepareHeaders(new Map([common, ...own.values()].flat()), "bits/prelude.h");
  for (const [name, headers] of own) {
    for (const [path, text] of aliasesOf(name)) prepared.set(path, text);
    headers.push(...aliasesOf(name));
  }
  const shipped = (headers) => headers.flatMap(([path]) => (prepared.has(path) ? [[path, prepared.get(path)]] : []));
  const mapOf = (headers) => `new Map(${JSON.stringify(shipped(headers), null, 1)})`;
  const owners = new Map([...own].flatMap(([name, headers]) => headers.map(([path]) => [path, name])));
  const needsOf = (headers) =>
    shipped(headers)
      .flatMap(([, text]) => [...text.matchAll(/^#include "(.+)"/gm)])
      .flatMap(([, path]) => owners.get(path) ?? []);
  if (needsOf(common).length > 0) throw new Error(`a common header includes one of ${needsOf(common)}`);

  const type = "ReadonlyMap<string, string>";
  writeFileSync(join(library, "headers.generated.ts"), `export const HEADERS: ${type} = ${mapOf(common)};\n`);
  for (const [name, headers] of own) {
    const text = `export const headers = (): ${type} => ${mapOf(headers)};\n`;
    writeFileSync(join(optional, name, "headers.generated.ts"), text);
  }
  const list = [...own].map(([name, headers]) => ({
    name,
    paths: [...new Set(shipped(headers).map(([path]) => listedPath(path, common)))],
    needs: [...new Set(needsOf(headers))].filter((other) => other !== name),
  }));
  writeFileSync(
    join(optional, "list.generated.ts"),
    `import type { ListedLibrary } from "./library.ts";
export const LISTED_LIBRARIES: readonly ListedLibrary[] = ${JSON.stringify(list)};\n`,
  );
  writeFileSync(join(optional, "libraries.generated.ts"), librariesModule([...own.keys()]));
}
