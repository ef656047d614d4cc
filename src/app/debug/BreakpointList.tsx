import { Eye, X } from "lucide-react";
import type { ReactNode } from "react";
import { placeKey } from "../../ir/places.ts";
import { textOf } from "../../project/project.ts";
import { useCodeFiles, useSpellLine } from "../findings/use-spell-line.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { type LineBreakpoint, showFile } from "../workbench/workbench.ts";
import {
  addBreakpoint,
  enableBreakpoint,
  removeBreakpoint,
  sessionBreakpointsAt,
  setCondition,
  shownBreakpoints,
} from "./breakpoints.ts";
import { debugCommand } from "./commands.ts";
import { splitLines } from "../workbench/follow-lines.ts";
import { Section } from "./Section.tsx";
import { currentSession, useDebug } from "./session.ts";
import { debugTexts } from "./texts.ts";

/** All that the margin does and more, for those who have no margin to click: on a phone, or at the keyboard. */
export function BreakpointList(): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const session = useDebug((store) => store.session);
  const project = useWorkbenchState((state) => state.project);
  const openFile = useWorkbenchState((state) => state.openFile);
  useWorkbenchState((state) => state.breakpoints);
  const files = useCodeFiles();
  const file = files.includes(openFile) ? openFile : files[0];
  const linesIn = (path: string): string[] => splitLines(textOf(project, path));
  const watchpoints = session?.state.breakpoints.filter(({ kind }) => kind === "watchpoint") ?? [];
  return (
    <Section title={t("breakpoints")}>
      <ul className="debug-list">
        {shownBreakpoints(workbench).map((breakpoint) => (
          <BreakpointRow
            key={placeKey(breakpoint)}
            breakpoint={breakpoint}
            code={linesIn(breakpoint.file)[breakpoint.line - 1]}
          />
        ))}
        {watchpoints.map(({ number, expression = "" }) => (
          <li key={`watch ${number}`}>
            <Eye aria-hidden className="muted" />
            <code>{expression}</code>
            <IconButton
              icon={X}
              label={t("removeWatchpoint", { expression })}
              onClick={() => void debugCommand(workbench, `delete ${number}`)}
            />
          </li>
        ))}
      </ul>
      <form
        className="debug-form"
        onSubmit={(event) => {
          event.preventDefault();
          const field = event.currentTarget.elements.namedItem("line") as HTMLInputElement;
          addBreakpoint(workbench, { file, line: field.valueAsNumber });
          field.value = "";
        }}
      >
        {files.length > 1 && (
          <select aria-label={t("file")} value={file} onChange={({ target }) => showFile(workbench, target.value)}>
            {files.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        )}
        <input
          name="line"
          type="number"
          required
          min={1}
          max={linesIn(file).length}
          aria-label={t("lineNumber")}
          placeholder={t("lineNumber")}
        />
        <Button type="submit">{t("addBreakpoint")}</Button>
      </form>
    </Section>
  );
}

function BreakpointRow({
  breakpoint,
  code,
}: {
  readonly breakpoint: LineBreakpoint;
  readonly code?: string;
}): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const { enabled, condition = "" } = breakpoint;
  const line = useSpellLine()(breakpoint);
  const isRefused = currentSession(workbench) && sessionBreakpointsAt(workbench, breakpoint).length === 0;
  const commit = (typed: string): void => {
    if (typed.trim() !== condition) setCondition(workbench, breakpoint, typed.trim());
  };
  return (
    <li>
      <label>
        <input
          type="checkbox"
          checked={enabled}
          onChange={({ target }) => enableBreakpoint(workbench, breakpoint, target.checked)}
        />
        {t("enableBreakpoint", { line })}
      </label>
      <code className="muted breakpoint-code">{code}</code>
      {isRefused && <span className="muted">{t("noCode")}</span>}
      <input
        key={condition}
        className="breakpoint-condition"
        aria-label={t("condition", { line })}
        placeholder={t("conditionExample")}
        autoCapitalize="off"
        spellCheck={false}
        defaultValue={condition}
        onBlur={({ target }) => commit(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
      <IconButton
        icon={X}
        label={t("removeBreakpoint", { line })}
        onClick={() => removeBreakpoint(workbench, breakpoint)}
      />
    </li>
  );
}
