/** Made from lessons/ by scripts/built-in-course.mjs. */
declare module "virtual:course" {
  export const lessons: ReadonlyMap<string, () => Promise<{ default: import("../../course/schema.ts").Lesson }>>;
}

/** Apart, since an embedded lesson does not need it. */
declare module "virtual:course-outline" {
  export const builtInCourse: import("../../course/outline.ts").CourseOutline;
}
