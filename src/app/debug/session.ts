import { createStore, type StoreApi, useStore } from "zustand";
import type { DebugState } from "../../debugger/state.ts";
import type { RunRequest } from "../../engine/result.ts";
import { sameProject } from "../../project/project.ts";
import { useWorkbench } from "../workbench/context.ts";
import { showBlock, showReplayedBlock } from "../workbench/selection.ts";
import { perWorkbench, type Workbench } from "../workbench/workbench.ts";

/** A dot in the editor's margin. It outlasts a session, and moves with its line. */
export interface LineBreakpoint {
  readonly line: number;
  readonly enabled: boolean;
  readonly condition?: string;
  /** Its number in the open session. */
  readonly number?: number;
  readonly temporary?: boolean;
}

/** The page's copy of the worker's one debugger, which the pane and the terminal share. */
export interface Session {
  readonly request: RunRequest;
  readonly state: DebugState;
  /** Opened by `cuda-gdb` in the terminal, and not by a button. */
  readonly typed: boolean;
}

export interface DebugStore {
  readonly session?: Session;
  readonly breakpoints: readonly LineBreakpoint[];
  /** What the last button typed, and why the debugger refused it, if it did. */
  readonly exchange?: { readonly command?: string; readonly complaint: string };
}

/** A session ends when Run or another program takes over. */
export const debugOf = perWorkbench((workbench): StoreApi<DebugStore> => {
  const debug = createStore<DebugStore>(() => ({ breakpoints: [] }));
  workbench.store.subscribe((state, before) => {
    // Typing changes the source alone; opening a program also resets the selection.
    const opened = state.project !== before.project && state.selection !== before.selection;
    const ran = state.report !== undefined && state.report !== before.report;
    if (opened || ran) closeDebugger(workbench);
    if (opened) debug.setState({ breakpoints: [] });
  });
  return debug;
});

/** It is no job, and so takes over from none. */
export function closeDebugger(workbench: Workbench): void {
  if (!debugOf(workbench).getState().session) return;
  adoptSession(workbench, undefined);
  // A worker that has died has no debugger left to close.
  workbench.engine.call((service) => service.debugClose()).catch(() => undefined);
}

export function useDebug<Value>(select: (store: DebugStore) => Value): Value {
  return useStore(debugOf(useWorkbench()), select);
}

/** The session, if its lines are still those of the editor. */
export function currentSession(workbench: Workbench): Session | undefined {
  const { session } = debugOf(workbench).getState();
  return session && sameProject(session.request.project, workbench.store.getState().project) ? session : undefined;
}

/** Whether two requests take the same steps, whichever checks watch them. */
export function sameExecution(a: RunRequest, b: RunRequest): boolean {
  const essence = ({ seed = 0, args = [], stdin = "", environment = {} }: RunRequest): string =>
    JSON.stringify([seed, args, stdin, environment]);
  return sameProject(a.project, b.project) && essence(a) === essence(b);
}

/** Gives a new session the margin's breakpoints. A condition goes by itself, so that a bad one costs no breakpoint. */
export async function restoreBreakpoints(
  workbench: Workbench,
  breakpoints: readonly LineBreakpoint[],
  send: (command: string) => Promise<unknown>,
): Promise<void> {
  const newest = (): number | undefined => debugOf(workbench).getState().session?.state.breakpoints.at(-1)?.number;
  for (const { line, condition, enabled } of breakpoints.filter(({ temporary }) => !temporary)) {
    const before = newest();
    await send(`break ${line}`);
    const number = newest();
    if (number === before) continue;
    if (condition) await send(`condition ${number} ${condition}`);
    if (!enabled) await send(`disable ${number}`);
  }
}

function marginOf({ breakpoints }: DebugState): LineBreakpoint[] {
  return breakpoints.flatMap(({ place, enabled, condition, number, temporary }) =>
    place ? [{ line: place.line, enabled, condition, number, temporary }] : [],
  );
}

/** The timeline turns to the block that has the focus. Results of a different run make way. */
function followFocus(workbench: Workbench, { request, state: { focus } }: Session, isNew: boolean): void {
  const { report } = workbench.store.getState();
  const fits = report !== undefined && sameExecution(report.request, request);
  if (isNew && !fits) workbench.store.setState({ report: undefined, shownBlock: undefined, selection: {} });
  if (!focus) return;
  void (fits && report.result.status !== "limit"
    ? showBlock(workbench, focus)
    : showReplayedBlock(workbench, focus, request));
}

/** Takes in where the debugger now stands, or that it has quit. */
export function adoptSession(workbench: Workbench, session: Session | undefined): void {
  const debug = debugOf(workbench);
  const before = debug.getState();
  if (!session) {
    if (!before.session) return;
    const breakpoints = before.breakpoints.filter(({ temporary }) => !temporary);
    return debug.setState({ session, breakpoints, exchange: undefined });
  }
  const fitsEditor = sameProject(session.request.project, workbench.store.getState().project);
  debug.setState({ session, exchange: undefined, ...(fitsEditor && { breakpoints: marginOf(session.state) }) });
  followFocus(workbench, session, !before.session || !sameExecution(before.session.request, session.request));
}
