import { firstWhere, type Gate } from "../../../timeline/axis.ts";
import { groupOf, linesOf } from "../../../timeline/barriers.ts";
import { firstThread } from "../../../timeline/rows.ts";
import { HEADER_HEIGHT } from "../geometry.ts";
import type { Box, Frame } from "./frame.ts";
import { disc, fillBox, glyph, outlineBox, type Point, textWidth, write } from "./shapes.ts";

/** The least distances between walls, in pixels, for each thing to be drawn. */
const ROOM = { wall: 5, dot: 9, mark: 18 };
const CHIP = { top: 4, height: 35, padding: 8, gap: 3 };

export interface Wall {
  readonly gate: Gate;
  readonly x: number;
  /** The distance to the nearest other wall. */
  readonly room: number;
}

function wallPosition({ start, end, featured }: Gate): number {
  return featured ? end : (start + end) / 2;
}

export function wallsInSight({ geometry, scene }: Frame): Wall[] {
  const { gates } = scene.axis;
  const { start, end } = geometry.viewport;
  const inSight = gates.slice(
    firstWhere(gates, (gate) => gate.end >= start),
    firstWhere(gates, (gate) => gate.start > end),
  );
  return inSight.map((gate) => {
    const neighbours = [gates[gate.index - 1], gates[gate.index + 1]].filter(Boolean);
    const distances = neighbours.map((other) => Math.abs(wallPosition(other) - wallPosition(gate)));
    const room = gate.featured ? Infinity : Math.min(...distances) * geometry.pixelsPerUnit;
    return { gate, x: Math.round(geometry.x(wallPosition(gate))), room };
  });
}

function bottomOf({ geometry, rows }: Frame): number {
  return Math.min(geometry.height, geometry.y(rows.findLastIndex((row) => row.exists) + 1));
}

/** Goes under the rows. */
export function drawBands(frame: Frame, walls: readonly Wall[]): void {
  for (const { gate, x } of walls) {
    if (!gate.featured) continue;
    const left = Math.round(frame.geometry.x(gate.start));
    fillBox(frame, { x: left, y: 0, width: x - left, height: bottomOf(frame) }, frame.palette["error-soft"]);
  }
}

function drawMarks(frame: Frame, { gate, x, room }: Wall): void {
  const { geometry, palette, rows } = frame;
  const { divergent } = gate.barrier;
  const radius = room < ROOM.mark ? 3 : Math.min(gate.featured ? 10 : 7.5, geometry.rowHeight / 2 - 2.5);
  for (let index = geometry.firstRow; index < geometry.endRow; index++) {
    if (!rows[index].exists) continue;
    const arrived = groupOf(gate.barrier, firstThread(rows[index])) !== undefined;
    const centre: Point = [x, geometry.y(index) + geometry.rowHeight / 2];
    disc(frame, centre, radius, divergent ? palette.error : palette.success);
    if (!arrived) disc(frame, centre, radius - 1.5, palette.surface);
    if (room < ROOM.mark) continue;
    const name = !arrived ? "cross" : divergent ? "bang" : "tick";
    glyph(frame, name, centre, radius * 0.45, arrived ? palette["on-solid"] : palette.error);
  }
}

/** Goes over the rows. Crowded walls are left out, but never the divergent ones. */
export function drawWalls(frame: Frame, walls: readonly Wall[]): void {
  const { palette } = frame;
  const height = bottomOf(frame);
  let lastDrawn = -Infinity;
  for (const wall of walls) {
    const { gate, x, room } = wall;
    const { divergent } = gate.barrier;
    if (room < ROOM.wall && (!divergent || x - lastDrawn < ROOM.wall)) continue;
    lastDrawn = x;
    const width = gate.featured ? 4 : room < ROOM.dot ? 1 : 2;
    fillBox(frame, { x: x - Math.floor(width / 2), y: 0, width, height }, divergent ? palette.error : palette.success);
    if (room >= ROOM.dot) drawMarks(frame, wall);
  }
}

type Wording = readonly [title: string, verdict: string];

/** Longest first. */
function wordingsOf({ t, scene }: Frame, { barrier }: Gate): Wording[] {
  const lines = linesOf(barrier);
  const args = { line: lines[0], count: barrier.groups[0].count, total: scene.block.threads };
  const title = lines.length > 1 ? t("gates", { lines: lines.join(", ") }) : t("gate", args);
  const verdict = !barrier.divergent ? "gateMet" : barrier.groups.length > 1 ? "gateParted" : "gateMissed";
  return [
    [title, t(verdict, args)],
    [t("gateShort", args), t("gateMissedShort", args)],
  ];
}

function chipBox(frame: Frame, { x, gate }: Wall, [title, verdict]: Wording): Box {
  const { geometry, palette } = frame;
  const words = Math.max(textWidth(frame, title, palette.fonts.text), textWidth(frame, verdict, palette.fonts.bold));
  const width = Math.ceil(words) + 2 * CHIP.padding;
  const wanted = Math.round(gate.featured ? x + 2 - width : x - width / 2);
  return {
    x: Math.max(geometry.left, Math.min(wanted, geometry.right - width)),
    y: CHIP.top,
    width,
    height: CHIP.height,
  };
}

function drawChip(frame: Frame, { gate }: Wall, box: Box, [title, verdict]: Wording): void {
  const { palette } = frame;
  const tone = gate.barrier.divergent ? "error" : "success";
  const ink = gate.featured ? palette["on-solid"] : palette[tone];
  fillBox(frame, box, gate.featured ? palette.error : palette[`${tone}-soft`], 5);
  if (gate.barrier.groups.some(({ line }) => line === frame.selectedLine) && !gate.featured) {
    outlineBox(frame, box, palette[tone], 1, 5);
  }
  const centred = (text: string, font: string): number => box.x + (box.width - textWidth(frame, text, font)) / 2;
  write(frame, title, [centred(title, palette.fonts.text), box.y + 10], palette.fonts.text, ink);
  write(frame, verdict, [centred(verdict, palette.fonts.bold), box.y + 25], palette.fonts.bold, ink);
}

/** Labels as many walls as fit, the featured ones first. */
export function drawChips(frame: Frame, walls: readonly Wall[]): void {
  const { palette, geometry } = frame;
  const taken: Box[] = [];
  const isFree = ({ x, width }: Box): boolean =>
    taken.every((other) => x >= other.x + other.width + CHIP.gap || other.x >= x + width + CHIP.gap);
  for (const wall of walls.toSorted((a, b) => Number(b.gate.featured) - Number(a.gate.featured))) {
    const { gate, x, room } = wall;
    const outOfSight = x < geometry.left || (x > geometry.right && !gate.featured);
    if (outOfSight || (!gate.featured && !isFree({ x: x - 34, y: 0, width: 68, height: 0 }))) continue;
    const wordings = wordingsOf(frame, gate).slice(room < 110 ? 1 : 0);
    const wording = wordings.find((candidate) => isFree(chipBox(frame, wall, candidate)));
    if (!wording) continue;
    const box = chipBox(frame, wall, wording);
    taken.push(box);
    const stem = {
      x: x - (gate.featured ? 2 : 1),
      y: box.y + box.height - (gate.featured ? 6 : 0),
      width: gate.featured ? 4 : 2,
    };
    fillBox(
      frame,
      { ...stem, height: HEADER_HEIGHT - stem.y },
      gate.barrier.divergent ? palette.error : palette.success,
    );
    drawChip(frame, wall, box, wording);
  }
}
