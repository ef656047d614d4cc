import { Lightbulb } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { Finding, ThreadGroup } from "../../checks/finding.ts";
import { samePlace } from "../../ir/places.ts";
import { debugFinding } from "../debug/commands.ts";
import { useTexts } from "../i18n/texts.ts";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { selectFinding } from "../workbench/selection.ts";
import { OpenInDebugger } from "../debug/OpenInDebugger.tsx";
import { RaceActions } from "../schedules/RaceActions.tsx";
import { LineLink, Notes, useLinkTarget } from "./LineLink.tsx";
import { FindingPicture } from "./pictures/FindingPicture.tsx";
import { ThreadSwatch } from "./pictures/BlockPicture.tsx";
import { SeverityIcon } from "./SeverityIcon.tsx";
import { findingTexts } from "./texts.ts";

interface FindingCardProps {
  readonly finding: Finding;
  /** All of the run's, among which are its consequences. */
  readonly findings: readonly Finding[];
}

export function FindingCard({ finding, findings }: FindingCardProps): ReactNode {
  const t = useTexts(findingTexts);
  const { now, label, title } = useLinkTarget(finding.range);
  const workbench = useWorkbench();
  const selected = useWorkbenchState((state) => state.selection.finding?.id === finding.id);
  const heading = useRef<HTMLButtonElement>(null);
  const consequences = findings.filter(({ consequenceOf }) => consequenceOf === finding.id);

  useEffect(() => {
    // Moves only the list, where scrollIntoView would move a page that embeds this one too.
    const list = heading.current!.closest(".side-content");
    if (!selected || !list) return;
    const offset = heading.current!.getBoundingClientRect().top - list.getBoundingClientRect().top;
    if (offset < 0 || offset > list.clientHeight / 2) list.scrollTop += offset - 12;
  }, [selected]);

  return (
    <li className="card finding" data-tone={finding.severity} data-kind={finding.kind} data-selected={selected}>
      <h3>
        <button
          ref={heading}
          type="button"
          className="finding-heading"
          aria-expanded={selected}
          onClick={() => {
            selectFinding(workbench, finding, { asRun: finding.range, now });
            void debugFinding(workbench, finding);
          }}
        >
          <SeverityIcon severity={finding.severity} />
          <span className="finding-title">
            <Prose text={finding.title} />
          </span>{" "}
          <span className="finding-facts">
            {[
              finding.tool,
              ...(finding.occurrences > 1
                ? [t(finding.isCountPartial ? "atLeast" : "occurrences", { count: finding.occurrences })]
                : []),
            ].join(" · ")}
          </span>{" "}
          <span className="line-link" title={title} data-gone={!now}>
            {label}
          </span>
        </button>
      </h3>
      {selected && <Details finding={finding} />}
      {consequences.length > 0 && (
        <div className="consequences">
          <p className="muted">{t("consequences", { count: consequences.length })}</p>
          <ul className="cards">
            {consequences.map((consequence) => (
              <FindingCard key={consequence.id} finding={consequence} findings={findings} />
            ))}
          </ul>
        </div>
      )}
    </li>
  );
}

function Details({ finding }: { readonly finding: Finding }): ReactNode {
  const t = useTexts(findingTexts);
  // The explanation names the threads already; the list adds a key to the picture, and the callers.
  const groups = finding.picture?.kind === "barrier" ? finding.groups : [];
  const callers = groups.flatMap(({ stack }) => stack.slice(1).map(({ range }) => range));
  const notes = finding.notes.filter(
    ({ range }) => !callers.some((caller) => samePlace(caller, range) && caller.column === range?.column),
  );
  const inReality = (["onRealGpu", "inRealTool"] as const).filter((name) => finding[name]);
  return (
    <div className="finding-details">
      <p>
        <Prose text={finding.explanation} />
      </p>
      <FindingPicture finding={finding} />
      <RaceActions finding={finding} />
      {groups.length > 0 && (
        <ul className="notes" aria-label={t("who")}>
          {groups.map((group, index) => (
            <li key={index}>
              <ThreadSwatch groups={groups} index={index} />
              <span>
                <Prose text={group.label} />
                <CallStack group={group} />
              </span>
              <LineLink range={group.range} />
            </li>
          ))}
        </ul>
      )}
      <Notes notes={notes} />
      <div className="finding-fix">
        <Lightbulb aria-hidden />
        <p>
          <strong>{t("fix")}.</strong> <Prose text={finding.fix} />
        </p>
      </div>
      <OpenInDebugger finding={finding} />
      {inReality.length > 0 && (
        <dl className="finding-reality">
          {inReality.map((name) => (
            <div key={name}>
              <dt>{t(name)}</dt>
              <dd>
                <Prose text={finding[name]!} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

function CallStack({ group: { stack } }: { readonly group: ThreadGroup }): ReactNode {
  const t = useTexts(findingTexts);
  return stack.slice(1).map((caller, depth) => (
    <span key={depth} className="call-frame">
      <Prose text={t("calledFrom", { function: stack[depth].function })} /> <LineLink range={caller.range} />
    </span>
  ));
}
