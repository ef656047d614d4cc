/** Made from lessons/ by scripts/built-in-course.mjs. */
declare module "virtual:course" {
  type Load = () => Promise<{ default: import("../../course/schema.ts").Lesson }>;
  export const lessons: ReadonlyMap<string, Readonly<Record<"all" | import("../i18n/language.ts").Language, Load>>>;
}

/** Apart, since an embedded lesson does not need it. */
declare module "virtual:course-outline" {
  export const builtInCourse: import("../../course/outline.ts").CourseOutline;
}
