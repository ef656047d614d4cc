import type { LessonOutline } from "../../course/outline.ts";
import { workId, type Work } from "../../course/work.ts";

export interface LessonProgress {
  /** By step. */
  readonly done: readonly boolean[];
  readonly count: number;
  readonly started: boolean;
  readonly complete: boolean;
  /** When it was last worked on, or 0. */
  readonly time: number;
}

export function progressOf(lesson: LessonOutline, origin: string, { steps, drafts }: Work): LessonProgress {
  const keys = lesson.steps.map(({ id }) => workId({ lesson: lesson.id, origin }, id));
  const done = keys.map((key) => steps[key]?.done === true);
  const time = Math.max(...keys.flatMap((key) => [steps[key]?.time ?? 0, drafts[key]?.time ?? 0]));
  return { done, count: done.filter(Boolean).length, started: time > 0, complete: done.every(Boolean), time };
}
