import { firstWhere, type Gate } from "../../../timeline/axis.ts";
import { groupOf } from "../../../timeline/barriers.ts";
import { firstThread } from "../../../timeline/rows.ts";
import { WALL_INSET } from "../geometry.ts";
import type { Frame } from "./frame.ts";
import { disc, fillBox, glyph, type Point, strokePath } from "./shapes.ts";

/** The least distances between walls, in pixels, for each thing to be drawn. */
const ROOM = { wall: 6, dot: 10, mark: 16 };
/** The narrowest gate whose ticks do not cover the bars beside it. */
const TICK_GATE_WIDTH = 9;

/** A barrier as it is drawn. */
export interface Wall {
  readonly gate: Gate;
  readonly x: number;
  /** The distance to the nearest other wall. */
  readonly room: number;
  readonly crowded: boolean;
  readonly width: number;
  readonly colour: string;
}

export function wallsInSight({ geometry, scene, palette }: Frame): Wall[] {
  const { gates } = scene.axis;
  const { start, end } = geometry.viewport;
  const xOf = (gate: Gate): number =>
    gate.featured ? geometry.x(gate.end) - WALL_INSET : geometry.x((gate.start + gate.end) / 2);
  const inSight = gates.slice(
    firstWhere(gates, (gate) => gate.end >= start),
    firstWhere(gates, (gate) => gate.start > end),
  );
  return inSight.map((gate) => {
    const neighbours = [gates[gate.index - 1], gates[gate.index + 1]].filter(Boolean);
    const room = gate.featured ? Infinity : Math.min(...neighbours.map((other) => Math.abs(xOf(other) - xOf(gate))));
    return {
      gate,
      x: Math.round(xOf(gate)),
      room,
      crowded: room < ROOM.wall,
      width: gate.featured ? 4 : room < ROOM.dot ? 1 : 2,
      colour: gate.featured ? palette.error : gate.barrier.divergent ? palette.stranded : palette.success,
    };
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

export function drawSplit(frame: Frame): void {
  if (!frame.split) return;
  const x = Math.round(frame.geometry.x(frame.split.position)) - 0.5;
  const line: Point[] = [
    [x, 0],
    [x, bottomOf(frame)],
  ];
  strokePath(frame, line, frame.palette.text, 1, [3, 3]);
}

function drawMarks(frame: Frame, { gate, x, room, colour }: Wall): void {
  const { geometry, palette, rows } = frame;
  const radius = Math.min(gate.featured ? 10 : 7.5, geometry.rowHeight / 2 - 2.5);
  const hasRoom = room >= ROOM.mark;
  const isWide = (gate.end - gate.start) * geometry.pixelsPerUnit >= TICK_GATE_WIDTH;
  const marksArrivals = gate.featured || (hasRoom && isWide && !gate.barrier.divergent);
  for (let index = geometry.firstRow; index < geometry.endRow; index++) {
    if (!rows[index].exists) continue;
    const centre: Point = [x, geometry.y(index) + geometry.rowHeight / 2];
    if (!groupOf(gate.barrier, firstThread(rows[index]))) {
      // Absences that only follow from an earlier one stay quiet, so that the first stands out.
      const loud = gate.featured || (hasRoom && !frame.scene.block.barriers[gate.index - 1]?.divergent);
      if (loud) disc(frame, centre, radius, colour);
      disc(frame, centre, loud ? radius - 1.5 : 5, palette.surface);
      glyph(frame, "cross", centre, loud ? radius * 0.45 : 3.5, loud ? palette.error : colour);
    } else if (marksArrivals) {
      disc(frame, centre, radius, colour);
      glyph(frame, gate.featured ? "bang" : "tick", centre, radius * 0.45, palette["on-solid"]);
    } else {
      disc(frame, centre, 3.5, colour);
    }
  }
}

/** Goes over the rows. Crowded walls are left out, but for enough of the divergent ones to show where they are. */
export function drawWalls(frame: Frame, walls: readonly Wall[]): void {
  const height = bottomOf(frame);
  let lastDrawn = -Infinity;
  for (const wall of walls) {
    const { gate, x, room, crowded, width, colour } = wall;
    if (crowded && (!gate.barrier.divergent || x - lastDrawn < ROOM.wall)) continue;
    lastDrawn = x;
    fillBox(frame, { x: x - Math.floor(width / 2), y: 0, width, height }, colour);
    if (room >= ROOM.dot) drawMarks(frame, wall);
  }
}
