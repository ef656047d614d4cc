import { countBits } from "../../ir/operations/support.ts";
import type { MachineBlock } from "../block.ts";
import type { BuiltinSite, Intrinsics } from "../builtin-site.ts";
import type { Frame } from "../frame.ts";
import { KernelKill } from "../halt.ts";
import type { BarrierGroup, Meeting } from "../observer.ts";
import { lanesOf, lowestLane, type DeviceWarp, type LaneMask } from "../views.ts";
import { iterationsAt, type Handler, type LaneGroup } from "../warp.ts";

export interface BarrierWaiter extends LaneGroup {
  readonly site: BuiltinSite;
}

/** From the number of waiting threads, and of those whose predicate holds. */
const VERDICTS: Readonly<Record<string, (holding: number, waiting: number) => number>> = {
  "barrier.or": (holding) => Number(holding > 0),
  "barrier.and": (holding, waiting) => Number(holding === waiting),
  "barrier.count": (holding) => holding,
};

export const GRID_BARRIER = "barrier.grid";
/** In a launch without clusters, it is the block's barrier. */
export const CLUSTER_BARRIER = "barrier.cluster";

function arrive(site: BuiltinSite): Handler {
  return (warp) => {
    if (site.name === GRID_BARRIER && !warp.block!.launch.cooperative) {
      warp.machine.hooks.report?.({ kind: "trap", cause: "gridBarrier" }, warp, lowestLane(warp.active));
      throw new KernelKill("trap");
    }
    warp.atBarriers.push({ frame: warp.frame, pc: warp.pc, lanes: warp.active, site });
    warp.machine.hooks.barrierArrive?.(warp as DeviceWarp);
    warp.resume();
  };
}

export const BARRIERS: Intrinsics = Object.fromEntries(
  ["barrier", GRID_BARRIER, CLUSTER_BARRIER, ...Object.keys(VERDICTS)].map((name) => [name, arrive]),
);

/** Those of `lanes` that are in the same iterations as `lane` of `model`, a frame with the same stack. */
function inSameIterations(frame: Frame, index: number, lanes: LaneMask, model: Frame, lane: number): LaneMask {
  const { words, layout, routine, parent } = frame;
  for (const { start, end, counter } of routine.source.barrierLoops) {
    if (index < start || index >= end) continue;
    const register = layout.registers[counter.index];
    const count = model.words[register + lane];
    for (let rest = lanes; rest !== 0; rest &= rest - 1)
      if (words[register + 31 - Math.clz32(rest & -rest)] !== count) lanes ^= rest & -rest;
  }
  return parent ? inSameIterations(parent, frame.callIndex, lanes, model.parent!, lane) : lanes;
}

export function barrierGroups(block: MachineBlock): BarrierGroup[] {
  const found: { group: BarrierGroup & { lanes: LaneMask[] }; frame: Frame; lane: number }[] = [];
  for (const warp of block.warps) {
    for (const { frame, pc, lanes } of warp.atBarriers) {
      const position = frame.position(pc - 1, warp.machine.positions);
      for (let rest = lanes, index = 0; rest !== 0; index++) {
        if (index === found.length) {
          const lane = lowestLane(rest);
          const iterations = iterationsAt(frame, pc - 1, lane);
          found.push({ group: { position, iterations, lanes: block.warps.map(() => 0) }, frame, lane });
        }
        const model = found[index];
        if (model.group.position !== position) continue;
        const same = inSameIterations(frame, pc - 1, rest, model.frame, model.lane);
        model.group.lanes[warp.index] |= same;
        rest &= ~same;
      }
    }
  }
  return found.map(({ group }) => group);
}

/** To be called when every thread of the block has exited or waits at a barrier. */
export function describeMeeting(block: MachineBlock, index: number): Meeting {
  const groups = barrierGroups(block);
  let divergent = groups.length > 1;
  let deadlock = false;
  let clock = 0;
  for (const { index: warp, alive, existing, clock: own } of block.warps) {
    divergent ||= alive !== existing;
    clock = Math.max(clock, own);
    if (groups.length < 2) continue;
    // Lanes in different iterations of one barrier are at the same instruction of the real, inlined code.
    const held = groups.filter(({ lanes }) => lanes[warp] !== 0);
    deadlock ||= held.some(({ position }) => position !== held[0].position);
  }
  return { block, index, groups, divergent, deadlock, clock };
}

function giveVerdicts(block: MachineBlock): void {
  const waiters = block.warps.flatMap((warp) => warp.atBarriers);
  const voters = waiters.filter(({ site }) => site.args.length > 0);
  const waiting = waiters.reduce((count, { lanes }) => count + countBits(lanes), 0);
  let holding = 0;
  for (const { frame, lanes, site } of voters)
    holding += lanesOf(lanes).filter((lane) => frame.words[site.args[0].start + lane] !== 0).length;
  for (const { frame, lanes, site } of voters)
    for (const lane of lanesOf(lanes)) frame.words[site.result.start + lane] = VERDICTS[site.name](holding, waiting);
}

export function releaseBarriers(block: MachineBlock, clock: number): void {
  if (block.warps.some(({ atBarriers }) => atBarriers.length > 0 && atBarriers[0].site.args.length > 0))
    giveVerdicts(block);
  for (const warp of block.warps) {
    if (warp.alive === 0) continue;
    for (let waiter; (waiter = warp.atBarriers.pop());) warp.park(waiter.frame, waiter.pc, waiter.lanes);
    warp.clock = clock;
    warp.resume();
  }
}
