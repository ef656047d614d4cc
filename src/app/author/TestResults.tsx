import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import type { Problem } from "../../course/problem.ts";
import { useTexts } from "../i18n/texts.ts";
import { ProblemList } from "../lesson/ProblemList.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import type { LessonTest } from "./test-lesson.ts";
import { authorTexts } from "./texts.ts";

export function TestResults({
  test,
  onPick,
}: {
  readonly test: LessonTest;
  readonly onPick: (problem: Problem) => void;
}): ReactNode {
  const t = useTexts(authorTexts);
  const { claims, problems, stepsDone, stepCount } = test;
  const running = stepsDone < stepCount;
  const proved = claims.filter(({ outcome }) => outcome === "proved").length;
  return (
    <>
      <Notice role="status" tone={problems.length > 0 ? "error" : running ? "neutral" : "success"}>
        {running
          ? t("testing", { number: stepsDone + 1, total: stepCount })
          : problems.length > 0
            ? t("testFailed", { count: problems.length })
            : t("testPassed", { count: proved })}
      </Notice>
      {problems.length > 0 && <ProblemList problems={problems} onPick={onPick} />}
      <ul className="claims">
        {claims.map(({ step, label, outcome }, index) => (
          <li key={index} data-tone={outcome === "proved" ? "success" : "neutral"}>
            {outcome === "proved" ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
            <span>
              <strong>{step}</strong>: <Prose text={label} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
