import { loadEngineTexts } from "../workbench/engine-texts.ts";
import { compileRequestOf, type Workbench } from "../workbench/workbench.ts";
import { watch } from "./binding.ts";

/** After the last keystroke, in milliseconds. */
const PAUSE = 350;

/** Compiles as the user types. This also warms the worker up for the first run. */
export function bindLiveDiagnostics(workbench: Workbench): () => void {
  const { store, engine } = workbench;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function compile(): Promise<void> {
    const request = compileRequestOf(store.getState());
    const [diagnostics] = await Promise.all([engine.call((service) => service.diagnose(request)), loadEngineTexts()]);
    if (store.getState().project === request.project) store.setState({ diagnostics });
  }

  const unwatch = watch(
    workbench,
    (state) => [state.project],
    () => {
      clearTimeout(timer);
      // If the engine fails on a text, Run will say so; half-typed code deserves no alarm.
      timer = setTimeout(() => void compile().catch(() => store.setState({ diagnostics: [] })), PAUSE);
    },
  );
  return () => {
    clearTimeout(timer);
    unwatch();
  };
}
