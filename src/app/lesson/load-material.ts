import { courseCatalogues } from "../../course/catalogues.ts";
import { LARGEST_MEGABYTES, Refusal } from "../../course/inline-files.ts";
import { loadMaterial, type Loaded } from "../../course/load.ts";
import { contentOf, type FileContent, type Project } from "../../project/project.ts";
import { addCatalogues } from "../i18n/texts.ts";
import { keptFetch } from "../offline/kept-fetch.ts";

addCatalogues(courseCatalogues);

export type Files = Project["files"];

async function fetchContent(path: string): Promise<FileContent> {
  const response = await keptFetch(path).catch(() => {
    throw new Refusal("unreachable", { path });
  });
  if (!response.ok) throw new Refusal("refused", { path, status: response.status });
  const blob = await response.blob();
  if (blob.size > LARGEST_MEGABYTES * 2 ** 20) throw new Refusal("tooLarge", { path, megabytes: LARGEST_MEGABYTES });
  const content = contentOf(new Uint8Array(await blob.arrayBuffer()));
  // Some servers answer every unknown path with their front page.
  if (typeof content === "string" && /^\s*<(!doctype|html)/i.test(content)) throw new Refusal("webPage", { path });
  return content;
}

export function fetchMaterial(address: string): Promise<Loaded> {
  return loadMaterial(address, fetchContent);
}

const isJson = (name: string): boolean => /(?<!\.schema)\.json$/i.test(name);

/** As against a schema, or a step's data. */
export function isLessonFile(name: string, content: FileContent): boolean {
  const hasFields = typeof content === "string" && /"(steps|lessons)"\s*:/.test(content);
  return isJson(name) && (hasFields || /(^|\/)(course|lesson)\.json$/.test(name));
}

/** Among several JSON files, a course comes before a lesson. */
export function mainFileOf(files: Files): string {
  const names = Object.keys(files).toSorted((a, b) => a.split("/").length - b.split("/").length);
  const lessons = names.filter((name) => isLessonFile(name, files[name]));
  const named = (pattern: RegExp): string | undefined => lessons.find((name) => pattern.test(name));
  return named(/(^|\/)course\.json$/) ?? named(/^lesson\.json$/) ?? lessons[0] ?? names.find(isJson) ?? names[0];
}

export function loadFiles(files: Files): Promise<Loaded> {
  return loadMaterial(mainFileOf(files), async (path) => {
    if (!Object.hasOwn(files, path)) throw new Refusal("notAmongFiles", { path });
    return files[path];
  });
}
