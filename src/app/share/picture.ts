import type { Renderer } from "../../engine/render.ts";
import type { Project } from "../../project/project.ts";
import type { BlockTimeline } from "../../timeline/model.ts";
import { foldRows } from "../../timeline/rows.ts";
import { useTheme } from "../theme/theme.ts";
import { drawChart } from "../timeline/draw/chart.ts";
import type { Frame } from "../timeline/draw/frame.ts";
import { paletteOf } from "../timeline/draw/palette.ts";
import { disc, fillBox, glyph, strokePath, textWidth, write } from "../timeline/draw/shapes.ts";
import { captionedBarrier, partingOf, pinnedAccesses } from "../timeline/focus.ts";
import { HEADER_HEIGHT, measure } from "../timeline/geometry.ts";
import { createScene, spotOf } from "../timeline/scene.ts";
import { timelineTexts } from "../timeline/texts.ts";
import { blockName, describeBlock, launchName, type TimelineTexts } from "../timeline/wording.ts";
import type { Selection } from "../workbench/workbench.ts";

/** In CSS pixels. The file has twice as many, for slides and print. */
const WIDTH = 1280;
const DENSITY = 2;
const MARGIN = 14;
const TITLE_HEIGHT = 58;
const LEGEND_HEIGHT = 38;

function drawLegend(frame: Frame, y: number): void {
  const { palette, t } = frame;
  const bar =
    (paint: string | CanvasPattern, width = 20) =>
    (x: number) =>
      fillBox(frame, { x: x + 20 - width, y: y - 6, width, height: 13 }, paint);
  const mark = (name: "tick" | "cross", ground: string, colour: string) => (x: number) => {
    disc(frame, [x + 13, y], 7, ground);
    glyph(frame, name, [x + 13, y], 3.5, colour);
  };
  const keys = [
    ["legendRunning", bar(palette.running)],
    [
      "legendMasked",
      (x: number) =>
        strokePath(
          frame,
          [
            [x, y],
            [x + 20, y],
          ],
          palette["running-strong"],
          2,
          [2, 2],
        ),
    ],
    ["legendWaiting", bar(palette.waitingHatch)],
    ["legendStranded", bar(palette.strandedHatches[0])],
    ["legendExited", bar(palette["text-muted"], 3)],
    ["legendArrived", mark("tick", palette.success, palette["on-solid"])],
    ["legendMissing", mark("cross", palette["error-soft"], palette.error)],
  ] as const;
  let x = MARGIN;
  for (const [name, drawSwatch] of keys) {
    drawSwatch(x);
    write(frame, t(name), [x + 26, y], palette.fonts.text, palette["text-muted"]);
    x += 44 + textWidth(frame, t(name), palette.fonts.text);
  }
}

/** The whole block as a PNG, whatever part of it the screen shows, with the words that it needs to stand alone. */
export async function timelinePicture(
  block: BlockTimeline,
  project: Project,
  selection: Selection,
  render: Renderer,
): Promise<Blob> {
  const t: TimelineTexts = (name, args) => render(timelineTexts.message(name, args));
  const palette = paletteOf(useTheme.getState());
  await Promise.allSettled(Object.values(palette.fonts).map((font) => document.fonts.load(font)));

  const { finding } = selection;
  const scene = createScene(block, project);
  const accesses = pinnedAccesses(block, finding);
  const rows = foldRows(
    block,
    accesses.map(({ moment }) => moment.thread),
  );
  const chartHeight = HEADER_HEIGHT + rows.length * (rows.length > 12 ? 22 : 42);
  const height = TITLE_HEIGHT + chartHeight + LEGEND_HEIGHT;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH * DENSITY, height: height * DENSITY });
  const context = canvas.getContext("2d")!;
  const frame: Frame = {
    context,
    palette,
    t,
    geometry: measure({ width: WIDTH, height: chartHeight }, rows.length, { start: 0, end: scene.axis.length }, 0),
    scene,
    rows,
    pins: accesses.map(({ moment, label }) => ({
      ...spotOf(scene, rows, moment),
      label: render(label).replaceAll("`", ""),
      severity: finding!.severity,
    })),
    pinLink: accesses.length === 2 ? t("unordered") : undefined,
    split: partingOf(scene, rows, finding)?.split,
  };

  context.scale(DENSITY, DENSITY);
  fillBox(frame, { x: 0, y: 0, width: WIDTH, height }, palette.surface);
  context.translate(0, TITLE_HEIGHT);
  drawChart(frame);
  context.translate(0, -TITLE_HEIGHT);

  const divergent = captionedBarrier(block, selection);
  const title = `${launchName(block.launch)} · ${t("chart", { block: blockName(block) })}`;
  write(frame, title, [MARGIN, 20], palette.fonts.bold, palette.text);
  context.fillStyle = divergent ? palette.error : palette["text-muted"];
  context.fillText(describeBlock(t, block, divergent), MARGIN, 42, WIDTH - 2 * MARGIN);
  fillBox(frame, { x: 0, y: height - LEGEND_HEIGHT, width: WIDTH, height: LEGEND_HEIGHT }, palette["surface-sunken"]);
  drawLegend(frame, height - LEGEND_HEIGHT / 2);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob!)));
}
