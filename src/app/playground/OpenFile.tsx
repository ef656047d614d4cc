import { FileUp, FolderOpen } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { type Opened, readDropped, readPicked } from "../storage/read-files.ts";
import { FileButton } from "../widgets/FileButton.tsx";
import { playgroundTexts } from "./texts.ts";

const DRAG_EVENTS = ["dragenter", "dragover", "dragleave", "drop"] as const;

/** A button that picks files or a zip, and the whole window as a place to drop those or a folder. */
export function OpenFile({ onOpen }: { readonly onOpen: (reading: Promise<Opened>) => unknown }): ReactNode {
  const t = useTexts(playgroundTexts);
  /** How many nested elements the drag has entered. */
  const [depth, setDepth] = useState(0);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would insert the file's name.
    event.stopPropagation();
    if (event.type === "dragenter") setDepth((now) => now + 1);
    if (event.type === "dragleave") setDepth((now) => Math.max(0, now - 1));
    if (event.type !== "drop") return;
    setDepth(0);
    onOpen(readDropped(event.dataTransfer));
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of DRAG_EVENTS)
      addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <FileButton icon={FolderOpen} title={t("openHint")} multiple onPick={(files) => onOpen(readPicked(files))}>
        <span className="wide-label">{t("open")}</span>
      </FileButton>
      {depth > 0 && (
        <p className="drop-target">
          <FileUp aria-hidden />
          {t("drop")}
        </p>
      )}
    </>
  );
}
