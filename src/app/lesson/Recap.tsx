import { Circle, Download } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { workKey } from "../../course/lesson.ts";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { Notice } from "../widgets/Notice.tsx";
import { useSession } from "./context.tsx";
import { Markdown } from "./Markdown.tsx";
import { progressOf } from "./progress.ts";
import { goToStep } from "./session.ts";
import { lessonTexts } from "./texts.ts";

export function Recap(): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const { lesson } = session;
  const work = useStore(session.work.store);
  const { done, complete, count } = progressOf(lesson, work);
  const inUse = lesson.steps.filter(({ code }) => code !== undefined).map(({ id }) => workKey(lesson.id, id));
  const orphans = Object.entries(work.drafts).filter(
    ([key]) => key.startsWith(`${lesson.id}/`) && !inUse.includes(key),
  );
  return (
    <>
      <Notice tone={complete ? "success" : "neutral"}>
        <strong>{complete ? t("lessonDone") : t("stepsOpen", { count: done.length - count })}</strong>
        {lesson.steps.map(
          (step, index) =>
            !done[index] && (
              <button key={step.id} type="button" className="open-step" onClick={() => goToStep(session, index)}>
                <Circle aria-hidden />
                <span>
                  <Markdown text={step.title} inline />
                </span>
              </button>
            ),
        )}
      </Notice>
      {lesson.recap && <Markdown text={lesson.recap} />}
      {orphans.map(([key, { source }]) => {
        const name = `${key.split("/")[1]}.cu`;
        return (
          <Notice
            key={key}
            action={
              <Button icon={Download} onClick={() => download(name, source)}>
                {name}
              </Button>
            }
          >
            {t("orphanedDraft")}
          </Notice>
        );
      })}
    </>
  );
}
