import * as z from "zod";
import { openMaterial } from "../cli/lesson/open.ts";
import { render, say } from "../cli/lesson/say.ts";
import { settle } from "../cli/lesson/settle.ts";
import { projectFor, type Answer } from "../course/answer.ts";
import { finish } from "../course/case-run.ts";
import { judge } from "../course/grade.ts";
import { type ExerciseStep, exercisesOf, lessonsOf, workKey } from "../course/lesson.ts";
import { gradeReport } from "../course/report.ts";
import type { Exercise } from "../course/schema.ts";
import { textOf } from "../project/project.ts";
import { checked, projectShape } from "./checked.ts";
import type * as Public from "./warpscope.d.ts";

function answerOf(source: string | Public.Answer): Answer {
  if (typeof source === "object") return checked({ source: projectShape }, { source }).source;
  return { code: checked({ source: z.string() }, { source }).source };
}

function publicExercise(lesson: string, at: ExerciseStep): Public.Exercise {
  const { starter, fileName } = at.program;
  let settled: Exercise | undefined;
  return {
    lesson,
    step: at.step.id,
    starter: textOf(starter, fileName),
    fileName,
    files: structuredClone(starter.files),
    options: [...starter.options],
    grade(source) {
      const project = projectFor(at.program, answerOf(source));
      settled ??= settle(at);
      return gradeReport(finish(judge(settled, project, fileName)), at, render);
    },
  };
}

export const loadExercises: typeof Public.loadExercises = async (lesson) => {
  checked({ lesson: z.string().min(1) }, { lesson });
  return lessonsOf(await openMaterial(lesson)).flatMap((each) =>
    exercisesOf(each).map((at) => publicExercise(each.id, at)),
  );
};

export const grade: typeof Public.grade = async (lesson, source, options = {}) => {
  const { step } = checked({ options: z.strictObject({ step: z.string().optional() }) }, { options }).options;
  const all = await loadExercises(lesson);
  if (all.length === 0) throw new Error(say("noExercises", { path: lesson }));
  const nameOf = (exercise: Public.Exercise): string => workKey(exercise.lesson, exercise.step);
  const chosen = all.filter((exercise) => step === undefined || step === exercise.step || step === nameOf(exercise));
  if (chosen.length === 1) return chosen[0].grade(source);
  throw new Error(`The option "step" must name one of: ${all.map(nameOf).join(", ")}.`);
};
