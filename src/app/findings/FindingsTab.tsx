import { ScanSearch, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import type { RunReport } from "../../worker/report.ts";
import { useTexts } from "../i18n/texts.ts";
import { isClean } from "../run/outcome.ts";
import { RunStatus } from "../run/RunStatus.tsx";
import { EmptyState } from "../widgets/EmptyState.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { currentDiagnostics, isStale } from "../workbench/workbench.ts";
import { DiagnosticCard, LastFix } from "./DiagnosticCard.tsx";
import { FindingCard } from "./FindingCard.tsx";
import { ProjectAsRun } from "./LineLink.tsx";
import { findingTexts } from "./texts.ts";
import "./findings.css";

export function FindingsTab(): ReactNode {
  const t = useTexts(findingTexts);
  const report = useWorkbenchState((state) => state.report);
  const busy = useWorkbenchState((state) => state.job !== undefined);
  const diagnostics = useWorkbenchState(currentDiagnostics);
  const stale = useWorkbenchState(isStale);
  const findings = report?.result.findings ?? [];

  return (
    <div className="side-stack">
      <RunStatus />
      <LastFix />
      {report && !stale && findings.length > 0 && <LastOutput report={report} />}
      {report?.result.notFullyChecked.map((message, index) => (
        <Notice key={index} tone="warning">
          <Prose text={message} />
        </Notice>
      ))}
      {diagnostics.length > 0 && (
        <ul className="cards" aria-label={t("diagnostics")}>
          {diagnostics.map((diagnostic, index) => (
            <DiagnosticCard key={index} diagnostic={diagnostic} />
          ))}
        </ul>
      )}
      {findings.length > 0 && (
        <ProjectAsRun value={report?.request.project}>
          <ul className="cards" aria-label={t("list")} data-stale={stale}>
            {findings.map(
              (finding) =>
                finding.consequenceOf === undefined && (
                  <FindingCard key={finding.id} finding={finding} findings={findings} />
                ),
            )}
          </ul>
        </ProjectAsRun>
      )}
      {!report && !busy && diagnostics.length === 0 && (
        <EmptyState icon={ScanSearch} title={t("emptyTitle")}>
          <p>
            <Prose text={t("emptyText")} />
          </p>
        </EmptyState>
      )}
      {report && !busy && !stale && isClean(report) && (
        <EmptyState icon={ShieldCheck} tone="success" title={t("cleanTitle")}>
          <p>{t("cleanText")}</p>
        </EmptyState>
      )}
    </div>
  );
}

/** A wrong result is half of a bug's story, so its last line stands with the findings. */
function LastOutput({ report }: { readonly report: RunReport }): ReactNode {
  const t = useTexts(findingTexts);
  const { store } = useWorkbench();
  const line = report.result.stdout.slice(-500).trimEnd().split("\n").at(-1);
  if (!line) return null;
  return (
    <button
      type="button"
      className="last-output"
      title={t("showOutput")}
      onClick={() => store.setState({ sideTab: "output" })}
    >
      <span className="muted">{t("printed")}</span> <code>{line}</code>
    </button>
  );
}
