import type { ReactNode } from "react";
import type { BlockState, DeviceFocus } from "../../debugger/state.ts";
import { firstFile, textOf } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand } from "./commands.ts";
import { focusCommand } from "./coordinates.ts";
import { useDebug } from "./session.ts";
import { debugTexts } from "./texts.ts";

/** The lines on which a block stands, once there are several: they may be too far apart for the editor to show. */
export function Parties({ block, focus }: { readonly block: BlockState; readonly focus: DeviceFocus }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const source = useDebug(({ session }) =>
    session ? textOf(session.request.project, firstFile(session.request.project)) : "",
  );
  const { launch, index, threads, lines } = block;
  if (lines.length < 2) return null;
  const code = source.split("\n");

  function focusOn(line: number): void {
    const first = threads.findIndex((thread) => thread.line === line && thread.status !== "exited");
    void debugCommand(workbench, focusCommand(launch, index, first));
  }

  return (
    <ul className="places parties">
      {lines.map(({ line, count }) => (
        <li key={line}>
          <button type="button" aria-current={line === threads[focus.thread].line} onClick={() => focusOn(line)}>
            <strong>{t("party", { count, line })}</strong> <code className="muted">{code[line - 1]?.trim()}</code>
          </button>
        </li>
      ))}
    </ul>
  );
}
