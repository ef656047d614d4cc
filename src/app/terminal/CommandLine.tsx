import { type KeyboardEvent, type SyntheticEvent, type ReactNode, type Ref, useId, useRef } from "react";
import { flushSync } from "react-dom";
import { useStore } from "zustand";
import { complete } from "../../engine/toolchain/completion.ts";
import { baseName, MAKEFILE_NAMES } from "../../project/paths.ts";
import { textOf } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { stopJob } from "../workbench/jobs.ts";
import { executeLines, print } from "./terminal.ts";
import { GDB_PROMPT, terminalOf } from "./terminal-state.ts";
import { terminalTexts } from "./texts.ts";

export function CommandLine({ ref }: { readonly ref: Ref<HTMLInputElement> }): ReactNode {
  const t = useTexts(terminalTexts);
  const workbench = useWorkbench();
  const terminal = terminalOf(workbench);
  const { prompt, typed, busy, history, made } = useStore(terminal);
  /** How many commands back the arrow keys have gone, and what had been typed before they did. */
  const recall = useRef({ depth: 0, unsent: "" });
  /** The text for which Tab has listed its choices. */
  const listedFor = useRef<string>(undefined);
  const keysHint = useId();

  function recallBy(step: number): void {
    const { depth, unsent } = recall.current;
    const next = Math.max(0, Math.min(history.length, depth + step));
    recall.current = { depth: next, unsent: depth === 0 ? typed : unsent };
    terminal.setState({ typed: next === 0 ? recall.current.unsent : history.at(-next) });
  }

  function submit(): void {
    if (!busy) send([typed]);
  }

  function send(lines: readonly string[]): void {
    recall.current.depth = 0;
    listedFor.current = undefined;
    terminal.setState({ typed: "" });
    void executeLines(workbench, lines);
  }

  /** The field would join the lines of a paste into one. */
  function insertLines(event: SyntheticEvent<HTMLInputElement>, inserted: string): void {
    if (!/[\r\n]/.test(inserted.trim())) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    const whole = typed.slice(0, selectionStart ?? 0) + inserted + typed.slice(selectionEnd ?? 0);
    // An empty line would make the debugger repeat its last command.
    send(
      whole
        .replace(/\\\r?\n/g, "")
        .split(/[\r\n]+/)
        .filter((line) => line.trim() !== ""),
    );
  }

  /** False where Tab has nothing more to offer, and moves the focus as usual. */
  function completeWord(input: HTMLInputElement): boolean {
    const { project, document } = workbench.store.getState();
    const { paths = [], programs = [] } = made && made.document === document ? made : {};
    const before = typed.slice(0, input.selectionStart ?? 0);
    if (busy || before.trim() === "" || listedFor.current === before) return false;
    const { text, choices } = complete(before, {
      paths: [...Object.keys(project.files), ...paths],
      programs,
      makefile: MAKEFILE_NAMES.map((name) => textOf(project, name)).join("\n"),
      inDebugger: prompt === GDB_PROMPT,
    });
    if (text !== before) {
      flushSync(() => terminal.setState({ typed: text + typed.slice(before.length) }));
      input.setSelectionRange(text.length, text.length);
    } else if (choices.length > 0) {
      const names = choices.map((choice) => baseName(choice.slice(0, -1)) + choice.slice(-1));
      listedFor.current = before;
      print(workbench, [{ kind: "choices", names }]);
    }
    return choices.length > 0;
  }

  function interrupt(): void {
    terminal.setState({ waiting: [] });
    if (busy) return stopJob(workbench);
    print(workbench, [{ kind: "command", prompt, line: `${typed}^C` }]);
    terminal.setState({ typed: "" });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const isPlainTab = event.key === "Tab" && !(event.shiftKey || event.ctrlKey || event.altKey);
    if (isPlainTab && completeWord(event.currentTarget)) return event.preventDefault();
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
        aria-describedby={keysHint}
        aria-busy={busy}
        placeholder={busy ? t("busy") : undefined}
        autoCapitalize="off"
        autoComplete="off"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => terminal.setState({ typed: target.value })}
        onKeyDown={onKeyDown}
        onPaste={(event) => insertLines(event, event.clipboardData.getData("text/plain"))}
        onBeforeInput={(event) => insertLines(event, event.data)}
      />
      <span id={keysHint} hidden>
        {t("keys")}
      </span>
    </div>
  );
}
