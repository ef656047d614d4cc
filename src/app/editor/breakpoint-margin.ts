import { editor, KeyCode, Range } from "monaco-editor/editor";
import { toggleBreakpoint } from "../debug/breakpoints.ts";
import { debugOf, type LineBreakpoint } from "../debug/session.ts";
import { debugTexts } from "../debug/texts.ts";
import { addCatalogues } from "../i18n/texts.ts";
import { type EditorBinding, watchStores } from "./binding.ts";

/** It is held by the line's code and not its indentation, so that Enter before the code takes it along. */
function dot(model: editor.ITextModel, wanted: number, className: string): editor.IModelDeltaDecoration {
  const line = Math.min(wanted, model.getLineCount());
  const column = model.getLineFirstNonWhitespaceColumn(line) || 1;
  return {
    range: new Range(line, column, line, model.getLineMaxColumn(line)),
    options: { glyphMarginClassName: className, stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges },
  };
}

function marginLine({ target }: editor.IEditorMouseEvent): number | undefined {
  const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = editor.MouseTargetType;
  const inMargin = target.type === GUTTER_GLYPH_MARGIN || target.type === GUTTER_LINE_NUMBERS;
  return inMargin && !target.detail.isAfterLines ? target.position.lineNumber : undefined;
}

/** A click in the margin or F9 sets and clears breakpoints, which then move with their lines. */
export const bindBreakpoints: EditorBinding = ({ view, model, workbench, render }) => {
  addCatalogues([debugTexts]);
  const debug = debugOf(workbench);
  const dots = view.createDecorationsCollection();
  const hint = view.createDecorationsCollection();
  let drawn: readonly LineBreakpoint[] = [];

  function draw(breakpoints: readonly LineBreakpoint[]): void {
    drawn = breakpoints;
    dots.set(
      breakpoints.map(({ line, enabled, condition }) =>
        dot(model, line, `breakpoint${enabled ? "" : " disabled"}${condition ? " conditional" : ""}`),
      ),
    );
  }

  function followEdit(): void {
    const moved = drawn.map((breakpoint, index) => ({
      ...breakpoint,
      line: dots.getRange(index)?.startLineNumber ?? breakpoint.line,
    }));
    if (moved.length === 0) return;
    const breakpoints = moved.filter(({ line }, index) => moved.findIndex((other) => other.line === line) === index);
    debug.setState({ breakpoints });
  }

  const unwatch = watchStores(
    [debug],
    () => [debug.getState().breakpoints],
    ([breakpoints]) => draw(breakpoints),
  );
  const listeners = [
    model.onDidChangeContent(followEdit),
    view.onMouseDown((event) => {
      const line = marginLine(event);
      if (line !== undefined && event.event.leftButton) toggleBreakpoint(workbench, line);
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
      run: () => toggleBreakpoint(workbench, view.getPosition()!.lineNumber),
    }),
  ];
  return () => {
    unwatch();
    for (const listener of listeners) listener.dispose();
    dots.clear();
    hint.clear();
  };
};
