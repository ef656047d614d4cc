import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { LARGEST_MEGABYTES } from "../../course/inline-files.ts";
import { MOST_MEGABYTES } from "../../project/limits.ts";
import { contentOf, type FileContent } from "../../project/project.ts";
import { say } from "./say.ts";

/** Paths have `/`, and start at the folder of submissions. */
export function entriesBelow(folder: string, within = ""): { readonly path: string; readonly isFolder: boolean }[] {
  return readdirSync(join(folder, within), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "__MACOSX")
    .flatMap((entry) => {
      const [path, isFolder] = [within + entry.name, entry.isDirectory()];
      return [{ path, isFolder }, ...(isFolder ? entriesBelow(folder, `${path}/`) : [])];
    });
}

/** Reads one learner's files, each once, and nothing that lies outside them. */
export class HandedIn {
  readonly files: readonly string[];
  readonly #folder: string;
  readonly #contents = new Map<string, FileContent | Error>();

  constructor(folder: string, files: readonly string[]) {
    this.#folder = realpathSync(folder);
    this.files = files;
  }

  /** An error says why the file cannot be used. */
  content(file: string): FileContent | Error {
    if (!this.#contents.has(file)) {
      try {
        this.#contents.set(file, this.#read(file));
      } catch (error) {
        this.#contents.set(file, error as Error);
      }
    }
    return this.#contents.get(file)!;
  }

  /** Throws if it is not text. */
  text(file: string): string {
    const content = this.content(file);
    if (typeof content === "string") return content;
    throw content instanceof Error ? content : new Error(say("notText", { file }));
  }

  #read(file: string): FileContent {
    const path = realpathSync(join(this.#folder, file));
    // A link could lead to the solution, or to another learner's answer.
    const own = join(this.#folder, file.split("/")[0]);
    if (path !== own && !path.startsWith(own + sep)) throw new Error(say("linkedOutside", { file }));
    const found = statSync(path);
    if (!found.isFile()) throw new Error(say("notText", { file }));
    // An export holds a whole course's projects.
    const megabytes = /\.json$/i.test(file) ? MOST_MEGABYTES : LARGEST_MEGABYTES;
    if (found.size > megabytes * 2 ** 20) throw new Error(say("tooLarge", { file, megabytes }));
    return contentOf(readFileSync(path));
  }
}
