import type { Project } from "./project.ts";

/** Resolves `.` and `..`, and takes either kind of slash. A `..` with nothing before it stays. */
export function normalizePath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]+/)) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== ".." && steps.at(-1) !== "") steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** With its last slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export type Language = "cuda" | "c++" | "c";

const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ["cu", "cuda"],
  ["cpp", "c++"],
  ["cc", "c++"],
  ["cxx", "c++"],
  ["c", "c"],
]);

/** What nvcc takes a file for. Nothing for a header or a data file. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(/\.(\w+)$/.exec(path)?.[1] ?? "");
}

/** A unit or a header, going by its name. */
export function isCode(path: string): boolean {
  return languageOf(path) !== undefined || /\.(cuh|h|hh|hpp|hxx|inc|inl|ipp|tpp|tcc)$/i.test(path);
}

/** Where a project has several of these, a line is told with its file. */
export function codeFiles({ files, units }: Project): string[] {
  return Object.keys(files).filter((path) => isCode(path) || units.includes(path));
}

/** In the order in which `make` looks for them. */
export const MAKEFILE_NAMES = ["GNUmakefile", "makefile", "Makefile"];
