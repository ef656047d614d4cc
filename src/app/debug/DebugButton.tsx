import { Bug } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useSpellLine } from "../findings/use-spell-line.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { debugCommand, startDebugging } from "./commands.ts";
import { describeStop } from "./describe-stop.ts";
import { debugOf, useDebug } from "./session.ts";
import { canStep, shortcutOf, STEPS } from "./steps.ts";
import { debugTexts } from "./texts.ts";

/** It also serves the debugger's keys and speaks its stops, whichever tab is open. */
export function DebugButton(): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const spellLine = useSpellLine();
  const state = useDebug(({ session }) => session?.state);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { session } = debugOf(workbench).getState();
      const step = STEPS.find(({ shortcut }) => shortcut === shortcutOf(event));
      if (!session || !step) return;
      event.preventDefault();
      event.stopPropagation();
      // A held key must not pile up steps that go on after it is let go.
      const piling = event.repeat && workbench.store.getState().job;
      if (canStep(session.state, step) && !piling) void debugCommand(workbench, step.command);
    };
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [workbench]);

  return (
    <>
      <Button icon={Bug} title={t("debugHelp")} onClick={() => void startDebugging(workbench)}>
        <span className="wide-label">{t("debug")}</span>
      </Button>
      <span className="visually-hidden" aria-live="polite">
        {state && describeStop(t, state, spellLine)}
      </span>
    </>
  );
}
