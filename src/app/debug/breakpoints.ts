import type { Workbench } from "../workbench/workbench.ts";
import { debugCommand } from "./commands.ts";
import { currentSession, debugOf, type LineBreakpoint } from "./session.ts";

/** An open session is told, and the margin follows its answer. Otherwise the margin is changed. */
function change(
  workbench: Workbench,
  targets: readonly LineBreakpoint[],
  command: string,
  update: (breakpoints: readonly LineBreakpoint[]) => LineBreakpoint[],
): void {
  const areKnown = targets.every(({ number }) => number !== undefined);
  if (areKnown && currentSession(workbench)) void debugCommand(workbench, command);
  else debugOf(workbench).setState(({ breakpoints }) => ({ breakpoints: update(breakpoints) }));
}

function amend(workbench: Workbench, target: LineBreakpoint, command: string, patch: Partial<LineBreakpoint>): void {
  change(workbench, [target], command, (all) => all.map((each) => (each === target ? { ...each, ...patch } : each)));
}

export function addBreakpoint(workbench: Workbench, line: number): void {
  change(workbench, [], `break ${line}`, (all) => [...all, { line, enabled: true }]);
}

export function removeBreakpoints(workbench: Workbench, targets: readonly LineBreakpoint[]): void {
  const numbers = targets.map(({ number }) => number).join(" ");
  change(workbench, targets, `delete ${numbers}`, (all) => all.filter((each) => !targets.includes(each)));
}

export function toggleBreakpoint(workbench: Workbench, line: number): void {
  const { breakpoints } = debugOf(workbench).getState();
  const onLine = breakpoints.filter((breakpoint) => breakpoint.line === line);
  if (onLine.length > 0) removeBreakpoints(workbench, onLine);
  else addBreakpoint(workbench, line);
}

export function enableBreakpoint(workbench: Workbench, target: LineBreakpoint, enabled: boolean): void {
  amend(workbench, target, `${enabled ? "enable" : "disable"} ${target.number}`, { enabled });
}

/** An empty condition removes the one that was there. */
export function setCondition(workbench: Workbench, target: LineBreakpoint, condition: string): void {
  amend(workbench, target, `condition ${target.number} ${condition}`.trim(), { condition: condition || undefined });
}
