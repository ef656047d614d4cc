import { editor, Range } from "monaco-editor/editor";
import { selectLine } from "../workbench/selection.ts";
import { isStale } from "../workbench/workbench.ts";
import { type EditorBinding, watch } from "./binding.ts";

export const bindSelection: EditorBinding = ({ view, workbench }) => {
  const highlight = view.createDecorationsCollection();
  const moves = view.onDidChangeCursorPosition(({ position, reason }) => {
    if (reason === editor.CursorChangeReason.Explicit) selectLine(workbench, position.lineNumber);
  });
  const edits = view.onDidChangeModelContent(() => highlight.clear());
  const unwatch = watch(
    workbench,
    (state) => [state.selection],
    ([{ origin, line, column }]) => {
      highlight.clear();
      // The lines of stale results may have moved. A compiler's message, which comes with a column, is never stale.
      const reliable = column !== undefined || !isStale(workbench.store.getState());
      if (line === undefined || origin === "editor" || !reliable) return;
      view.revealLineInCenterIfOutsideViewport(line, editor.ScrollType.Immediate);
      if (column !== undefined) view.setPosition({ lineNumber: line, column });
      if (origin)
        highlight.set([
          { range: new Range(line, 1, line, 1), options: { isWholeLine: true, className: "selected-line" } },
        ]);
      else view.setScrollPosition({ scrollLeft: 0 });
    },
  );
  return () => {
    moves.dispose();
    edits.dispose();
    unwatch();
    highlight.clear();
  };
};
