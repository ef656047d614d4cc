import { Eraser, Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { mergeWork, readProgressFile } from "../../course/progress.ts";
import { useTexts } from "../i18n/texts.ts";
import { FileButton } from "../widgets/FileButton.tsx";
import { ExportButton } from "../lesson/WorkNotices.tsx";
import { changeUndoably, resetLessons } from "../storage/undo.ts";
import type { WorkStore } from "../storage/work.ts";
import { Button } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { homeTexts } from "./texts.ts";

const LARGEST_BYTES = 32 * 2 ** 20;

export function YourWork({
  work,
  lessonIds,
}: {
  readonly work: WorkStore;
  readonly lessonIds: readonly string[];
}): ReactNode {
  const t = useTexts(homeTexts);
  const [refusal, setRefusal] = useState<string>();

  async function importFile([file]: File[]): Promise<void> {
    const theirs = file.size > LARGEST_BYTES ? "notProgress" : readProgressFile(await file.text());
    if (typeof theirs === "string") return setRefusal(t(theirs, { name: file.name }));
    setRefusal(undefined);
    changeUndoably(work, mergeWork(work.store.getState(), theirs), homeTexts.message("imported", { name: file.name }));
  }

  return (
    <section aria-labelledby="home-work">
      <h2 id="home-work">{t("yourWork")}</h2>
      <p>{t("yourWorkAbout")}</p>
      <div className="home-buttons">
        <ExportButton work={work} />
        <FileButton icon={Upload} onPick={importFile}>
          {t("import")}
        </FileButton>
        <Button
          icon={Eraser}
          variant="quiet"
          onClick={() => resetLessons(work, lessonIds, homeTexts.message("courseWasReset"))}
        >
          {t("resetCourse")}
        </Button>
      </div>
      {refusal && (
        <Notice tone="error" role="alert">
          {refusal}
        </Notice>
      )}
    </section>
  );
}
