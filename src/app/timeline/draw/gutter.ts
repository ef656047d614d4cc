import { threadRanges } from "../../../timeline/lanes.ts";
import type { Row } from "../../../timeline/rows.ts";
import { formatRanges, formatThreads } from "../../i18n/ranges.ts";
import { threadsName, warpsName } from "../wording.ts";
import type { Frame } from "./frame.ts";
import { glyph, textWidth, write } from "./shapes.ts";

/** In pixels. */
const WARP_COLUMN = 86;
const INDENT = 9;

function namesOf({ t, scene: { block } }: Frame, row: Row): string[] {
  if (!row.exists) return [t("lanes", { lanes: formatRanges(threadRanges([row.lanes])) })];
  return [4, 3, 2, 1]
    .map((most) => threadsName(t, block, row.threads, most))
    .concat(formatThreads(row.threads, block.launch.block, 1));
}

export function startsWarp(rows: readonly Row[], index: number): boolean {
  const [previous, row] = [rows[index - 1], rows[index]];
  return previous?.firstWarp !== row.firstWarp || previous.lastWarp !== row.lastWarp;
}

export function drawRowName(frame: Frame, index: number): void {
  const { geometry, palette, rows } = frame;
  const row = rows[index];
  const middle = geometry.y(index) + geometry.rowHeight / 2;
  const hasWarpColumn = geometry.left > 2 * WARP_COLUMN;
  if (hasWarpColumn && (startsWarp(rows, index) || index === geometry.firstRow)) {
    write(frame, warpsName(frame.t, row), [12, middle], palette.fonts.text, palette["text-muted"]);
  }
  const x = (hasWarpColumn ? WARP_COLUMN : 2) + row.depth * INDENT + 16;
  if (row.unfolded !== undefined) {
    glyph(frame, row.unfolded ? "unfolded" : "folded", [x - 9, middle], 3.2, palette["text-muted"]);
  }
  const font = index === frame.cursor?.row ? palette.fonts.bold : palette.fonts.text;
  const names = namesOf(frame, row);
  const name = names.find((text) => x + textWidth(frame, text, font) <= geometry.left - 4) ?? names.at(-1)!;
  write(frame, name, [x, middle], font, row.exists ? palette.text : palette["text-muted"]);
}
