import { hasPlace, shortPlace, spellLine } from "../../../ir/places.ts";
import { linesOf } from "../../../timeline/barriers.ts";
import { HEADER_HEIGHT } from "../geometry.ts";
import type { Box, Frame } from "./frame.ts";
import { fillBox, label, outlineBox, textWidth, write } from "./shapes.ts";
import type { Wall } from "./walls.ts";

/** In pixels. */
const CHIP = { top: 4, height: 35, padding: 8, gap: 3, narrowest: 40 };
/** A wall with less room than this gets the short wording. */
const ROOM_FOR_WORDS = 110;
/** Of a line that is quoted in a chip, in characters. */
const LONGEST_CODE = 36;

type Leaning = "middle" | "left" | "right";
type Wording = readonly [title: string, verdict: string];

/** A label in the header, on a stem that goes on as a line through the rows. */
interface Chip {
  readonly x: number;
  /** Longest first. */
  readonly wordings: () => readonly Wording[];
  readonly stem: { readonly width: number; readonly colour: string };
  readonly ink: string;
  readonly ground: string;
  readonly selected: boolean;
  /** The places that it may take, best first. Among close walls, only the middle shows which one is meant. */
  readonly leanings: readonly Leaning[];
}

function wallChip({ t, scene, palette, selectedLine }: Frame, { gate, x, room, width, colour }: Wall): Chip {
  const { barrier, featured } = gate;
  const tone = barrier.divergent ? "error" : "success";
  function wordings(): Wording[] {
    const lines = linesOf(barrier);
    const { files } = scene.block;
    const args = { line: spellLine(lines[0], files), count: barrier.groups[0].count, total: scene.block.threads };
    const listed = lines.map(
      (place, at) => (place.file !== lines[at - 1]?.file && shortPlace(place, files)) || place.line,
    );
    const title =
      lines.length > 1 ? t(files.length > 1 ? "gatesAt" : "gates", { lines: listed.join(", ") }) : t("gate", args);
    const verdict = !barrier.divergent ? "gateMet" : barrier.groups.length > 1 ? "gateParted" : "gateMissed";
    const short: Wording = [shortPlace(lines[0], files) ?? t("gateShort", args), t("gateMissedShort", args)];
    return room < ROOM_FOR_WORDS ? [short] : [[title, t(verdict, args)], short];
  }
  return {
    x,
    wordings,
    stem: { width, colour },
    ink: featured ? palette["on-solid"] : palette[tone],
    ground: featured ? palette.error : palette[`${tone}-soft`],
    selected: !featured && hasPlace(barrier.groups, selectedLine),
    leanings: room < ROOM_FOR_WORDS ? ["middle"] : ["middle", "left", "right"],
  };
}

