import type { LibraryNatives, ProgramInput } from "../library/index.ts";
import { nearest } from "../project/nearest.ts";
import { baseName, folderOf } from "../project/paths.ts";
import { bytesOf, fileIn, type Project } from "../project/project.ts";
import type { MissingFile } from "./missing-files.ts";
import type { RunOptions, RunRequest } from "./result.ts";

/** All that a program reads besides its arguments. Each thing is read once, so that a replay sees the same. */
export type Surroundings = Omit<ProgramInput, "args">;

function onceForEach<Value>(read: (path: string) => Value): (path: string) => Value {
  const known = new Map<string, Value>();
  return (path) => (known.has(path) ? known : known.set(path, read(path))).get(path) as Value;
}

/** The names in each folder of the project. */
function foldersOf({ files }: Project): Map<string, Set<string>> {
  const folders = new Map<string, Set<string>>();
  for (const path of Object.keys(files)) {
    path.split("/").forEach((name, depth, names) => {
      const folder = names.slice(0, depth).join("/");
      folders.set(folder, (folders.get(folder) ?? new Set<string>()).add(name));
    });
  }
  return folders;
}

export function surroundingsOf(request: RunRequest, { readStdin, disk }: RunOptions): Surroundings {
  let stdin: Uint8Array | undefined;
  let folders: Map<string, Set<string>> | undefined;
  return {
    environment: request.environment ?? {},
    readStdin: () => (stdin ??= readStdin?.() ?? bytesOf(request.stdin ?? "")),
    readFile: onceForEach((path) => {
      const content = fileIn(request.project, path);
      return content === undefined ? disk?.readData(path) : bytesOf(content);
    }),
    listFolder: onceForEach((path) => {
      const own = (folders ??= foldersOf(request.project)).get(path);
      const onDisk = disk?.listFolder?.(path);
      return own ? [...new Set([...own, ...(onDisk ?? [])])] : onDisk;
    }),
  };
}

/** The file of the same name in another folder or case, or else with a slip in its name. */
function similarTo(path: string, candidates: readonly string[]): string | undefined {
  const nameOf = (each: string): string => baseName(each).toLowerCase();
  const name = nearest(nameOf(path), candidates.map(nameOf));
  return candidates.find((candidate) => nameOf(candidate) === name);
}

export function missingFilesOf({ files }: LibraryNatives, project: Project, surroundings: Surroundings): MissingFile[] {
  return files.missing().map((path) => {
    const folder = folderOf(path);
    const beside = surroundings.listFolder(folder.slice(0, -1))?.map((name) => folder + name) ?? [];
    // A program that has read frame1 and frame2 did not mean one of these by frame3.
    const candidates = [...beside, ...Object.keys(project.files)].filter(
      (each) => each !== path && !files.opened.has(each),
    );
    const similar = similarTo(path, candidates);
    return similar === undefined ? { path } : { path, similar };
  });
}
