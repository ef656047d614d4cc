import { editor, MarkerSeverity } from "monaco-editor/editor";
import type { Severity } from "../../ir/message.ts";
import type { SourceRange } from "../../ir/source.ts";
import { currentDiagnostics, isStale } from "../workbench/workbench.ts";
import { type EditorBinding, watch } from "./binding.ts";
import { editorTexts } from "./texts.ts";

function marker(range: SourceRange, severity: Severity, paragraphs: readonly string[]): editor.IMarkerData {
  return {
    startLineNumber: range.line,
    startColumn: range.column,
    endLineNumber: range.endLine,
    endColumn: range.endColumn,
    severity: severity === "error" ? MarkerSeverity.Error : MarkerSeverity.Warning,
    message: paragraphs.join("\n"),
  };
}

export const bindDiagnostics: EditorBinding = ({ model, workbench, render }) =>
  watch(
    workbench,
    (state) => [currentDiagnostics(state)],
    ([diagnostics]) => {
      const markers = diagnostics
        .filter(({ range }) => !range.library)
        .map(({ range, severity, message, notes }) => {
          const remarks = notes.map(({ range: at, message: text }) =>
            at && !at.library ? editorTexts.message("note", { line: at.line, text }) : text,
          );
          return marker(range, severity, [message, ...remarks].map(render));
        });
      editor.setModelMarkers(model, "compiler", markers);
    },
  );

export const bindFindings: EditorBinding = ({ model, workbench, render }) =>
  watch(
    workbench,
    (state) => [isStale(state) ? undefined : state.report],
    ([report]) => {
      const markers = report?.result.findings.map(({ range, severity, title, explanation }) =>
        marker(range, severity, [title, explanation].map(render)),
      );
      editor.setModelMarkers(model, "checks", markers ?? []);
    },
  );
