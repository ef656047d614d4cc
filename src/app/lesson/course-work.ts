// A learner's drafts and step records, as items of the store.
import { DRAFT, type Draft, STEP, type StepRecord, type Work } from "../../course/work.ts";
import { defineKind, type Kind } from "../storage/kind.ts";
import { createWorkStore, type WorkState, type WorkStore } from "../storage/store.ts";

export interface WorkKinds {
  readonly drafts: Kind<Draft>;
  readonly steps: Kind<StepRecord>;
}

export interface CourseWork extends WorkKinds {
  readonly store: WorkStore;
}

/** For an embed, which saves nothing. No value comes from outside, so it is spared the weight of the schemas. */
export function workInMemory(): CourseWork {
  return {
    store: createWorkStore(),
    drafts: defineKind(DRAFT, (value) => value as Draft),
    steps: defineKind(STEP, (value) => value as StepRecord),
  };
}

export function workIn({ drafts, steps }: WorkKinds, state: Pick<WorkState, "items">): Work {
  return { drafts: drafts.all(state), steps: steps.all(state) };
}

export const presentWork = (work: CourseWork): Work => workIn(work, work.store.state.getState());
