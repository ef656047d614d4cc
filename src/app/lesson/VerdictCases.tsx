import { CircleCheck, CircleDashed, CircleX, Play } from "lucide-react";
import type { ReactNode } from "react";
import { requestFor } from "../../course/case-request.ts";
import type { ExerciseStep } from "../../course/lesson.ts";
import type { TestCase } from "../../course/schema.ts";
import type { Failure, Verdict } from "../../course/verdict.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { runJob, showReport } from "../workbench/jobs.ts";
import { selectRange } from "../workbench/selection.ts";
import { showView } from "../workbench/views.ts";
import { useSession } from "./context.tsx";
import { Markdown } from "./Markdown.tsx";
import type { LessonSession } from "./session.ts";
import { lessonTexts } from "./texts.ts";

/** More would mostly be consequences of these. */
const FAILURES_SHOWN = 2;

export default function VerdictCases({
  at,
  verdict,
}: {
  readonly at: ExerciseStep;
  readonly verdict: Verdict;
}): ReactNode {
  const t = useTexts(lessonTexts);
  return (
    <ul>
      {at.exercise.cases.map((_, index) => (
        <CaseRow key={index} at={at} verdict={verdict} index={index} />
      ))}
      {verdict.failures.map((failure, index) => (
        <li key={`all ${index}`} data-tone="error">
          <CircleX role="img" aria-label={t("caseFailed")} />
          <FailureView failure={failure} />
        </li>
      ))}
    </ul>
  );
}

/** Runs the editor's program as Check ran it, so that the findings and the timeline show the failure. */
async function runCase({ workbench }: LessonSession, at: ExerciseStep, index: number, seed: number): Promise<void> {
  const request = {
    ...requestFor(workbench.store.getState().project, at.program.fileName, at.exercise.cases[index]),
    seed,
    maxSteps: at.exercise.maxSteps,
  };
  const report = await runJob(workbench, (service, onProgress) => service.run(request, onProgress));
  if (!report) return;
  showReport(workbench, report, ["args", "stdin", "tool", "seed", "maxSteps"]);
  const { findings, status } = report.result;
  workbench.store.setState({ sideTab: findings.length > 0 || status !== "exited" ? "findings" : "output" });
  showView(workbench, "results");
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
  const isOneFile = useWorkbenchState(({ project }) => Object.keys(project.files).length === 1);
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
            {t(isOneFile ? "line" : "lineOf", { ...place })}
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
