import { History } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { LazyPart } from "../widgets/LazyPart.tsx";
import type { HistoryProps } from "./HistoryView.tsx";
import { storageTexts } from "./texts.ts";

const HistoryView = lazy(() => import("./HistoryView.tsx"));

/** A button, and the dialog in which an item's versions are shown and restored. */
export function HistoryButton({ name, ...props }: HistoryProps & { readonly name?: string }): ReactNode {
  const t = useTexts(storageTexts);
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title={name ? t("historyOf", { name }) : t("history")}
      trigger={<IconButton icon={History} label={t("history")} />}
      open={open}
      onOpenChange={setOpen}
    >
      <LazyPart>
        <HistoryView {...props} onRestored={() => setOpen(false)} />
      </LazyPart>
    </Dialog>
  );
}
