import { Play, ShieldCheck, Square } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { ToolChoice } from "../../checks/finding.ts";
import { DebugButton } from "../debug/DebugButton.tsx";
import { useDebug } from "../debug/session.ts";
import { useSpellLine } from "../findings/use-spell-line.ts";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Menu, MenuChoices } from "../widgets/Menu.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { stopJob } from "../workbench/jobs.ts";
import { describeOutcome } from "./outcome.ts";
import { runProgram } from "./run.ts";
import { runTexts } from "./texts.ts";
import "./run.css";

const TOOLS: readonly ToolChoice[] = ["all", "memcheck", "racecheck", "synccheck", "initcheck", "none"];

export function RunControls(): ReactNode {
  const t = useTexts(runTexts);
  const workbench = useWorkbench();
  const busy = useWorkbenchState((state) => state.job !== undefined);
  const tool = useWorkbenchState((state) => state.tool);
  const nameOf = (choice: ToolChoice): string => (choice === "all" || choice === "none" ? t(choice) : choice);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      // The editor has a use of its own for these keys.
      event.stopPropagation();
      void runProgram(workbench);
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [workbench]);

  return (
    <>
      <Button
        variant="primary"
        className="run-button"
        icon={Play}
        title={t("shortcut")}
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={() => void runProgram(workbench)}
      >
        {t("run")}
      </Button>
      <DebugButton />
      <Button icon={Square} disabled={!busy} onClick={() => stopJob(workbench)}>
        <span className="wide-label">{t("stop")}</span>
      </Button>
      <Menu
        icon={ShieldCheck}
        label={<span className={tool === "all" ? "wide-label" : undefined}>{t("checks", { tool: nameOf(tool) })}</span>}
      >
        <MenuChoices
          value={tool}
          choices={TOOLS.map((value) => ({ value, label: nameOf(value), detail: t(`${value}Detail`) }))}
          onChange={(choice) => workbench.store.setState({ tool: choice })}
        />
      </Menu>
      <Announcement />
    </>
  );
}

/** Tells a screen reader how a run ended, whichever tab is open. */
function Announcement(): ReactNode {
  const t = useTexts(runTexts);
  const debugging = useDebug(({ session }) => session !== undefined);
  const report = useWorkbenchState((state) => (state.job || debugging ? undefined : state.report));
  const render = useMessage();
  const spellLine = useSpellLine();
  const { diagnostics = [], findings = [] } = report?.result ?? {};
  const firstFew = [...diagnostics, ...findings].slice(0, 3).map((trouble) => {
    const text = render("title" in trouble ? trouble.title : trouble.message).replaceAll("`", "");
    return t("announced", { line: spellLine(trouble.range), text });
  });
  return (
    <span className="visually-hidden" aria-live="polite">
      {report && describeOutcome(t, report).text} {firstFew.join(" ")}
    </span>
  );
}
