// Keeps the workbench's project and the step's saved draft the same.
import { answerFrom, baseFingerprint, projectFor } from "../../course/answer.ts";
import type { StepProgram } from "../../course/program.ts";
import { isUnchanged, workId, type Draft } from "../../course/work.ts";
import { sameProject, type Project } from "../../project/project.ts";
import { sameValue, type Reason } from "../storage/history.ts";
import type { Inputs, Replacement } from "../workbench/workbench.ts";
import type { LessonSession } from "./session.ts";

type Session = Pick<LessonSession, "work" | "key" | "title">;
export type DraftInputs = Pick<Inputs, "project" | "breakpoints">;

export const draftKey = ({ work, key }: Session, program: StepProgram): string =>
  work.drafts.key(workId(key, program.id));

export function draftOf({ work, key }: Session, program: StepProgram): Draft | undefined {
  return work.drafts.get(work.store.state.getState(), workId(key, program.id));
}

export function inputsOf(program: StepProgram, draft: Draft | undefined): DraftInputs {
  const project = draft && !isUnchanged(draft) ? projectFor(program, draft.answer) : program.starter;
  return { project, breakpoints: draft?.breakpoints ?? [] };
}

/** The lesson has revised a file that the learner had changed. */
export function isOutdated(program: StepProgram, draft: Draft | undefined): draft is Draft {
  return draft !== undefined && !isUnchanged(draft) && draft.starter !== baseFingerprint(program, draft.answer);
}

/** Nothing where there is nothing to keep. */
function newDraft({ title }: Session, program: StepProgram, { project, breakpoints }: DraftInputs): Draft | undefined {
  const answer = answerFrom(program, project);
  if (Object.keys(answer).length + breakpoints.length === 0) return undefined;
  return { answer, starter: baseFingerprint(program, answer), breakpoints, title, time: Date.now() };
}

export function saveDraft(session: Session, program: StepProgram, inputs: DraftInputs): void {
  const old = draftOf(session, program);
  const saved = inputsOf(program, old);
  const isEdited = !sameProject(saved.project, inputs.project);
  if (!isEdited && sameValue(saved.breakpoints, inputs.breakpoints)) return;
  const draft = newDraft(session, program, inputs);
  // It stays outdated until the learner has chosen. A breakpoint does not make it the later of two in an import.
  const kept = {
    ...(isOutdated(program, old) && { starter: old.starter }),
    ...(old && !isEdited && { time: old.time }),
  };
  session.work.store.edit(draftKey(session, program), draft && { ...draft, ...kept });
}

/** What was there becomes a version. */
export function replaceDraft(session: Session, program: StepProgram, project: Project, reason: Reason): void {
  const saved = inputsOf(program, draftOf(session, program));
  if (sameProject(saved.project, project) && !isOutdated(program, draftOf(session, program))) return;
  const draft = newDraft(session, program, { project, breakpoints: saved.breakpoints });
  session.work.store.replace({ [draftKey(session, program)]: draft }, reason);
}

/** The draft stays, and now counts as grown from the present starter. */
export function keepDraft(session: Session, program: StepProgram): void {
  const inputs = inputsOf(program, draftOf(session, program));
  session.work.store.edit(draftKey(session, program), newDraft(session, program, inputs));
}

export const REASON_FOR: Readonly<Record<Replacement["kind"], Reason>> = {
  "delete-file": "deleteFile",
  "overwrite-file": "replace",
  fix: "fix",
};
