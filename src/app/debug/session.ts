import { createStore, type StoreApi, useStore } from "zustand";
import type { BreakpointState, DebugState } from "../../debugger/state.ts";
import type { RunRequest } from "../../engine/result.ts";
import { comparePlaces, hasPlace, placeOf, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import { isCode } from "../../project/paths.ts";
import { fileIn, sameContent, sameProject } from "../../project/project.ts";
import { useWorkbench } from "../workbench/context.ts";
import { showBlock, showReplayedBlock } from "../workbench/selection.ts";
import { changeSince, type RunOrigin, type StaleCause } from "../workbench/staleness.ts";
import { type LineBreakpoint, perWorkbench, showFile, type Workbench } from "../workbench/workbench.ts";

/** The page's copy of the worker's one debugger, which the pane and the terminal share. */
export interface Session {
  readonly request: RunRequest;
  readonly state: DebugState;
  /** Opened by `cuda-gdb` in the terminal, and not by a button. */
  readonly typed: boolean;
}

export interface DebugStore {
  readonly session?: Session;
  /** What the session was opened with. */
  readonly origin?: RunOrigin;
  /** The line to bring into sight. It is a new object each time that the program moves or a frame is selected. */
  readonly revealed?: SourceLine;
  /** What the last button typed, and why the debugger refused it, if it did. */
  readonly exchange?: { readonly command?: string; readonly complaint: string };
}

/** A session ends when Run or another program takes over. */
export const debugOf = perWorkbench((workbench): StoreApi<DebugStore> => {
  const debug = createStore<DebugStore>(() => ({}));
  workbench.store.subscribe((state, before) => {
    // Typing changes only the project. Opening another project also resets the selection.
    const opened = state.project !== before.project && state.selection !== before.selection;
    const ran = state.report !== undefined && state.report !== before.report;
    if (opened || ran) closeDebugger(workbench);
  });
  return debug;
});

/** Closing is not a job, so it does not stop one that is running. */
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
  return session && hasEditorsCode(workbench, session) ? session : undefined;
}

function hasEditorsCode({ store }: Workbench, { request: { project } }: Session): boolean {
  const now = store.getState().project;
  const isSame = (path: string): boolean => sameContent(fileIn(project, path), fileIn(now, path));
  return [...project.units, ...Object.keys(project.files).filter(isCode)].every(isSame);
}

/** What has changed since the session was opened, so that a new one might run differently. */
export function sessionStaleCause(workbench: Workbench): StaleCause | undefined {
  const { session, origin } = debugOf(workbench).getState();
  return session && origin && changeSince(workbench.store.getState(), origin, session.request.project);
}

/** The inputs as they are now. A command in the terminal, or a report that came from one, brings some of its own. */
export function originFor({ store }: Workbench, { request, typed }: Session): RunOrigin {
  const inputs = store.getState();
  if (request === inputs.report?.request && inputs.origin) return inputs.origin;
  return { inputs, own: typed ? ["build", "args", "tool"] : [] };
}

/** Whether two requests take the same steps, whichever checks watch them. */
export function sameExecution(a: RunRequest, b: RunRequest): boolean {
  const essence = ({ seed = 0, args = [], stdin = "", environment = {} }: RunRequest): string =>
    JSON.stringify([seed, args, stdin, environment]);
  return sameProject(a.project, b.project) && essence(a) === essence(b);
}

/** Whether a session on one request also serves the other. */
export function sameSession(a: RunRequest, b: RunRequest): boolean {
  return sameExecution(a, b) && a.tool === b.tool && a.maxSteps === b.maxSteps;
}

/** The workbench's breakpoints are saved, so they are only written when they differ. */
export function setMargin({ store }: Workbench, wanted: readonly LineBreakpoint[]): void {
  const breakpoints = wanted.toSorted(comparePlaces);
  if (JSON.stringify(breakpoints) !== JSON.stringify(store.getState().breakpoints)) store.setState({ breakpoints });
}

/** One for each line that has a breakpoint. */
export function dotsOf(breakpoints: readonly BreakpointState[]): LineBreakpoint[] {
  return breakpoints
    .flatMap(({ places, enabled, condition }) => places.map((place) => ({ ...place, enabled, condition })))
    .filter((dot, index, all) => all.findIndex((other) => samePlace(other, dot)) === index);
}

const lastingDots = (session: Session | undefined): LineBreakpoint[] =>
  dotsOf(session?.state.breakpoints.filter(({ temporary }) => !temporary) ?? []);

export function breakCommand({ request: { project } }: Session, { file, line }: SourceLine): string {
  if (Object.keys(project.files).every((path) => path === file)) return `break ${line}`;
  return `break ${/\s/.test(file) ? `"${file}"` : file}:${line}`;
}

