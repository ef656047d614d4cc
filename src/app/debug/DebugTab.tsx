import { Bug } from "lucide-react";
import type { ReactNode } from "react";
import { textOf } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { shorten } from "../output/shorten.ts";
import { RunStatus } from "../run/RunStatus.tsx";
import { Button } from "../widgets/Button.tsx";
import { EmptyState } from "../widgets/EmptyState.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { BreakpointList } from "./BreakpointList.tsx";
import { CallStack } from "./CallStack.tsx";
import { startDebugging } from "./commands.ts";
import { splitLines } from "../workbench/follow-lines.ts";
import { Memory } from "./Memory.tsx";
import { Section } from "./Section.tsx";
import { useDebug } from "./session.ts";
import { StepButtons } from "./StepButtons.tsx";
import { StopNotices, StopStatus } from "./StopStatus.tsx";
import { debugTexts } from "./texts.ts";
import { ThreadGrid } from "./ThreadGrid.tsx";
import { Variables } from "./Variables.tsx";
import "./debug.css";
import "./values.css";

export default function DebugTab(): ReactNode {
  const t = useTexts(debugTexts);
  const session = useDebug((store) => store.session);
  if (!session) return <Invitation />;
  const { state, request } = session;
  const frame = state.stack.at(state.selectedFrame);
  const isStopped = state.phase === "stopped";
  const printed = state.stdout + state.stderr;
  return (
    <div className="debug">
      <div className="debug-head">
        <StepButtons state={state} />
        <StopStatus session={session} />
        {frame && <code className="debug-line">{splitLines(textOf(request.project, frame.file))[frame.line - 1]}</code>}
      </div>
      <div className="debug-body">
        <div className="debug-main" data-stopped={isStopped}>
          <StopNotices session={session} />
          {isStopped && state.block && state.focus && <ThreadGrid block={state.block} focus={state.focus} />}
          {isStopped && (
            <div className="debug-values">
              <Variables state={state} />
              {state.arrays.length > 0 && <Memory state={state} />}
            </div>
          )}
        </div>
        {isStopped && <CallStack state={state} />}
        {printed && (
          <Section title={t("output")}>
            <pre>{shorten(printed)}</pre>
          </Section>
        )}
        <BreakpointList />
      </div>
    </div>
  );
}

function Invitation(): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const hasNews = useWorkbenchState(({ job, interruption }) => job !== undefined || interruption?.cause === "failed");
  return (
    <div className="debug debug-invitation">
      {hasNews && <RunStatus />}
      <EmptyState icon={Bug} title={t("emptyTitle")}>
        <p>
          <Prose text={t("emptyText")} />
        </p>
        <Button icon={Bug} onClick={() => void startDebugging(workbench)}>
          {t("start")}
        </Button>
      </EmptyState>
      <BreakpointList />
    </div>
  );
}
