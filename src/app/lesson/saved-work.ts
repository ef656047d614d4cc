// Opens the learner's saved work, and makes the changes that span many steps: a reset and an import.
import { workIdFromV1 } from "../../course/progress-file.ts";
import { draftV1Schema, parseJson, recordV1Schema } from "../../course/work-schema.ts";
import { betterDraft, isUnchanged, mergeRecords, workOn, type LessonKey, type Work } from "../../course/work.ts";
import { sameValue } from "../storage/history.ts";
import { migrate } from "../storage/migrate.ts";
import type { Replacements, WorkStore } from "../storage/store.ts";
import { presentWork, type CourseWork } from "./course-work.ts";
import { savedKinds } from "./saved-kinds.ts";

function fromV1(oldKey: string, text: string): Replacements | undefined {
  const [, part, key] = /^warpscope\.course\.v1\.(drafts|steps)\.(.+)$/.exec(oldKey) ?? [];
  if (part !== "drafts" && part !== "steps") return undefined;
  const value = part === "drafts" ? parseJson(draftV1Schema, text) : parseJson(recordV1Schema, text);
  return value && { [savedKinds[part].key(workIdFromV1(key))]: value };
}

export function openCourseWork(store: WorkStore): CourseWork {
  migrate(store, fromV1);
  return { store, ...savedKinds };
}

/** `name` is what the lists of versions and of changes call it. */
export function resetLessons(work: CourseWork, lessons: readonly LessonKey[], name: string): void {
  const keys = lessons.flatMap((lesson) => {
    const { drafts, steps } = workOn(presentWork(work), lesson);
    return [...Object.keys(drafts).map(work.drafts.key), ...Object.keys(steps).map(work.steps.key)];
  });
  work.store.replace(Object.fromEntries(keys.map((key) => [key, undefined])), "reset", name);
}

/** What the items become with `theirs` merged in. A program of theirs that loses goes to its item's history at once. */
export function mergedItems(work: CourseWork, theirs: Work, name: string | undefined): Replacements {
  const mine = presentWork(work);
  const drafts = Object.entries(theirs.drafts).map(([id, draft]) => {
    const [key, merged] = [work.drafts.key(id), betterDraft(mine.drafts[id] ?? draft, draft)];
    const hasLost = !isUnchanged(draft) && !sameValue(merged.answer, draft.answer);
    if (hasLost) work.store.keepVersion(key, "import", name, draft);
    return [key, merged];
  });
  const steps = Object.entries(theirs.steps).map(([id, record]) => {
    const [key, merged] = [work.steps.key(id), mergeRecords(mine.steps[id] ?? record, record)];
    const hasLost = record.accepted && !sameValue(merged.accepted, record.accepted);
    if (hasLost) work.store.keepVersion(key, "import", name, record);
    return [key, merged];
  });
  return Object.fromEntries([...drafts, ...steps]);
}
