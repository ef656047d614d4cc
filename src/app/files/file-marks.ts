import type { Severity } from "../../ir/message.ts";
import { currentDiagnostics, linesMoved, type WorkbenchState } from "../workbench/workbench.ts";

/** The worst that the compiler or the checks have to say about a file. */
export function severityIn(state: WorkbenchState, path: string): Severity | undefined {
  const findings = state.report?.result.findings.filter(({ locations }) => locations.some(({ file }) => file === path));
  const troubles = [
    ...currentDiagnostics(state).filter(({ range }) => range.file === path && !range.library),
    ...(findings?.length && !linesMoved(state, path) ? findings : []),
  ];
  return (troubles.find(({ severity }) => severity === "error") ?? troubles.at(0))?.severity;
}
