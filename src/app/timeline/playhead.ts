import type { DebugState, DeviceFocus } from "../../debugger/state.ts";
import type { MessageArgument } from "../../ir/message.ts";
import { spellLine } from "../../ir/places.ts";
import { WARP_SIZE } from "../../machine/views.ts";
import { firstWhere, positionAt } from "../../timeline/axis.ts";
import type { Scene } from "./scene.ts";

/** Where the debugger stands on the chart. */
export interface Playhead {
  readonly focus: DeviceFocus;
  /** Both by warp. */
  readonly clocks: readonly number[];
  readonly positions: readonly number[];
  readonly line: MessageArgument;
}

/** There is none unless the debugger's focus is in this block. */
export function playheadOf({ block, axis }: Scene, state: DebugState | undefined): Playhead | undefined {
  if (!state?.block || state.focus?.launch !== block.launch.index || state.focus.block !== block.block)
    return undefined;
  const { clocks, threads } = state.block;
  const latest = Math.max(...clocks);
  const allWait = threads.every(({ status }) => status === "at-barrier" || status === "exited");
  const positions = clocks.map((clock, warp) => {
    const alive = threads.slice(warp * WARP_SIZE, (warp + 1) * WARP_SIZE).filter(({ status }) => status !== "exited");
    const gate = axis.gates.at(firstWhere(axis.gates, ({ barrier }) => barrier.clock >= clock));
    const waits = alive.every(({ status }) => status === "at-barrier");
    if (!waits || !gate) return positionAt(axis, clock);
    // A waiting warp's own clock stands still, but its wait grows with the others' work.
    if (alive.length > 0 && allWait) return gate.start + (gate.end - gate.start) * (gate.featured ? 0.85 : 0.5);
    return gate.start - Math.max(0, gate.barrier.clock - (alive.length > 0 ? latest : clock));
  });
  return { focus: state.focus, clocks, positions, line: spellLine(threads[state.focus.thread], block.files) };
}
