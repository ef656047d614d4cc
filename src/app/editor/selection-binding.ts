import { editor, Range } from "monaco-editor/editor";
import { selectLine } from "../workbench/selection.ts";
import { linesMoved, type Selection } from "../workbench/workbench.ts";
import { type EditorBinding, watch } from "./binding.ts";

/** An editor scrolls to a selection once. Coming back to the file must leave it where the user was. */
const revealed = new WeakMap<editor.ICodeEditor, Selection>();

export const bindSelection: EditorBinding = ({ view, file, workbench }) => {
  const highlight = view.createDecorationsCollection();
  const moves = view.onDidChangeCursorPosition(({ position, reason, source }) => {
    if (reason === editor.CursorChangeReason.Explicit && source !== "restoreState")
      selectLine(workbench, position.lineNumber);
  });
  const edits = view.onDidChangeModelContent(() => highlight.clear());
  const unwatch = watch(
    workbench,
    (state) => [state.selection],
    ([selection]) => {
      const { origin, line, column } = selection;
      highlight.clear();
      if (line === undefined || origin === "editor" || (selection.file ?? file) !== file) return;
      if (revealed.get(view) !== selection) {
        revealed.set(view, selection);
        view.revealLineInCenterIfOutsideViewport(line, editor.ScrollType.Immediate);
        if (column !== undefined) view.setPosition({ lineNumber: line, column });
        if (!origin) view.setScrollPosition({ scrollLeft: 0 });
      } else if (selection.file === undefined || linesMoved(workbench.store.getState(), file)) return;
      const options = { isWholeLine: true, className: "selected-line" };
      if (origin) highlight.set([{ range: new Range(line, 1, line, 1), options }]);
    },
  );
  return () => {
    moves.dispose();
    edits.dispose();
    unwatch();
    highlight.clear();
  };
};
