import { type CSSProperties, type KeyboardEvent, lazy, type ReactNode } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { describeOutcome } from "../run/outcome.ts";
import { runProgram } from "../run/run.ts";
import { RunStatus } from "../run/RunStatus.tsx";
import { runTexts } from "../run/texts.ts";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { currentDiagnostics } from "../workbench/workbench.ts";
import { CodeListing } from "./CodeListing.tsx";
import type { Embed } from "./embed.ts";
import { DEFAULT_PANES } from "./options.ts";
import { embedTexts } from "./texts.ts";
import { Toolbar } from "./Toolbar.tsx";
import "./embed.css";

const Editor = lazy(async () => ({ default: (await import("../workbench/Editor.tsx")).Editor }));
const Results = lazy(() => import("./Results.tsx"));

/** These are of use before any run. */
const INTERACTIVE = ["input", "terminal", "debug"];

interface EmbedPageProps {
  readonly embed: Embed;
  /** Those to show unless the address chooses. */
  readonly panes?: readonly string[];
  /** A lesson's text, and its buttons beside Run. */
  readonly lesson?: ReactNode;
  readonly tools?: ReactNode;
}

export function EmbedPage({ embed, panes: usual = DEFAULT_PANES, lesson, tools }: EmbedPageProps): ReactNode {
  const t = useTexts(embedTexts);
  const { options, workbench } = embed;
  const { problem, editing } = useStore(embed.store);
  const panes = options.panes ?? usual;
  const name = useWorkbenchState((state) => state.fileName);
  const empty = useWorkbenchState((state) => state.source === "");

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    void runProgram(workbench);
  }

  return (
    <main className="embed" onKeyDownCapture={runOnShortcut}>
      <h1 className="visually-hidden">{t("title", { name })}</h1>
      {options.complaints.map((complaint, index) => (
        <Notice key={index} tone="warning" role="alert">
          <Prose text={complaint} />
        </Notice>
      ))}
      {problem && (
        <Notice tone="error" role="alert">
          <Prose text={problem} />
        </Notice>
      )}
      {!(problem && empty) && (
        <div className="embed-body">
          {lesson && (
            <section className="embed-lesson" aria-label={t("lesson")} tabIndex={0}>
              {lesson}
            </section>
          )}
          <div className="embed-work">
            <Toolbar embed={embed} editable={panes.includes("code") && !options.readOnly}>
              {tools}
            </Toolbar>
            <div className="embed-panes">
              {panes.includes("code") && <Code editing={editing} />}
              <Outcome panes={panes.filter((pane) => pane !== "code")} />
            </div>
          </div>
        </div>
      )}
    </main>
  );
}

function Code({ editing }: { readonly editing: boolean }): ReactNode {
  const lines = useWorkbenchState((state) => state.source.split("\n").length);
  return (
    <div className="embed-code" data-editing={editing} style={{ "--lines": lines } as CSSProperties}>
      {editing ? (
        <LazyPart fallback={<CodeListing />}>
          <Editor autoFocus />
        </LazyPart>
      ) : (
        <CodeListing />
      )}
    </div>
  );
}

/** The tabs and all that they need stay unloaded until there is something to put in them. */
function Outcome({ panes }: { readonly panes: readonly string[] }): ReactNode {
  const run = useTexts(runTexts);
  const report = useWorkbenchState((state) => state.report);
  const busy = useWorkbenchState((state) => state.job !== undefined);
  const interrupted = useWorkbenchState((state) => state.interruption !== undefined);
  const tab = useWorkbenchState((state) => state.sideTab);
  const failed = useWorkbenchState((state) => currentDiagnostics(state).some(({ severity }) => severity === "error"));
  const started = busy || interrupted || report !== undefined;
  const opened = started || (INTERACTIVE.includes(tab) && panes.includes(tab));
  const status = (
    <div className="embed-status">
      <RunStatus />
    </div>
  );
  return (
    <>
      <span className="visually-hidden" aria-live="polite">
        {report && !busy && describeOutcome(run, report).text}
      </span>
      {opened &&
        (panes.length > 0 || failed ? (
          <LazyPart fallback={status}>
            <Results panes={panes} />
          </LazyPart>
        ) : (
          status
        ))}
    </>
  );
}
