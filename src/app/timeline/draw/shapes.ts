import type { Box, Frame } from "./frame.ts";

type Paint = string | CanvasPattern;

export function fillBox({ context }: Frame, { x, y, width, height }: Box, paint: Paint, radius = 0): void {
  context.fillStyle = paint;
  if (radius === 0 || width < 4 * radius) return context.fillRect(x, y, width, height);
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

export function outlineBox({ context }: Frame, box: Box, colour: string, lineWidth: number, radius = 3): void {
  context.strokeStyle = colour;
  context.lineWidth = lineWidth;
  context.beginPath();
  context.roundRect(
    box.x + lineWidth / 2,
    box.y + lineWidth / 2,
    box.width - lineWidth,
    box.height - lineWidth,
    radius,
  );
  context.stroke();
}

export type Point = readonly [x: number, y: number];

export function strokePath(
  { context }: Frame,
  points: readonly Point[],
  colour: string,
  lineWidth: number,
  dashes: number[] = [],
): void {
  context.strokeStyle = colour;
  context.lineWidth = lineWidth;
  context.setLineDash(dashes);
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
  context.setLineDash([]);
}

export function disc({ context }: Frame, [x, y]: Point, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Strokes in a square from -1 to 1. */
const GLYPHS = {
  tick: [
    [
      [-1, 0.1],
      [-0.3, 0.8],
      [1, -0.7],
    ],
  ],
  cross: [
    [
      [-0.8, -0.8],
      [0.8, 0.8],
    ],
    [
      [-0.8, 0.8],
      [0.8, -0.8],
    ],
  ],
  bang: [
    [
      [0, -1.2],
      [0, 0.35],
    ],
    [
      [0, 0.75],
      [0, 1.25],
    ],
  ],
  folded: [
    [
      [-0.4, -1],
      [0.6, 0],
      [-0.4, 1],
    ],
  ],
  unfolded: [
    [
      [-1, -0.4],
      [0, 0.6],
      [1, -0.4],
    ],
  ],
} as const satisfies Record<string, readonly (readonly Point[])[]>;

export function glyph(frame: Frame, name: keyof typeof GLYPHS, [x, y]: Point, size: number, colour: string): void {
  for (const stroke of GLYPHS[name]) {
    const points = stroke.map(([dx, dy]): Point => [x + dx * size, y + dy * size]);
    strokePath(frame, points, colour, 1.7);
  }
}

export function textWidth({ context }: Frame, text: string, font: string): number {
  context.font = font;
  return context.measureText(text).width;
}

export function write({ context }: Frame, text: string, [x, y]: Point, font: string, colour: string): void {
  context.font = font;
  context.fillStyle = colour;
  context.fillText(text, x, y + 0.5);
}

interface LabelStyle {
  readonly font: string;
  readonly colour: string;
  /** Keeps the words legible over a pattern or a line. */
  readonly ground: string;
}

/** Centres the first of the wordings that fits, if any does. */
export function label(frame: Frame, wordings: readonly string[], box: Box, { font, colour, ground }: LabelStyle): void {
  const padding = 6;
  const text = wordings.find((wording) => textWidth(frame, wording, font) + 2 * padding + 6 <= box.width);
  if (text === undefined) return;
  const width = textWidth(frame, text, font) + 2 * padding;
  const height = Math.min(19, box.height - 2);
  const x = Math.round(box.x + (box.width - width) / 2);
  const middle = box.y + box.height / 2;
  fillBox(frame, { x, y: middle - height / 2, width, height }, ground, 4);
  write(frame, text, [x + padding, middle], font, colour);
}
