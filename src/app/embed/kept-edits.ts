import { openText, setOpenText } from "../workbench/workbench.ts";
import type { Embed } from "./embed.ts";

// A chunk that failed is fetched again only after a reload. The frame's own entry in the history outlasts that, and is
// there where storage is not.

/** Absent unless this is such a reload. */
export const keptEdits = history.state as { readonly source: string; readonly step?: string } | null;

export function keepEditsOverReload({ workbench, store }: Embed): void {
  const keep = (): void =>
    history.replaceState({ source: openText(workbench.store.getState()), step: store.getState().step }, "");
  const follow = (): void => {
    keep();
    store.subscribe(({ step }, before) => step !== before.step && keep());
    workbench.store.subscribe(({ project }, before) => project !== before.project && keep());
  };
  if (!keptEdits) return addEventListener("vite:preloadError", follow, { once: true });
  setOpenText(workbench, keptEdits.source);
  follow();
}
