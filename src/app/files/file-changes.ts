// What adding, renaming and deleting files does to a project, its units included.
import type { Message } from "../../ir/message.ts";
import { isProjectPath, isWithinLimits, MOST_FILES, MOST_MEGABYTES } from "../../project/limits.ts";
import { languageOf } from "../../project/paths.ts";
import { type FileContent, type Project, withFile } from "../../project/project.ts";
import { fileTexts } from "./texts.ts";

/** A name as it was typed, in the project's one way of writing paths. */
export function typedPath(typed: string): string {
  return typed.trim().normalize().replaceAll("\\", "/").replace(/^\.\//, "");
}

/** Names that differ only in case would be one file on Windows and macOS. */
export function clashWith(paths: readonly string[], path: string): string | undefined {
  const folder = `${path.toLowerCase()}/`;
  return paths.find((other) => {
    const otherFolder = `${other.toLowerCase()}/`;
    return folder.startsWith(otherFolder) || otherFolder.startsWith(folder);
  });
}

export function sizeProblem(project: Pick<Project, "files">): Message | undefined {
  if (isWithinLimits(project)) return undefined;
  return fileTexts.message("tooLarge", { files: MOST_FILES, megabytes: MOST_MEGABYTES });
}

/** Why a new file, or the file `renamed`, cannot have this path. */
export function nameProblem(project: Project, path: string, renamed?: string): Message | undefined {
  if (path === "" || path.endsWith("/")) return fileTexts.message("noName");
  if (!isProjectPath(path)) return fileTexts.message("badName");
  const others = Object.keys(project.files).filter((other) => other !== renamed);
  const other = clashWith(others, path);
  if (other) return fileTexts.message("nameTaken", { other });
  return renamed ? undefined : sizeProblem(withFile(project, path, ""));
}

export function withUnit(project: Project, path: string, isUnit: boolean): Project {
  if (project.units.includes(path) === isUnit) return project;
  return { ...project, units: isUnit ? [...project.units, path] : project.units.filter((unit) => unit !== path) };
}

/** A source file is compiled from the start. */
export function withNewFile(project: Project, path: string, content: FileContent = ""): Project {
  return withUnit(withFile(project, path, content), path, languageOf(path) !== undefined);
}

/** Keeps the order. With no `to`, the entry goes. */
function moveEntry<Value>(record: Readonly<Record<string, Value>>, from: string, to?: string): Record<string, Value> {
  const entries = Object.entries(record).filter(([key]) => to !== undefined || key !== from);
  return Object.fromEntries(entries.map(([key, value]) => [key === from ? to : key, value]));
}

function moveFile({ files, units, options, unitOptions }: Project, from: string, to?: string): Project {
  return {
    files: moveEntry(files, from, to),
    units: units.flatMap((unit) => (unit === from ? (to ?? []) : unit)),
    options,
    ...(unitOptions && { unitOptions: moveEntry(unitOptions, from, to) }),
  };
}

export function withoutFile(project: Project, path: string): Project {
  return moveFile(project, path);
}

/** A header that becomes a source is compiled, and the reverse. The only unit stays one, whatever its name. */
export function withRenamedFile(project: Project, from: string, to: string): Project {
  const moved = moveFile(project, from, to);
  const [was, is] = [languageOf(from), languageOf(to)];
  if (Boolean(was) === Boolean(is)) return moved;
  if (is || moved.units.join() !== to) return withUnit(moved, to, is !== undefined);
  return moved.options.includes("-x") ? moved : { ...moved, options: [...moved.options, "-x", "cu"] };
}
