import * as z from "zod/mini";
import { create } from "zustand";
import { TEMPLATE_FILES } from "../../course/template.ts";
import type { Files } from "../lesson/load-material.ts";
import { readPreference, writePreference } from "../storage/preferences.ts";

const NAME = "author.files.v1";

interface AuthorDraft {
  readonly files: Files;
  /** Storage is denied or full. */
  readonly unsaved: boolean;
}

function read(): Files {
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(readPreference(NAME) ?? ""));
  } catch {
    return TEMPLATE_FILES;
  }
}

/** The lesson being written. */
export const useAuthorDraft = create<AuthorDraft>(() => ({ files: read(), unsaved: false }));
addEventListener("storage", ({ key }) => key?.endsWith(NAME) && useAuthorDraft.setState({ files: read() }));

export function setFiles(files: Files): void {
  const text = JSON.stringify(files);
  writePreference(NAME, text);
  useAuthorDraft.setState({ files, unsaved: readPreference(NAME) !== text });
}

export function setFile(name: string, text: string): void {
  const { files } = useAuthorDraft.getState();
  if (files[name] !== text) setFiles({ ...files, [name]: text });
}
