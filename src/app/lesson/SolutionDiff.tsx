import { structuredPatch } from "diff";
import { useDeferredValue, useMemo, type ReactNode } from "react";
import type { StepProgram } from "../../course/program.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { openText } from "../workbench/workbench.ts";
import { replaceDraft } from "./actions.ts";
import { Highlighted } from "./CodeBlock.tsx";
import { useSession } from "./context.tsx";
import { lessonTexts } from "./texts.ts";

const LINE_TAGS: Readonly<Record<string, "ins" | "del">> = { "+": "ins", "-": "del" };

/** From the learner's present code to the solution. */
export default function SolutionDiff({
  program,
  solution,
}: {
  readonly program: StepProgram;
  readonly solution: string;
}): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const source = useDeferredValue(useWorkbenchState(openText));
  const { hunks } = useMemo(() => {
    const [mine, theirs] = [source, solution].map((text) => `${text.trimEnd()}\n`);
    return structuredPatch("", "", mine, theirs, "", "", { context: 2, ignoreWhitespace: true });
  }, [source, solution]);
  if (hunks.length === 0) return <p className="muted">{t("sameAsSolution")}</p>;
  return (
    <>
      <pre className="code-block diff" tabIndex={0}>
        <code>
          {hunks.flatMap(({ oldStart, lines }) => [
            <span key={oldStart} className="diff-place">
              {t("fromLine", { line: oldStart })}
            </span>,
            ...lines.map((line, index) => {
              const Line = LINE_TAGS[line[0]] ?? "span";
              return (
                <Line key={`${oldStart}:${index}`}>
                  {line[0]} <Highlighted code={line.slice(1)} />
                </Line>
              );
            }),
          ])}
        </code>
      </pre>
      <Button onClick={() => replaceDraft(session, program, solution)}>{t("takeSolution")}</Button>
    </>
  );
}
