import { designToken, type Theme } from "../../theme/theme.ts";

const COLOURS = [
  "surface",
  "surface-sunken",
  "hover",
  "border",
  "border-strong",
  "text",
  "text-muted",
  "on-solid",
  "error",
  "error-soft",
  "warning",
  "warning-soft",
  "success",
  "success-soft",
  "selection",
  "selection-soft",
  "running",
  "running-text",
  "running-soft",
  "running-strong",
  "waiting",
  "waiting-soft",
  "stranded",
] as const;

export type Palette = Readonly<Record<(typeof COLOURS)[number], string>> & {
  readonly fonts: Readonly<Record<"text" | "bold" | "code" | "boldCode", string>>;
  readonly waitingHatch: CanvasPattern;
  /** One for each direction, so that neighbouring groups look different. */
  readonly strandedHatches: readonly [CanvasPattern, CanvasPattern];
};

const HATCH_PITCH = 7;
/** The tile is drawn this much larger than it is shown, to stay sharp on dense screens. */
const HATCH_SCALE = 3;

function hatch(ground: string, stripe: string, rising: boolean): CanvasPattern {
  const size = HATCH_PITCH * HATCH_SCALE;
  const tile = new OffscreenCanvas(size, size);
  const context = tile.getContext("2d")!;
  context.fillStyle = ground;
  context.fillRect(0, 0, size, size);
  context.strokeStyle = stripe;
  context.lineWidth = 1.3 * HATCH_SCALE;
  for (const shift of [-size, 0, size]) {
    context.moveTo(shift - size, rising ? 2 * size : -size);
    context.lineTo(shift + 2 * size, rising ? -size : 2 * size);
  }
  context.stroke();
  const pattern = context.createPattern(tile, "repeat")!;
  pattern.setTransform(new DOMMatrix().scale(1 / HATCH_SCALE));
  return pattern;
}

function readPalette(): Palette {
  const colours = Object.fromEntries(COLOURS.map((name) => [name, designToken(name)])) as Record<
    (typeof COLOURS)[number],
    string
  >;
  const text = designToken("font-text");
  const code = designToken("font-code");
  return {
    ...colours,
    fonts: { text: `12px ${text}`, bold: `600 12px ${text}`, code: `11px ${code}`, boldCode: `700 11px ${code}` },
    waitingHatch: hatch(colours["waiting-soft"], colours.waiting, true),
    strandedHatches: [
      hatch(colours["error-soft"], colours.stranded, true),
      hatch(colours["error-soft"], colours.stranded, false),
    ],
  };
}

const palettes: Partial<Record<Theme, Palette>> = {};

/** The theme must be the one that the page shows. */
export function paletteOf(theme: Theme): Palette {
  return (palettes[theme] ??= readPalette());
}