function splitChips({ split, geometry, palette, scene, t }: Frame): Chip[] {
  if (!split) return [];
  const x = Math.round(geometry.x(split.position)) - 1;
  const line = spellLine(split.place, scene.block.files);
  const code = scene
    .codeAt(split.place)
    .replace(/\/\/.*|\{\s*$/g, "")
    .trim();
  const titles = [...(code.length <= LONGEST_CODE ? [t("splitCode", { line, code })] : []), t("split", { line })];
  const wordings = (): Wording[] => titles.map((title) => [title, t("splitVerdict")]);
  return [
    {
      x,
      wordings,
      stem: { width: 1, colour: palette.text },
      ink: palette.text,
      ground: palette.border,
      selected: false,
      leanings: ["right", "middle", "left"],
    },
  ];
}

function boxesFor(frame: Frame, { x, leanings }: Chip, [title, verdict]: Wording): Box[] {
  const { geometry, palette } = frame;
  const words = Math.max(textWidth(frame, title, palette.fonts.text), textWidth(frame, verdict, palette.fonts.bold));
  const width = Math.ceil(words) + 2 * CHIP.padding;
  const lefts = { middle: x - width / 2, left: x + CHIP.padding - width, right: x - CHIP.padding };
  return leanings.map((leaning) => ({
    x: Math.round(Math.max(geometry.left, Math.min(lefts[leaning], geometry.right - width))),
    y: CHIP.top,
    width,
    height: CHIP.height,
  }));
}

function drawChip(frame: Frame, { x, stem, ink, ground, selected }: Chip, box: Box, [title, verdict]: Wording): void {
  const { text, bold } = frame.palette.fonts;
  const bottom = box.y + box.height;
  fillBox(
    frame,
    { x: x - Math.floor(stem.width / 2), y: bottom, width: stem.width, height: HEADER_HEIGHT - bottom },
    stem.colour,
  );
  fillBox(frame, box, ground, 5);
  if (selected) outlineBox(frame, box, ink, 1, 5);
  write(frame, title, [box.x + (box.width - textWidth(frame, title, text)) / 2, box.y + 10], text, ink);
  write(frame, verdict, [box.x + (box.width - textWidth(frame, verdict, bold)) / 2, box.y + 25], bold, ink);
}

/** One label for walls that stand too close to tell apart, in the widest gap that the chips leave among them. */
function drawCrowd(frame: Frame, crowd: readonly Wall[], taken: readonly Box[]): void {
  const { t, palette, geometry } = frame;
  const [left, right] = [Math.max(geometry.left, crowd[0].x), Math.min(geometry.right, crowd.at(-1)!.x)];
  const starts = [left, ...taken.map(({ x, width }) => Math.max(left, x + width + CHIP.gap))];
  const gaps = starts.map((x) => {
    const ends = taken.filter((box) => box.x + box.width > x).map((box) => box.x - CHIP.gap);
    return { x, y: HEADER_HEIGHT - 25, width: Math.min(right, ...ends) - x, height: 20 };
  });
  const box = gaps.reduce((widest, gap) => (gap.width > widest.width ? gap : widest));
  if (box.width <= 0) return;
  const args = { count: crowd.length, divergent: crowd.filter(({ gate }) => gate.barrier.divergent).length };
  const tone = args.divergent > 0 ? "error" : "success";
  const style = { font: palette.fonts.bold, colour: palette[tone], ground: palette[`${tone}-soft`] };
  fillBox(frame, box, style.ground, 5);
  label(frame, [t(args.divergent > 0 ? "crowdedDivergent" : "crowded", args), t("crowdedShort", args)], box, style);
}

/** Labels as much as fits: the featured walls first, then the split, then the other walls. */
export function drawChips(frame: Frame, walls: readonly Wall[]): void {
  const taken: Box[] = [];
  const isFree = ({ x, width }: Pick<Box, "x" | "width">): boolean =>
    taken.every((other) => x >= other.x + other.width + CHIP.gap || other.x >= x + width + CHIP.gap);
  const chipsOf = (featured: boolean): Chip[] =>
    walls.filter(({ gate, crowded }) => gate.featured === featured && !crowded).map((wall) => wallChip(frame, wall));

  for (const chip of [...chipsOf(true), ...splitChips(frame), ...chipsOf(false)]) {
    const { x } = chip;
    const hasPlace = isFree({ x: x - CHIP.narrowest, width: CHIP.narrowest }) || isFree({ x, width: CHIP.narrowest });
    if (x < frame.geometry.left || x > frame.geometry.right || !hasPlace) continue;
    const placings = chip
      .wordings()
      .flatMap((wording) => boxesFor(frame, chip, wording).map((box) => ({ wording, box })));
    const placing = placings.find(({ box }) => isFree(box));
    if (!placing) continue;
    taken.push(placing.box);
    drawChip(frame, chip, placing.box, placing.wording);
  }
  const crowd = walls.filter(({ crowded }) => crowded);
  if (crowd.length > 0) drawCrowd(frame, crowd, taken);
}
