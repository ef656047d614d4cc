import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts.ts";
import { Highlighted } from "../lesson/CodeBlock.tsx";
import { homeTexts } from "./texts.ts";

const CODE = `if (threadIdx.x < 64) {
    tile[t] += tile[t + 64];
    __syncthreads();
}`;

const [START, FIRST_BARRIER, SECOND_BARRIER] = [58, 176, 352];
/** For each warp: where it comes to the first barrier, and where it stops after it. */
const WARPS = [
  { arrives: 128, stops: 290, waits: true },
  { arrives: 176, stops: 318, waits: true },
  { arrives: 112, stops: 214, waits: false },
  { arrives: 150, stops: 214, waits: false },
];

/** An illustration in the manner of the timeline: half of a block waits at a barrier that the rest never reach. */
export function BarrierSketch(): ReactNode {
  const t = useTexts(homeTexts);
  return (
    <div className="sketch" role="img" aria-label={t("sketch")}>
      <pre>
        <Highlighted code={CODE} />
      </pre>
      <svg viewBox="0 0 400 146">
        {WARPS.map(({ arrives, stops, waits }, warp) => (
          <g key={warp} transform={`translate(0 ${34 + 27 * warp})`}>
            <text x={4} y={14}>
              {t("warp", { warp })}
            </text>
            <rect
              className="sketch-waiting"
              x={START}
              width={(waits ? SECOND_BARRIER : stops) - START}
              height={19}
              rx={3}
            />
            {waits && <rect className="sketch-stranded" x={stops} width={SECOND_BARRIER - stops} height={19} />}
            <rect className="sketch-running" x={START} width={arrives - START} height={19} rx={3} />
            <rect className="sketch-running" x={FIRST_BARRIER} width={stops - FIRST_BARRIER} height={19} rx={3} />
            {!waits && (
              <text x={stops + 8} y={14}>
                {t("exited")}
              </text>
            )}
          </g>
        ))}
        {[FIRST_BARRIER, SECOND_BARRIER].map((x, index) => (
          <g
            key={x}
            className="sketch-barrier"
            data-tone={index === 0 ? "success" : "error"}
            transform={`translate(${x} 0)`}
          >
            <line y1={22} y2={142} strokeDasharray={index === 0 ? undefined : "5 3"} />
            <rect x={-40} y={3} width={80} height={20} rx={10} />
            <text y={17}>{index === 0 ? "128 / 128" : "64 / 128"}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}
