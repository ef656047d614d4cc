import { ArrowDownToDot, ArrowUpFromDot, type LucideIcon, RedoDot, RotateCcw, StepBack } from "lucide-react";
import { StepForward, Undo2, UndoDot, X } from "lucide-react";
import type { ReactNode } from "react";
import type { DebugState } from "../../debugger/state.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { useWorkbench } from "../workbench/context.ts";
import { stopJob } from "../workbench/jobs.ts";
import { debugCommand, restartDebugging } from "./commands.ts";
import { canStep, type Step, STEPS } from "./steps.ts";
import { debugTexts } from "./texts.ts";

const ICONS: Readonly<Record<Step["command"], LucideIcon>> = {
  "reverse-continue": StepBack,
  "reverse-next": UndoDot,
  "reverse-step": Undo2,
  continue: StepForward,
  next: RedoDot,
  step: ArrowDownToDot,
  finish: ArrowUpFromDot,
};

export function StepButtons({ state }: { readonly state: DebugState }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();

  function quit(): void {
    stopJob(workbench);
    void debugCommand(workbench, "quit");
  }

  function button(step: Step): ReactNode {
    const { command, shortcut, backwards } = step;
    const able = canStep(state, step);
    // Not `disabled`, which would drop the keyboard's focus when the program ends.
    return (
      <Button
        key={command}
        icon={ICONS[command]}
        data-command={command}
        aria-label={t(command)}
        aria-keyshortcuts={shortcut}
        aria-disabled={!able}
        title={t("stepHelp", { name: t(command), shortcut, command })}
        onClick={() => able && void debugCommand(workbench, command)}
      >
        {!backwards && <span className="step-name">{t(command)}</span>}
        {command === "reverse-next" && <span className="step-name">{t("back")}</span>}
      </Button>
    );
  }

  return (
    <div className="step-buttons" role="group" aria-label={t("controls")}>
      <div className="step-group">{STEPS.filter(({ backwards }) => backwards).map(button)}</div>
      <div className="step-group">{STEPS.filter(({ backwards }) => !backwards).map(button)}</div>
      <div className="step-session">
        <IconButton icon={RotateCcw} label={t("restart")} onClick={() => void restartDebugging(workbench)} />
        <IconButton icon={X} label={t("quit")} onClick={quit} />
      </div>
    </div>
  );
}
