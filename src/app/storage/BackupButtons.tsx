import { Undo2, Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import type { Message } from "../../ir/message.ts";
import { contentOf } from "../../project/project.ts";
import { useMessage, useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { FileButton } from "../widgets/FileButton.tsx";
import { Notice } from "../widgets/Notice.tsx";
import { importBackup, readBackup } from "./backup.ts";
import { ExportButton } from "./ExportButton.tsx";
import type { Change } from "./history.ts";
import { checkLasting, useLasting } from "./lasting.ts";
import type { WorkStore } from "./store.ts";
import { storageTexts } from "./texts.ts";
import { Time } from "./Time.tsx";
import "./storage.css";

/** A browser's longest string. */
const LARGEST_MEGABYTES = 500;

interface BackupButtonsProps {
  readonly store: WorkStore;
  /** Gets a file that is no export of everything. True if it has dealt with it. */
  readonly onOtherFile?: (text: string, fileName: string) => boolean | Promise<boolean>;
  readonly importLabel?: string;
  /** More buttons for the same row. */
  readonly children?: ReactNode;
}

/** Export and import of all saved work, how long the browser keeps it, and large changes to undo. */
export function BackupButtons({ store, onOtherFile, importLabel, children }: BackupButtonsProps): ReactNode {
  const t = useTexts(storageTexts);
  const render = useMessage();
  const { lasting } = useLasting();
  const [outcome, setOutcome] = useState<{ readonly failed: boolean; readonly message: Message }>();
  useEffect(() => void checkLasting(), []);

  async function importFile([file]: File[]): Promise<void> {
    const say = (name: "imported" | "notBackup" | "newerBackup" | "largeBackup" | "notText"): void =>
      setOutcome({
        failed: name !== "imported",
        message: storageTexts.message(name, { name: file.name, megabytes: LARGEST_MEGABYTES }),
      });
    setOutcome(undefined);
    if (file.size > LARGEST_MEGABYTES * 2 ** 20) return say("largeBackup");
    const text = contentOf(new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))));
    if (typeof text !== "string") return say("notText");
    const backup = readBackup(text);
    if (backup === "notBackup" && (await onOtherFile?.(text, file.name))) return;
    if (typeof backup === "string") return say(backup);
    const before = store.state.getState().lastChange;
    await importBackup(store, backup, file.name);
    // A change has a notice of its own, with Undo.
    if (store.state.getState().lastChange === before) say("imported");
  }

  return (
    <div className="backup">
      <p className="muted">{t(`lasting-${lasting}`)}</p>
      <div className="backup-buttons">
        <ExportButton store={store} />
        <FileButton icon={Upload} onPick={importFile}>
          {importLabel ?? t("import")}
        </FileButton>
        {children}
      </div>
      {outcome && (
        <Notice tone={outcome.failed ? "error" : "success"} role={outcome.failed ? "alert" : "status"}>
          {render(outcome.message)}
        </Notice>
      )}
      <LargeChanges store={store} />
    </div>
  );
}

function LargeChanges({ store }: { readonly store: WorkStore }): ReactNode {
  const t = useTexts(storageTexts);
  const [changes, setChanges] = useState<readonly Change[]>([]);
  const lastChange = useStore(store.state, (state) => state.lastChange);
  // An undo adds no line while the list is open, or a double click would press the new line's button.
  const listed = lastChange?.reason === "restore" ? undefined : lastChange;
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (listed || !shown) void store.archive.largeChanges().then(setChanges);
  }, [store, listed, shown]);
  if (changes.length === 0) return null;
  return (
    <details className="large-changes" onToggle={({ currentTarget }) => setShown(currentTarget.open)}>
      <summary>{t("largeChanges")}</summary>
      <ul>
        {changes.map(({ id, reason, detail, time }) => (
          <li key={id}>
            <span id={`change-${id}`}>
              {t(
                reason === "reset" || reason === "import" || reason === "restore" ? `change-${reason}` : "change-other",
              )}
              {detail && `: ${detail}`}{" "}
              <span className="muted">
                <Time time={time} />
              </span>
            </span>
            <Button icon={Undo2} aria-describedby={`change-${id}`} onClick={() => store.undo(id)}>
              {t("undo")}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
