// Version 1 of saved work had one draft in `localStorage`, and kept edits to a link in the tab's history entry.
import * as z from "zod/mini";
import { firstFile } from "../../project/project.ts";
import { programFromV1, programV1Schema } from "../link/schema.ts";
import { migrate } from "../storage/migrate.ts";
import type { WorkStore } from "../storage/store.ts";
import { projects, type SavedProject } from "./projects.ts";

const DRAFT = "warpscope.playground.draft";
const visitSchema = z.object({ version: z.literal(1), program: programV1Schema });

function projectFrom(old: z.infer<typeof programV1Schema>): SavedProject {
  const program = programFromV1(old);
  return { ...program, name: firstFile(program.project) };
}

/** Whatever cannot be understood is opened as text, so that nothing is lost. */
export function readOldDraft(text: string): SavedProject {
  try {
    return projectFrom(programV1Schema.parse(JSON.parse(text)));
  } catch {
    return projectFrom({ source: text });
  }
}

export function migrateDraft(work: WorkStore): void {
  migrate(work, (oldKey, text) => (oldKey === DRAFT ? { [projects.key("draft")]: readOldDraft(text) } : undefined));
}

export function readOldVisit(state: unknown): SavedProject | undefined {
  const visit = visitSchema.safeParse(state).data;
  return visit && projectFrom(visit.program);
}
