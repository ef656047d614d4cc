import { editor, KeyCode, Range } from "monaco-editor/editor";
import { shownBreakpoints, toggleBreakpoint } from "../debug/breakpoints.ts";
import { keepBreakpointsOnLines } from "../debug/moving-breakpoints.ts";
import { debugOf } from "../debug/session.ts";
import { debugTexts } from "../debug/texts.ts";
import { addCatalogues } from "../i18n/texts.ts";
import type { LineBreakpoint } from "../workbench/workbench.ts";
import { type EditorBinding, watchStores } from "./binding.ts";

function dot(model: editor.ITextModel, wanted: number, className: string): editor.IModelDeltaDecoration {
  const line = Math.min(wanted, model.getLineCount());
  return {
    range: new Range(line, 1, line, 1),
    options: { glyphMarginClassName: className },
  };
}

function marginLine({ target }: editor.IEditorMouseEvent): number | undefined {
  const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = editor.MouseTargetType;
  const inMargin = target.type === GUTTER_GLYPH_MARGIN || target.type === GUTTER_LINE_NUMBERS;
  return inMargin && !target.detail.isAfterLines ? target.position.lineNumber : undefined;
}

/** A click in the margin or F9 sets and clears breakpoints. */
export const bindBreakpoints: EditorBinding = ({ view, model, file, workbench, render }) => {
  keepBreakpointsOnLines(workbench);
  addCatalogues([debugTexts]);
  const debug = debugOf(workbench);
  const dots = view.createDecorationsCollection();
  const hint = view.createDecorationsCollection();
  let drawn: readonly LineBreakpoint[] = [];

  function draw(): void {
    drawn = shownBreakpoints(workbench).filter((breakpoint) => breakpoint.file === file);
    dots.set(
      drawn.map(({ line, enabled, condition }) =>
        dot(model, line, `breakpoint${enabled ? "" : " disabled"}${condition ? " conditional" : ""}`),
      ),
    );
  }

  const unwatch = watchStores(
    [workbench.store, debug],
    () => [workbench.store.getState().breakpoints, debug.getState().session],
    draw,
  );
  const listeners = [
    // Monaco moves the dots by its own rules, which differ from the store's after a paste.
    model.onDidChangeContent(draw),
    view.onMouseDown((event) => {
      const line = marginLine(event);
      if (line !== undefined && event.event.leftButton) toggleBreakpoint(workbench, { file, line });
    }),
    view.onMouseMove((event) => {
      const line = marginLine(event);
      const isFree = line !== undefined && !drawn.some((breakpoint) => breakpoint.line === line);
      hint.set(isFree ? [dot(model, line, "breakpoint-hint")] : []);
    }),
    view.onMouseLeave(() => hint.clear()),
    view.addAction({
      id: "toggle-breakpoint",
      label: render(debugTexts.message("toggleBreakpoint")),
      keybindings: [KeyCode.F9],
      contextMenuGroupId: "debug",
      run: () => toggleBreakpoint(workbench, { file, line: view.getPosition()!.lineNumber }),
    }),
  ];
  return () => {
    unwatch();
    for (const listener of listeners) listener.dispose();
    dots.clear();
    hint.clear();
  };
};
