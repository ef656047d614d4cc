// The terminal's working folder: the project's files, and over them whatever commands and programs have made.
// Nothing here changes the project.
import type { Unit } from "../../project/build-step.ts";
import { folderOf, normalizePath } from "../../project/paths.ts";
import { type FileContent, type Project, sameContent } from "../../project/project.ts";
import { foldersOf } from "../../project/wildcards.ts";

export interface CompiledUnit extends Unit {
  /** The source and its headers, as they were then. */
  readonly sources: Project["files"];
  /** It is a program by itself, and the linker has nothing to say about it. */
  readonly isWhole: boolean;
}

export interface Build {
  /** `-lineinfo` or `-G` */
  readonly deviceLines: boolean;
  /** `-G` */
  readonly deviceDebug: boolean;
  /** `-g` */
  readonly hostDebug: boolean;
}

/** A linked program. */
export interface Binary {
  readonly name: string;
  /** Its files are the sources and headers alone, as they were when they were compiled. */
  readonly project: Project;
  readonly build: Build;
}

export type Entry =
  | { readonly kind: "file"; readonly content: FileContent }
  | { readonly kind: "object"; readonly units: readonly CompiledUnit[] }
  | { readonly kind: "program"; readonly binary: Binary }
  | { readonly kind: "folder" };

interface Dated<Value> {
  readonly value: Value;
  readonly time: number;
}

const FOLDER: Entry = { kind: "folder" };
const ELF_MARK = "127,69,76,70";

/** What was built on another machine cannot be linked or run here, and `make` must not take it for up to date. */
function isForeignBuild(path: string, content: FileContent): boolean {
  return typeof content !== "string" && (/\.(o|a|exe)$/.test(path) || `${content.subarray(0, 4)}` === ELF_MARK);
}

/** Without a last slash. The folder itself is the empty path. */
export const pathIn = (typed: string): string => normalizePath(typed).replace(/(?<=.)\/$/, "");

export class Folder {
  private own = new Map<string, Dated<FileContent>>();
  private readonly made = new Map<string, Dated<Entry>>();
  /** Counts changes, and stands for the time of day in `make`. */
  private clock = 0;

  /** An edit is newer than all that was made, and takes the place of what a program wrote over that file. */
  follow({ files }: Project): void {
    const time = ++this.clock;
    const own = new Map<string, Dated<FileContent>>();
    for (const [path, value] of Object.entries(files)) {
      const known = this.own.get(path);
      const isUnchanged = known !== undefined && sameContent(known.value, value);
      if (isForeignBuild(path, value)) continue;
      if (!isUnchanged) this.made.delete(path);
      own.set(path, isUnchanged ? known : { value, time });
    }
    this.own = own;
  }

  /** Of all files, and of the folders that `mkdir` has made. */
  paths(): string[] {
    return [...new Set([...this.own.keys(), ...this.made.keys()])].sort();
  }

  at(typed: string): Entry | undefined {
    const path = pathIn(typed);
    const content = this.own.get(path)?.value;
    const entry = this.made.get(path)?.value ?? (content === undefined ? undefined : { kind: "file", content });
    return entry ?? (path === "" || foldersOf(this.paths()).includes(path) ? FOLDER : undefined);
  }

  contentAt(typed: string): FileContent | undefined {
    const entry = this.at(typed);
    return entry?.kind === "file" ? entry.content : undefined;
  }

  textAt(typed: string): string | undefined {
    const content = this.contentAt(typed);
    return typeof content === "object" ? new TextDecoder().decode(content) : content;
  }

  binaryAt(typed: string): Binary | undefined {
    const entry = this.at(typed);
    return entry?.kind === "program" ? entry.binary : undefined;
  }

  /** The names in a folder. */
  list(typed: string): string[] | undefined {
    if (this.at(typed)?.kind !== "folder") return undefined;
    const start = pathIn(typed).replace(/.$/, "$&/");
    return [
      ...new Set(
        this.paths().flatMap((path) => (path.startsWith(start) ? path.slice(start.length).split("/")[0] : [])),
      ),
    ];
  }

  /** All that a compiler or a program can read. */
  files(): Record<string, FileContent> {
    const contents = this.paths().map((path) => [path, this.contentAt(path)]);
    return Object.fromEntries(contents.filter(([, content]) => content !== undefined));
  }

  timeOf(path: string): number | undefined {
    return (this.made.get(path) ?? this.own.get(path))?.time ?? (this.at(path) && 0);
  }

  /** Whether it is a file of the project, or a folder that holds one. */
  isInProject(typed: string): boolean {
    const path = pathIn(typed);
    return path === "" || this.own.has(path) || foldersOf([...this.own.keys()]).includes(path);
  }

  /** Why no file can be made there, in the words of the C library. */
  obstacleTo(typed: string): string | undefined {
    if (this.at(typed)?.kind === "folder") return "Is a directory";
    const parent = folderOf(pathIn(typed));
    return !parent.startsWith("/") && this.at(parent)?.kind === "folder" ? undefined : "No such file or directory";
  }

  put(typed: string, value: Entry): void {
    this.made.set(pathIn(typed), { value, time: ++this.clock });
  }

  /** With all that it holds. The project's own files stay. */
  remove(typed: string): void {
    const path = pathIn(typed);
    for (const each of this.made.keys()) if (each === path || each.startsWith(`${path}/`)) this.made.delete(each);
  }
}
