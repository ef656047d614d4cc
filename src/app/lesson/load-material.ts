import { courseCatalogues } from "../../course/catalogues.ts";
import { LARGEST_MEGABYTES, Refusal } from "../../course/inline-files.ts";
import { loadMaterial, type Loaded } from "../../course/load.ts";
import { contentOf, type FileContent } from "../../project/project.ts";
import { addCatalogues } from "../i18n/texts.ts";
import { keptFetch } from "../offline/kept-fetch.ts";

addCatalogues(courseCatalogues);

/** Files by their path. */
export type Files = Readonly<Record<string, string>>;

async function contentIn(content: Blob, path: string): Promise<FileContent> {
  if (content.size > LARGEST_MEGABYTES * 2 ** 20) throw new Refusal("tooLarge", { path, megabytes: LARGEST_MEGABYTES });
  return contentOf(new Uint8Array(await content.arrayBuffer()));
}

async function fetchContent(path: string): Promise<FileContent> {
  const response = await keptFetch(path).catch(() => {
    throw new Refusal("unreachable", { path });
  });
  if (!response.ok) throw new Refusal("refused", { path, status: response.status });
  const content = await contentIn(await response.blob(), path);
  // Some servers answer every unknown path with their front page.
  if (typeof content === "string" && /^\s*<(!doctype|html)/i.test(content)) throw new Refusal("webPage", { path });
  return content;
}

export function fetchMaterial(address: string): Promise<Loaded> {
  return loadMaterial(address, fetchContent);
}

/** Among several JSON files, a course comes before a lesson, and a schema is neither. */
export function mainFileOf(names: readonly string[]): string {
  const ranked = [/(^|\/)course\.json$/, /(^|\/)lesson\.json$/, /(?<!\.schema)\.json$/i];
  return ranked.flatMap((pattern) => names.filter((name) => pattern.test(name)))[0] ?? names[0];
}

export function loadFiles(files: Files): Promise<Loaded> {
  return loadMaterial(mainFileOf(Object.keys(files)), async (path) => {
    if (!Object.hasOwn(files, path)) throw new Refusal("notAmongFiles", { path });
    return files[path];
  });
}

export function loadPicked(picked: readonly File[]): Promise<Loaded> {
  return loadMaterial(mainFileOf(picked.map(({ name }) => name)), async (path) => {
    const file = picked.find(({ name }) => name === path);
    if (!file) throw new Refusal("notAmongFiles", { path });
    return contentIn(file, path);
  });
}
