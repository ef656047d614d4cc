/** The part of the axis that is on screen, as positions. */
export interface Viewport {
  readonly start: number;
  readonly end: number;
}

/** In instructions. */
const NARROWEST = 6;

function within(length: number, start: number, span: number): Viewport {
  const clamped = Math.max(0, Math.min(start, length - span));
  return { start: clamped, end: clamped + span };
}

/** A factor above 1 zooms in. What is at `anchor` stays in place. */
export function zoom(viewport: Viewport, length: number, factor: number, anchor: number): Viewport {
  const before = viewport.end - viewport.start;
  const span = Math.min(length, Math.max(NARROWEST, before / factor));
  return within(length, anchor - ((anchor - viewport.start) * span) / before, span);
}

export function pan({ start, end }: Viewport, length: number, distance: number): Viewport {
  return within(length, start + distance, end - start);
}

/** Centres a position that is out of sight. */
export function reveal(viewport: Viewport, length: number, position: number): Viewport {
  const { start, end } = viewport;
  return start <= position && position <= end ? viewport : within(length, position - (end - start) / 2, end - start);
}
