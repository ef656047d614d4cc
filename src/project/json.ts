// A project as JSON, for links, exports and lessons: a file is its text, or `{ "base64": … }`.
import type { FileContent, Project } from "./project.ts";

export type JsonContent = string | { readonly base64: string };

export interface JsonProject extends Omit<Project, "files"> {
  readonly files: Readonly<Record<string, JsonContent>>;
}

/** A call for each byte takes many seconds on a large file, and a call has room for only so many arguments. */
const BYTES_PER_CALL = 8192;

export function contentToJson(content: FileContent): JsonContent {
  if (typeof content === "string") return content;
  let binary = "";
  for (let at = 0; at < content.length; at += BYTES_PER_CALL)
    binary += Reflect.apply(String.fromCharCode, undefined, content.subarray(at, at + BYTES_PER_CALL)) as string;
  return { base64: btoa(binary) };
}

/** Throws if the base64 is damaged. */
export function contentFromJson(content: JsonContent): FileContent {
  if (typeof content === "string") return content;
  const binary = atob(content.base64);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

function mapFiles<From, To>(files: Readonly<Record<string, From>>, convert: (content: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, convert(content)]));
}

export function projectToJson(project: Project): JsonProject {
  return { ...project, files: mapFiles(project.files, contentToJson) };
}

export function projectFromJson(json: JsonProject): Project {
  return { ...json, files: mapFiles(json.files, contentFromJson) };
}
