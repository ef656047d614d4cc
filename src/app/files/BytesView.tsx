import { Binary, Download } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { baseName } from "../../project/paths.ts";
import { useTexts } from "../i18n/texts.ts";
import { decodeNetpbm } from "../output/netpbm.ts";
import { Button } from "../widgets/Button.tsx";
import { download } from "../widgets/download.ts";
import { EmptyState } from "../widgets/EmptyState.tsx";
import { fileTexts } from "./texts.ts";
import "./bytes-view.css";

interface BytesViewProps {
  readonly path: string;
  readonly bytes: Uint8Array;
}

function causeOf(bytes: Uint8Array): "utf16" | "binary" | "notUtf8" {
  if (["255,254", "254,255"].includes(bytes.subarray(0, 2).join())) return "utf16";
  return bytes.includes(0) ? "binary" : "notUtf8";
}

/** A file that is not text: a picture, or else its size and why it cannot be edited. */
export default function BytesView({ path, bytes }: BytesViewProps): ReactNode {
  const t = useTexts(fileTexts);
  const netpbm = useMemo(() => decodeNetpbm(bytes), [bytes]);
  const [size, setSize] = useState<{ readonly width: number; readonly height: number } | "none">();
  const paint = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (!canvas) return;
      const source = netpbm ? new ImageData(netpbm.rgba, netpbm.width, netpbm.height) : new Blob([bytes.slice()]);
      createImageBitmap(source).then(
        (picture) => {
          const { width, height } = picture;
          Object.assign(canvas, { width, height }).getContext("2d")?.drawImage(picture, 0, 0);
          setSize({ width, height });
        },
        () => setSize("none"),
      );
    },
    [bytes, netpbm],
  );
  const save = (
    <Button icon={Download} onClick={() => download(baseName(path), bytes.slice())}>
      {t("download", { name: baseName(path) })}
    </Button>
  );
  const isPicture = typeof size === "object";
  return (
    <div className="bytes-view" role="region" aria-label={path} tabIndex={0}>
      <canvas ref={paint} hidden={!isPicture} role="img" aria-label={path} />
      {isPicture && (
        <>
          <p className="muted">
            {t("pixels", size)}, {t("bytes", { count: bytes.length })}
          </p>
          {save}
        </>
      )}
      {size === "none" && (
        <EmptyState icon={Binary} title={t("bytes", { count: bytes.length })}>
          <p>{t(causeOf(bytes))}</p>
          {save}
        </EmptyState>
      )}
    </div>
  );
}
