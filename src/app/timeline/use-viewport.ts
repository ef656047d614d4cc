import { useState } from "react";
import type { Selection } from "../workbench/workbench.ts";
import { selectedPosition } from "./focus.ts";
import type { Scene } from "./scene.ts";
import { reveal, type Viewport, zoom } from "./viewport.ts";

export interface ViewportControl {
  readonly viewport: Viewport;
  readonly zoomed: boolean;
  readonly change: (change: (viewport: Viewport) => Viewport) => void;
  /** About the given position, or else the selection or the middle. */
  readonly zoomIn: (anchor?: number) => void;
  readonly zoomOut: (anchor?: number) => void;
  readonly fit: () => void;
  readonly reveal: (position: number) => void;
}

const ZOOM_STEP = 2;

/** Starts with the whole block in sight, and follows a selection that is made elsewhere. */
export function useViewport(scene: Scene, selection: Selection): ViewportControl {
  const { length } = scene.axis;
  const whole = { start: 0, end: length };
  const [viewport, change] = useState<Viewport>(whole);
  const [followed, setFollowed] = useState(selection);
  if (followed !== selection) {
    setFollowed(selection);
    const position = selection.origin === "timeline" ? undefined : selectedPosition(scene, selection);
    if (position !== undefined) change(reveal(viewport, length, position));
  }

  function zoomBy(factor: number, wanted = selectedPosition(scene, selection)): void {
    change((now) => {
      const inSight = wanted !== undefined && now.start <= wanted && wanted <= now.end;
      return zoom(now, length, factor, inSight ? wanted : (now.start + now.end) / 2);
    });
  }

  return {
    viewport,
    zoomed: viewport.end - viewport.start < length,
    change,
    zoomIn: (anchor) => zoomBy(ZOOM_STEP, anchor),
    zoomOut: (anchor) => zoomBy(1 / ZOOM_STEP, anchor),
    fit: () => change(whole),
    reveal: (position) => change((now) => reveal(now, length, position)),
  };
}
