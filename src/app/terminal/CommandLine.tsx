import { type KeyboardEvent, type ReactNode, type Ref, useRef } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { stopJob } from "../workbench/jobs.ts";
import { execute, print, terminalOf } from "./terminal.ts";
import { terminalTexts } from "./texts.ts";

export function CommandLine({ ref }: { readonly ref: Ref<HTMLInputElement> }): ReactNode {
  const t = useTexts(terminalTexts);
  const workbench = useWorkbench();
  const terminal = terminalOf(workbench);
  const { prompt, typed, busy, history } = useStore(terminal);
  /** How many commands back the arrow keys have gone, and what had been typed before they did. */
  const recall = useRef({ depth: 0, unsent: "" });

  function recallBy(step: number): void {
    const { depth, unsent } = recall.current;
    const next = Math.max(0, Math.min(history.length, depth + step));
    recall.current = { depth: next, unsent: depth === 0 ? typed : unsent };
    terminal.setState({ typed: next === 0 ? recall.current.unsent : history.at(-next) });
  }

  function submit(): void {
    recall.current.depth = 0;
    void execute(workbench, typed);
  }

  function interrupt(): void {
    if (busy) return stopJob(workbench);
    print(workbench, [{ kind: "command", prompt, line: `${typed}^C` }]);
    terminal.setState({ typed: "" });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const actions: Record<string, (() => void) | false> = {
      Enter: !event.nativeEvent.isComposing && submit,
      ArrowUp: () => recallBy(1),
      ArrowDown: () => recallBy(-1),
      // With text selected it copies, as everywhere else on the page.
      "Control+c": selectionStart === selectionEnd && interrupt,
      "Control+l": () => print(workbench, [{ kind: "clear" }]),
    };
    const action = actions[event.ctrlKey ? `Control+${event.key}` : event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <div className="terminal-line">
      <span className="terminal-prompt">{busy ? "" : prompt}</span>
      <input
        ref={ref}
        aria-label={t("command")}
        aria-busy={busy}
        placeholder={busy ? t("busy") : undefined}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => terminal.setState({ typed: target.value })}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
