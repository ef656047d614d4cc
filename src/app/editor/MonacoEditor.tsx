import { openText } from "../workbench/workbench.ts";
import "./monaco-setup.ts";
import { editor, type IPosition, Range } from "monaco-editor/editor";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { designToken } from "../theme/theme.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { bindArrivals } from "./arrivals.ts";
import type { EditorBinding } from "./binding.ts";
import { bindBreakpoints } from "./breakpoint-margin.ts";
import { CUDA } from "./cuda-language.ts";
import { bindLiveDiagnostics } from "./live-diagnostics.ts";
import { bindSelection } from "./selection-binding.ts";
import { bindSource } from "./source-binding.ts";
import { bindDiagnostics, bindFindings } from "./squiggles.ts";
import { editorTexts } from "./texts.ts";
import { bindThreadMarkers } from "./thread-markers.ts";
import { bindValueHover } from "./value-hover.ts";
import "./editor.css";

/** The source comes first, so that the others find the text in place. */
const BINDINGS: readonly EditorBinding[] = [
  bindSource,
  bindLiveDiagnostics,
  bindDiagnostics,
  bindFindings,
  bindThreadMarkers,
  bindArrivals,
  bindSelection,
  bindBreakpoints,
  bindValueHover,
];

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  language: CUDA,
  automaticLayout: true,
  fontSize: 13,
  lineHeight: 20,
  tabSize: 4,
  padding: { top: 10, bottom: 10 },
  glyphMargin: true,
  selectOnLineNumbers: false,
  lineNumbersMinChars: 2,
  lineDecorationsWidth: 16,
  minimap: { enabled: false },
  bracketPairColorization: { enabled: false },
  scrollBeyondLastLine: false,
  overviewRulerBorder: false,
  hideCursorInOverviewRuler: true,
  fixedOverflowWidgets: true,
  scrollbar: {
    verticalScrollbarSize: 10,
    horizontalScrollbarSize: 10,
    useShadows: false,
    alwaysConsumeMouseWheel: false,
  },
};

interface MonacoEditorProps {
  readonly autoFocus?: boolean;
  /** Offsets in the source, with each line end counted as one. */
  readonly selected?: readonly [start: number, end: number];
}

function positionAt(source: string, offset: number): IPosition {
  const lines = source.replaceAll("\r", "").slice(0, offset).split("\n");
  return { lineNumber: lines.length, column: lines.at(-1)!.length + 1 };
}

export default function MonacoEditor({ autoFocus = false, selected }: MonacoEditorProps): ReactNode {
  const t = useTexts(editorTexts);
  const render = useMessage();
  const workbench = useWorkbench();
  const file = useWorkbenchState((state) => state.openFile);
  const [view, setView] = useState<editor.IStandaloneCodeEditor>();

  const mount = useCallback(
    (host: HTMLDivElement) => {
      const value = openText(workbench.store.getState());
      const created = editor.create(host, { ...OPTIONS, value, fontFamily: designToken("font-code") });
      created
        .getModel()!
        .updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });
      setView(created);
      return () => created.dispose();
    },
    [workbench],
  );

  useEffect(() => {
    const model = view?.getModel();
    if (!view || !model) return undefined;
    view.updateOptions({ ariaLabel: t("label") });
    const unbinders = BINDINGS.map((bind) => bind({ view, model, file, workbench, render }));
    return () => unbinders.forEach((unbind) => unbind());
  }, [view, file, workbench, render, t]);

  useEffect(() => {
    if (!view || !selected) return;
    const [start, end] = selected.map((offset) => positionAt(view.getValue(), offset));
    view.setSelection(Range.fromPositions(start, end));
    view.revealPosition(end);
  }, [view, selected]);

  useEffect(() => {
    // While Monaco loaded, the reader may have gone back to the page around an embed.
    if (autoFocus && document.hasFocus()) view?.focus();
  }, [view, autoFocus]);

  return <div ref={mount} className="code-editor" />;
}
