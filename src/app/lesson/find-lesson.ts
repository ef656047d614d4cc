import { lessons as builtIn, outline } from "virtual:course";
import { isCourse, lessonsOf, type Material } from "../../course/lesson.ts";
import type { CourseOutline } from "../../course/outline.ts";
import type { Problem } from "../../course/problem.ts";
import type { Lesson } from "../../course/schema.ts";
import { lessonTexts } from "./texts.ts";

export type Found =
  /** With no lesson, the address names a whole course. */
  | { readonly course: CourseOutline; readonly lesson?: undefined }
  | { readonly course?: CourseOutline; readonly lesson: Lesson }
  | { readonly problems: readonly Problem[] };

export const builtInCourse = outline;

export function pickLesson(material: Material, address: string, part: string | undefined): Found {
  if (!isCourse(material)) return { lesson: material };
  if (part === undefined) return { course: material };
  const lesson = lessonsOf(material).find(({ id }) => id === part);
  if (lesson) return { course: material, lesson };
  return {
    problems: [
      { file: address, line: 1, column: 1, field: "", message: lessonTexts.message("noSuchLesson", { part }) },
    ],
  };
}

/** By a built-in lesson's id, or by the URL of a lesson or course. `part` is the id of a lesson within a course. */
export async function findLesson(address: string, part?: string): Promise<Found> {
  const load = builtIn.get(address);
  if (load) return { course: outline, lesson: (await load()).default };
  const loaded = await (await import("./load-material.ts")).fetchMaterial(address);
  return "problems" in loaded ? loaded : pickLesson(loaded.material, address, part);
}
