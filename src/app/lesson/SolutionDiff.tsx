import { structuredPatch } from "diff";
import { Undo2 } from "lucide-react";
import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from "react";
import type { StepProgram } from "../../course/program.ts";
import { fileIn, sameContent, textOf, type Project } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import type { Version } from "../storage/history.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { Highlighted } from "./CodeBlock.tsx";
import { useSession } from "./context.tsx";
import { draftKey, replaceDraft } from "./drafts.ts";
import { lessonTexts } from "./texts.ts";

const LINE_TAGS: Readonly<Record<string, "ins" | "del">> = { "+": "ins", "-": "del" };
/** A data file that differs in more lines is only named. */
const MOST_CHANGED_LINES = 1000;

interface Hunk {
  /** Absent for nvcc's options. */
  readonly file?: string;
  /** Absent where only the file's name is shown. */
  readonly line?: number;
  readonly lines: readonly string[];
}

function hunksOf(mine: Project, solution: Project, file: string): Hunk[] {
  const contents = [fileIn(mine, file), fileIn(solution, file)];
  if (sameContent(contents[0], contents[1])) return [];
  const [before, after] = [mine, solution].map((each) =>
    textOf(each, file)
      .trimEnd()
      .replace(/(?<=.)$/, "\n"),
  );
  const options = { context: 2, ignoreWhitespace: true, maxEditLength: MOST_CHANGED_LINES };
  const isText = contents.every((content) => typeof content !== "object");
  const patch = isText && structuredPatch("", "", before, after, "", "", options);
  return patch ? patch.hunks.map(({ oldStart, lines }) => ({ file, line: oldStart, lines })) : [{ file, lines: [] }];
}

function differences(mine: Project, solution: Project): Hunk[] {
  const hunks = Object.keys({ ...solution.files, ...mine.files }).flatMap((file) => hunksOf(mine, solution, file));
  const [before, after] = [mine, solution].map(({ options, units }) => ["nvcc", ...options, ...units].join(" "));
  return before === after ? hunks : [...hunks, { lines: [`-${before}`, `+${after}`] }];
}

interface SolutionDiffProps {
  readonly program: StepProgram;
  readonly solution: Project;
}

/** From the learner's present project to the solution. */
export default function SolutionDiff({ program, solution }: SolutionDiffProps): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const project = useDeferredValue(useWorkbenchState((state) => state.project));
  const hunks = useMemo(() => differences(project, solution), [project, solution]);
  if (hunks.length === 0) return <SameAsSolution program={program} />;
  const isOneFile = Object.keys({ ...project.files, ...solution.files }).length === 1;
  const placeOf = ({ file, line }: Hunk): string => {
    if (file === undefined) return t("buildDiffers");
    if (line === undefined) return t("fileDiffers", { file });
    return t(isOneFile ? "fromLine" : "fromLineOf", { line, file });
  };
  return (
    <>
      <pre className="code-block diff" tabIndex={0}>
        <code>
          {hunks.flatMap((hunk, at) => [
            <span key={at} className="diff-place">
              {placeOf(hunk)}
            </span>,
            ...hunk.lines.map((line, index) => {
              const Line = LINE_TAGS[line[0]] ?? "span";
              return (
                <Line key={`${at}:${index}`}>
                  {line[0]} <Highlighted code={line.slice(1).trimEnd()} />
                </Line>
              );
            }),
          ])}
        </code>
      </pre>
      <Button onClick={() => replaceDraft(session, program, solution, "solution")}>{t("takeSolution")}</Button>
    </>
  );
}

/** With the way back to the learner's own code, which an embed has no History for. */
function SameAsSolution({ program }: { readonly program: StepProgram }): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const [{ store }, key] = [session.work, draftKey(session, program)];
  const [own, setOwn] = useState<Version>();
  useEffect(() => {
    void store.versions(key).then((all) => setOwn(all.find(({ change }) => change.reason === "solution")));
  }, [store, key]);
  return (
    <>
      <p className="muted">{t("sameAsSolution")}</p>
      {own && (
        <Button icon={Undo2} onClick={({ detail }) => detail < 2 && store.restore(own)}>
          {t("backToMine")}
        </Button>
      )}
    </>
  );
}
