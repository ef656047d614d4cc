import { Eye, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { openText } from "../workbench/workbench.ts";
import { addBreakpoint, enableBreakpoint, removeBreakpoints, setCondition } from "./breakpoints.ts";
import { debugCommand } from "./commands.ts";
import { Section } from "./Section.tsx";
import { type LineBreakpoint, useDebug } from "./session.ts";
import { debugTexts } from "./texts.ts";

/** All that the margin does and more, for those who have no margin to click: on a phone, or at the keyboard. */
export function BreakpointList(): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const { breakpoints, session } = useDebug((store) => store);
  const lines = useWorkbenchState(openText).split("\n");
  const watchpoints = session?.state.breakpoints.filter(({ kind }) => kind === "watchpoint") ?? [];
  return (
    <Section title={t("breakpoints")}>
      <ul className="debug-list">
        {breakpoints.map((breakpoint, index) => (
          <BreakpointRow key={index} breakpoint={breakpoint} code={lines[breakpoint.line - 1]} />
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
      <form className="debug-form" action={(data) => addBreakpoint(workbench, Number(data.get("line")))}>
        <input
          name="line"
          type="number"
          required
          min={1}
          max={lines.length}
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
  const { line, enabled, condition = "" } = breakpoint;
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
      <input
        key={`${line} ${condition}`}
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
        onClick={() => removeBreakpoints(workbench, [breakpoint])}
      />
    </li>
  );
}
