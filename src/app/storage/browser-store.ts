import { BrowserArchive } from "./browser-archive.ts";
import { localStorageKeys } from "./journal.ts";
import { WorkStore } from "./store.ts";

const OLD_KEY = /^warpscope\.(playground\.draft|course\.|author\.files)/;

let opening: Promise<WorkStore> | undefined;

async function open(): Promise<WorkStore> {
  const store = new WorkStore((state) => new BrowserArchive(state));
  await (store.archive as BrowserArchive).open();
  if (localStorageKeys().some((key) => OLD_KEY.test(key))) {
    // The page reports a chunk that does not load, and the old keys then stay.
    (await import("./old-work.ts").catch(() => undefined))?.migrateOldWork(store);
  }
  return store;
}

/** The work that this browser has saved. Where storage is denied, the store still works, and says `unsaved`. */
export const openWorkStore = (): Promise<WorkStore> => (opening ??= open());
