import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { clockAt } from "../../timeline/axis.ts";
import { debugCommand, debugMoment } from "../debug/commands.ts";
import { debugTexts } from "../debug/texts.ts";
import { useTexts } from "../i18n/texts.ts";
import { useWorkbench } from "../workbench/context.ts";
import { type Geometry, HEADER_HEIGHT } from "./geometry.ts";
import type { Playhead } from "./playhead.ts";
import type { Scene } from "./scene.ts";

interface PlayheadHandleProps {
  readonly scene: Scene;
  readonly geometry: Geometry;
  readonly playhead: Playhead;
}

/** Dragging it moves the whole block through time. The arrow keys step the focused warp. */
export function PlayheadHandle({ scene: { axis, block }, geometry, playhead }: PlayheadHandleProps): ReactNode {
  const t = useTexts(debugTexts);
  const workbench = useWorkbench();
  const [dragged, setDragged] = useState<{ readonly x: number; readonly thread: number }>();
  const { focus, line } = playhead;
  const clock = playhead.clocks[focus.warp];
  const x = dragged?.x ?? geometry.x(playhead.positions[focus.warp]);

  function goTo(wanted: number, thread = focus.thread): void {
    const within = Math.max(0, Math.min(block.end - 1, wanted));
    void debugMoment(workbench, { launch: focus.launch, block: focus.block, thread, clock: within });
  }

  function onPointerMove({ clientX, currentTarget }: PointerEvent): void {
    if (!dragged) return;
    const { left } = currentTarget.parentElement!.getBoundingClientRect();
    const to = Math.max(geometry.left, Math.min(geometry.right, clientX - left));
    setDragged({ ...dragged, x: to });
    goTo(clockAt(axis, geometry.spotAt(to, 0).position), dragged.thread);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const moves: Record<string, () => unknown> = {
      ArrowLeft: () => debugCommand(workbench, "reverse-step"),
      ArrowRight: () => debugCommand(workbench, "step"),
      Home: () => goTo(0),
      End: () => goTo(block.end),
      PageUp: () => goTo(block.barriers.findLast((barrier) => barrier.clock < clock)?.clock ?? 0),
      PageDown: () => {
        const now = clockAt(axis, playhead.positions[focus.warp]);
        goTo(block.barriers.find((barrier) => barrier.clock > now)?.clock ?? block.end);
      },
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    if (!event.repeat || !workbench.store.getState().job) moves[event.key]();
  }

  if (x < geometry.left - 1 || x > geometry.right + 1) return null;
  return (
    <div
      className="playhead"
      role="slider"
      tabIndex={0}
      aria-label={t("playhead")}
      aria-valuemin={0}
      aria-valuemax={block.end}
      aria-valuenow={clock}
      aria-valuetext={t("playheadAt", { clock, warp: focus.warp, line })}
      title={t("playheadHelp")}
      style={{ left: x, top: HEADER_HEIGHT }}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        setDragged({ x, thread: focus.thread });
      }}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => setDragged(undefined)}
      onKeyDown={onKeyDown}
    />
  );
}
