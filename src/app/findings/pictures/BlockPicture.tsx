import type { ReactNode } from "react";
import type { BarrierPicture, ThreadGroup } from "../../../checks/finding.ts";
import { WARP_SIZE } from "../../../machine/views.ts";
import { inRanges } from "../../../timeline/lanes.ts";
import { useTexts } from "../../i18n/texts.ts";
import { pictureTexts } from "./texts.ts";

/** Each has its own shape. */
const WAITING_LOOKS = ["square", "disc", "diamond"];

function lookOf(groups: readonly ThreadGroup[], index: number): string {
  if (index < 0) return "plain";
  if (groups[index].state === "exited") return "exited";
  const waitingBefore = groups.slice(0, index).filter(({ state }) => state !== "exited").length;
  return WAITING_LOOKS[waitingBefore % WAITING_LOOKS.length];
}

/** How the picture draws one group's threads. */
export function ThreadSwatch({
  groups,
  index,
}: {
  readonly groups: readonly ThreadGroup[];
  readonly index: number;
}): ReactNode {
  return <span className="mark thread-swatch" data-look={lookOf(groups, index)} />;
}

export function BlockPicture({
  picture,
  groups,
}: {
  readonly picture: BarrierPicture;
  readonly groups: readonly ThreadGroup[];
}): ReactNode {
  const t = useTexts(pictureTexts);
  const warps = Math.ceil(picture.blockThreads / WARP_SIZE);
  const groupOf = (thread: number): number => groups.findIndex(({ threads }) => inRanges(threads, thread));
  return (
    <div
      className="picture block-picture"
      role="img"
      aria-label={t("block", { threads: picture.blockThreads })}
      data-crowded={warps > 8}
    >
      {Array.from({ length: warps }, (_, warp) => (
        <div key={warp} className="lane-row">
          <span>{t("warp", { warp })}</span>
          {Array.from({ length: Math.min(WARP_SIZE, picture.blockThreads - warp * WARP_SIZE) }, (_, lane) => (
            <span key={lane} className="mark" data-look={lookOf(groups, groupOf(warp * WARP_SIZE + lane))} />
          ))}
        </div>
      ))}
    </div>
  );
}
