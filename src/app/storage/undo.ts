import { createStore, type StoreApi } from "zustand";
import type { Message } from "../../ir/message.ts";
import type { WorkChanges, WorkStore } from "./work.ts";

/** The last reset or import. Undoing it can be undone in turn, so that work done in between is never lost. */
export interface Reversal {
  readonly what: Message;
  readonly changes: WorkChanges;
  readonly undone: boolean;
}

const reversals = new WeakMap<WorkStore, StoreApi<{ readonly last?: Reversal }>>();

export function reversalOf(work: WorkStore): StoreApi<{ readonly last?: Reversal }> {
  if (!reversals.has(work))
    reversals.set(
      work,
      createStore(() => ({})),
    );
  return reversals.get(work)!;
}

export function changeUndoably(work: WorkStore, changes: WorkChanges, what: Message): void {
  reversalOf(work).setState({ last: { what, changes: work.change(changes), undone: false } });
}

export function reverse(work: WorkStore, { what, changes, undone }: Reversal): void {
  reversalOf(work).setState({ last: { what, changes: work.change(changes), undone: !undone } });
}

/** Forgets the drafts and progress of these lessons. */
export function resetLessons(work: WorkStore, lessonIds: readonly string[], what: Message): void {
  const removals = (entries: object): Record<string, undefined> =>
    Object.fromEntries(
      Object.keys(entries).flatMap((key) => (lessonIds.includes(key.split("/")[0]) ? [[key, undefined]] : [])),
    );
  const { drafts, steps } = work.store.getState();
  changeUndoably(work, { drafts: removals(drafts), steps: removals(steps) }, what);
}

/** An offer to undo a change of code makes no sense beside other code. One that also brings back progress stays. */
export function withdrawDraftReversal(work: WorkStore): void {
  const { last } = reversalOf(work).getState();
  if (Object.keys(last?.changes.steps ?? {}).length === 0) reversalOf(work).setState({ last: undefined });
}
