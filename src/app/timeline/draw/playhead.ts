import { HEADER_HEIGHT } from "../geometry.ts";
import type { Frame } from "./frame.ts";
import { fillBox } from "./shapes.ts";

/** How much of the ground covers what has yet to happen. */
const VEIL = 0.5;

/** A mark where each warp stands, with its future dimmed. A row of several warps is cut into a strip for each. */
export function drawPlayhead(frame: Frame): void {
  const { context, geometry, palette, playhead, rows } = frame;
  if (!playhead) return;
  for (let index = geometry.firstRow; index < geometry.endRow; index++) {
    const { firstWarp, lastWarp, exists } = rows[index];
    if (!exists) continue;
    const edge = (warp: number): number =>
      geometry.y(index) + Math.round((geometry.rowHeight * (warp - firstWarp)) / (lastWarp - firstWarp + 1));
    for (let warp = firstWarp; warp <= lastWarp; warp++) {
      const x = Math.round(geometry.x(playhead.positions[warp]));
      const strip = { y: edge(warp), height: edge(warp + 1) - edge(warp) };
      const start = Math.max(x, geometry.left);
      context.globalAlpha = VEIL;
      fillBox(frame, { ...strip, x: start, width: Math.max(0, geometry.width - start) }, palette.surface);
      context.globalAlpha = 1;
      fillBox(frame, { ...strip, x: x - 1, width: 3 }, palette.selection);
    }
  }
  const x = Math.round(geometry.x(playhead.positions[playhead.focus.warp]));
  const height = geometry.y(rows.length) - HEADER_HEIGHT;
  fillBox(frame, { x, y: HEADER_HEIGHT, width: 1, height }, palette.selection);
}
