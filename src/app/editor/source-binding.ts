import { openText, setOpenText } from "../workbench/workbench.ts";
import { type EditorBinding, watch } from "./binding.ts";

export const bindSource: EditorBinding = ({ model, workbench }) => {
  const edits = model.onDidChangeContent(() => setOpenText(workbench, model.getValue()));
  const unwatch = watch(
    workbench,
    (state) => [openText(state)],
    ([source]) => {
      if (source === model.getValue()) return;
      // As an edit, so that Undo brings back what was there.
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: source }], () => null);
      model.pushStackElement();
    },
  );
  const unwatchDocument = workbench.store.subscribe((state, before) => {
    if (state.document !== before.document) model.setValue(openText(state));
  });
  return () => {
    unwatchDocument();
    edits.dispose();
    unwatch();
  };
};
