import { languages, Range } from "monaco-editor/editor";
import { currentSession } from "../debug/session.ts";
import type { EditorBinding } from "./binding.ts";
import { CUDA } from "./cuda-language.ts";
import { expressionsAt } from "./expression-at.ts";

/** In characters. */
const LONGEST_VALUE = 240;

/** Shows the value of what is under the pointer, in the thread and the frame that have the focus. */
export const bindValueHover: EditorBinding = ({ model, file, workbench }) => {
  const provider = languages.registerHoverProvider(CUDA, {
    async provideHover(hovered, { lineNumber, column }) {
      const state = currentSession(workbench)?.state;
      // In another file, the same name is seldom the same variable.
      const isFramesFile = state?.stack.at(state.selectedFrame)?.file === file;
      if (hovered !== model || !isFramesFile || workbench.store.getState().job) return undefined;
      const expressions = expressionsAt(model.getLineContent(lineNumber), column - 1);
      const values = await workbench.engine.call((service) =>
        Promise.all(expressions.map(({ text }) => service.debugEvaluate(text))),
      );
      const contents = values.flatMap((evaluation, index) => {
        if (!evaluation.ok) return [];
        const { type, value } = evaluation;
        const shown = value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
        // One line that begins with a name can never close the fence.
        return { value: `~~~${CUDA}\n${expressions[index].text} = ${shown.replaceAll("\n", " ")}  // ${type}\n~~~` };
      });
      if (contents.length === 0) return undefined;
      const { start, end } = expressions.at(-1)!;
      return { range: new Range(lineNumber, start + 1, lineNumber, end + 1), contents };
    },
  });
  return () => provider.dispose();
};
