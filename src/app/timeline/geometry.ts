import type { Spot } from "./scene.ts";
import type { Viewport } from "./viewport.ts";

/** In CSS pixels, like every x and y here. */
export const HEADER_HEIGHT = 44;
/** How far before its gate's end a featured wall stands, so that its marks do not cover what follows. */
export const WALL_INSET = 13;
const RIGHT_MARGIN = 12;
const ROW_HEIGHT = { least: 21, most: 60 };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Maps between the canvas and the chart's rows and positions. */
export interface Geometry extends Size {
  readonly viewport: Viewport;
  /** Where the labels end and the rows begin. */
  readonly left: number;
  readonly right: number;
  readonly rowHeight: number;
  /** The rows in sight; `endRow` is exclusive. */
  readonly firstRow: number;
  readonly endRow: number;
  readonly pixelsPerUnit: number;
  readonly x: (position: number) => number;
  /** Of the row's top. */
  readonly y: (row: number) => number;
  readonly spotAt: (x: number, y: number) => Spot;
}

export function measure({ width, height }: Size, rowCount: number, viewport: Viewport, scrollTop: number): Geometry {
  const left = width < 560 ? 116 : 216;
  const right = Math.max(left + 1, width - RIGHT_MARGIN);
  const fitting = Math.floor((height - HEADER_HEIGHT) / rowCount);
  const rowHeight = Math.max(ROW_HEIGHT.least, Math.min(ROW_HEIGHT.most, fitting));
  const pixelsPerUnit = (right - left) / (viewport.end - viewport.start);
  return {
    width,
    height,
    viewport,
    left,
    right,
    rowHeight,
    pixelsPerUnit,
    firstRow: Math.max(0, Math.floor(scrollTop / rowHeight)),
    endRow: Math.min(rowCount, Math.ceil((scrollTop + height - HEADER_HEIGHT) / rowHeight)),
    x: (position) => left + (position - viewport.start) * pixelsPerUnit,
    y: (row) => HEADER_HEIGHT + row * rowHeight - scrollTop,
    spotAt: (x, y) => ({
      row: Math.floor((y - HEADER_HEIGHT + scrollTop) / rowHeight),
      position: viewport.start + (x - left) / pixelsPerUnit,
    }),
  };
}
