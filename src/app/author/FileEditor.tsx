import "../editor/monaco-setup.ts";
import "monaco-editor/languages/definitions/markdown/register";
import { editor, Uri } from "monaco-editor/editor";
// oxlint-disable-next-line import/default -- Vite supplies it for `?worker`.
import JsonWorker from "monaco-editor/languages/features/json/json.worker?worker";
import { jsonDefaults } from "monaco-editor/languages/features/json/register";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import { lessonJsonSchema } from "../../course/json-schema.ts";
import type { Place } from "../../course/problem.ts";
import { isCode } from "../../project/paths.ts";
import { CUDA } from "../editor/cuda-language.ts";
import { EditorMenu } from "../editor/EditorMenu.tsx";
import { leaveByTabAfterEscape } from "../editor/leave-by-tab.ts";
import { shownText } from "../editor/line-ends.ts";
import type { WorkStore } from "../storage/store.ts";
import { designToken } from "../theme/theme.ts";
import { filesIn, typeIntoFile, useAuthorFiles } from "./draft.ts";

const { getWorker } = globalThis.MonacoEnvironment!;
globalThis.MonacoEnvironment = {
  getWorker: (id, label) => (label === "json" ? new JsonWorker() : getWorker!(id, label)),
};

const FOLDER = "inmemory://lesson/";
jsonDefaults.setDiagnosticsOptions({
  validate: true,
  schemaRequest: "ignore",
  schemas: [{ uri: `${FOLDER}lesson.schema.json`, fileMatch: ["*.json"], schema: lessonJsonSchema() }],
});

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  contextmenu: false,
  automaticLayout: true,
  fontSize: 13,
  lineHeight: 20,
  padding: { top: 10, bottom: 10 },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  scrollBeyondLastLine: false,
  fixedOverflowWidgets: true,
  wordWrap: "on",
  wrappingIndent: "indent",
  wordBasedSuggestions: "off",
  quickSuggestions: { strings: true, other: true },
};

const languageOf = (name: string): string =>
  name.endsWith(".json") ? "json" : name.endsWith(".md") ? "markdown" : isCode(name) ? CUDA : "plaintext";

/** A file keeps its model, and so its undo history, while others are shown. */
function modelOf(store: WorkStore, name: string, text: string): editor.ITextModel {
  const uri = Uri.parse(FOLDER + encodeURIComponent(name));
  const existing = editor.getModel(uri);
  if (existing) return existing;
  const model = editor.createModel(text, languageOf(name), uri);
  model.updateOptions({ bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false } });
  model.onDidChangeContent(() => typeIntoFile(store, name, model.getValue(editor.EndOfLinePreference.LF)));
  return model;
}

interface FileEditorProps {
  readonly store: WorkStore;
  readonly name: string;
  readonly label: string;
  /** The cursor goes there whenever this is a new object. */
  readonly place?: Place;
}

export default function FileEditor({ store, name, label, place }: FileEditorProps): ReactNode {
  const text = useAuthorFiles(store)[name];
  const [view, setView] = useState<editor.IStandaloneCodeEditor>();
  const mount = useCallback((host: HTMLDivElement) => {
    const created = editor.create(host, { ...OPTIONS, fontFamily: designToken("font-code") });
    leaveByTabAfterEscape(created);
    setView(created);
    return () => created.dispose();
  }, []);

  useEffect(() => {
    // The store may be a keystroke ahead of this render.
    const latest = filesIn(store)[name] ?? text;
    if (typeof latest !== "string") return;
    const model = modelOf(store, name, shownText(latest));
    if (model.getValue(editor.EndOfLinePreference.LF) !== shownText(latest)) model.setValue(shownText(latest));
    if (view?.getModel() !== model) view?.setModel(model);
  }, [store, view, name, text]);

  useEffect(() => view?.updateOptions({ ariaLabel: label }), [view, label]);

  useEffect(() => {
    if (!view || !place) return;
    view.setPosition({ lineNumber: place.line, column: place.column });
    view.revealLineInCenter(place.line);
    view.focus();
  }, [view, place]);

  return (
    <EditorMenu view={view}>
      <div ref={mount} className="author-editor" />
    </EditorMenu>
  );
}
