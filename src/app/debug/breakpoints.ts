import type { BreakpointState } from "../../debugger/state.ts";
import { hasPlace, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { LineBreakpoint, Workbench } from "../workbench/workbench.ts";
import { debugCommand } from "./commands.ts";
import { breakCommand, dotsOf, setMargin } from "./margin.ts";
import { currentSession } from "./session.ts";

/** The margin's breakpoints, and an open session's temporary ones. */
export function shownBreakpoints(workbench: Workbench): LineBreakpoint[] {
  const { breakpoints } = workbench.store.getState();
  const temporary = currentSession(workbench)?.state.breakpoints.filter((each) => each.temporary) ?? [];
  return [...breakpoints, ...dotsOf(temporary).filter((dot) => !hasPlace(breakpoints, dot))];
}

/** The open session's breakpoints on a line. */
export function sessionBreakpointsAt(workbench: Workbench, place: SourceLine): BreakpointState[] {
  return currentSession(workbench)?.state.breakpoints.filter(({ places }) => hasPlace(places, place)) ?? [];
}

/** A session that has the breakpoint is told, and the margin follows its answer. Otherwise the margin is changed. */
function change(
  workbench: Workbench,
  place: SourceLine,
  command: (number: number) => string,
  update: (breakpoint: LineBreakpoint) => LineBreakpoint | [],
): void {
  const known = sessionBreakpointsAt(workbench, place);
  for (const { number } of known) void debugCommand(workbench, command(number));
  if (known.length > 0) return;
  const { breakpoints } = workbench.store.getState();
  setMargin(
    workbench,
    breakpoints.flatMap((each) => (samePlace(each, place) ? update(each) : each)),
  );
}

export function addBreakpoint(workbench: Workbench, place: SourceLine): void {
  const { breakpoints } = workbench.store.getState();
  if (hasPlace(breakpoints, place)) return;
  const session = currentSession(workbench);
  if (session) void debugCommand(workbench, breakCommand(session, place));
  else setMargin(workbench, [...breakpoints, { ...place, enabled: true }]);
}

export function removeBreakpoint(workbench: Workbench, place: SourceLine): void {
  change(
    workbench,
    place,
    (number) => `delete ${number}`,
    () => [],
  );
}

export function toggleBreakpoint(workbench: Workbench, place: SourceLine): void {
  (hasPlace(shownBreakpoints(workbench), place) ? removeBreakpoint : addBreakpoint)(workbench, place);
}

export function enableBreakpoint(workbench: Workbench, place: SourceLine, enabled: boolean): void {
  change(
    workbench,
    place,
    (number) => `${enabled ? "enable" : "disable"} ${number}`,
    (each) => ({ ...each, enabled }),
  );
}

/** An empty condition removes the one that was there. */
export function setCondition(workbench: Workbench, place: SourceLine, condition: string): void {
  change(
    workbench,
    place,
    (number) => `condition ${number} ${condition}`.trim(),
    (each) => ({ ...each, condition: condition || undefined }),
  );
}
