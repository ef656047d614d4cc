import { editor, Range } from "monaco-editor/editor";
import type { DebugState, LineCount } from "../../debugger/state.ts";
import type { Message } from "../../ir/message.ts";
import { samePlace } from "../../ir/places.ts";
import type { SourceLine } from "../../ir/source.ts";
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

/** Each is scrolled to once, and not again when the user comes back to its file. */
const alreadyRevealed = new WeakSet<SourceLine>();

/** Marks every line on which threads of the focused block stand, and keeps the selected frame's in sight. */
export const bindThreadMarkers: EditorBinding = ({ view, model, file, workbench, render }) => {
  const debug = debugOf(workbench);
  const decorations = view.createDecorationsCollection();
  const isHere = (place: SourceLine): boolean => place.file === file && place.line <= model.getLineCount();

  function marksOf({ stack, selectedFrame, block }: DebugState): editor.IModelDeltaDecoration[] {
    const [top, frame] = [stack.at(0), stack.at(selectedFrame)];
    if (!top || !frame) return [];
    const counts = (block?.lines ?? []).filter(isHere).flatMap((count) => {
      const kind = count.waiting === count.count ? "waiting" : "standing";
      const focused = samePlace(count, top) ? " focused" : "";
      return [
        lineEndChip(model, count.line, render(wording(count)), `thread-marker ${kind}${focused}`),
        wholeLine(count.line, {
          lineNumberClassName: "thread-line-number",
          overviewRuler: { color: "#2b8794", position: editor.OverviewRulerLane.Left },
        }),
      ];
    });
    const arrow = { className: "current-line-of-thread", linesDecorationsClassName: "current-arrow" };
    return [
      ...counts,
      ...(isHere(top) ? [wholeLine(top.line, arrow)] : []),
      ...(isHere(frame) && !samePlace(frame, top) ? [wholeLine(frame.line, { className: "line-of-frame" })] : []),
    ];
  }

  const unwatch = watchStores(
    [workbench.store, debug],
    () => [currentSession(workbench)?.state, debug.getState().revealed],
    ([state, revealed]) => {
      decorations.set(state ? marksOf(state) : []);
      if (!state || !revealed || !isHere(revealed) || alreadyRevealed.has(revealed)) return;
      alreadyRevealed.add(revealed);
      view.revealLineInCenterIfOutsideViewport(revealed.line, editor.ScrollType.Immediate);
    },
  );
  return () => {
    unwatch();
    decorations.clear();
  };
};
