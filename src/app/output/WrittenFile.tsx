import { Download, File } from "lucide-react";
import { type ReactNode, useCallback, useMemo } from "react";
import { useTexts } from "../i18n/texts.ts";
import { IconButton } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { decodeNetpbm } from "./netpbm.ts";
import { outputTexts } from "./texts.ts";

export function WrittenFile({ path, bytes }: { readonly path: string; readonly bytes: Uint8Array }): ReactNode {
  const t = useTexts(outputTexts);
  const pixels = useMemo(() => decodeNetpbm(bytes), [bytes]);
  const paint = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (pixels) canvas?.getContext("2d")?.putImageData(new ImageData(pixels.rgba, pixels.width, pixels.height), 0, 0);
    },
    [pixels],
  );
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
      {pixels && (
        <canvas
          ref={paint}
          width={pixels.width}
          height={pixels.height}
          role="img"
          aria-label={t("picture", { name: path, width: pixels.width, height: pixels.height })}
        />
      )}
    </li>
  );
}
