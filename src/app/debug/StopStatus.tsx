import type { ReactNode } from "react";
import type { Finding } from "../../checks/finding.ts";
import { useSpellLine } from "../findings/use-spell-line.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import type { StaleCause } from "../workbench/staleness.ts";
import { restartDebugging, startDebugging } from "./commands.ts";
import { describeStop } from "./describe-stop.ts";
import { type Session, sessionStaleCause, useDebug } from "./session.ts";
import { debugTexts } from "./texts.ts";

const STALE_TEXTS = {
  code: "stale",
  data: "staleData",
  build: "staleBuild",
  args: "staleArguments",
  stdin: "staleInput",
  tool: "staleChecks",
  seed: "staleSchedule",
  maxSteps: "staleLimit",
} as const satisfies Record<StaleCause, string>;

/** Where the program stands, and the command that brought it there. */
export function StopStatus({ session }: { readonly session: Session }): ReactNode {
  const t = useTexts(debugTexts);
  const command = useDebug(({ exchange }) => exchange?.command);
  const spellLine = useSpellLine();
  const busy = useWorkbenchState(({ job }) => job !== undefined);
  return (
    <div className="debug-status" aria-busy={busy}>
      <p role="status" aria-live="off">
        {describeStop(t, session.state, spellLine)}
      </p>
      {command && <code>(cuda-gdb) {command}</code>}
      {busy && <p className="debug-running">{t("running")}</p>}
    </div>
  );
}

/** What must not be missed: changed code or input, the finding that stopped the program, the debugger's complaints. */
export function StopNotices({ session: { state } }: { readonly session: Session }): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  // Read for its effect: a restart on the same session changes only this.
  useDebug(({ origin }) => origin);
  const stale = useWorkbenchState(() => sessionStaleCause(workbench));
  const complaint = useDebug(({ exchange }) => exchange?.complaint);
  return (
    <>
      {stale && (
        <Notice
          tone="warning"
          action={
            <Button onClick={() => void startDebugging(workbench)}>
              {t(stale === "code" ? "restartChanged" : "restartStale")}
            </Button>
          }
        >
          {t(STALE_TEXTS[stale])}
        </Notice>
      )}
      {state.phase === "not-started" && !stale && (
        <Notice action={<Button onClick={() => void restartDebugging(workbench)}>{t("start")}</Button>}>
          <Prose text={t("typeRun")} />
        </Notice>
      )}
      {state.stop?.kind === "finding" && <FindingNotice finding={state.stop.finding} />}
      {complaint && (
        <Notice tone="warning" role="alert">
          <code>{complaint}</code>
        </Notice>
      )}
    </>
  );
}

function FindingNotice({ finding }: { readonly finding: Finding }): ReactNode {
  return (
    <Notice tone={finding.severity}>
      <details className="debug-finding">
        <summary>
          <Prose text={finding.title} />
        </summary>
        <p>
          <Prose text={finding.explanation} /> <Prose text={finding.fix} />
        </p>
      </details>
    </Notice>
  );
}
