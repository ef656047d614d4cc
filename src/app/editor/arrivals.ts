import { arrivalsByLine } from "../../timeline/barriers.ts";
import { type EditorBinding, watch } from "./binding.ts";
import { lineEndChip } from "./line-end-chip.ts";
import { editorTexts } from "./texts.ts";

/** Writes beside each barrier how many threads of the shown block came to it. */
export const bindArrivals: EditorBinding = ({ view, model, workbench, render }) => {
  const decorations = view.createDecorationsCollection();
  const unwatch = watch(
    workbench,
    ({ shownBlock, source }) => [shownBlock?.source === source ? shownBlock.timeline : undefined],
    ([block]) => {
      if (!block) return decorations.clear();
      const inThisFile = arrivalsByLine(block).filter(({ line }) => line <= model.getLineCount());
      decorations.set(
        inThisFile.map(({ line, arrived, divergent, times }) => {
          const wording = divergent ? "missed" : times > 1 ? "arrivedEachTime" : "arrived";
          const words = render(editorTexts.message(wording, { arrived, times, total: block.threads }));
          const verdict = divergent ? "arrival-missed" : "";
          const { range, options } = lineEndChip(model, line, words, `arrival ${verdict}`);
          return { range, options: { ...options, linesDecorationsClassName: `arrival-rule ${verdict}` } };
        }),
      );
    },
  );
  return () => {
    unwatch();
    decorations.clear();
  };
};
