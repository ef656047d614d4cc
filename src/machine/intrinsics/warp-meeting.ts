import type { BuiltinSite } from "../builtin-site.ts";
import type { BadWarpMask, WarpCall, WarpIntrinsic } from "../observer.ts";
import { lowestLane, type DeviceWarp, type LaneMask } from "../views.ts";
import type { Handler, LaneGroup, MachineWarp } from "../warp.ts";

export interface WarpFunction {
  readonly intrinsic: WarpIntrinsic;
  /** Gives each caller its result. `present` is all the callers' lanes. */
  complete(warp: MachineWarp, callers: readonly IntrinsicWaiter[], present: LaneMask): void;
}

export interface IntrinsicWaiter extends LaneGroup {
  readonly site: BuiltinSite;
  readonly function: WarpFunction;
  readonly named: LaneMask;
}

export function describeCall(warp: MachineWarp, waiter: IntrinsicWaiter): WarpCall {
  const { frame, pc, lanes, named } = waiter;
  const position = frame.position(pc - 1, warp.machine.positions);
  return { warp: warp as DeviceWarp, intrinsic: waiter.function.intrinsic, position, lanes, named };
}

export function reportBadMask(
  warp: MachineWarp,
  waiter: IntrinsicWaiter,
  how: Omit<BadWarpMask, keyof WarpCall>,
): void {
  warp.machine.hooks.badWarpMask?.({ ...describeCall(warp, waiter), ...how });
}

function meet(warp: MachineWarp, callers: readonly IntrinsicWaiter[], present: LaneMask): void {
  const { intrinsic, complete } = callers[0].function;
  complete(warp, callers, present);
  warp.machine.hooks.warpMeet?.(warp as DeviceWarp, intrinsic, present);
}

/** Makes ready the lanes of every intrinsic that now has all that it waits for. */
export function completeIntrinsics(warp: MachineWarp): void {
  for (const { function: wanted, named } of warp.inIntrinsics) {
    const callers = warp.inIntrinsics.filter((waiter) => waiter.function === wanted && waiter.named === named);
    const present = callers.reduce((lanes, caller) => lanes | caller.lanes, 0);
    if (present === 0 || (named & warp.alive) !== present) continue;
    warp.inIntrinsics = warp.inIntrinsics.filter((waiter) => !callers.includes(waiter));
    meet(warp, callers, present);
    for (const { frame, pc, lanes } of callers) warp.park(frame, pc, lanes);
  }
}

function lanesNaming(words: Int32Array, masks: number, named: LaneMask, among: LaneMask): LaneMask {
  let lanes = 0;
  for (let rest = among; rest !== 0; rest &= rest - 1)
    if (words[masks + 31 - Math.clz32(rest & -rest)] === named) lanes |= rest & -rest;
  return lanes;
}

/** Lanes that are not in their own mask wait for nobody, and get nothing from the others. */
function passAbsent(warp: MachineWarp, absent: IntrinsicWaiter, present: LaneMask): void {
  reportBadMask(warp, absent, { problem: "caller-absent", present, sources: [] });
  absent.function.complete(warp, [absent], absent.lanes);
  warp.park(absent.frame, absent.pc, absent.lanes);
}

/** The handler of a warp intrinsic, whose first argument is the mask. */
export function callWarpFunction(warpFunction: WarpFunction, site: BuiltinSite): Handler {
  const masks = site.args[0].start;
  return (warp) => {
    const { frame, pc, words, active } = warp;
    const arrivals: IntrinsicWaiter[] = [];
    for (let rest = active; rest !== 0;) {
      const named = words[masks + lowestLane(rest)];
      const lanes = lanesNaming(words, masks, named, rest);
      arrivals.push({ frame, pc, lanes, site, function: warpFunction, named });
      rest &= ~lanes;
    }
    if (arrivals.every(({ lanes, named }) => (named & warp.alive) === lanes)) {
      for (const arrival of arrivals) meet(warp, [arrival], arrival.lanes);
      return;
    }
    for (const arrival of arrivals) {
      const absent = arrival.lanes & ~arrival.named;
      arrival.lanes &= arrival.named;
      if (absent !== 0) passAbsent(warp, { ...arrival, lanes: absent }, arrival.lanes);
    }
    warp.inIntrinsics = [...warp.inIntrinsics, ...arrivals.filter(({ lanes }) => lanes !== 0)];
    completeIntrinsics(warp);
    for (const arrival of arrivals)
      if (warp.inIntrinsics.includes(arrival)) warp.machine.hooks.warpWait?.(describeCall(warp, arrival));
    warp.resume();
  };
}
