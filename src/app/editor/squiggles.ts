import { editor, MarkerSeverity } from "monaco-editor/editor";
import type { Severity } from "../../ir/message.ts";
import { spellLine } from "../../ir/places.ts";
import type { SourceRange } from "../../ir/source.ts";
import { codeFiles } from "../../project/paths.ts";
import { linesMoved } from "../workbench/staleness.ts";
import { currentDiagnostics } from "../workbench/workbench.ts";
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

export const bindDiagnostics: EditorBinding = ({ model, file, workbench, render }) =>
  watch(
    workbench,
    (state) => [currentDiagnostics(state)],
    ([diagnostics]) => {
      const files = codeFiles(workbench.store.getState().project);
      const markers = diagnostics
        .filter(({ range }) => !range.library && range.file === file)
        .map(({ range, severity, message, notes }) => {
          const remarks = notes.map(({ range: at, message: text }) =>
            at && !at.library ? editorTexts.message("note", { line: spellLine(at, files), text }) : text,
          );
          return marker(range, severity, [message, ...remarks].map(render));
        });
      editor.setModelMarkers(model, "compiler", markers);
    },
  );

export const bindFindings: EditorBinding = ({ model, file, workbench, render }) =>
  watch(
    workbench,
    (state) => [linesMoved(state) ? undefined : state.report],
    ([report]) => {
      const markers = report?.result.findings
        .filter(({ range }) => range.file === file)
        .map(({ range, severity, title, explanation }) => marker(range, severity, [title, explanation].map(render)));
      editor.setModelMarkers(model, "checks", markers ?? []);
    },
  );
