import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { CodeLines, MOST_LINES, revealLine } from "./CodeLines.tsx";
import { bindLiveDiagnostics } from "../editor/live-diagnostics.ts";
import { editorTexts } from "../editor/texts.ts";
import "./plain-editor.css";

/** Touch keyboards have no Tab, so a new line starts as deep as the last, or deeper after a brace. */
function indentNewLine(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
  const before = event.currentTarget.value.slice(0, event.currentTarget.selectionStart);
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const indent = /^[ \t]*/.exec(line)![0] + (line.trimEnd().endsWith("{") ? "    " : "");
  // The only way to insert text that the browser's own Undo knows about.
  if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
}

/** The browser's own text field, with its selection handles and keyboards, over a coloured copy of the text. */
export function PlainEditor({ autoFocus }: { readonly autoFocus?: boolean }): ReactNode {
  const t = useTexts(editorTexts);
  const workbench = useWorkbench();
  const source = useWorkbenchState((state) => state.source);
  const selection = useWorkbenchState((state) => state.selection);
  const pane = useRef<HTMLDivElement>(null);
  const coloured = source.split("\n", MOST_LINES + 1).length <= MOST_LINES;

  useEffect(() => bindLiveDiagnostics({ workbench }), [workbench]);

  useEffect(() => {
    const { line } = selection;
    if (line === undefined) return undefined;
    // The pane may be out of sight, and has no size until it is shown.
    const shown = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height === 0) return;
      revealLine(pane.current!, line);
      shown.disconnect();
    });
    shown.observe(pane.current!);
    return () => shown.disconnect();
  }, [selection]);

  return (
    <div ref={pane} className="plain-pane">
      <div className="plain-sheet" data-coloured={coloured}>
        <div aria-hidden>{coloured && <CodeLines source={source} />}</div>
        <textarea
          aria-label={t("plainLabel")}
          autoFocus={autoFocus}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          wrap="off"
          value={source}
          onKeyDown={indentNewLine}
          onChange={(event) => workbench.store.setState({ source: event.target.value })}
        />
      </div>
    </div>
  );
}
