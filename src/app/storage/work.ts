import { createStore, type StoreApi } from "zustand";
import type { Work } from "../../course/progress.ts";

export const PARTS = ["drafts", "steps"] as const;

/** `undefined` removes an entry. */
export type WorkChanges = { readonly [Part in keyof Work]?: Readonly<Record<string, Work[Part][string] | undefined>> };

export interface WorkState extends Work {
  /** Storage is denied or full, so some of the work is only in memory. */
  readonly unsaved: boolean;
}

/** Drafts and progress. */
export interface WorkStore {
  readonly store: StoreApi<WorkState>;
  /** Gives the changes that would take these back. */
  change(changes: WorkChanges): WorkChanges;
}

export const entriesOf = (changes: WorkChanges): (readonly [keyof Work, string, object | undefined])[] =>
  PARTS.flatMap((part) => Object.entries(changes[part] ?? {}).map(([key, value]) => [part, key, value] as const));

/** Work that lasts as long as the page. */
export function createWorkStore(): WorkStore {
  const store = createStore<WorkState>(() => ({ drafts: {}, steps: {}, unsaved: false }));
  return {
    store,
    change(changes) {
      const { drafts, steps } = store.getState();
      const next = { drafts: { ...drafts }, steps: { ...steps } };
      const inverse = { drafts: {}, steps: {} };
      for (const [part, key, value] of entriesOf(changes)) {
        Object.assign(inverse[part], { [key]: next[part][key] });
        if (value) Object.assign(next[part], { [key]: value });
        else delete next[part][key];
      }
      store.setState(next);
      return inverse;
    },
  };
}
