import { editor, Range } from "monaco-editor/editor";

/** A few words after a line's code, which are no part of the text. */
export function lineEndChip(
  model: editor.ITextModel,
  line: number,
  content: string,
  className: string,
): editor.IModelDeltaDecoration {
  const end = model.getLineMaxColumn(line);
  return {
    range: new Range(line, end, line, end),
    options: {
      showIfCollapsed: true,
      after: {
        content,
        inlineClassName: `line-chip ${className}`,
        inlineClassNameAffectsLetterSpacing: true,
        cursorStops: editor.InjectedTextCursorStops.None,
      },
    },
  };
}
