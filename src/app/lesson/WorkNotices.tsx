import { Download, Redo2, Undo2, X } from "lucide-react";
import type { ReactNode } from "react";
import { useStore } from "zustand";
import { writeProgressFile } from "../../course/progress.ts";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { reversalOf, reverse } from "../storage/undo.ts";
import type { WorkStore } from "../storage/work.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { Notice } from "../widgets/Notice.tsx";
import { lessonTexts } from "./texts.ts";

export function ExportButton({ work }: { readonly work: WorkStore }): ReactNode {
  return (
    <Button
      icon={Download}
      onClick={() => download("warpscope-progress.json", writeProgressFile(work.store.getState()))}
    >
      {useTexts(lessonTexts)("export")}
    </Button>
  );
}

/** Says when work is not being saved, and offers to undo a reset or an import. */
export function WorkNotices({ work }: { readonly work: WorkStore }): ReactNode {
  const t = useTexts(lessonTexts);
  const render = useMessage();
  const unsaved = useStore(work.store, (state) => state.unsaved);
  const { last } = useStore(reversalOf(work));
  return (
    <>
      {unsaved && (
        <Notice tone="warning" role="alert" action={<ExportButton work={work} />}>
          {t("notSaving")}
        </Notice>
      )}
      {last && (
        <Notice
          role="status"
          action={
            <>
              <Button icon={last.undone ? Redo2 : Undo2} onClick={() => reverse(work, last)}>
                {t(last.undone ? "redo" : "undo")}
              </Button>
              <IconButton
                icon={X}
                label={t("dismiss")}
                onClick={() => reversalOf(work).setState({ last: undefined })}
              />
            </>
          }
        >
          {last.undone ? t("undone") : render(last.what)}
        </Notice>
      )}
    </>
  );
}
