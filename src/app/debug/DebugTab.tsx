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
import { ArrayGrids } from "./ArrayGrids.tsx";
import { BreakpointList } from "./BreakpointList.tsx";
import { CallStack } from "./CallStack.tsx";
import { startDebugging } from "./commands.ts";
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
  const printed = state.stdout + state.stderr;
  return (
    <div className="debug">
      <div className="debug-head">
        <StepButtons state={state} />
        <StopStatus session={session} />
        {frame && <code className="debug-line">{textOf(request.project, frame.file).split("\n")[frame.line - 1]}</code>}
      </div>
      <div className="debug-body">
        <StopNotices session={session} />
        {state.phase === "stopped" && (
          <>
            {state.block && state.focus && <ThreadGrid block={state.block} focus={state.focus} />}
            <CallStack state={state} />
            <Variables state={state} />
            {state.arrays.length > 0 && <ArrayGrids arrays={state.arrays} />}
          </>
        )}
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
