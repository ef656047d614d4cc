import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { type FileHeader, readFileHeader } from "../../library/pictures/file-headers.ts";
import { MOST_PIXELS } from "../../library/pictures/picture.ts";
import { useTexts } from "../i18n/texts.ts";
import { decodeNetpbm } from "./netpbm.ts";
import { outputTexts } from "./texts.ts";

/** The browser decodes PNG, JPEG and BMP itself. It rejects a damaged file. */
async function bitmapOf(bytes: Uint8Array, { format }: FileHeader): Promise<ImageBitmap> {
  const pixels = format === "netpbm" ? decodeNetpbm(bytes) : undefined;
  return createImageBitmap(
    pixels ? new ImageData(pixels.rgba, pixels.width, pixels.height) : new Blob([bytes.slice()]),
  );
}

interface PictureProps {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Nothing for a file that is no picture. */
export default function WrittenPicture({ path, bytes }: PictureProps): ReactNode {
  const t = useTexts(outputTexts);
  const header = useMemo(() => readFileHeader(bytes), [bytes]);
  if (!header || header.format === "tga") return null;
  const size = { width: header.width, height: header.height };
  if (size.width * size.height > MOST_PIXELS) return <p className="muted">{t("pictureTooLarge", size)}</p>;
  return <Canvas path={path} bytes={bytes} header={header} />;
}

function Canvas({ path, bytes, header }: PictureProps & { readonly header: FileHeader }): ReactNode {
  const t = useTexts(outputTexts);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [decoded, setDecoded] = useState<{ readonly bytes: Uint8Array; readonly damaged: boolean }>();
  const { width, height } = header;

  useEffect(() => {
    let isCurrent = true;
    void bitmapOf(bytes, header)
      .catch(() => undefined)
      .then((bitmap) => {
        const context = isCurrent ? canvas.current?.getContext("2d") : undefined;
        context?.clearRect(0, 0, header.width, header.height);
        if (bitmap) context?.drawImage(bitmap, 0, 0);
        bitmap?.close();
        if (isCurrent) setDecoded({ bytes, damaged: !bitmap });
      });
    return () => void (isCurrent = false);
  }, [bytes, header]);

  const damaged = decoded?.bytes === bytes && decoded.damaged;
  return (
    <>
      {damaged && <p className="muted">{t("pictureDamaged", { width, height })}</p>}
      <canvas
        ref={canvas}
        width={width}
        height={height}
        hidden={!decoded || decoded.damaged}
        role="img"
        aria-label={t("picture", { name: path, width, height })}
      />
    </>
  );
}
