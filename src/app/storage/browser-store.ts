import { BrowserArchive } from "./browser-archive.ts";
import { WorkStore } from "./store.ts";

let opening: Promise<WorkStore> | undefined;

async function open(): Promise<WorkStore> {
  const store = new WorkStore((state) => new BrowserArchive(state));
  await (store.archive as BrowserArchive).open();
  return store;
}

/** The work that this browser has saved. Where storage is denied, the store still works, and says `unsaved`. */
export const openWorkStore = (): Promise<WorkStore> => (opening ??= open());
