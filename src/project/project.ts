/** Text is kept as it was saved, line ends included. What is not UTF-8 text is bytes. */
export type FileContent = string | Uint8Array;

/** What a run, a link, a draft, a lesson's step and a submission all hold. Plain data. One file is a project of one. */
export interface Project {
  /** By path from the project's folder, with `/`. */
  readonly files: Readonly<Record<string, FileContent>>;
  /** The files that are compiled, each by itself, and then linked. */
  readonly units: readonly string[];
  /** nvcc's options, a word each. */
  readonly options: readonly string[];
  /** Options for one unit alone, which follow the others, as when a Makefile compiles it with `-c`. */
  readonly unitOptions?: Readonly<Record<string, readonly string[]>>;
}

export const DEFAULT_FILE_NAME = "main.cu";

export function projectOf(source: string, fileName = DEFAULT_FILE_NAME, options: readonly string[] = []): Project {
  return { files: { [fileName]: source }, units: [fileName], options };
}

export function fileIn({ files }: Pick<Project, "files">, path: string): FileContent | undefined {
  return Object.hasOwn(files, path) ? files[path] : undefined;
}

/** Empty for a file that is missing or is not text. */
export function textOf(project: Pick<Project, "files">, path: string): string {
  const content = fileIn(project, path);
  return typeof content === "string" ? content : "";
}

export function bytesOf(content: FileContent): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

/** The file to show first, and to name where one file must stand for the project. */
export function firstFile({ units, files }: Project): string {
  return units[0] ?? Object.keys(files)[0] ?? DEFAULT_FILE_NAME;
}

export function withFile(project: Project, path: string, content: FileContent): Project {
  return { ...project, files: { ...project.files, [path]: content } };
}

/** A copy from the worker is compared with the page's own at every keystroke, so large data is compared only once. */
const knownTwins = new WeakMap<Uint8Array, Uint8Array>();

export function sameContent(a: FileContent | undefined, b: FileContent | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (a === b || knownTwins.get(a) === b) return true;
  const same = a.length === b.length && a.every((byte, index) => byte === b[index]);
  if (same) knownTwins.set(a, b);
  return same;
}

export function sameFiles(a: Pick<Project, "files">, b: Pick<Project, "files">): boolean {
  const paths = Object.keys(a.files);
  return (
    paths.length === Object.keys(b.files).length && paths.every((path) => sameContent(a.files[path], fileIn(b, path)))
  );
}

/** The same units and options. */
export function sameBuild(a: Project, b: Project): boolean {
  const buildOf = ({ units, options, unitOptions = {} }: Project): string =>
    JSON.stringify([units, options, unitOptions]);
  return buildOf(a) === buildOf(b);
}

export function sameProject(a: Project, b: Project): boolean {
  return a === b || (sameBuild(a, b) && sameFiles(a, b));
}

/** Text if the bytes are UTF-8 without a NUL, so that `bytesOf` gives the same bytes back. Otherwise the bytes. */
export function contentOf(bytes: Uint8Array): FileContent {
  try {
    return bytes.includes(0) ? bytes : new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return bytes;
  }
}
