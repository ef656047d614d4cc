import { FileUp, FolderOpen } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { FileButton } from "../widgets/FileButton.tsx";
import { type Opened, readFiles } from "./fetch-source.ts";
import { playgroundTexts } from "./texts.ts";

const DRAG_EVENTS = ["dragenter", "dragover", "dragleave", "drop"] as const;

/** A button that picks a file, and the whole window as a place to drop one. */
export function OpenFile({ onOpen }: { readonly onOpen: (opened: Opened) => void }): ReactNode {
  const t = useTexts(playgroundTexts);
  /** How many nested elements the drag has entered. */
  const [depth, setDepth] = useState(0);

  function take(files: readonly File[]): void {
    if (files.length > 0) void readFiles(files).then(onOpen);
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would insert the file's name.
    event.stopPropagation();
    if (event.type === "dragenter") setDepth((now) => now + 1);
    if (event.type === "dragleave") setDepth((now) => Math.max(0, now - 1));
    if (event.type !== "drop") return;
    setDepth(0);
    take([...event.dataTransfer.files]);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of DRAG_EVENTS)
      addEventListener(type, (event) => onDrag(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <>
      <FileButton icon={FolderOpen} title={t("openHint")} onPick={take}>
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
