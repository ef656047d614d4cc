import { editor, Range } from "monaco-editor/editor";
import type { LineCount } from "../../debugger/state.ts";
import type { Message } from "../../ir/message.ts";
import { currentSession, debugOf } from "../debug/session.ts";
import { debugTexts } from "../debug/texts.ts";
import { type EditorBinding, watchStores } from "./binding.ts";
import { lineEndChip } from "./line-end-chip.ts";

function wording({ count, waiting }: LineCount): Message {
  const name = waiting === 0 ? "standing" : waiting === count ? "waiting" : "partlyWaiting";
  return debugTexts.message(name, { count, waiting });
}

function wholeLine(line: number, options: editor.IModelDecorationOptions): editor.IModelDeltaDecoration {
  return { range: new Range(line, 1, line, 1), options: { isWholeLine: true, ...options } };
}

/** Marks every line on which threads of the focused block stand, and keeps the focused thread's in sight. */
export const bindThreadMarkers: EditorBinding = ({ view, model, workbench, render }) => {
  const decorations = view.createDecorationsCollection();
  const unwatch = watchStores(
    [workbench.store, debugOf(workbench)],
    () => {
      const state = currentSession(workbench)?.state;
      return [state, state?.stack.at(state.selectedFrame)?.line];
    },
    ([state, line], before) => {
      if (!state || line === undefined) return decorations.clear();
      const standing = state.block?.lines.filter((count) => count.line <= model.getLineCount()) ?? [];
      const here = state.stack[0].line;
      decorations.set([
        ...standing.flatMap((count) => {
          const kind = count.waiting === count.count ? "waiting" : "standing";
          const focused = count.line === here ? " focused" : "";
          return [
            lineEndChip(model, count.line, render(wording(count)), `thread-marker ${kind}${focused}`),
            wholeLine(count.line, {
              lineNumberClassName: "thread-line-number",
              overviewRuler: { color: "#2b8794", position: editor.OverviewRulerLane.Left },
            }),
          ];
        }),
        wholeLine(here, { className: "current-line-of-thread", linesDecorationsClassName: "current-arrow" }),
        ...(line === here ? [] : [wholeLine(line, { className: "line-of-frame" })]),
      ]);
      // Setting a breakpoint far from the thread must not scroll back to it.
      const onlyBreakpoints =
        before?.[1] === line && JSON.stringify(before[0]?.breakpoints) !== JSON.stringify(state.breakpoints);
      if (!onlyBreakpoints) view.revealLineInCenterIfOutsideViewport(line, editor.ScrollType.Immediate);
    },
  );
  return () => {
    unwatch();
    decorations.clear();
  };
};
