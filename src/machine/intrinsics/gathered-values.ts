import { isWide } from "../frame-layout.ts";
import { lowestLane, WARP_SIZE } from "../views.ts";
import type { IntrinsicWaiter } from "./warp-meeting.ts";

// By lane, the value that it gives to a warp intrinsic: its two halves, and its mark if it is unset. `gather` fills them.
export const lows = new Int32Array(WARP_SIZE);
export const highs = new Int32Array(WARP_SIZE);
export const marks = new Int32Array(WARP_SIZE);

export function gather(callers: readonly IntrinsicWaiter[]): void {
  for (const { frame, lanes, site } of callers) {
    const { start, type } = site.args[1];
    const wide = isWide(type);
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const lane = lowestLane(rest);
      lows[lane] = frame.words[start + (wide ? 2 * lane : lane)];
      highs[lane] = wide ? frame.words[start + 2 * lane + 1] : 0;
      marks[lane] = site.handedMark === undefined ? 0 : frame.words[site.handedMark + lane];
    }
  }
}
