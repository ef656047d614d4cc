import { CircleCheck, CircleDashed, CircleX, Play } from "lucide-react";
import type { ReactNode } from "react";
import type { ExerciseStep } from "../../course/lesson.ts";
import type { TestCase } from "../../course/schema.ts";
import type { Failure, Verdict } from "../../course/verdict.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { TONE_ICONS } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { selectRange } from "../workbench/selection.ts";
import { openText } from "../workbench/workbench.ts";
import { runCase } from "./actions.ts";
import { useSession, useSessionState } from "./context.tsx";
import { Markdown } from "./Markdown.tsx";
import { useRevealed } from "./reveal.ts";
import { lessonTexts } from "./texts.ts";
import "./verdict.css";

const TONES = { passed: "success", failed: "error", unsupported: "warning" } as const;
/** More would mostly be consequences of these. */
const FAILURES_SHOWN = 2;

export function VerdictView({ at }: { readonly at: ExerciseStep }): ReactNode {
  const t = useTexts(lessonTexts);
  const checked = useSessionState((state) => state.checked);
  const checking = useSessionState((state) => state.checking);
  const isStale = useWorkbenchState((state) => openText(state) !== checked?.source);
  const ref = useRevealed(checked);
  if (!checked)
    return (
      <p className="visually-hidden" role="status">
        {checking && t("checking")}
      </p>
    );

  const { verdict } = checked;
  const { cases, schedules } = at.exercise;
  const Icon = TONE_ICONS[TONES[verdict.status]];
  const failed = verdict.cases.filter(({ failures }) => failures.length > 0).length;
  const detail =
    verdict.status === "passed"
      ? t("passedDetail", { count: schedules })
      : failed > 0 && verdict.cases.length === cases.length && t("failedDetail", { failed, count: cases.length });
  return (
    <>
      <p className="visually-hidden" role="status">
        {t(checking ? "checking" : verdict.status)}
      </p>
      <div
        ref={ref}
        className="verdict"
        role="group"
        aria-label={t("verdict")}
        aria-busy={checking}
        data-tone={TONES[verdict.status]}
      >
        <p className="verdict-head">
          <Icon aria-hidden />
          <strong>{t(verdict.status)}</strong>
          <span>{isStale ? t("editedSince") : detail}</span>
        </p>
        <ul>
          {cases.map((_, index) => (
            <CaseRow key={index} at={at} verdict={verdict} index={index} />
          ))}
          {verdict.failures.map((failure, index) => (
            <li key={`all ${index}`} data-tone="error">
              <CircleX role="img" aria-label={t("caseFailed")} />
              <FailureView failure={failure} />
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

/** As the inputs would stand on a command line. */
function inputsOf({ defines, args }: TestCase): string {
  return [...Object.entries(defines).map(([name, value]) => `-D${name}=${value}`), ...args].join(" ");
}

function CaseRow({
  at,
  verdict,
  index,
}: {
  readonly at: ExerciseStep;
  readonly verdict: Verdict;
  readonly index: number;
}): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const testCase = at.exercise.cases[index];
  const result = verdict.cases.at(index);
  const inputs = inputsOf(testCase);
  const [Mark, state, tone] = !result
    ? ([CircleDashed, "caseSkipped", "neutral"] as const)
    : result.failures.length > 0
      ? ([CircleX, "caseFailed", "error"] as const)
      : ([CircleCheck, "casePassed", "success"] as const);
  const isFirstFailure = index === verdict.cases.findIndex(({ failures }) => failures.length > 0);
  const fallbackName = testCase.harness ? "harnessCase" : testCase.stdin ? "inputCase" : "plainCase";
  const name = (
    <>
      {testCase.name ? <Markdown text={testCase.name} inline /> : !inputs && t(fallbackName)}{" "}
      {inputs && <code className="inline-code">{inputs}</code>}
    </>
  );
  return (
    <li data-tone={tone}>
      <Mark role="img" aria-label={t(state)} />
      {result && state === "caseFailed" ? (
        <details open={isFirstFailure}>
          <summary>{name}</summary>
          {result.seed > 0 && <p>{t("onlyUnderSeed", { seed: result.seed })}</p>}
          {result.failures.slice(0, FAILURES_SHOWN).map((failure, position) => (
            <FailureView key={position} failure={failure} />
          ))}
          {!testCase.harness && (
            <Button icon={Play} onClick={() => void runCase(session, at, index, result.seed)}>
              {t("showCase")}
            </Button>
          )}
        </details>
      ) : (
        <span>{name}</span>
      )}
    </li>
  );
}

function FailureView({ failure }: { readonly failure: Failure }): ReactNode {
  const t = useTexts(lessonTexts);
  const { workbench } = useSession();
  const { reason, message, place, expected, actual } = failure;
  return (
    <div className="failure" data-reason={reason}>
      <p>
        {place && (
          <button
            type="button"
            className="failure-line"
            onClick={() => selectRange(workbench, { ...place, column: 1 })}
          >
            {t("line", { line: place.line })}
          </button>
        )}{" "}
        <Prose text={message} />
      </p>
      {expected !== undefined && (
        <dl>
          <dt>{t("expected")}</dt>
          <dd>{expected ? <code>{expected}</code> : t("nothing")}</dd>
          <dt>{t("actual")}</dt>
          <dd>{actual ? <code>{actual}</code> : t("nothing")}</dd>
        </dl>
      )}
    </div>
  );
}
