import type { SourceLine } from "../../../ir/source.ts";
import type { Row } from "../../../timeline/rows.ts";
import type { Parting } from "../focus.ts";
import type { Geometry } from "../geometry.ts";
import type { Playhead } from "../playhead.ts";
import type { Pin, Scene, Spot } from "../scene.ts";
import type { TimelineTexts } from "../wording.ts";
import type { Palette } from "./palette.ts";

/** Everything that one drawing of the chart depends on. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly palette: Palette;
  readonly t: TimelineTexts;
  readonly geometry: Geometry;
  readonly scene: Scene;
  readonly rows: readonly Row[];
  readonly pins: readonly Pin[];
  /** What stands between two pins that race. */
  readonly pinLink?: string;
  readonly split?: Parting["split"];
  readonly selectedLine?: SourceLine;
  readonly playhead?: Playhead;
  readonly cursor?: Spot;
  readonly hoveredRow?: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A stretch of a row, cut to just beyond what is in sight so that its label stays there. */
export function barBox({ geometry }: Frame, row: number, start: number, end: number): Box {
  const x = Math.max(geometry.left - 4, Math.round(geometry.x(start)));
  const gap = Math.max(2, Math.round(geometry.rowHeight * 0.16));
  return {
    x,
    y: geometry.y(row) + gap,
    width: Math.min(geometry.width + 4, Math.round(geometry.x(end))) - x,
    height: geometry.rowHeight - 2 * gap,
  };
}
