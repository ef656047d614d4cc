import { createStore, type StoreApi } from "zustand";
import type { TypedCommand } from "../../course/goals.ts";
import { workKey } from "../../course/lesson.ts";
import { programOf, type StepProgram } from "../../course/program.ts";
import type { Draft, StepRecord } from "../../course/progress.ts";
import type { Lesson, Step } from "../../course/schema.ts";
import type { Verdict } from "../../course/verdict.ts";
import { projectOf, textOf } from "../../project/project.ts";
import { createWorkStore, type WorkStore } from "../storage/work.ts";
import { openProject } from "../workbench/open-project.ts";
import { createWorkbench, type Workbench, openText, setOpenText } from "../workbench/workbench.ts";
import { fingerprint } from "../../course/fingerprint.ts";
import { progressOf } from "./progress.ts";

/** Stands for the page after the last step. No step's id can be the same. */
export const RECAP = "_recap";

export interface SessionState {
  /** Into the lesson's steps. Their number stands for the recap. */
  readonly index: number;
  readonly checking: boolean;
  /** The last Check of this step, and the program that it judged. */
  readonly checked?: { readonly source: string; readonly verdict: Verdict };
  /** The last command typed during this step. */
  readonly typed?: TypedCommand;
}

/** A learner at one lesson. Actions are plain functions that take it. */
export interface LessonSession {
  readonly lesson: Lesson;
  readonly workbench: Workbench;
  readonly work: WorkStore;
  readonly store: StoreApi<SessionState>;
}

export interface SessionOptions {
  /** The id of the step to begin at. Unless the lesson has it, that is the first that is not done. */
  readonly step?: string;
  /** Unless given, nothing is saved. */
  readonly work?: WorkStore;
  readonly workbench?: Workbench;
}

export function indexOfStep(lesson: Lesson, id: string | undefined): number | undefined {
  const index = id === RECAP ? lesson.steps.length : lesson.steps.findIndex((step) => step.id === id);
  return index < 0 ? undefined : index;
}

export function createLessonSession(lesson: Lesson, options: SessionOptions = {}): LessonSession {
  const { work = createWorkStore(), workbench = createWorkbench() } = options;
  const firstOpen = [...progressOf(lesson, work.store.getState()).done, false].indexOf(false);
  const index = indexOfStep(lesson, options.step) ?? firstOpen;
  const session = { lesson, workbench, work, store: createStore<SessionState>(() => ({ index, checking: false })) };
  setUpWorkbench(session, true);
  return session;
}

/** Absent at the recap. */
export function currentStep({ lesson, store }: LessonSession): Step | undefined {
  return lesson.steps.at(store.getState().index);
}

export function currentProgram(session: LessonSession): StepProgram | undefined {
  return programOf(session.lesson, currentStep(session) ?? session.lesson.steps.at(-1)!);
}

export function draftOf({ lesson, work }: LessonSession, program: StepProgram): Draft | undefined {
  return work.store.getState().drafts[workKey(lesson.id, program.id)];
}

export function newDraft(source: string, program: StepProgram): Draft {
  return { source, starter: fingerprint(textOf(program.starter, program.fileName)), time: Date.now() };
}

export function recordOf({ lesson, work }: LessonSession, step: Step): StepRecord | undefined {
  return work.store.getState().steps[workKey(lesson.id, step.id)];
}

export function note(session: LessonSession, step: Step, fields: Partial<StepRecord>): void {
  const record = { ...recordOf(session, step), ...fields, time: Date.now() };
  session.work.change({ steps: { [workKey(session.lesson.id, step.id)]: record } });
}

export function markDone(session: LessonSession, step: Step): void {
  if (!recordOf(session, step)?.done) note(session, step, { done: true });
}

function setUpWorkbench(session: LessonSession, isNewProgram: boolean): void {
  const { workbench } = session;
  const [step, program] = [currentStep(session), currentProgram(session)];
  if (isNewProgram) {
    const source = program ? (draftOf(session, program)?.source ?? textOf(program.starter, program.fileName)) : "";
    openProject(workbench, projectOf(source, program?.fileName));
    workbench.store.setState({ document: program?.id ?? "", seed: 0, args: "", stdin: "", sideTab: "findings" });
  }
  if (step) workbench.store.setState({ tool: step.tool ?? "all", ...(step.pane && { sideTab: step.pane }) });
}

export function goToStep(session: LessonSession, index: number): void {
  const [step, program] = [currentStep(session), currentProgram(session)];
  if (index === session.store.getState().index) return;
  if (step && !step.task) markDone(session, step);
  session.store.setState({ index, checking: false }, true);
  setUpWorkbench(session, currentProgram(session)?.id !== program?.id);
}

/** Keeps the editor and the saved draft the same, whether it is typing, a reset or another tab that changes one. */
export function syncDraft(session: LessonSession): () => void {
  const { lesson, workbench, work } = session;
  const saved = (program: StepProgram): string =>
    draftOf(session, program)?.source ?? textOf(program.starter, program.fileName);
  const stopSaving = workbench.store.subscribe((state, before) => {
    const source = openText(state);
    const program = currentProgram(session);
    if (!program || source === openText(before) || source === saved(program)) return;
    // It keeps the fingerprint of the starter that it grew from, until the learner has seen that this has changed.
    const draft = {
      ...newDraft(source, program),
      ...(draftOf(session, program) && { starter: draftOf(session, program)!.starter }),
    };
    work.change({ drafts: { [workKey(lesson.id, program.id)]: draft } });
  });
  const load = (): void => {
    const program = currentProgram(session);
    if (program && saved(program) !== openText(workbench.store.getState())) setOpenText(workbench, saved(program));
  };
  // Another tab may have written a draft since the session was made. Without one, what an embed restored stays.
  const first = currentProgram(session);
  if (first && draftOf(session, first)) load();
  const stopLoading = work.store.subscribe(load);
  return () => {
    stopSaving();
    stopLoading();
  };
}
