import type { ReactNode } from "react";
import { currentSession, debugOf, useDebug } from "../debug/session.ts";
import { debugTexts } from "../debug/texts.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import type { Workbench } from "../workbench/workbench.ts";

interface DebugMarks {
  /** That of the selected frame. */
  readonly currentLine?: number;
  readonly marksOf: (line: number) => ReactNode;
}

/** Breakpoints, the focused thread's line, and how many threads stand on each line. */
export function useDebugMarks(): DebugMarks {
  const t = useTexts(debugTexts);
  const { breakpoints } = useDebug((store) => store);
  const state = currentSession(useWorkbench())?.state;
  const currentLine = state?.stack.at(state.selectedFrame)?.line;
  function marksOf(line: number): ReactNode {
    const breakpoint = breakpoints.find((each) => each.line === line);
    const { count = 0, waiting = 0 } = state?.block?.lines.find((each) => each.line === line) ?? {};
    return (
      <>
        {breakpoint && <span className="plain-breakpoint" data-enabled={breakpoint.enabled} />}
        {line === currentLine && <span className="plain-current" />}
        {count > 0 && (
          <span className="code-badge plain-threads">
            {t(waiting === 0 ? "standing" : waiting === count ? "waiting" : "partlyWaiting", { count, waiting })}
          </span>
        )}
      </>
    );
  }
  return { currentLine, marksOf };
}

/** Keeps breakpoints on their lines through one edit, which left the caret at `caret` in `after`. */
export function moveBreakpoints(workbench: Workbench, before: string, after: string, caret: number): void {
  const debug = debugOf(workbench);
  const added = after.split("\n").length - before.split("\n").length;
  if (added === 0) return;
  const caretLine = after.slice(0, caret).split("\n").length;
  const firstEdited = caretLine - Math.max(added, 0);
  const breakpoints = debug.getState().breakpoints.flatMap((breakpoint) => {
    if (breakpoint.line <= firstEdited) return [breakpoint];
    const line = breakpoint.line + added;
    return line > firstEdited ? [{ ...breakpoint, line }] : [];
  });
  debug.setState({ breakpoints });
}
