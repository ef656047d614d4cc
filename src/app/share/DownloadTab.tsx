import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { firstFile } from "../../project/project.ts";
import { useTexts } from "../i18n/texts.ts";
import { requestOf } from "../run/run.ts";
import { Button } from "../widgets/Button.tsx";
import { CopyButton } from "../widgets/CopyButton.tsx";
import { download } from "../widgets/download.ts";
import { useWorkbench } from "../workbench/context.ts";
import { cudaFileName, INPUT_FILE, realCommands, withCommands } from "./real-commands.ts";
import { SavePicture } from "./SavePicture.tsx";
import { shareTexts } from "./texts.ts";

export function DownloadTab(): ReactNode {
  const t = useTexts(shareTexts);
  const request = requestOf(useWorkbench().store.getState());
  const fileName = cudaFileName(firstFile(request.project));
  const commands = realCommands(request).join("\n");
  const { stdin } = request;
  return (
    <div className="share-stack">
      <p>{t("downloadText")}</p>
      <pre className="share-code share-commands" role="region" aria-label={t("commands")} tabIndex={0}>
        {commands}
      </pre>
      <div className="share-row">
        <Button variant="primary" icon={Download} onClick={() => download(fileName, withCommands(request))}>
          {t("downloadFile", { fileName })}
        </Button>
        {stdin && (
          <Button icon={Download} onClick={() => download(INPUT_FILE, stdin)}>
            {t("downloadFile", { fileName: INPUT_FILE })}
          </Button>
        )}
        <CopyButton text={commands} label={t("copyCommands")} />
      </div>
      <p className="share-more">{t("pictureText")}</p>
      <div className="share-row">
        <SavePicture />
      </div>
    </div>
  );
}
