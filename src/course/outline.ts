import type { Course, Lesson, Step, Task } from "./schema.ts";

/** Enough of a lesson to list it and show its progress. */
export interface LessonOutline extends Pick<Lesson, "id" | "title" | "summary" | "minutes"> {
  readonly steps: readonly { readonly id: Step["id"]; readonly task?: Pick<Task, "type"> }[];
}

export interface CourseOutline extends Pick<Course, "id" | "title" | "summary"> {
  readonly lessons: readonly LessonOutline[];
  readonly casebook: readonly LessonOutline[];
}

function lessonOutline({ id, title, summary, minutes, steps }: Lesson): LessonOutline {
  const outlines = steps.map((step) => ({ id: step.id, task: step.task && { type: step.task.type } }));
  return { id, title, summary, minutes, steps: outlines };
}

export function outlineOf({ id, title, summary, lessons, casebook }: Course): CourseOutline {
  return { id, title, summary, lessons: lessons.map(lessonOutline), casebook: casebook.map(lessonOutline) };
}
