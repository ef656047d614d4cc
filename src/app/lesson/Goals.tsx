import { Circle, CircleCheck } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useStore } from "zustand";
import type { Step } from "../../course/schema.ts";
import { debugOf } from "../debug/session.ts";
import { useTexts } from "../i18n/texts.ts";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { useSession, useSessionState } from "./context.tsx";
import { lessonTexts } from "./texts.ts";
import { goalsOf } from "./watch.ts";

/** What a step asks for in the workbench, ticked off as it happens. */
export function Goals({ step, done }: { readonly step: Step; readonly done: boolean }): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const report = useWorkbenchState((state) => state.report);
  useSessionState((state) => state.typed);
  useStore(debugOf(session.workbench), (state) => state.session);
  // A run from before this step does not do it, so its ticks would mislead.
  const [earlier] = useState(step.task?.type === "run" ? report : undefined);
  const isOld = earlier !== undefined && earlier === report;
  return (
    <ul className="goals" aria-label={t("goals")}>
      {goalsOf(session, step.task)!.map(({ label, met }, index) => {
        const ticked = done || (met && !isOld);
        const Mark = ticked ? CircleCheck : Circle;
        return (
          <li key={index} data-tone={ticked ? "success" : "neutral"}>
            <Mark role="img" aria-label={t(ticked ? "done" : "open")} />
            <span>
              <Prose text={label} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
