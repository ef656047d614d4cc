import { HEADER_HEIGHT } from "../geometry.ts";
import { cellAt } from "../scene.ts";
import { drawRow } from "./bars.ts";
import { barBox, type Box, type Frame } from "./frame.ts";
import { drawChips } from "./chips.ts";
import { drawRowName, startsWarp } from "./gutter.ts";
import { drawParties } from "./parties.ts";
import { drawPins } from "./pins.ts";
import { drawPlayhead } from "./playhead.ts";
import { fillBox, outlineBox, textWidth, write } from "./shapes.ts";
import { drawBands, drawSplit, drawWalls, wallsInSight } from "./walls.ts";

function clipped({ context }: Frame, { x, y, width, height }: Box, draw: () => void): void {
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  draw();
  context.restore();
}

function drawCursor(frame: Frame): void {
  const cell = frame.cursor && cellAt(frame.scene, frame.rows, frame.cursor);
  if (!cell) return;
  const { x, y, width, height } = barBox(frame, frame.cursor!.row, cell.start, cell.end);
  outlineBox(frame, { x: x - 2, y: y - 2, width: width + 4, height: height + 4 }, frame.palette.selection, 2, 4);
}

/** Shows which part of the whole is in sight, once that is not all of it. */
function drawExtent(frame: Frame): void {
  const { left, right, viewport } = frame.geometry;
  const scale = (right - left) / frame.scene.axis.length;
  const width = (viewport.end - viewport.start) * scale;
  if (width > right - left - 1) return;
  fillBox(
    frame,
    { x: left + viewport.start * scale, y: 0, width: Math.max(4, width), height: 2 },
    frame.palette.selection,
  );
}

export function drawChart(frame: Frame): void {
  const { context, geometry, palette, rows } = frame;
  const { width, height, left, rowHeight } = geometry;
  const inSight = Array.from({ length: geometry.endRow - geometry.firstRow }, (_, index) => geometry.firstRow + index);
  const walls = wallsInSight(frame);
  context.textBaseline = "middle";
  // This also turns ligatures off.
  context.textRendering = "optimizeSpeed";
  fillBox(frame, { x: 0, y: 0, width, height }, palette.surface);

  clipped(frame, { x: 0, y: HEADER_HEIGHT, width, height }, () => {
    for (const index of inSight) {
      const y = geometry.y(index);
      if (index === frame.hoveredRow) fillBox(frame, { x: 0, y, width: left - 2, height: rowHeight }, palette.hover);
      if (startsWarp(rows, index)) fillBox(frame, { x: 0, y, width, height: 1 }, palette.border);
      drawRowName(frame, index);
    }
  });
  clipped(frame, { x: left, y: HEADER_HEIGHT, width, height }, () => {
    drawBands(frame, walls);
    for (const index of inSight) drawRow(frame, index);
    drawSplit(frame);
    drawPlayhead(frame);
    drawCursor(frame);
    drawWalls(frame, walls);
    drawParties(frame, walls);
    drawPins(frame);
  });

  const time = frame.t("time");
  const timeLeft = left - 10 - textWidth(frame, time, palette.fonts.text);
  write(frame, time, [timeLeft, HEADER_HEIGHT - 13], palette.fonts.text, palette["text-muted"]);
  drawChips(frame, walls);
  drawExtent(frame);
}
