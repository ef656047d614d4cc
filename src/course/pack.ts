import { exerciseAt, isCourse, type ExerciseStep, type Material } from "./lesson.ts";
import type { Exercise, Lesson, Step } from "./schema.ts";

/** It grades as before, since `settle` writes the solutions' output into the cases. */
export function withoutSolutions(material: Material, settle: (at: ExerciseStep) => Exercise): Material {
  function stripStep(lesson: Lesson, step: Step): Step {
    const at = exerciseAt(lesson, step);
    // Wrong answers go too, since they are mostly the solution but for a line.
    if (at) return { ...step, task: { ...settle(at), solution: undefined, wrong: [] } };
    return step.task && "solution" in step.task ? { ...step, task: { ...step.task, solution: undefined } } : step;
  }
  const strip = (lesson: Lesson): Lesson => ({ ...lesson, steps: lesson.steps.map((step) => stripStep(lesson, step)) });
  if (!isCourse(material)) return strip(material);
  return { ...material, lessons: material.lessons.map(strip), casebook: material.casebook.map(strip) };
}

/** One JSON text that needs no other file. */
export function packed(material: Material): string {
  return `${JSON.stringify(material, (key, value: unknown) => (key === "$schema" ? undefined : value), 2)}\n`;
}
