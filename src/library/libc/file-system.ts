/** Files and folders by path: what the program has changed, laid over what was there when it began. */
import { baseName, folderOf, normalizePath } from "../../project/paths.ts";
import { ERRNO } from "./errors.ts";
import { ACCESS, Content } from "./open-file.ts";

/** The files as they were when the run began. Paths are normalised, and the working folder is "". */
export interface OriginalFiles {
  /** The bytes must not be changed. */
  readFile(path: string): Uint8Array | undefined;
  /** The names in a folder. Nothing if it is no folder. */
  listFolder(path: string): readonly string[] | undefined;
}

export type Entry = Content | "folder";

const MOST_MISSING = 10;
/** Programs can count on these whatever the project holds. */
const STANDING_FOLDERS = ["", "/tmp"];

/** The one spelling of a path. */
export const pathOf = (written: string): string => normalizePath(written).replace(/(?<=.)\/$/, "");

const parentOf = (path: string): string => pathOf(folderOf(path));

/** The methods that change something give 0 or an error number. */
export class FileSystem {
  private readonly original: OriginalFiles;
  /** Each path that has been used. `undefined` stands where the program has removed something. */
  private readonly entries = new Map<string, Entry | undefined>(STANDING_FOLDERS.map((path) => [path, "folder"]));
  private readonly missed = new Set<string>();
  /** The paths of the files that the program has opened. */
  readonly opened = new Set<string>();

  constructor(original: OriginalFiles) {
    this.original = original;
  }

  at(path: string): Entry | undefined {
    if (this.entries.has(path)) return this.entries.get(path);
    const bytes = this.original.readFile(path);
    const entry = bytes ? Content.borrowing(bytes) : this.original.listFolder(path) && "folder";
    if (entry) this.entries.set(path, entry);
    return entry;
  }

  list(folder: string): string[] {
    const used = [...this.entries.keys()].filter((path) => path !== folder && parentOf(path) === folder);
    const names = new Set(this.original.listFolder(folder));
    for (const path of used) {
      if (this.entries.get(path)) names.add(baseName(path));
      else names.delete(baseName(path));
    }
    return [...names].sort();
  }

  written(): Record<string, Uint8Array> {
    return Object.fromEntries(
      [...this.entries].flatMap(([path, entry]) =>
        entry instanceof Content && entry.changed ? [[path, entry.view().slice()]] : [],
      ),
    );
  }

  /** What the program could not read, unless it went on to make that file or to find it in another folder. */
  missing(): string[] {
    const found = new Set([...this.opened].map(baseName));
    return [...this.missed].filter((path) => !found.has(baseName(path)));
  }

  /** Gives an error number if it cannot. */
  open(path: string, access: number): Entry | number {
    const existing = this.at(path);
    if (existing && access & ACCESS.exclusive) return ERRNO.EEXIST;
    if (existing === "folder") return access & ACCESS.writable ? ERRNO.EISDIR : existing;
    if (!existing && !(access & ACCESS.creates)) {
      if (!this.entries.has(path) && this.missed.size < MOST_MISSING) this.missed.add(path);
      return ERRNO.ENOENT;
    }
    const content = existing ?? new Content();
    const error = existing ? 0 : this.place(path, content);
    if (error) return error;
    this.opened.add(path);
    return content;
  }

  makeFolder(path: string): number {
    if (this.at(path)) return ERRNO.EEXIST;
    return this.at(parentOf(path)) ? this.place(path, "folder") : ERRNO.ENOENT;
  }

  remove(path: string): number {
    const entry = this.at(path);
    if (!entry) return ERRNO.ENOENT;
    if (STANDING_FOLDERS.includes(path)) return ERRNO.EINVAL;
    if (entry === "folder" && this.list(path).length > 0) return ERRNO.ENOTEMPTY;
    this.entries.set(path, undefined);
    return 0;
  }

  /** Of a file only. */
  rename(from: string, to: string): number {
    const entry = this.at(from);
    if (!entry) return ERRNO.ENOENT;
    if (from === to) return 0;
    const error = this.at(to) === "folder" ? ERRNO.EISDIR : this.place(to, entry);
    return error || (this.entries.set(from, undefined), 0);
  }

  /** A project cannot hold an empty folder for a program's results, so missing folders inside it are made. */
  private place(path: string, entry: Entry): number {
    const absent: string[] = [];
    let folder = parentOf(path);
    for (; !this.at(folder); folder = parentOf(folder)) {
      if (folder === "/") return ERRNO.ENOENT;
      absent.push(folder);
    }
    if (this.at(folder) !== "folder") return ERRNO.ENOTDIR;
    for (const made of absent) this.entries.set(made, "folder");
    if (entry !== "folder") entry.changed = true;
    this.entries.set(path, entry);
    return 0;
  }
}
