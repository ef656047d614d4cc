import { Gauge } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useStore } from "zustand";
import { profileTexts } from "../../profiler/messages.ts";
import { groupLaunches } from "../../profiler/summary.ts";
import { ProjectAsRun } from "../findings/LineLink.tsx";
import { useTexts } from "../i18n/texts.ts";
import { RunStatus } from "../run/RunStatus.tsx";
import { Button } from "../widgets/Button.tsx";
import { EmptyState } from "../widgets/EmptyState.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { changeSince } from "../workbench/staleness.ts";
import { LaunchCard } from "./LaunchCard.tsx";
import { profileOf, type TakenProfile, takeProfile } from "./profiles.ts";
import { profileTabTexts } from "./texts.ts";
import "./profile.css";

/** Launches with equal counts are one. */
const MOST_SHOWN = 50;

export default function ProfileTab(): ReactNode {
  const t = useTexts(profileTabTexts);
  const workbench = useWorkbench();
  const document = useWorkbenchState((state) => state.document);
  const taken = useStore(profileOf(workbench), (state) =>
    state.taken?.document === document ? state.taken : undefined,
  );
  const busy = useWorkbenchState((state) => state.job !== undefined);
  const stale = useWorkbenchState((state) => !!taken && changeSince(state, taken.origin, taken.project) !== undefined);
  const troubled = useWorkbenchState(
    ({ report, interruption }) =>
      interruption !== undefined ||
      (!stale && !!taken && !!report && (report.result.status !== "exited" || report.result.findings.length > 0)),
  );
  const start = (): void => {
    if (!busy) void takeProfile(workbench);
  };

  // The button keeps its place in the tree, so that it keeps the focus.
  return (
    <div className="side-stack profile">
      <p className="profile-offer">
        <Button icon={Gauge} variant={!taken || stale ? "primary" : "outlined"} aria-disabled={busy} onClick={start}>
          {t(taken ? "again" : "start")}
        </Button>
        <span role="status" className="muted">
          {stale && t("stale")}
        </span>
      </p>
      {(busy || troubled) && <RunStatus />}
      {taken && <Launches taken={taken} stale={stale} />}
      {!taken && !busy && (
        <EmptyState icon={Gauge} title={t("emptyTitle")}>
          <p>{t("emptyText")}</p>
        </EmptyState>
      )}
    </div>
  );
}

function Launches({ taken, stale }: { readonly taken: TakenProfile; readonly stale: boolean }): ReactNode {
  const t = useTexts(profileTabTexts);
  const say = useTexts(profileTexts);
  const { launches, launchesLeftOut } = taken.profile;
  const groups = useMemo(() => groupLaunches(launches), [launches]);
  if (groups.length === 0) return <Notice>{say("noLaunches")}</Notice>;
  const leftOut = groups.slice(MOST_SHOWN).reduce((sum, { count }) => sum + count, launchesLeftOut);
  return (
    <ProjectAsRun value={taken.project}>
      <ul className="cards" aria-label={t("launches")} data-stale={stale}>
        {groups.slice(0, MOST_SHOWN).map((group) => (
          <LaunchCard key={group.launch.index} group={group} taken={taken} />
        ))}
      </ul>
      {leftOut > 0 && <Notice>{say("leftOut", { count: leftOut })}</Notice>}
      <p className="profile-note">{say("bySource")}</p>
    </ProjectAsRun>
  );
}
