import { type ReactNode, useEffect, useMemo, useRef } from "react";
import type { Severity } from "../../ir/message.ts";
import { arrivalsByLine } from "../../timeline/barriers.ts";
import { editorTexts } from "../editor/texts.ts";
import { useTexts } from "../i18n/texts.ts";
import { TONE_ICONS } from "../widgets/Notice.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { isStale } from "../workbench/workbench.ts";
import type { RunResult } from "../../engine/result.ts";
import { highlight } from "./highlight.ts";
import { embedTexts } from "./texts.ts";

/** Every line is an element here, where the editor draws only those in view. */
const MOST_LINES = 3000;

function severitiesByLine(result: RunResult | undefined): Map<number, Severity> {
  const troubles = [...(result?.diagnostics ?? []), ...(result?.findings ?? [])].filter(({ range }) => !range.library);
  const errorsLast = troubles.toSorted((a, b) => Number(a.severity === "error") - Number(b.severity === "error"));
  return new Map(errorsLast.map(({ range, severity }) => [range.line, severity]));
}

/** The code to read, with what the last run found marked on its lines. */
export function CodeListing(): ReactNode {
  const t = useTexts(embedTexts);
  const editorText = useTexts(editorTexts);
  const source = useWorkbenchState((state) => state.source);
  const name = useWorkbenchState((state) => state.fileName);
  const result = useWorkbenchState((state) => (isStale(state) ? undefined : state.report?.result));
  const block = useWorkbenchState((state) => (isStale(state) ? undefined : state.shownBlock?.timeline));
  const selected = useWorkbenchState((state) => (state.selection.origin ? state.selection.line : undefined));
  const listing = useRef<HTMLDivElement>(null);

  const texts = useMemo(() => source.trimEnd().split("\n"), [source]);
  const lines = useMemo(() => highlight(texts.slice(0, MOST_LINES).join("\n")), [texts]);
  const severities = severitiesByLine(result);
  const arrivals = new Map((block ? arrivalsByLine(block) : []).map((arrival) => [arrival.line, arrival]));

  useEffect(() => {
    const pane = listing.current!;
    // scrollIntoView would move the host page too. The pane shrinks as results come, so it is followed.
    const reveal = (): void => {
      const line = pane.querySelector<HTMLElement>("[data-selected=true]");
      if (!line) return;
      const top = line.offsetTop - pane.scrollTop;
      if (top < 0 || top > pane.clientHeight - 2 * line.offsetHeight)
        pane.scrollTop = line.offsetTop - pane.clientHeight / 2;
    };
    const resizes = new ResizeObserver(reveal);
    resizes.observe(pane);
    return () => resizes.disconnect();
  }, [selected]);

  return (
    <div ref={listing} className="embed-listing" role="region" aria-label={t("code", { name })} tabIndex={0}>
      <pre>
        {lines.map((tokens, index) => {
          const severity = severities.get(index + 1);
          const arrival = arrivals.get(index + 1);
          const Icon = severity && TONE_ICONS[severity];
          return (
            <span key={index} className="embed-line" data-tone={severity} data-selected={selected === index + 1}>
              {Icon && <Icon role="img" aria-label={t(severity)} />}
              {tokens.map(({ kind, text }, at) =>
                kind === "plain" ? (
                  text
                ) : (
                  <span key={at} data-token={kind}>
                    {text}
                  </span>
                ),
              )}
              {arrival && (
                <span className="embed-arrival" data-missed={arrival.divergent}>
                  {editorText(arrival.divergent ? "missed" : arrival.times > 1 ? "arrivedEachTime" : "arrived", {
                    arrived: arrival.arrived,
                    times: arrival.times,
                    total: block!.threads,
                  })}
                </span>
              )}
              {"\n"}
            </span>
          );
        })}
      </pre>
      {texts.length > MOST_LINES && <p className="muted">{t("moreLines", { count: texts.length - MOST_LINES })}</p>}
    </div>
  );
}
