import { WandSparkles } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import type { Diagnostic } from "../../ir/message.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { addMain, lastChangeOf, makeFix, undoChange } from "./fixes.ts";
import { LineLink, Notes } from "./LineLink.tsx";
import { SeverityIcon } from "./SeverityIcon.tsx";
import { findingTexts } from "./texts.ts";

export function DiagnosticCard({ diagnostic }: { readonly diagnostic: Diagnostic }): ReactNode {
  const t = useTexts(findingTexts);
  const workbench = useWorkbench();
  const { severity, message, range, notes, fix } = diagnostic;
  return (
    <li className="card diagnostic" data-tone={severity}>
      <SeverityIcon severity={severity} />
      <div>
        <p>
          <Prose text={message} />
        </p>
        <Notes notes={notes} />
        {fix && (
          <FixButton act={() => makeFix(workbench, diagnostic)} refusal={t("cannotFix")}>
            <Prose text={fix.title} />
          </FixButton>
        )}
        {message.key === "linker:noMain" && (
          <FixButton act={() => addMain(workbench)} refusal={t("cannotWriteMain")} working={t("writingMain")}>
            {t("writeMain")}
          </FixButton>
        )}
      </div>
      <LineLink range={range} />
    </li>
  );
}

interface FixButtonProps {
  /** Gives false if it could not be done. */
  readonly act: () => Promise<boolean>;
  readonly refusal: string;
  readonly working?: string;
  readonly children: ReactNode;
}

function FixButton({ act, refusal, working, children }: FixButtonProps): ReactNode {
  const project = useWorkbenchState((state) => state.project);
  const readOnly = useWorkbenchState((state) => state.readOnly);
  const [busy, setBusy] = useState(false);
  const [refusedFor, setRefusedFor] = useState<unknown>();

  async function start(): Promise<void> {
    setBusy(true);
    if (!(await act().catch(() => false))) setRefusedFor(project);
    setBusy(false);
  }

  if (readOnly) return null;
  // The cards move up after a fix, so the second click of a double click would land on another button.
  return (
    <>
      <Button
        variant="primary"
        icon={WandSparkles}
        aria-busy={busy}
        onClick={({ detail }) => void (busy || detail > 1 || start())}
      >
        <span>{(busy && working) || children}</span>
      </Button>
      {refusedFor === project && (
        <p role="alert">
          <Prose text={refusal} />
        </p>
      )}
    </>
  );
}

/** Says what a card's button has changed, and offers to undo it until the next edit. */
export function LastFix(): ReactNode {
  const t = useTexts(findingTexts);
  const workbench = useWorkbench();
  const change = useStore(lastChangeOf(workbench), (state) => state.change);
  const isCurrent = useWorkbenchState((state) => state.project === change?.after);
  const notice = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone with its card.
  useEffect(() => {
    if (isCurrent && document.activeElement === document.body) notice.current?.focus();
  }, [change, isCurrent]);
  if (!change || !isCurrent) return null;
  const undo = (
    <Button onClick={({ detail }) => void (detail > 1 || undoChange(workbench, change))}>{t("undoFix")}</Button>
  );
  return (
    <div ref={notice} tabIndex={-1}>
      <Notice tone="success" role="status" action={undo}>
        <Prose text={t(change.kind, { file: change.file })} />
      </Notice>
    </div>
  );
}
