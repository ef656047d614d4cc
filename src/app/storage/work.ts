import { createStore, type StoreApi } from "zustand";
import { parseDraft, parseStepRecord, PROGRESS_VERSION, type Work } from "../../course/progress.ts";

const PREFIX = `warpscope.course.v${PROGRESS_VERSION}.`;
const PARTS = ["drafts", "steps"] as const;
const PARSERS = { drafts: parseDraft, steps: parseStepRecord };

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

const entriesOf = (changes: WorkChanges): (readonly [keyof Work, string, object | undefined])[] =>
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

/** Each draft and each step has a key of its own in `localStorage`, so tabs on different ones never undo each other. */
export function openSavedWork(): WorkStore {
  const memory = createWorkStore();
  /** By storage key: what could not be written yet. */
  const pending = new Map<string, object | undefined>();

  function flush(): void {
    for (const [key, value] of pending) {
      try {
        if (value) localStorage.setItem(key, JSON.stringify(value));
        else localStorage.removeItem(key);
        pending.delete(key);
      } catch {
        // It is tried again with the next change, and the page says so meanwhile.
      }
    }
    memory.store.setState({ unsaved: pending.size > 0 });
  }

  function read(key: string): void {
    const part = PARTS.find((each) => key.startsWith(`${PREFIX}${each}.`));
    if (!part || pending.has(key)) return;
    memory.change({
      [part]: { [key.slice(`${PREFIX}${part}.`.length)]: PARSERS[part](localStorage.getItem(key) ?? "") },
    });
  }

  function readAll(): void {
    try {
      for (const key of Object.keys(localStorage)) read(key);
      localStorage.setItem(`${PREFIX}probe`, "1");
      localStorage.removeItem(`${PREFIX}probe`);
    } catch {
      memory.store.setState({ unsaved: true });
    }
  }

  readAll();
  addEventListener("storage", ({ key }) => key && read(key));
  // A page that Back restores has missed what others wrote meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && readAll());
  return {
    store: memory.store,
    change(changes) {
      for (const [part, key, value] of entriesOf(changes)) pending.set(`${PREFIX}${part}.${key}`, value);
      const inverse = memory.change(changes);
      flush();
      return inverse;
    },
  };
}
