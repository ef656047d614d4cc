import type { Node } from "jsonc-parser";
import type { Message } from "../ir/message.ts";
import { contentToJson, type JsonContent } from "../project/json.ts";
import { isCode } from "../project/paths.ts";
import type { FileContent } from "../project/project.ts";
import { JsonFile } from "./json-file.ts";
import { loadTexts } from "./load-texts.ts";
import type { FieldPath, Place, Problem } from "./problem.ts";

/** Gives what `contentOf` makes of a file, or rejects with an error that says why the file cannot be had. */
export type ReadFile = (path: string) => Promise<FileContent>;

export const LARGEST_MEGABYTES = 8;
const MOST_FILES = 2000;
const DEEPEST = 16;

/** Why a file cannot be used. A `ReadFile` may reject with one. */
export class Refusal extends Error {
  readonly reason: Message;

  constructor(...message: Parameters<typeof loadTexts.message>) {
    super(message[0]);
    this.reason = loadTexts.message(...message);
  }
}

const tooMuch = (): Refusal => new Refusal("tooLargeInAll", { megabytes: LARGEST_MEGABYTES, files: MOST_FILES });

function pathBeside(json: string, relative: string): string {
  const parts = relative.split(/[\\/]/).filter((part) => part !== ".");
  if (parts.some((part) => part === "" || part === ".." || part.includes(":"))) {
    throw new Refusal("outside", { path: relative });
  }
  return json.replace(/^(https?:[^?#]*)[?#].*/, "$1").replace(/[^\\/]*$/, "") + parts.join("/");
}

/** What stands between the heading `# name` and the next of its level. A `#` in fenced code starts no heading. */
function sectionOf(markdown: string, name: string): string | undefined {
  const headings = [...markdown.matchAll(/^```[^]*?^```|^# +(.*)$/gm)].filter((match) => match[1] !== undefined);
  const at = headings.findIndex((match) => match[1].trim() === name);
  if (at < 0) return undefined;
  return markdown.slice(headings[at].index + headings[at][0].length, headings[at + 1]?.index).trim();
}

const isCourseEntry = (path: FieldPath): boolean =>
  path.length === 2 && (path[0] === "lessons" || path[0] === "casebook");

/** Whether the value is a data file of a project. Those are kept byte for byte. */
const isDataFile = (path: FieldPath): boolean => path.at(-2) === "files" && !isCode(`${path.at(-1)}`);

/** Reads a JSON file into one value, with each `{ "file": ... }` replaced by what it names. */
export class Inliner {
  readonly problems: Problem[] = [];
  readonly #read: ReadFile;
  readonly #contents = new Map<string, Promise<FileContent>>();
  /** By the path at which each begins in the value. */
  readonly #jsonFiles = new Map<string, JsonFile>();
  #characters = 0;

  constructor(read: ReadFile) {
    this.#read = read;
  }

  load(file: string): Promise<unknown> {
    return this.#reporting({ file, line: 1, column: 1, field: "" }, () => this.#json(file, []));
  }

  locate(path: FieldPath): Place {
    const lesson = path.length >= 2 ? this.#jsonFiles.get(path.slice(0, 2).join()) : undefined;
    return lesson ? lesson.locate(path.slice(2)) : this.#jsonFiles.get("")!.locate(path);
  }

  async #reporting(place: Place, work: () => Promise<unknown>): Promise<unknown> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.push({ ...place, message: error.reason });
      return undefined;
    }
  }

  async #file(path: string): Promise<FileContent> {
    if (!this.#contents.has(path)) {
      if (this.#contents.size >= MOST_FILES) throw tooMuch();
      this.#contents.set(path, this.#read(path));
    }
    const content = await this.#contents.get(path)!.catch((error: Error) => {
      throw error instanceof Refusal ? error : new Refusal("unreadable", { path, reason: error.message });
    });
    if (content.length > LARGEST_MEGABYTES * 2 ** 20)
      throw new Refusal("tooLarge", { path, megabytes: LARGEST_MEGABYTES });
    return content;
  }

  async #text(path: string): Promise<string> {
    const text = await this.#file(path);
    if (typeof text !== "string") throw new Refusal("notUtf8", { path });
    return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  }

  async #json(name: string, at: FieldPath): Promise<unknown> {
    const text = await this.#text(name);
    if (/^\s*</.test(text)) throw new Refusal("webPage", { path: name });
    const file = new JsonFile(name, text);
    this.#jsonFiles.set(at.join(), file);
    if (file.syntaxError) return void this.problems.push(file.syntaxError);
    return this.#value(file, file.root!, [], at.length === 0);
  }

  async #value(file: JsonFile, node: Node, path: FieldPath, isTop: boolean): Promise<unknown> {
    const { children = [] } = node;
    const report = (at: Node, field: FieldPath, name: "tooDeep" | "repeatedField"): undefined =>
      void this.problems.push({ ...file.placeOf(at, field), message: loadTexts.message(name) });
    if (path.length > DEEPEST) return report(node, path, "tooDeep");
    if (node.type === "string") return isDataFile(path) ? node.value : node.value.replace(/\r\n/g, "\n");
    if (node.type === "array") {
      return Promise.all(children.map((child, index) => this.#value(file, child, [...path, index], isTop)));
    }
    if (node.type !== "object") return node.value;

    const fields = new Map<string, Node>();
    for (const property of children) {
      const [{ value: key }, value] = property.children!;
      if (fields.has(key)) report(property, [...path, key], "repeatedField");
      fields.set(key, value);
    }
    const reference = fields.size === 1 && path.at(-1) !== "files" ? fields.get("file") : undefined;
    if (reference?.type === "string" && path.length > 0) {
      return this.#reporting(file.placeOf(reference, path), () =>
        isTop && isCourseEntry(path)
          ? this.#json(pathBeside(file.name, reference.value), path)
          : isDataFile(path)
            ? this.#data(file, reference.value)
            : this.#content(file, reference.value),
      );
    }
    const entries = [...fields].map(async ([key, value]) => [
      key,
      await this.#value(file, value, [...path, key], isTop),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  }

  async #content(file: JsonFile, reference: string): Promise<string> {
    const [path, section] = reference.split("#") as [string, string?];
    const whole = await this.#text(pathBeside(file.name, path));
    const content = section === undefined ? whole : sectionOf(whole, section);
    if (content === undefined) throw new Refusal("noSection", { path, section: section! });
    return this.#counted(content);
  }

  async #data(file: JsonFile, reference: string): Promise<JsonContent> {
    const content = contentToJson(await this.#file(pathBeside(file.name, reference)));
    // It counts as it will stand in a packed lesson, which must keep to the same limit.
    this.#counted(typeof content === "string" ? content : content.base64);
    return content;
  }

  #counted(text: string): string {
    if ((this.#characters += text.length) > LARGEST_MEGABYTES * 2 ** 20) throw tooMuch();
    return text;
  }
}
