import type { Pin } from "../scene.ts";
import type { Frame } from "./frame.ts";
import { disc, fillBox, glyph, label, type Point, strokePath, textWidth, write } from "./shapes.ts";

const RADIUS = 8;

function centreOf({ geometry }: Frame, { row, position }: Pin): Point {
  return [geometry.x(position), geometry.y(row) + geometry.rowHeight / 2];
}

/** Beside a point, on the side asked for unless there is no room there. */
function flag(frame: Frame, text: string, [x, y]: Point, colour: string, rightwards: boolean): void {
  const { geometry, palette } = frame;
  const width = textWidth(frame, text, palette.fonts.bold) + 14;
  const [before, after] = [x - RADIUS - 4 - width, x + RADIUS + 4];
  const left = before < geometry.left || (rightwards && after + width <= geometry.right) ? after : before;
  fillBox(frame, { x: left, y: y - 9.5, width, height: 19 }, colour, 4);
  write(frame, text, [left + 7, y], palette.fonts.bold, palette["on-solid"]);
}

export function drawPins(frame: Frame): void {
  const { geometry, palette, pins, pinLink } = frame;
  const centres = pins.map((pin) => centreOf(frame, pin));
  const linked = pinLink !== undefined && pins.length === 2;
  if (linked) {
    const colour = palette[pins[0].severity];
    strokePath(frame, centres, palette.surface, 6);
    strokePath(frame, centres, colour, 2, [5, 3]);
    const [[firstX, firstY], [secondX, secondY]] = centres;
    const width = textWidth(frame, pinLink, palette.fonts.bold) + 20;
    const box = { x: (firstX + secondX - width) / 2, y: (firstY + secondY) / 2 - 9, width, height: 18 };
    const hasRoom = Math.abs(firstY - secondY) >= 38 || Math.abs(firstX - secondX) > width + 4 * RADIUS;
    if (hasRoom) label(frame, [pinLink], box, { font: palette.fonts.bold, colour, ground: palette.surface });
  }
  pins.forEach((pin, index) => {
    const [x] = centres[index];
    if (x < geometry.left || x > geometry.right) return;
    const colour = palette[pin.severity];
    disc(frame, centres[index], RADIUS + 2, palette.surface);
    disc(frame, centres[index], RADIUS, colour);
    glyph(frame, "bang", centres[index], RADIUS * 0.45, palette["on-solid"]);
    flag(frame, pin.label, centres[index], colour, !linked || x >= centres[1 - index][0]);
  });
}
