import { createStore, type StoreApi } from "zustand";
import { type EmbedErrorCode, type EmbedTheme, tellHost } from "../../embed/protocol.ts";
import type { Message } from "../../ir/message.ts";
import { projectOf } from "../../project/project.ts";
import { renderMessage } from "../i18n/texts.ts";
import { showTheme } from "../theme/theme.ts";
import { openProject } from "../workbench/open-project.ts";
import { openText, type Workbench } from "../workbench/workbench.ts";
import type { EmbedOptions } from "./options.ts";

export interface EmbedState {
  /** What Reset brings back. */
  readonly original: string;
  /** The id of a lesson's present step. */
  readonly step?: string;
  readonly theme: EmbedTheme;
  /** What brought the editor in, if anything has. Only Edit gives it the focus. */
  readonly editor?: "edit" | "debugger";
  /** The reader has clicked in it. Until then it keeps within its weight. */
  readonly engaged: boolean;
  /** Why the embed cannot show or run its program. */
  readonly problem?: Message;
}

/** Nothing of it is stored, so frames share nothing with each other or with the playground. */
export interface Embed {
  readonly workbench: Workbench;
  readonly options: EmbedOptions;
  readonly store: StoreApi<EmbedState>;
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function createEmbed(workbench: Workbench, options: EmbedOptions): Embed {
  const original = openText(workbench.store.getState());
  const store = createStore<EmbedState>(() => ({ original, theme: options.theme, engaged: false }));
  const paint = (): void => {
    const { theme } = store.getState();
    showTheme(theme !== "auto" ? theme : systemIsDark.matches ? "dark" : "light");
  };
  paint();
  store.subscribe((state, before) => state.theme !== before.theme && paint());
  systemIsDark.addEventListener("change", paint);
  return { workbench, options, store };
}

export function replaceSource({ workbench, store }: Embed, source: string): void {
  openProject(workbench, projectOf(source, workbench.store.getState().openFile));
  store.setState({ original: openText(workbench.store.getState()), problem: undefined });
}

/** Tells the reader and the host page alike. */
export function reportProblem({ store }: Embed, code: EmbedErrorCode, problem: Message): void {
  store.setState({ problem });
  tellHost({ type: "error", code, message: renderMessage(problem) });
}
