import type { Project } from "../project/project.ts";
import type { FieldPath } from "./problem.ts";
import { applyChanges, programOf, type StepProgram } from "./program.ts";
import type { Course, Exercise, Lesson, Step, Text, WrongAnswer } from "./schema.ts";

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

export function solutionOf({ exercise: { solution }, program }: Omit<ExerciseStep, "step">): Project | undefined {
  if (solution === undefined) return undefined;
  return applyChanges(program.starter, typeof solution === "string" ? { code: solution } : solution, program.fileName);
}

/** The program to which a wrong answer's changes are made. One that brings its own `code` needs no solution. */
export function baseOf(wrong: WrongAnswer, at: ExerciseStep): Project | undefined {
  const { starter } = at.program;
  return wrong.from === "starter" ? starter : (solutionOf(at) ?? (wrong.code === undefined ? undefined : starter));
}

/** A step's name among those of a course. */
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
