/** Files that a program tried to read and did not find. That is no finding, but it explains what the program did next. */
import type { Message } from "../ir/message.ts";
import { engineTexts } from "./messages.ts";

export interface MissingFile {
  readonly path: string;
  /** A file that the program may have meant. */
  readonly similar?: string;
}

export function describeMissingFile({ path, similar }: MissingFile): Message {
  if (similar !== undefined) return engineTexts.message("missingFileLike", { path, similar });
  return engineTexts.message(/^(?:\.\.\/|\/|[A-Za-z]:\/)/.test(path) ? "missingOutsideFile" : "missingFile", { path });
}
