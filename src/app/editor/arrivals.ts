import { editor, Range } from "monaco-editor/editor";
import { arrivalsByLine } from "../../timeline/barriers.ts";
import { isStale } from "../workbench/workbench.ts";
import { type EditorBinding, watch } from "./binding.ts";
import { editorTexts } from "./texts.ts";

/** Writes beside each barrier how many threads of the shown block came to it. */
export const bindArrivals: EditorBinding = ({ view, model, workbench, render }) => {
  const decorations = view.createDecorationsCollection();
  const unwatch = watch(
    workbench,
    (state) => [isStale(state) ? undefined : state.shownBlock?.timeline],
    ([block]) => {
      if (!block) return decorations.clear();
      const inThisFile = arrivalsByLine(block).filter(({ line }) => line <= model.getLineCount());
      decorations.set(
        inThisFile.map(({ line, arrived, divergent, times }) => {
          const wording = divergent ? "missed" : times > 1 ? "arrivedEachTime" : "arrived";
          const end = model.getLineMaxColumn(line);
          return {
            range: new Range(line, end, line, end),
            options: {
              showIfCollapsed: true,
              linesDecorationsClassName: divergent ? "arrival-rule arrival-missed" : "arrival-rule",
              after: {
                content: render(editorTexts.message(wording, { arrived, times, total: block.threads })),
                inlineClassName: divergent ? "arrival arrival-missed" : "arrival",
                inlineClassNameAffectsLetterSpacing: true,
                cursorStops: editor.InjectedTextCursorStops.None,
              },
            },
          };
        }),
      );
    },
  );
  return () => {
    unwatch();
    decorations.clear();
  };
};
