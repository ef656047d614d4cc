import { exerciseAt, textIn, workKey, type ExerciseStep } from "../../course/lesson.ts";
import type { StepProgram } from "../../course/program.ts";
import type { StepRecord } from "../../course/progress.ts";
import type { Hint, QuizTask, Reason, Step } from "../../course/schema.ts";
import { hintsFor, reasonsOf, requestFor, type Verdict } from "../../course/verdict.ts";
import { requestOf } from "../run/run.ts";
import { changeUndoably } from "../storage/undo.ts";
import { runJob, showReport } from "../workbench/jobs.ts";
import { showView } from "../workbench/views.ts";
import { isStale, type Workbench, openText } from "../workbench/workbench.ts";
import { fingerprint } from "../../course/fingerprint.ts";
import { currentStep, newDraft, note, recordOf, type LessonSession } from "./session.ts";
import { lessonTexts } from "./texts.ts";

/** The findings and the timeline beside a verdict should be those of the same program. */
async function refreshResults(workbench: Workbench, verdict: Verdict): Promise<void> {
  const state = workbench.store.getState();
  if ((state.report && !isStale(state)) || reasonsOf(verdict).includes("limit")) return;
  const running = runJob(workbench, (service, onProgress) => service.run(requestOf(state), onProgress));
  // A small screen turns to the results when a job starts, but it is the verdict that was asked for.
  showView(workbench, "lead");
  const report = await running;
  if (report) showReport(workbench, report);
}

export async function check(session: LessonSession): Promise<void> {
  const { lesson, workbench, store } = session;
  const step = currentStep(session);
  const at = step && exerciseAt(lesson, step);
  if (!at || store.getState().checking) return;
  const source = openText(workbench.store.getState());
  store.setState({ checking: true });
  const checking = runJob(workbench, (service) => service.checkExercise(at, workbench.store.getState().project));
  showView(workbench, "lead");
  const verdict = await checking;
  if (verdict?.status === "passed") note(session, step, { done: true, accepted: source });
  if (verdict && currentStep(session) === step) await refreshResults(workbench, verdict);
  if (currentStep(session) === step) store.setState({ checking: false, checked: verdict && { source, verdict } });
}

/** Runs the editor's program as Check ran it, so that the findings and the timeline show the failure. */
export async function runCase(
  { workbench }: LessonSession,
  at: ExerciseStep,
  index: number,
  seed: number,
): Promise<void> {
  const request = {
    ...requestFor(workbench.store.getState().project, at.program.fileName, at.exercise.cases[index]),
    seed,
    maxSteps: at.exercise.maxSteps,
  };
  const report = await runJob(workbench, (service, onProgress) => service.run(request, onProgress));
  if (!report) return;
  showReport(workbench, report);
  const { findings, status } = report.result;
  workbench.store.setState({ sideTab: findings.length > 0 || status !== "exited" ? "findings" : "output" });
  showView(workbench, "results");
}

/** What is wrong with the program now. Of an exercise that is unknown until it has been checked. */
export function presentReasons({ store, workbench }: LessonSession, step: Step): readonly Reason[] | undefined {
  const { report } = workbench.store.getState();
  const source = openText(workbench.store.getState());
  const { checked } = store.getState();
  if (step.task?.type !== "exercise") return report?.result.findings.map(({ kind }) => kind) ?? [];
  return checked?.source === source ? reasonsOf(checked.verdict) : undefined;
}

/** Those not yet given that fit, or may turn out to. */
export function hintsLeft(session: LessonSession, step: Step): Hint[] {
  const given = recordOf(session, step)?.hints ?? [];
  const left = step.hints.filter((_, index) => !given.includes(index));
  const reasons = presentReasons(session, step);
  return reasons ? hintsFor(left, reasons) : left;
}

function checkEnded({ store }: LessonSession): Promise<void> {
  return new Promise((resolve) => {
    const stop = store.subscribe(({ checking }) => {
      if (checking) return;
      stop();
      resolve();
    });
  });
}

export async function giveHint(session: LessonSession, step: Step): Promise<void> {
  if (session.store.getState().checking) await checkEnded(session);
  if (currentStep(session) !== step) return;
  if (!presentReasons(session, step) && hintsLeft(session, step)[0]?.when) await check(session);
  const [hint] = hintsLeft(session, step);
  if (!hint || (hint.when && !presentReasons(session, step))) return;
  note(session, step, { hints: [...(recordOf(session, step)?.hints ?? []), step.hints.indexOf(hint)] });
}

function fingerprintOf({ questions }: QuizTask): string {
  return fingerprint(JSON.stringify(questions.map(({ choices }) => choices.map(({ text }) => textIn(text, "en")))));
}

/** By question. Those made before the choices were changed no longer count. */
export function choicesMade(task: QuizTask, record: StepRecord | undefined): number[][] {
  const made = record?.questions === fingerprintOf(task) ? record.choices : undefined;
  return task.questions.map((_, index) => made?.[index] ?? []);
}

export function isAnswered(task: QuizTask, question: number, made: readonly number[]): boolean {
  return made.some((choice) => task.type === "predict" || task.questions[question].choices[choice]?.correct);
}

export function choose(session: LessonSession, step: Step, task: QuizTask, question: number, choice: number): void {
  const choices = choicesMade(task, recordOf(session, step));
  if (choices[question].includes(choice)) return;
  choices[question] = [...choices[question], choice];
  const done = choices.every((made, index) => isAnswered(task, index, made));
  note(session, step, { choices, questions: fingerprintOf(task), ...(done && { done }) });
}

/** Without a source, the starter comes back. */
export function replaceDraft({ lesson, work }: LessonSession, program: StepProgram, source?: string): void {
  const drafts = { [workKey(lesson.id, program.id)]: source === undefined ? undefined : newDraft(source, program) };
  changeUndoably(work, { drafts }, lessonTexts.message(source === undefined ? "codeWasReset" : "solutionWasTaken"));
}

/** The draft stays, and now counts as grown from the present starter. */
export function keepDraft({ lesson, work, workbench }: LessonSession, program: StepProgram): void {
  work.change({
    drafts: { [workKey(lesson.id, program.id)]: newDraft(openText(workbench.store.getState()), program) },
  });
}
