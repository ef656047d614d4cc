import { type ReactNode, useEffect } from "react";
import { samePlace } from "../../ir/places.ts";
import { shownBreakpoints } from "../debug/breakpoints.ts";
import { keepBreakpointsOnLines } from "../debug/moving-breakpoints.ts";
import { currentSession, useDebug } from "../debug/session.ts";
import { debugTexts } from "../debug/texts.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";

interface DebugMarks {
  /** That of the selected frame, if it is in the open file. */
  readonly currentLine?: number;
  readonly marksOf: (line: number) => ReactNode;
}

/** Breakpoints, the focused thread's line, and how many threads stand on each line. */
export function useDebugMarks(): DebugMarks {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const file = useWorkbenchState(({ openFile }) => openFile);
  useWorkbenchState(({ breakpoints }) => breakpoints);
  useDebug(({ session }) => session);
  useEffect(() => void keepBreakpointsOnLines(workbench), [workbench]);
  const breakpoints = shownBreakpoints(workbench);
  const state = currentSession(workbench)?.state;
  const frame = state?.stack.at(state.selectedFrame);
  const currentLine = frame?.file === file ? frame.line : undefined;
  function marksOf(line: number): ReactNode {
    const breakpoint = breakpoints.find((each) => samePlace(each, { file, line }));
    const { count = 0, waiting = 0 } = state?.block?.lines.find((each) => samePlace(each, { file, line })) ?? {};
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
