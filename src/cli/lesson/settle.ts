import { finish } from "../../course/case-run.ts";
import { judge, settleCases } from "../../course/grade.ts";
import { solutionOf, type ExerciseStep } from "../../course/lesson.ts";
import type { Exercise } from "../../course/schema.ts";
import { say } from "./say.ts";

/** The exercise with its expected output, which only a solution that passes may supply. */
export function settle(at: ExerciseStep): Exercise {
  const exercise = finish(settleCases(at));
  const solution = solutionOf(at);
  if (solution !== undefined && finish(judge(exercise, solution, at.program.fileName)).status !== "passed") {
    throw new Error(say("solutionFails", { exercise: at.step.id }));
  }
  return exercise;
}
