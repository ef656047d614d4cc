import { Shuffle } from "lucide-react";
import type { ReactNode } from "react";
import { createStore, useStore } from "zustand";
import type { ScheduleOutcome } from "../../engine/schedules.ts";
import { useTexts } from "../i18n/texts.ts";
import { runProgram } from "../run/run.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { runJob } from "../workbench/jobs.ts";
import { isStale, perWorkbench, type Workbench, type WorkbenchState } from "../workbench/workbench.ts";
import { differingParts } from "./differences.ts";
import { scheduleTexts } from "./texts.ts";
import "./schedules.css";

const trialOf = perWorkbench(() =>
  createStore<{ readonly subject?: string; readonly outcomes?: readonly ScheduleOutcome[] }>(() => ({})),
);

/** All that the outcomes depend on, which leaves out the seed. */
function subjectOf({ report }: WorkbenchState): string {
  return JSON.stringify({ ...report?.request, seed: 0 });
}

async function tryOtherSchedules(workbench: Workbench): Promise<void> {
  const state = workbench.store.getState();
  const outcomes = await runJob(workbench, (service, onProgress) =>
    service.trySchedules(state.report!.request, onProgress),
  );
  if (outcomes) trialOf(workbench).setState({ subject: subjectOf(state), outcomes });
}

export function OtherSchedules(): ReactNode {
  const t = useTexts(scheduleTexts);
  const workbench = useWorkbench();
  const { subject, outcomes } = useStore(trialOf(workbench));
  const current = useWorkbenchState(subjectOf);
  const unavailable = useWorkbenchState((state) => state.job !== undefined || isStale(state));

  if (!outcomes || subject !== current) {
    return (
      <p className="schedules-offer">
        <Button icon={Shuffle} disabled={unavailable} onClick={() => void tryOtherSchedules(workbench)}>
          {t("try")}
        </Button>
        <span className="muted">{t("why")}</span>
      </p>
    );
  }
  const distinct = outcomes.filter(({ onlyReordered }) => !onlyReordered).length;
  const summary = distinct > 1 ? "differ" : outcomes.length > 1 ? "reordered" : "agree";
  const excerpts = differingParts(outcomes.map(({ stdout }) => stdout));
  return (
    <div className="schedules">
      <p role="status">
        {t(summary, { schedules: outcomes.flatMap(({ seeds }) => seeds).length, outcomes: distinct })}
      </p>
      <ul aria-label={t("outcomes")}>
        {outcomes.map((outcome, index) => (
          <Outcome key={outcome.seeds[0]} outcome={outcome} excerpt={excerpts[index]} />
        ))}
      </ul>
    </div>
  );
}

interface OutcomeProps {
  readonly outcome: ScheduleOutcome;
  readonly excerpt: string;
}

function Outcome({ outcome: { seeds, status, exitCode }, excerpt }: OutcomeProps): ReactNode {
  const t = useTexts(scheduleTexts);
  const workbench = useWorkbench();
  const shownSeed = useWorkbenchState((state) => state.report?.request.seed ?? 0);

  function runWith(seed: number): void {
    workbench.store.setState({ seed });
    void runProgram(workbench);
  }

  return (
    <li>
      <pre>{excerpt || t("silent")}</pre>
      <span className="schedule-seeds">
        {(status !== "exited" || exitCode !== 0) && <strong>{t(status, { code: exitCode ?? 0 })}</strong>}
        {t("schedules")}
        {seeds.map((seed) => (
          <button
            key={seed}
            type="button"
            aria-label={t("use", { seed })}
            aria-pressed={seed === shownSeed}
            onClick={() => runWith(seed)}
          >
            {seed}
          </button>
        ))}
      </span>
    </li>
  );
}
