import { answerFrom } from "../../course/answer.ts";
import { fingerprint } from "../../course/fingerprint.ts";
import { exerciseAt, textIn } from "../../course/lesson.ts";
import type { Hint, QuizTask, Reason, Step } from "../../course/schema.ts";
import { hintsFor, reasonsOf, type Verdict } from "../../course/verdict.ts";
import type { StepRecord } from "../../course/work.ts";
import { sameProject } from "../../project/project.ts";
import { requestOf } from "../run/run.ts";
import { runJob, showReport } from "../workbench/jobs.ts";
import { showView } from "../workbench/views.ts";
import { isStale, type Workbench } from "../workbench/workbench.ts";
import { draftKey } from "./drafts.ts";
import { currentStep, note, recordOf, type LessonSession } from "./session.ts";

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
  const { project } = workbench.store.getState();
  store.setState({ checking: true });
  const checking = runJob(workbench, (service) => service.checkExercise(at, project));
  showView(workbench, "lead");
  const verdict = await checking;
  if (verdict?.status === "passed") {
    note(session, step, { done: true, accepted: answerFrom(at.program, project) });
    session.work.store.keepVersion(draftKey(session, at.program), "passed");
  }
  if (verdict && currentStep(session) === step) await refreshResults(workbench, verdict);
  if (currentStep(session) === step) store.setState({ checking: false, checked: verdict && { project, verdict } });
}

/** What is wrong with the program now. Of an exercise that is unknown until it has been checked. */
export function presentReasons({ store, workbench }: LessonSession, step: Step): readonly Reason[] | undefined {
  const { report, project } = workbench.store.getState();
  const { checked } = store.getState();
  if (step.task?.type !== "exercise") return report?.result.findings.map(({ kind }) => kind) ?? [];
  return checked && sameProject(checked.project, project) ? reasonsOf(checked.verdict) : undefined;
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
export function choicesMade(task: QuizTask, record: StepRecord | undefined): (readonly number[])[] {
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
