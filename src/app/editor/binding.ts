import type { editor } from "monaco-editor/editor";
import { shallow } from "zustand/shallow";
import type { Renderer } from "../../engine/render.ts";
import type { Workbench, WorkbenchState } from "../workbench/workbench.ts";

export interface BindingContext {
  readonly view: editor.IStandaloneCodeEditor;
  readonly model: editor.ITextModel;
  readonly workbench: Workbench;
  readonly render: Renderer;
}

/** Ties one part of the workbench's state to the editor. It returns the way to untie it. */
export type EditorBinding = (context: BindingContext) => () => void;

/** Calls `update` now, and again whenever one of the selected values changes. */
export function watch<const Values extends readonly unknown[]>(
  { store }: Workbench,
  select: (state: WorkbenchState) => Values,
  update: (values: Values) => void,
): () => void {
  let last = select(store.getState());
  update(last);
  return store.subscribe(() => {
    const next = select(store.getState());
    if (shallow(last, next)) return;
    last = next;
    update(next);
  });
}
