// The files of the lesson being written. They are one item of the store, whose history has what they replaced.
import * as z from "zod/mini";
import { useStore } from "zustand";
import { newLessonFiles } from "../../course/template.ts";
import { parseJson } from "../../course/work-schema.ts";
import { textOf, type FileContent } from "../../project/project.ts";
import { savedText, shownText } from "../editor/line-ends.ts";
import type { Files } from "../lesson/load-material.ts";
import { type Reason, sameValue } from "../storage/history.ts";
import { defineKind } from "../storage/kind.ts";
import { migrate } from "../storage/migrate.ts";
import type { WorkStore } from "../storage/store.ts";

const filesSchema = z
  .record(z.string(), z.union([z.string(), z.instanceof(Uint8Array)]))
  .check(z.refine((files) => Object.keys(files).length > 0));

export const authored = defineKind<Files>("author", (value) => filesSchema.safeParse(value).data);
const ID = "files";
export const AUTHOR_KEY = authored.key(ID);

/** What a first visit shows. It is saved with the first edit, so that it never wins over real work in an import. */
const FIRST_FILES = newLessonFiles();

export function migrateAuthorFiles(store: WorkStore): void {
  migrate(store, (oldKey, text) => {
    const files = oldKey === "warpscope.author.files.v1" && parseJson(filesSchema, text);
    return files ? { [AUTHOR_KEY]: files } : undefined;
  });
}

export const filesIn = (store: WorkStore): Files => authored.get(store.state.getState(), ID) ?? FIRST_FILES;

export const useAuthorFiles = (store: WorkStore): Files => useStore(store.state, () => filesIn(store));

export function setFile(store: WorkStore, name: string, content: FileContent): void {
  const files = filesIn(store);
  if (files[name] !== content) store.edit(AUTHOR_KEY, { ...files, [name]: content });
}

/** Takes what an editor holds. The file keeps its own line ends. */
export function typeIntoFile(store: WorkStore, name: string, shown: string): void {
  const before = textOf({ files: filesIn(store) }, name);
  if (shown !== shownText(before)) setFile(store, name, savedText(before, shown));
}

export function replaceFiles(store: WorkStore, files: Files, reason: Reason, detail?: string): void {
  store.replace({ [AUTHOR_KEY]: files }, reason, detail);
}

/** A second New changes nothing, so that Undo still leads back to the lesson that the first one replaced. */
export function startAnew(store: WorkStore): void {
  const withoutId = (files: Files): Files => ({
    ...files,
    "lesson.json": `${files["lesson.json"]}`.replace(/"id": "lesson-\w{6}"/, ""),
  });
  if (!sameValue(withoutId(filesIn(store)), withoutId(FIRST_FILES))) replaceFiles(store, newLessonFiles(), "new");
}
