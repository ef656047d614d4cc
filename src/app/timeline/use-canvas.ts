import { type RefObject, useLayoutEffect, useState } from "react";
import type { Size } from "./geometry.ts";

export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current!;
    const update = (): void => setSize({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(update);
    observer.observe(target);
    update();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A context that takes CSS pixels and draws at the screen's own density. */
export function contextFor(canvas: HTMLCanvasElement, { width, height }: Size): CanvasRenderingContext2D {
  const [deviceWidth, deviceHeight] = [width, height].map((length) => Math.round(length * devicePixelRatio));
  // Setting a size, even the same one, throws the canvas's memory away.
  if (canvas.width !== deviceWidth) canvas.width = deviceWidth;
  if (canvas.height !== deviceHeight) canvas.height = deviceHeight;
  const context = canvas.getContext("2d", { alpha: false })!;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return context;
}