/**
 * Gives the session the margin's breakpoints. One that it refuses, on a line with no code, stays in the
 * margin. A condition is sent by itself, so that a bad one does not cost the breakpoint.
 */
export async function restoreBreakpoints(
  workbench: Workbench,
  send: (command: string) => Promise<unknown>,
): Promise<void> {
  const newest = (): BreakpointState | undefined => currentSession(workbench)?.state.breakpoints.at(-1);
  // Dots may have been removed while the editor's code was not the session's.
  const { breakpoints } = workbench.store.getState();
  for (const { number, places, temporary } of currentSession(workbench)?.state.breakpoints ?? []) {
    const isRemoved = places.length > 0 && !temporary && !places.some((place) => hasPlace(breakpoints, place));
    if (isRemoved) await send(`delete ${number}`);
  }
  for (const dot of breakpoints) {
    const session = currentSession(workbench);
    if (!session || hasPlace(lastingDots(session), dot)) continue;
    const before = newest()?.number;
    await send(breakCommand(session, dot));
    const added = newest();
    if (!added || added.number === before) continue;
    // The debugger has moved it on to the next line with code, which has its own dot by now.
    if (!hasPlace(added.places, dot))
      setMargin(
        workbench,
        workbench.store.getState().breakpoints.filter((each) => !samePlace(each, dot)),
      );
    if (dot.condition) await send(`condition ${added.number} ${dot.condition}`);
    if (!dot.enabled) await send(`disable ${added.number}`);
  }
}

/** The margin takes over what the last command did to the session's breakpoints, and keeps its other dots. */
function updateMargin(workbench: Workbench, session: Session, before: Session | undefined): void {
  const [dots, dotsBefore] = [session, before].map(lastingDots);
  if (JSON.stringify(dots) === JSON.stringify(dotsBefore)) return;
  const others = workbench.store.getState().breakpoints.filter((dot) => !hasPlace([...dots, ...dotsBefore], dot));
  setMargin(workbench, [...others, ...dots]);
}

/** Equal as long as the program, the focus and the selected frame stay where they are. */
function positionKey({ steps, focus, selectedFrame, stack }: DebugState): string {
  return JSON.stringify([steps, focus, selectedFrame, stack.map(placeOf)]);
}

/** Turns the editor to the selected frame's line. */
export function revealFrame(workbench: Workbench): void {
  const state = currentSession(workbench)?.state;
  const frame = state?.stack.at(state.selectedFrame);
  if (!frame) return;
  showFile(workbench, frame.file);
  debugOf(workbench).setState({ revealed: placeOf(frame) });
}

/** A moment that was picked on the timeline moves on with the steps that follow. */
function moveSelection({ store }: Workbench, { stop, focus, block, stack }: DebugState): void {
  const { selection } = store.getState();
  if (selection.origin !== "timeline" || !selection.moment || stop?.kind === "moment") return;
  const { origin, finding } = selection;
  const moment = focus && block && { ...focus, clock: block.clocks[focus.warp] };
  store.setState({ selection: { origin, finding, ...(moment && stack[0] && { moment, ...placeOf(stack[0]) }) } });
}

/** The timeline turns to the block that has the focus. The results of a different run are cleared. */
function followFocus(workbench: Workbench, { request, state: { focus } }: Session, isNew: boolean): void {
  const { report } = workbench.store.getState();
  const fits = report !== undefined && sameExecution(report.request, request);
  if (isNew && !fits) workbench.store.setState({ report: undefined, shownBlock: undefined, selection: {} });
  if (!focus) return;
  void (fits && report.result.status !== "limit"
    ? showBlock(workbench, focus)
    : showReplayedBlock(workbench, focus, request));
}

/** Records where the debugger now stands, or that it has quit, and makes the rest of the page follow. */
export function adoptSession(workbench: Workbench, session: Session | undefined): void {
  const debug = debugOf(workbench);
  const previous = debug.getState().session;
  if (!session) {
    if (previous) debug.setState({ session, origin: undefined, revealed: undefined, exchange: undefined });
    return;
  }
  const before = previous && sameSession(previous.request, session.request) ? previous : undefined;
  debug.setState({ session, exchange: undefined, ...(!before && { origin: originFor(workbench, session) }) });
  followFocus(workbench, session, !previous || !sameExecution(previous.request, session.request));
  if (!hasEditorsCode(workbench, session)) return;
  updateMargin(workbench, session, before);
  if (before && positionKey(before.state) === positionKey(session.state)) return;
  moveSelection(workbench, session.state);
  revealFrame(workbench);
}
