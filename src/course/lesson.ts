import type { FieldPath } from "./problem.ts";
import type { Course, Edits, Exercise, Lesson, Step, Text, WrongAnswer } from "./schema.ts";

/** What a lesson file holds. */
export type Material = Lesson | Course;

export function isCourse(material: Material): material is Course {
  return "lessons" in material;
}

export function lessonsOf(material: Material): readonly Lesson[] {
  return isCourse(material) ? [...material.lessons, ...material.casebook] : [material];
}

export function lessonPaths(material: Material): { readonly lesson: Lesson; readonly path: FieldPath }[] {
  if (!isCourse(material)) return [{ lesson: material, path: [] }];
  return (["lessons", "casebook"] as const).flatMap((list) =>
    material[list].map((lesson, index) => ({ lesson, path: [list, index] })),
  );
}

/** In the language asked for, else in English, else in the first that there is. */
export function textIn(text: Text, language: string): string {
  if (typeof text === "string") return text;
  const regional = Object.keys(text).find((key) => key.startsWith(`${language}-`));
  return text[language] ?? text[regional ?? "en"] ?? Object.values(text)[0] ?? "";
}

/** The code that a step works on. Steps that share it share the learner's draft, which is filed under `id`. */
export interface StepProgram {
  /** Of the step that brought the code. */
  readonly id: string;
  readonly starter: string;
  readonly fileName: string;
}

export function programOf(lesson: Lesson, step: Step): StepProgram | undefined {
  const origin = lesson.steps.slice(0, lesson.steps.indexOf(step) + 1).findLast(({ code }) => code !== undefined);
  return origin && { id: origin.id, starter: origin.code!, fileName: origin.fileName ?? "main.cu" };
}

export interface ExerciseStep {
  readonly step: Step;
  readonly exercise: Exercise;
  readonly program: StepProgram;
}

export function exerciseAt(lesson: Lesson, step: Step): ExerciseStep | undefined {
  return step.task?.type === "exercise" ? { step, exercise: step.task, program: programOf(lesson, step)! } : undefined;
}

export function exercisesOf(lesson: Lesson): ExerciseStep[] {
  return lesson.steps.flatMap((step) => exerciseAt(lesson, step) ?? []);
}

export function applyEdits(source: string, edits: Edits): string {
  return edits.reduce((edited, { find, replace }) => edited.replace(find, () => replace), source);
}

export function solutionOf({ exercise: { solution }, program }: Omit<ExerciseStep, "step">): string | undefined {
  return typeof solution === "object" ? applyEdits(program.starter, solution.edits) : solution;
}

/** The program to which a wrong answer's edits are made. */
export function baseOf(wrong: WrongAnswer, at: ExerciseStep): string | undefined {
  return wrong.code ?? (wrong.from === "starter" ? at.program.starter : solutionOf(at));
}

/** What a learner's work on a step is filed under. */
export const workKey = (lessonId: string, stepId: string): string => `${lessonId}/${stepId}`;

export interface StepToProve {
  readonly lesson: Lesson;
  readonly step: Step;
  /** Of its task. */
  readonly path: FieldPath;
}

/** Those that make a claim which running them can prove. */
export function stepsToProve(material: Material): StepToProve[] {
  return lessonPaths(material).flatMap(({ lesson, path }) =>
    lesson.steps.flatMap((step, index) =>
      step.task && !("questions" in step.task) ? [{ lesson, step, path: [...path, "steps", index, "task"] }] : [],
    ),
  );
}
