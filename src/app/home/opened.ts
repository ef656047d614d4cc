import * as z from "zod/mini";
import { create } from "zustand";
import { readPreference, writePreference } from "../storage/preferences.ts";

const NAME = "course.opened.v1";

const listSchema = z.array(
  z.object({
    id: z.string(),
    title: z.union([z.string(), z.record(z.string(), z.string())]),
    /** Packed, so that it goes through the loader again, whichever version that then is. */
    json: z.string(),
  }),
);

export type OpenedFile = z.infer<typeof listSchema>[number];

function read(): OpenedFile[] | undefined {
  try {
    return listSchema.parse(JSON.parse(readPreference(NAME) ?? ""));
  } catch {
    return undefined;
  }
}

/** The lessons and courses that were opened from files, the latest first. */
export const useOpenedFiles = create<{ readonly files: readonly OpenedFile[] }>(() => ({ files: read() ?? [] }));
addEventListener("storage", ({ key }) => key?.endsWith(NAME) && useOpenedFiles.setState({ files: read() ?? [] }));

/** Without a file, it only forgets the one of that id. The learner's work on it stays either way. */
export function rememberFile(id: string, file?: OpenedFile): void {
  const files = [...(file ? [file] : []), ...useOpenedFiles.getState().files.filter((each) => each.id !== id)];
  useOpenedFiles.setState({ files });
  writePreference(NAME, JSON.stringify(files));
}
