import type { Moment } from "../../checks/finding.ts";
import type { SourceLine } from "../../ir/source.ts";
import { textOf, type Project } from "../../project/project.ts";
import { type Axis, buildAxis, positionOf } from "../../timeline/axis.ts";
import { type Cell, cellIndexAt, cellsOf } from "../../timeline/cells.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import { type Row, rowIndexOf } from "../../timeline/rows.ts";
import { splitLines } from "../workbench/follow-lines.ts";

/** A block laid out along its axis. A row's cells are worked out when it is first looked at. */
export interface Scene {
  readonly block: BlockTimeline;
  readonly axis: Axis;
  readonly cells: (row: Row) => readonly Cell[];
  /** The text of a line as it was run, without its indent. */
  readonly codeAt: (place: SourceLine) => string;
}

/** Enough for a tall screen; more would hold on to millions of cells. */
const ROWS_CACHED = 128;

export function createScene(block: BlockTimeline, project: Project): Scene {
  const axis = buildAxis(block);
  const cache = new Map<string, readonly Cell[]>();
  function cells(row: Row): readonly Cell[] {
    const found = cache.get(row.key) ?? cellsOf(block, axis, row);
    cache.delete(row.key);
    cache.set(row.key, found);
    if (cache.size > ROWS_CACHED) cache.delete(cache.keys().next().value!);
    return found;
  }
  const sources = new Map(block.files.map((file) => [file, splitLines(textOf(project, file))]));
  return { block, axis, cells, codeAt: ({ file, line }) => sources.get(file)?.[line - 1]?.trim() ?? "" };
}

/** A place on the chart. */
export interface Spot {
  readonly row: number;
  readonly position: number;
}

export function spotOf({ axis }: Scene, rows: readonly Row[], { thread, clock }: Moment): Spot {
  return { row: rowIndexOf(rows, thread), position: positionOf(axis, clock) };
}

export function cellAt(scene: Scene, rows: readonly Row[], spot: Spot): Cell | undefined {
  const row = rows[spot.row];
  if (!row?.exists) return undefined;
  const cells = scene.cells(row);
  return cells[cellIndexAt(cells, spot.position)];
}

/** A finding's access, pinned to the instruction that made it. */
export interface Pin extends Spot {
  readonly label: string;
  readonly severity: "error" | "warning";
}
