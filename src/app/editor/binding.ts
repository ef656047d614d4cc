import type { editor } from "monaco-editor/editor";
import { shallow } from "zustand/shallow";
import type { Renderer } from "../../engine/render.ts";
import type { Workbench, WorkbenchState } from "../workbench/workbench.ts";

export interface BindingContext {
  readonly view: editor.IStandaloneCodeEditor;
  readonly model: editor.ITextModel;
  /** The path of the file that the model holds. Bindings are made anew when another file is shown. */
  readonly file: string;
  readonly workbench: Workbench;
  readonly render: Renderer;
}

/** Ties one part of the workbench's state to the editor. It returns the way to untie it. */
export type EditorBinding = (context: BindingContext) => () => void;

/** Calls `update` now, and again whenever one of the values that are selected from these stores changes. */
export function watchStores<const Values extends readonly unknown[]>(
  stores: readonly { subscribe(listener: () => void): () => void }[],
  select: () => Values,
  update: (values: Values, before?: Values) => void,
): () => void {
  let last = select();
  update(last);
  function check(): void {
    const [before, next] = [last, select()];
    if (shallow(before, next)) return;
    last = next;
    update(next, before);
  }
  const unsubscribers = stores.map((store) => store.subscribe(check));
  return () => unsubscribers.forEach((unsubscribe) => unsubscribe());
}

export function watch<const Values extends readonly unknown[]>(
  { store }: Workbench,
  select: (state: WorkbenchState) => Values,
  update: (values: Values) => void,
): () => void {
  return watchStores([store], () => select(store.getState()), update);
}
