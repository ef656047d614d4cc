// Makes the editor, the margin, the selection and the timeline follow the debugger.
import type { DebugState } from "../../debugger/state.ts";
import { placeOf } from "../../ir/places.ts";
import { showBlock, showReplayedBlock } from "../workbench/selection.ts";
import { showFile, type Workbench } from "../workbench/workbench.ts";
import { updateMargin } from "./margin.ts";
import {
  currentSession,
  debugOf,
  forgetSession,
  originFor,
  sameExecution,
  sameSession,
  type Session,
} from "./session.ts";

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
function moveSelection({ store }: Workbench, { phase, stop, focus, block, stack }: DebugState): void {
  // The click that picks a moment also opens the debugger, which has yet to go there.
  if (phase === "not-started") return;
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
  if (!session) return forgetSession(workbench);
  const before = previous && sameSession(previous.request, session.request) ? previous : undefined;
  debug.setState({ session, exchange: undefined, ...(!before && { origin: originFor(workbench, session) }) });
  followFocus(workbench, session, !previous || !sameExecution(previous.request, session.request));
  if (!currentSession(workbench)) return;
  updateMargin(workbench, session, before);
  if (before && positionKey(before.state) === positionKey(session.state)) return;
  moveSelection(workbench, session.state);
  revealFrame(workbench);
}
