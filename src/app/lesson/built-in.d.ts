/** Made from lessons/ by scripts/built-in-course.mjs. */
declare module "virtual:course" {
  export const outline: import("../../course/outline.ts").CourseOutline;
  export const lessons: ReadonlyMap<string, () => Promise<{ default: import("../../course/schema.ts").Lesson }>>;
}
