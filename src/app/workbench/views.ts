import { createStore, type StoreApi } from "zustand";
import { debugOf } from "../debug/session.ts";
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
    const { view } = viewOf(workbench).getState();
    const { selection } = state;
    if (selection !== before.selection && selection.column !== undefined && selection.origin) {
      if (!codeInSight) showView(workbench, "code");
    } else if (view !== "timeline") {
      // A job in an open debugger may be no more than a breakpoint being set.
      const started = state.job && !before.job && !debugOf(workbench).getState().session;
      const turned = state.sideTab === "debug" && before.sideTab !== "debug";
      const ran = view === "code" && state.report && state.report !== before.report;
      if (started || turned || ran) showView(workbench, "results");
    }
  });
}
