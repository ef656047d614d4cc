import { workKey } from "../../course/lesson.ts";
import type { LessonOutline } from "../../course/outline.ts";
import type { Work } from "../../course/progress.ts";

export interface LessonProgress {
  /** By step. */
  readonly done: readonly boolean[];
  readonly count: number;
  readonly started: boolean;
  readonly complete: boolean;
  /** When it was last worked on, or 0. */
  readonly time: number;
}

export function progressOf(lesson: LessonOutline, { steps, drafts }: Work): LessonProgress {
  const keys = lesson.steps.map(({ id }) => workKey(lesson.id, id));
  const done = keys.map((key) => steps[key]?.done === true);
  const time = Math.max(...keys.flatMap((key) => [steps[key]?.time ?? 0, drafts[key]?.time ?? 0]));
  return { done, count: done.filter(Boolean).length, started: time > 0, complete: done.every(Boolean), time };
}
