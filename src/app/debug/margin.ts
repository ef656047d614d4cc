// Keeps the margin's breakpoints, which outlast a session, and the session's own in step.
import type { BreakpointState } from "../../debugger/state.ts";
import { comparePlaces, hasPlace, samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
import type { LineBreakpoint, Workbench } from "../workbench/workbench.ts";
import { currentSession, type Session } from "./session.ts";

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
export function updateMargin(workbench: Workbench, session: Session, before: Session | undefined): void {
  const [dots, dotsBefore] = [session, before].map(lastingDots);
  if (JSON.stringify(dots) === JSON.stringify(dotsBefore)) return;
  const others = workbench.store.getState().breakpoints.filter((dot) => !hasPlace([...dots, ...dotsBefore], dot));
  setMargin(workbench, [...others, ...dots]);
}
