import { isRightValue } from "./answers.ts";
import { applyEdits, baseOf, exerciseAt, lessonPaths, programOf, type ExerciseStep, type Material } from "./lesson.ts";
import { loadTexts } from "./load-texts.ts";
import type { FieldPath, FieldProblem } from "./problem.ts";
import type { Edits, Lesson, Step } from "./schema.ts";

type Problems = Generator<FieldProblem, void, void>;

const problem = (path: FieldPath, ...message: Parameters<typeof loadTexts.message>): FieldProblem => ({
  path,
  message: loadTexts.message(...message),
});

function* repeatedIds(items: readonly { readonly id: string; readonly path: FieldPath }[]): Problems {
  const seen = new Set<string>();
  for (const { id, path } of items) {
    if (seen.has(id)) yield problem([...path, "id"], "repeatedId", { id });
    seen.add(id);
  }
}

function* badEdits(source: string, edits: Edits, path: FieldPath): Problems {
  for (const [index, { find }] of edits.entries()) {
    const matches = applyEdits(source, edits.slice(0, index)).split(find).length - 1;
    if (matches !== 1) yield problem([...path, "edits", index, "find"], "editMatches", { matches });
  }
}

function* exerciseProblems(at: ExerciseStep, path: FieldPath): Problems {
  const { solution, cases, wrong } = at.exercise;
  if (typeof solution === "object") yield* badEdits(at.program.starter, solution.edits, [...path, "solution"]);
  for (const [index, { stdout, prints }] of cases.entries()) {
    if ((solution ?? stdout ?? prints) === undefined) yield problem([...path, "cases", index], "noExpectation");
  }
  for (const [index, answer] of wrong.entries()) {
    const base = baseOf(answer, at);
    if (base === undefined) yield problem([...path, "wrong", index], "noBase");
    else yield* badEdits(base, answer.edits, [...path, "wrong", index]);
  }
}

function* taskProblems(lesson: Lesson, step: Step, path: FieldPath): Problems {
  const { task } = step;
  if (!task) return;
  const needsCode = !("questions" in task) && (task.type !== "value" || task.solution);
  if (needsCode && !programOf(lesson, step)) return yield problem(path, "noCode");
  switch (task.type) {
    case "quiz":
    case "predict":
      for (const [index, { choices }] of task.questions.entries()) {
        if (!choices.some(({ correct }) => correct)) yield problem([...path, "questions", index], "noCorrectChoice");
      }
      break;
    case "command":
      if (!task.program && task.flags.length + task.prints.length === 0) {
        yield problem(path, "nothingAsked", { fields: "`program`, `flags`, `prints`" });
      }
      break;
    case "value":
      for (const [index, { answer }] of task.mistakes.entries()) {
        if (isRightValue(task, `${answer}`)) yield problem([...path, "mistakes", index], "rightMistake");
      }
      break;
    case "exercise":
      yield* exerciseProblems(exerciseAt(lesson, step)!, path);
      break;
    case "run":
    case "debugger":
  }
}

/** The rules that span several fields, which a schema cannot state. */
export function* inconsistencies(material: Material): Problems {
  const lessons = lessonPaths(material);
  yield* repeatedIds(lessons.map(({ lesson, path }) => ({ id: lesson.id, path })));
  for (const { lesson, path } of lessons) {
    yield* repeatedIds(lesson.steps.map(({ id }, index) => ({ id, path: [...path, "steps", index] })));
    for (const [index, step] of lesson.steps.entries()) {
      yield* taskProblems(lesson, step, [...path, "steps", index, "task"]);
    }
  }
}
