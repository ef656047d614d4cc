import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { requestOf } from "../run/run.ts";
import { Button } from "../widgets/Button.tsx";
import { useWorkbench, useWorkbenchState } from "../workbench/context.ts";
import { downloadNameOf, downloadProject } from "./download-project.ts";
import { shareTexts } from "./texts.ts";

export function DownloadButton(): ReactNode {
  const t = useTexts(shareTexts);
  const { store } = useWorkbench();
  const fileName = useWorkbenchState(({ project }) => downloadNameOf(project));
  return (
    <Button variant="primary" icon={Download} onClick={() => downloadProject(requestOf(store.getState()))}>
      {t("downloadFile", { fileName })}
    </Button>
  );
}
