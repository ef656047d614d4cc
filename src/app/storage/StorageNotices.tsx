import { Undo2, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useStore } from "zustand";
import { useTexts } from "../i18n/texts.ts";
import { Button, IconButton } from "../widgets/Button.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { ExportButton } from "./ExportButton.tsx";
import { askToKeep, silenceWarning, useLasting } from "./lasting.ts";
import type { WorkState, WorkStore } from "./store.ts";
import { storageTexts } from "./texts.ts";

interface StorageNoticesProps {
  readonly store: WorkStore;
  /** Words of the page's own for the last change, such as "The course was reset". `false` shows no notice for it. */
  readonly describe?: (change: NonNullable<WorkState["lastChange"]>) => string | false | undefined;
}

/** Says when work is not being saved or may not last, and offers to undo the last change. Not for embeds. */
export function StorageNotices({ store, describe }: StorageNoticesProps): ReactNode {
  const t = useTexts(storageTexts);
  const unsaved = useStore(store.state, (state) => state.unsaved);
  const { warns } = useLasting();

  useEffect(() => {
    const stop = store.state.subscribe(({ items }, before) => {
      if (items === before.items) return;
      stop();
      void askToKeep();
    });
    return stop;
  }, [store]);

  return (
    <>
      {unsaved && (
        <Notice tone="warning" role="alert" action={<ExportButton store={store} />}>
          {t("unsaved")}
        </Notice>
      )}
      {warns && !unsaved && (
        <Notice
          role="status"
          action={
            <>
              <ExportButton store={store} />
              <IconButton icon={X} label={t("dismiss")} onClick={silenceWarning} />
            </>
          }
        >
          {t("lasting-week")}
        </Notice>
      )}
      <UndoNotice store={store} describe={describe} />
    </>
  );
}

export function UndoNotice({ store, describe }: StorageNoticesProps): ReactNode {
  const t = useTexts(storageTexts);
  const change = useStore(store.state, (state) => state.lastChange);
  const words = change && describe?.(change);
  if (!change || words === false) return null;
  const isUndone = change.reason === "restore";
  const usual = change.reason === "import" ? t("imported", { name: change.detail ?? "" }) : t("replaced");
  const actions = (
    <>
      {/* No Redo takes its place, which a double click would press. */}
      {!isUndone && (
        <Button icon={Undo2} onClick={() => store.undo(change.id)}>
          {t("undo")}
        </Button>
      )}
      <IconButton icon={X} label={t("dismiss")} onClick={() => store.state.setState({ lastChange: undefined })} />
    </>
  );
  return (
    <Notice role="status" action={actions}>
      {isUndone ? t("restored") : (words ?? usual)}
    </Notice>
  );
}
