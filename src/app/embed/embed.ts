import { createStore, type StoreApi } from "zustand";
import { type EmbedErrorCode, type EmbedTheme, tellHost } from "../../embed/protocol.ts";
import type { Message } from "../../ir/message.ts";
import { firstFile, type Project, sameProject } from "../../project/project.ts";
import { renderMessage } from "../i18n/texts.ts";
import { showTheme } from "../theme/theme.ts";
import { openProject } from "../workbench/open-project.ts";
import type { Workbench } from "../workbench/workbench.ts";
import type { EmbedOptions } from "./options.ts";

export interface EmbedState {
  /** What Reset brings back. */
  readonly original: Project;
  /** The file that `source` means in the host page's messages. */
  readonly mainFile: string;
  /** The reader's edits, which Reset has put away. */
  readonly beforeReset?: Project;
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
  const original = workbench.store.getState().project;
  const store = createStore<EmbedState>(() => ({
    original,
    mainFile: firstFile(original),
    theme: options.theme,
    engaged: false,
  }));
  const paint = (): void => {
    const { theme } = store.getState();
    showTheme(theme !== "auto" ? theme : systemIsDark.matches ? "dark" : "light");
  };
  paint();
  store.subscribe((state, before) => state.theme !== before.theme && paint());
  systemIsDark.addEventListener("change", paint);
  return { workbench, options, store };
}

export function replaceProject({ workbench, store }: Embed, project: Project, openFile?: string): void {
  openProject(workbench, project, { openFile });
  store.setState({ original: project, mainFile: firstFile(project), beforeReset: undefined, problem: undefined });
}

export function reset({ workbench, store }: Embed): void {
  const { project, openFile } = workbench.store.getState();
  const { original } = store.getState();
  if (sameProject(project, original)) return;
  openProject(workbench, original, { openFile });
  store.setState({ beforeReset: project });
}

export function undoReset({ workbench, store }: Embed): void {
  const { beforeReset } = store.getState();
  if (beforeReset) workbench.store.setState({ project: beforeReset });
  store.setState({ beforeReset: undefined });
}

/** Tells the reader and the host page alike. */
export function reportProblem({ store }: Embed, code: EmbedErrorCode, problem: Message): void {
  store.setState({ problem });
  tellHost({ type: "error", code, message: renderMessage(problem) });
}
