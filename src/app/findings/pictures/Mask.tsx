import type { ReactNode } from "react";
import type { MaskPicture } from "../../../checks/finding.ts";
import { WARP_SIZE } from "../../../machine/views.ts";
import { threadRanges } from "../../../timeline/lanes.ts";
import { formatRanges } from "../../i18n/ranges.ts";
import { useTexts } from "../../i18n/texts.ts";
import { pictureTexts } from "./texts.ts";

const LANES = Array.from({ length: WARP_SIZE }, (_, lane) => lane);

export function Mask({ picture }: { readonly picture: MaskPicture }): ReactNode {
  const t = useTexts(pictureTexts);
  const title = t("mask", { warp: picture.warp, mask: `0x${picture.mask.toString(16).padStart(8, "0")}` });
  const rows = [
    { name: t("inMask"), lanes: picture.mask, look: "named" },
    { name: t("callers"), lanes: picture.callers, look: "present" },
    { name: t("faulty"), lanes: picture.faulty, look: "diamond" },
  ];
  const otherwise = (lane: number): string => (picture.alive & (1 << lane) ? "plain" : "gone");
  return (
    <figure className="picture mask-picture">
      <figcaption>{title}</figcaption>
      <div className="lane-row" aria-hidden>
        <span>{t("lane")}</span>
        {LANES.map((lane) => (
          <span key={lane} className="lane-number">
            {(lane % 8 === 0 || lane === WARP_SIZE - 1) && lane}
          </span>
        ))}
      </div>
      {rows.map(({ name, lanes, look }) => (
        <div
          key={look}
          className="lane-row"
          role="img"
          aria-label={t("lanes", { row: name, lanes: formatRanges(threadRanges([lanes | 0]), 16) })}
        >
          <span>{name}</span>
          {LANES.map((lane) => (
            <span key={lane} className="mark" data-look={lanes & (1 << lane) ? look : otherwise(lane)} />
          ))}
        </div>
      ))}
      {~picture.alive !== 0 && <p>{t("gone")}</p>}
    </figure>
  );
}
