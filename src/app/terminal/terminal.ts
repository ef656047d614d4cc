import { proxy } from "comlink";
import { createStore } from "zustand";
import type { Printed } from "../../engine/toolchain/command.ts";
import type { ScreenEvent } from "../../worker/terminal.ts";
import { shorten } from "../output/shorten.ts";
import { loadEngineTexts } from "../workbench/engine-texts.ts";
import { runJob, showReport } from "../workbench/jobs.ts";
import { perWorkbench, type Workbench } from "../workbench/workbench.ts";
import { terminalTexts } from "./texts.ts";

export type Entry = Printed | { readonly kind: "command"; readonly prompt: string; readonly line: string };

export interface TerminalState {
  readonly entries: readonly (Entry & { readonly id: number })[];
  /** Oldest first. */
  readonly history: readonly string[];
  readonly prompt: string;
  readonly typed: string;
  readonly busy: boolean;
}

const FIRST_PROMPT = "$ ";
const ENTRIES_KEPT = 400;

export const terminalOf = perWorkbench(() =>
  createStore<TerminalState>(() => ({ entries: [], history: [], prompt: FIRST_PROMPT, typed: "", busy: false })),
);

let nextId = 0;

/** Output that follows output of the same stream joins it, so a long report is one entry. */
function withEvents(
  before: TerminalState["entries"],
  events: readonly (ScreenEvent | Entry)[],
): TerminalState["entries"] {
  const entries = [...before];
  for (const event of events) {
    const last = entries.at(-1);
    if (event.kind === "clear") entries.length = 0;
    else if (event.kind !== "output") entries.push({ ...event, id: nextId++ });
    else if (last?.kind !== "output" || last.stream !== event.stream)
      entries.push({ ...event, text: shorten(event.text), id: nextId++ });
    else entries[entries.length - 1] = { ...last, text: shorten(last.text + event.text) };
  }
  return entries.slice(-ENTRIES_KEPT);
}

export function print(workbench: Workbench, events: readonly (ScreenEvent | Entry)[]): void {
  terminalOf(workbench).setState(({ entries }) => ({ entries: withEvents(entries, events) }));
}

/** Does what typing the line and Enter does. The findings and the timeline follow a program that it runs. */
export async function execute(workbench: Workbench, line: string): Promise<void> {
  const terminal = terminalOf(workbench);
  const { prompt, history, busy } = terminal.getState();
  if (busy) return;
  const isNew = line.trim() !== "" && line !== history.at(-1);
  terminal.setState({ busy: true, typed: "", history: isNew ? [...history, line] : history });
  print(workbench, [{ kind: "command", prompt, line }]);

  const { source, fileName, stdin, seed, maxSteps } = workbench.store.getState();
  const onScreen = proxy(async (events: ScreenEvent[]) => {
    await loadEngineTexts();
    print(workbench, events);
  });
  const workspace = { files: { [fileName]: source }, stdin, seed, maxSteps };
  const result = await runJob(workbench, (service, onProgress) =>
    service.execute(line, workspace, onScreen, onProgress),
  );
  if (result?.report) showReport(workbench, result.report);
  const workerLost = !result && workbench.store.getState().interruption !== undefined;
  if (workerLost) print(workbench, [{ kind: "message", message: terminalTexts.message("restarted") }]);
  terminal.setState({ busy: false, prompt: result?.prompt ?? (workerLost ? FIRST_PROMPT : prompt) });
}
