import { createStore, type StoreApi } from "zustand";
import { perWorkbench, type Workbench } from "./workbench.ts";

/** The panes that take turns on a small screen. */
export type View = "lead" | "code" | "results" | "timeline";

export const viewOf = perWorkbench((): StoreApi<{ readonly view?: View }> => createStore(() => ({})));

/** Brings a pane into sight. A large screen shows them all anyway. */
export function showView(workbench: Workbench, view: View): void {
  viewOf(workbench).setState({ view });
}

/** Turns to the pane in which the user's last action has its effect. */
export function followActions(workbench: Workbench, codeInSight: boolean): () => void {
  return workbench.store.subscribe((state, before) => {
    const { view = "code" } = viewOf(workbench).getState();
    const { selection } = state;
    if (selection !== before.selection && selection.column !== undefined && selection.origin) {
      if (!codeInSight) showView(workbench, "code");
    } else if (view === "code" && state.job && !before.job && state.sideTab !== "debug") {
      showView(workbench, "results");
    }
  });
}
