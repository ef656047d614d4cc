import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useStore } from "zustand";
import { Files } from "../files/Files.tsx";
import { useTexts } from "../i18n/texts.ts";
import { useLessonText } from "../lesson/use-lesson-text.ts";
import { Button } from "../widgets/Button.tsx";
import { ReloadButton } from "../widgets/LazyPart.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { Prose } from "../widgets/Prose.tsx";
import { widgetTexts } from "../widgets/texts.ts";
import { WorkbenchContext } from "../workbench/context.ts";
import { createWorkbench } from "../workbench/workbench.ts";
import { CodeListing } from "./CodeListing.tsx";
import type { Embed } from "./embed.ts";
import { type Glimpse, glimpseLesson } from "./lesson-glimpse.ts";
import { embedTexts } from "./texts.ts";
import "./lesson-preview.css";

interface LessonPreviewProps {
  readonly embed: Embed;
  readonly glimpse: Glimpse;
  /** Puts the lesson itself in the preview's place. */
  readonly open: () => Promise<unknown>;
}

/** What stands for a lesson by its URL until it is wanted, since the validator would take an embed over its weight. */
export async function previewLesson(
  embed: Embed,
  query: URLSearchParams,
  open: LessonPreviewProps["open"],
): Promise<ReactNode> {
  const glimpse = await glimpseLesson(query);
  if (!glimpse) return undefined;
  // The code has a workbench of its own, which nothing can tell to run.
  return (
    <WorkbenchContext value={createWorkbench({ project: glimpse.project })}>
      <LessonPreview embed={embed} glimpse={glimpse} open={open} />
    </WorkbenchContext>
  );
}

function LessonPreview({ embed, glimpse, open }: LessonPreviewProps): ReactNode {
  const t = useTexts(embedTexts);
  const widget = useTexts(widgetTexts);
  const text = useLessonText();
  const problem = useStore(embed.store, (state) => state.problem);
  const [opening, setOpening] = useState(false);
  const { title, detail, oneStep, project } = glimpse;
  const [above, heading, below] = oneStep && detail ? [title, detail] : [undefined, title, detail];

  async function start(): Promise<void> {
    setOpening(true);
    embed.store.setState({ engaged: true });
    await open();
    // The button that had the focus is gone.
    if (document.hasFocus()) document.querySelector<HTMLElement>(".lesson h3")?.focus({ preventScroll: true });
  }

  return (
    <main className="embed">
      {problem && (
        <Notice tone="error" role="alert">
          <Prose text={problem} />
        </Notice>
      )}
      <div className="embed-preview">
        <div>
          <p className="embed-preview-kind">{above ? text(above) : t("lesson")}</p>
          <h1>{text(heading)}</h1>
          {below && <p className="muted">{text(below)}</p>}
        </div>
        {problem ? (
          <ReloadButton />
        ) : (
          <Button variant="primary" aria-busy={opening} onClick={() => void start()}>
            {opening ? widget("loading") : t(oneStep ? "startStep" : "startLesson")}
            <ArrowRight aria-hidden />
          </Button>
        )}
      </div>
      {project && (embed.options.panes?.includes("code") ?? true) && (
        <div className="embed-code embed-preview-code">
          <Files>
            <CodeListing />
          </Files>
        </div>
      )}
    </main>
  );
}
