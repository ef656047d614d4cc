import { cellIndexAt } from "../../timeline/cells.ts";
import type { Row } from "../../timeline/rows.ts";
import type { Scene, Spot } from "./scene.ts";

function middle({ start, end }: { readonly start: number; readonly end: number }): number {
  return (start + end) / 2;
}

/** Where a key takes the cursor; nowhere if it is not a key that moves it. */
export function moveCursor(scene: Scene, rows: readonly Row[], { row, position }: Spot, key: string): Spot | undefined {
  const cells = scene.cells(rows[row]);
  const at = cellIndexAt(cells, position);
  const { gates } = scene.axis;
  const toRow = (index: number): Spot => ({ row: rows[index]?.exists ? index : row, position });
  const along = (stretch: Parameters<typeof middle>[0] | undefined): Spot => ({
    row,
    position: stretch ? middle(stretch) : position,
  });
  const moves: Record<string, () => Spot> = {
    ArrowUp: () => toRow(row - 1),
    ArrowDown: () => toRow(row + 1),
    ArrowLeft: () => along(cells[at - 1]),
    ArrowRight: () => along(cells[at + 1]),
    Home: () => along(cells[0]),
    End: () => along(cells.at(-1)),
    PageUp: () => along(gates.findLast((gate) => gate.end <= position)),
    PageDown: () => along(gates.find((gate) => gate.start > position)),
  };
  return moves[key]?.();
}
