import { migrateAuthorFiles } from "../author/draft.ts";
import { migrateOpenedFiles } from "../home/opened.ts";
import { openCourseWork } from "../lesson/saved-work.ts";
import { migrateDraft } from "../playground/old-draft.ts";
import type { WorkStore } from "./store.ts";

/** Whichever page opens first copies every page's old work, or an export of everything would lack some. */
export function migrateOldWork(store: WorkStore): void {
  for (const copy of [migrateDraft, openCourseWork, migrateOpenedFiles, migrateAuthorFiles]) copy(store);
}
