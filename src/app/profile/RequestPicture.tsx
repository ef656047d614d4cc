// One request of a warp: a dot for each lane, and a line from it to the sector or the bank that it touches.
import type { ReactNode } from "react";
import { BANK_BYTES, BANKS, SECTOR_BYTES } from "../../machine/counting/request-costs.ts";
import { lanesOf, WARP_SIZE } from "../../machine/views.ts";
import type { Fact } from "../../profiler/model.ts";
import { useTexts } from "../i18n/texts.ts";
import { profileTabTexts } from "./texts.ts";

type Example = NonNullable<Fact["example"]>;

/** In the picture's own units, where a lane is `STEP` wide. */
const STEP = 12;
const WIDTH = WARP_SIZE * STEP;
const GAP = 2;
const [LANES_Y, BOXES_Y, BOX_HEIGHT] = [5, 40, 12];

interface Stretch {
  readonly x: number;
  readonly width: number;
}

interface Drawing {
  readonly boxes: readonly Stretch[];
  /** The part of a box that a lane uses. */
  partOf(offset: number): Stretch;
}

/** Only the sectors that are touched, in the order of their addresses. */
function sectorsOf({ lanes, offsets, width }: Example): Drawing {
  const sectorOf = (offset: number): number => Math.floor(offset / SECTOR_BYTES);
  const sectors = [...new Set(lanesOf(lanes).map((lane) => sectorOf(offsets[lane])))].sort((a, b) => a - b);
  const room = WIDTH / sectors.length;
  const boxes = sectors.map((_, index) => ({ x: index * room + GAP / 2, width: room - GAP }));
  const byte = (room - GAP) / SECTOR_BYTES;
  return {
    boxes,
    partOf: (offset) => ({
      x: boxes[sectors.indexOf(sectorOf(offset))].x + (offset % SECTOR_BYTES) * byte,
      width: width * byte,
    }),
  };
}

function banks(): Drawing {
  const boxes = Array.from({ length: BANKS }, (_, bank) => ({ x: bank * STEP + GAP / 2, width: STEP - GAP }));
  return { boxes, partOf: (offset) => boxes[Math.floor(offset / BANK_BYTES) % BANKS] };
}

export function RequestPicture({ request }: { readonly request: Example }): ReactNode {
  const t = useTexts(profileTabTexts);
  const { space, lanes, offsets, width, cost } = request;
  // Wide shared requests are served in groups, and lanes of different groups would seem to conflict.
  if (space === "shared" && width > BANK_BYTES) return null;
  const { boxes, partOf } = space === "global" ? sectorsOf(request) : banks();
  const middleOf = (lane: number): number => (lane + 0.5) * STEP;
  return (
    <figure className="request-picture">
      <svg viewBox={`0 0 ${WIDTH} ${BOXES_Y + BOX_HEIGHT + 1}`} aria-hidden>
        {boxes.map((box) => (
          <rect key={box.x} className="request-box" {...box} y={BOXES_Y} height={BOX_HEIGHT} />
        ))}
        {lanesOf(lanes).map((lane) => {
          const part = partOf(offsets[lane]);
          return (
            <g key={lane}>
              <line x1={middleOf(lane)} y1={LANES_Y} x2={part.x + part.width / 2} y2={BOXES_Y} />
              <rect {...part} y={BOXES_Y} height={BOX_HEIGHT} />
            </g>
          );
        })}
        {lanesOf(-1).map((lane) => (
          <circle key={lane} cx={middleOf(lane)} cy={LANES_Y} r={3} data-active={(lanes & (1 << lane)) !== 0} />
        ))}
      </svg>
      <figcaption>{t(space === "global" ? "sectorPicture" : "bankPicture", { cost })}</figcaption>
    </figure>
  );
}
