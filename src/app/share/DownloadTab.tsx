import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { requestOf } from "../run/run.ts";
import { Button } from "../widgets/Button.tsx";
import { CopyButton } from "../widgets/CopyButton.tsx";
import { download } from "../widgets/download.ts";
import { useWorkbench } from "../workbench/context.ts";
import { needsZip } from "./download-project.ts";
import { DownloadButton } from "./DownloadButton.tsx";
import { inputFileOf, projectToDownload, realCommands, zipContents } from "./real-commands.ts";
import { SavePicture } from "./SavePicture.tsx";
import { shareTexts } from "./texts.ts";

export function DownloadTab(): ReactNode {
  const t = useTexts(shareTexts);
  const state = useWorkbench().store.getState();
  const request = requestOf({ ...state, project: projectToDownload(state.project) });
  const isZip = needsZip(request.project);
  const script = isZip ? zipContents(request).script : undefined;
  const commands = realCommands(request).join("\n");
  const { stdin } = request;
  return (
    <div className="share-stack">
      <p>
        {t("downloadText")} {isZip ? (script ? t("inScript", { script }) : t("inMakefile")) : t("inComment")}
      </p>
      <pre className="share-code share-commands" role="region" aria-label={t("commands")} tabIndex={0}>
        {commands}
      </pre>
      <div className="share-row">
        <DownloadButton />
        {stdin && !isZip && (
          <Button icon={Download} onClick={() => download(inputFileOf(request), stdin)}>
            {t("downloadFile", { fileName: inputFileOf(request) })}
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
