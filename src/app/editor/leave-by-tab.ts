import { type editor, KeyCode } from "monaco-editor/editor";

/** Tab indents, except straight after Escape, when it moves the focus as it does elsewhere. */
export function leaveByTabAfterEscape(view: editor.IStandaloneCodeEditor): void {
  view.onKeyDown(({ keyCode }) => {
    const keepsMode = keyCode === KeyCode.Tab || keyCode === KeyCode.Shift;
    if (!keepsMode) view.updateOptions({ tabFocusMode: keyCode === KeyCode.Escape });
  });
  view.onDidBlurEditorText(() => view.updateOptions({ tabFocusMode: false }));
}
