import { localStorageKeys } from "./journal.ts";
import type { Replacements, WorkStore } from "./store.ts";

/** Notes which text of an old key has been copied, for as long as that key is still there. */
export const MIGRATED = "migrated/";

/**
 * Moves what an earlier release saved in `localStorage` into the store. `convert` is asked about every key, and gives
 * the items for those that it knows. The store has them at once, and an old key goes only when its copy is written.
 */
export function migrate(store: WorkStore, convert: (oldKey: string, text: string) => Replacements | undefined): void {
  const copied = new Map<string, string>();
  for (const oldKey of localStorageKeys()) {
    const text = localStorage.getItem(oldKey);
    const items = text !== null && convert(oldKey, text);
    if (!items) continue;
    copied.set(oldKey, text);
    // Copying it again would undo the work done since.
    if (store.get(MIGRATED + oldKey) === text) continue;
    for (const [key, value] of Object.entries(items)) {
      store.keepVersion(key, "import");
      store.edit(key, value);
    }
    store.edit(MIGRATED + oldKey, text);
  }
  void removeOldKeys(store, copied);
}

async function removeOldKeys(store: WorkStore, copied: ReadonlyMap<string, string>): Promise<void> {
  if (!(await store.settled())) return;
  for (const [oldKey, text] of copied) {
    // A tab of the earlier release may have written again.
    if (localStorage.getItem(oldKey) !== text) continue;
    localStorage.removeItem(oldKey);
    store.erase(MIGRATED + oldKey);
  }
}
