// A project as JSON, for links, exports and lessons: a file is its text, or `{ "base64": … }`.
import type { FileContent, Project } from "./project.ts";

export type JsonContent = string | { readonly base64: string };

export interface JsonProject extends Omit<Project, "files"> {
  readonly files: Readonly<Record<string, JsonContent>>;
}

export function contentToJson(content: FileContent): JsonContent {
  if (typeof content === "string") return content;
  return { base64: btoa(Array.from(content, (byte) => String.fromCharCode(byte)).join("")) };
}

/** Throws if the base64 is damaged. */
export function contentFromJson(content: JsonContent): FileContent {
  return typeof content === "string" ? content : Uint8Array.from(atob(content.base64), (byte) => byte.charCodeAt(0));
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
