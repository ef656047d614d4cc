import { fileIn } from "../../project/project.ts";
import { arrivalsByLine } from "../../timeline/barriers.ts";
import { currentSession, debugOf } from "../debug/session.ts";
import { type EditorBinding, watchStores } from "./binding.ts";
import { lineEndChip } from "./line-end-chip.ts";
import { editorTexts } from "./texts.ts";

/** Writes beside each barrier how many threads of the shown block came to it. */
export const bindArrivals: EditorBinding = ({ view, model, file, workbench, render }) => {
  const decorations = view.createDecorationsCollection();
  const unwatch = watchStores(
    [workbench.store, debugOf(workbench)],
    () => {
      const { shownBlock, project } = workbench.store.getState();
      const paused = currentSession(workbench)?.state.phase === "stopped";
      return [
        shownBlock && fileIn(shownBlock.project, file) === fileIn(project, file) ? shownBlock.timeline : undefined,
        paused,
      ];
    },
    ([block, paused]) => {
      if (!block) return decorations.clear();
      // "All arrived" tells of the whole run, and would contradict the debugger's count of who is there now.
      const listed = arrivalsByLine(block).filter(
        (each) => each.file === file && each.line <= model.getLineCount() && (each.divergent || !paused),
      );
      decorations.set(
        listed.map(({ line, arrived, divergent, times }) => {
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
