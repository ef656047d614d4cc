import type { Gate } from "../../../timeline/axis.ts";
import { groupOf } from "../../../timeline/barriers.ts";
import type { BarrierGroup } from "../../../timeline/model.ts";
import { firstThread, type Row } from "../../../timeline/rows.ts";
import { HEADER_HEIGHT, WALL_INSET } from "../geometry.ts";
import { placeName } from "../wording.ts";
import { barBox, type Box, type Frame } from "./frame.ts";
import { label } from "./shapes.ts";
import type { Wall } from "./walls.ts";

/** Rows lower than this share one label with their like, in pixels. */
const ROOMY_ROW = 30;

/** Neighbouring rows of which one thing is true. */
interface Party<Fate> {
  readonly fate: Fate;
  readonly firstRow: number;
  lastRow: number;
  count: number;
}

function partiesBy<Fate>({ rows, geometry }: Frame, fateOf: (row: Row) => Fate): Party<Fate>[] {
  const parties: Party<Fate>[] = [];
  rows.forEach((row, index) => {
    if (!row.exists) return;
    const fate = fateOf(row);
    const last = parties.at(-1);
    if (!last || last.fate !== fate || geometry.rowHeight >= ROOMY_ROW) {
      parties.push({ fate, firstRow: index, lastRow: index, count: row.count });
      return;
    }
    last.lastRow = index;
    // An unfolded row's threads have been counted with it.
    if (row.depth <= rows[last.firstRow].depth) last.count += row.count;
  });
  return parties.filter(({ firstRow, lastRow }) => lastRow >= geometry.firstRow && firstRow < geometry.endRow);
}

/** As much of the party's rows as is in sight. */
function boxOf(frame: Frame, { firstRow, lastRow }: Party<unknown>, start: number, end: number): Box {
  const [first, last] = [firstRow, lastRow].map((row) => barBox(frame, row, start, end));
  const y = Math.max(first.y, HEADER_HEIGHT);
  return { ...first, y, height: Math.max(first.height, Math.min(last.y + last.height, frame.geometry.height) - y) };
}

function wordingsAt({ t, scene }: Frame, { barrier }: Gate, group: BarrierGroup | undefined, count: number): string[] {
  if (!group) return [t("neverArrive", { count }), t("legendMissing")];
  const place = placeName(t, scene.block, barrier, group);
  return [t("waitHere", { count, place }), t("waitShort", { place }), t("legendWaiting")];
}

function labelGate(frame: Frame, gate: Gate): void {
  const { palette } = frame;
  for (const party of partiesBy(frame, (row) => groupOf(gate.barrier, firstThread(row)))) {
    const box = boxOf(frame, party, gate.start, gate.end);
    const style = { font: palette.fonts.bold, colour: palette.error, ground: palette.surface };
    const wordings = wordingsAt(frame, gate, party.fate, party.count);
    label(frame, wordings, { ...box, width: box.width - 2 * WALL_INSET }, style);
  }
}

/** Threads that come to the gate and then leave have passed their barrier too soon, and the rest goes on without them. */
function labelLeavers(frame: Frame, gate: Gate): void {
  const { palette, scene, t } = frame;
  const { gates, length } = scene.axis;
  const next = gates.at(gate.index + 1);
  if (!next || gates.some(({ featured, index }) => featured && index > gate.index)) return;
  const leaves = (row: Row): boolean =>
    groupOf(gate.barrier, firstThread(row)) !== undefined && !groupOf(next.barrier, firstThread(row));
  const barriers = t("moreBarriers", { count: gates.length - next.index });
  for (const party of partiesBy(frame, leaves).filter(({ fate }) => fate)) {
    const style = { font: palette.fonts.bold, colour: palette.error, ground: palette.surface };
    label(frame, [t("leftEarly", { count: party.count, barriers })], boxOf(frame, party, next.end, length), style);
  }
}

/** Says in words who is where at each featured barrier. */
export function drawParties(frame: Frame, walls: readonly Wall[]): void {
  for (const { gate } of walls) {
    if (!gate.featured) continue;
    labelGate(frame, gate);
    labelLeavers(frame, gate);
  }
}
