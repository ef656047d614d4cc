// Drafts and step records as they come from storage or from an export of everything: checked.
import { draftSchema, recordSchema } from "../../course/work-schema.ts";
import { betterDraft, DRAFT, mergeRecords, STEP } from "../../course/work.ts";
import { defineKind, type Kind } from "../storage/kind.ts";
import type { Item } from "../storage/store.ts";
import type { WorkKinds } from "./course-work.ts";

export const savedKinds: WorkKinds = {
  drafts: defineKind(DRAFT, (value) => draftSchema.safeParse(value).data),
  steps: defineKind(STEP, (value) => recordSchema.safeParse(value).data),
};

type Merge = (mine: Item, theirs: Item) => unknown;

function merging<Value>(kind: Kind<Value>, merge: (mine: Value, theirs: Value) => Value): Merge {
  return (mineItem, theirItem) => {
    const [mine, theirs] = [kind.parse(mineItem.value), kind.parse(theirItem.value)];
    return mine && theirs ? merge(mine, theirs) : (theirs ?? mineItem.value);
  };
}

export const COURSE_MERGES: readonly (readonly [string, Merge])[] = [
  [DRAFT, merging(savedKinds.drafts, betterDraft)],
  [STEP, merging(savedKinds.steps, mergeRecords)],
];
