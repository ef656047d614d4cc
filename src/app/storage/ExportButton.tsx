import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Button } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { writeBackup } from "./backup.ts";
import { silenceWarning } from "./lasting.ts";
import type { WorkStore } from "./store.ts";
import { storageTexts } from "./texts.ts";

async function exportAll(store: WorkStore): Promise<void> {
  download(`warpscope-work-${new Date().toISOString().slice(0, 10)}.json`, new Blob(await writeBackup(store)));
  silenceWarning();
}

export function ExportButton({ store }: { readonly store: WorkStore }): ReactNode {
  return (
    <Button icon={Download} onClick={({ detail }) => detail < 2 && exportAll(store)}>
      {useTexts(storageTexts)("export")}
    </Button>
  );
}
