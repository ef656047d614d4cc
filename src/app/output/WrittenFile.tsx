import { Download, File } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { LazyPart } from "../widgets/LazyPart.tsx";
import { outputTexts } from "./texts.ts";

const WrittenPicture = lazy(() => import("./WrittenPicture.tsx"));

export function WrittenFile({ path, bytes }: { readonly path: string; readonly bytes: Uint8Array }): ReactNode {
  const t = useTexts(outputTexts);
  return (
    <li className="written-file">
      <p>
        <File aria-hidden className="muted" />
        <code>{path}</code>
        <span className="muted">{t("bytes", { bytes: bytes.length })}</span>
        <IconButton
          icon={Download}
          label={t("download", { name: path })}
          onClick={() => download(path.split(/[/\\]/).at(-1)!, bytes.slice())}
        />
      </p>
      <LazyPart fallback={<></>}>
        <WrittenPicture path={path} bytes={bytes} />
      </LazyPart>
    </li>
  );
}
