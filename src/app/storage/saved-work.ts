import { parseDraft, parseStepRecord, PROGRESS_VERSION } from "../../course/progress.ts";
import { createWorkStore, entriesOf, PARTS, type WorkStore } from "./work.ts";

const PREFIX = `warpscope.course.v${PROGRESS_VERSION}.`;
const PARSERS = { drafts: parseDraft, steps: parseStepRecord };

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
  addEventListener("beforeunload", (event) => pending.size > 0 && event.preventDefault());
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
