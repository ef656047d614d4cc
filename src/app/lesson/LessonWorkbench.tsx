import { RotateCcw } from "lucide-react";
import { useEffect, type ComponentProps, type ReactNode } from "react";
import { useStore } from "zustand";
import { textOf } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { withdrawDraftReversal } from "../storage/undo.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { COMPACT, useMedia } from "../widgets/media.ts";
import { Notice } from "../widgets/Notice.tsx";
import { useWorkbenchState } from "../workbench/context.ts";
import { viewOf } from "../workbench/views.ts";
import { openText } from "../workbench/workbench.ts";
import { WorkbenchPanes } from "../workbench/WorkbenchPanes.tsx";
import { keepDraft, replaceDraft } from "./actions.ts";
import { CheckButton } from "./CheckButton.tsx";
import { useSession, useSessionState, useStep } from "./context.tsx";
import { fingerprint } from "../../course/fingerprint.ts";
import { LessonPane } from "./LessonPane.tsx";
import { currentProgram, draftOf } from "./session.ts";
import { lessonTexts } from "./texts.ts";
import { WorkNotices } from "./WorkNotices.tsx";

/** The lesson in context, beside the full workbench. */
export function LessonWorkbench(props: ComponentProps<typeof LessonPane>): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();

  const programId = useSessionState(() => currentProgram(session)?.id);
  useEffect(() => () => withdrawDraftReversal(session.work), [session, programId]);

  const content = (
    <section className="pane" aria-label={t("lesson")}>
      <LessonPane {...props} />
    </section>
  );
  return (
    <div className="lesson-page">
      <WorkNotices work={session.work} />
      <ChangedStarter />
      <WorkbenchPanes tools={<Tools />} lead={{ label: t("lesson"), content }} />
    </div>
  );
}

function Tools(): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  const compact = useMedia(COMPACT);
  const lessonInSight = useStore(viewOf(session.workbench), ({ view = "lead" }) => view === "lead");
  useStep();
  const program = currentProgram(session);
  const isEdited = useWorkbenchState(
    (state) => openText(state) !== (program && textOf(program.starter, program.fileName)),
  );
  return (
    <div className="pane-bar-end">
      {compact && !lessonInSight && <CheckButton />}
      {program && (
        <IconButton
          icon={RotateCcw}
          label={t("resetCode")}
          disabled={!isEdited}
          onClick={() => replaceDraft(session, program)}
        />
      )}
    </div>
  );
}

function ChangedStarter(): ReactNode {
  const t = useTexts(lessonTexts);
  const session = useSession();
  useStep();
  const program = currentProgram(session);
  const grewFrom = useStore(session.work.store, () => program && draftOf(session, program)?.starter);
  if (!program || grewFrom === undefined || grewFrom === fingerprint(textOf(program.starter, program.fileName)))
    return null;
  const choices = (
    <>
      <Button onClick={() => keepDraft(session, program)}>{t("keepMine")}</Button>
      <Button onClick={() => replaceDraft(session, program)}>{t("takeNewStarter")}</Button>
    </>
  );
  return (
    <Notice tone="warning" role="status" action={choices}>
      {t("starterChanged")}
    </Notice>
  );
}
