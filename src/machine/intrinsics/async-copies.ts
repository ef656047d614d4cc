// Copies into shared memory that a thread starts and later waits for (cp.async). Observers hear of the read and the
// write at the start, but the bytes land only at the wait, so a thread that reads too early finds the old ones.
import type { MachineBlock } from "../block.ts";
import type { BuiltinSite, Intrinsics } from "../builtin-site.ts";
import type { MachineAllocation } from "../memory/allocation.ts";
import { planAccess } from "../memory/lane-access.ts";
import { type MarkedRange, markPlace, readMarks, writeMarks } from "../memory/marks.ts";
import { ASYNC_COPY, type LandedCopy } from "../observer.ts";
import { type DeviceWarp, type LaneMask, lanesOf, lowestLane, WARP_SIZE } from "../views.ts";
import type { Handler, MachineWarp } from "../warp.ts";

/** One thread's copy. */
interface Copy extends LandedCopy {
  readonly allocation: MachineAllocation;
  readonly bytes: Uint8Array;
  readonly marks: MarkedRange;
  /** The number of groups that its thread had committed before it. */
  readonly group: number;
  clock: number;
  isTied?: boolean;
  hasLanded: boolean;
}

/** By thread, apart from `tied`, which is by a barrier's address. */
interface InFlight {
  readonly copies: Copy[][];
  readonly committed: Int32Array;
  readonly tied: Map<string, Copy[]>;
}

const inFlight = new WeakMap<MachineBlock, InFlight>();

function inFlightOf({ block }: MachineWarp): InFlight {
  let known = inFlight.get(block!);
  if (!known) {
    const { threadsPerBlock: length } = block!.launch;
    known = { copies: Array.from({ length }, () => []), committed: new Int32Array(length), tied: new Map() };
    inFlight.set(block!, known);
  }
  return known;
}

function bytesAt(
  { view, start, laneStride }: MachineAllocation,
  lane: number,
  offset: number,
  size: number,
): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset + start + lane * laneStride + offset, size);
}

function land({ machine }: MachineWarp, copy: Copy): void {
  if (copy.hasLanded) return;
  const { allocation, thread, offset, size } = copy;
  copy.hasLanded = true;
  bytesAt(allocation, thread % WARP_SIZE, offset, size).set(copy.bytes);
  writeMarks(allocation, markPlace(allocation, thread % WARP_SIZE, offset), size, copy.marks);
  machine.memory.version++;
  if (allocation.space === "shared") machine.hooks.copyLands?.(copy);
}

function startCopy({ args: [to, from, given] }: BuiltinSite, size: number): Handler {
  const writings = ["", ASYNC_COPY].map((operation) => planAccess("write", to.start, size, { operation }));
  const readings = Array.from({ length: size + 1 }, (_, bytes) =>
    planAccess("read", from.start, bytes, { align: size }),
  );
  return (warp) => {
    const { access } = warp.machine;
    const data = new Uint8Array(WARP_SIZE * size);
    const marks: MarkedRange[] = [];
    const countOf = (lane: number): number => Math.min(warp.words[given.start + lane] >>> 0, size);
    const lanesWith = (count: number, among: LaneMask): LaneMask =>
      lanesOf(among).reduce((lanes, lane) => (countOf(lane) === count ? lanes | (1 << lane) : lanes), 0);
    for (let rest = warp.active & ~lanesWith(0, warp.active); rest !== 0; rest &= ~access.lanes) {
      const count = countOf(lowestLane(rest));
      if (!access.decode(warp, readings[count], lanesWith(count, rest))) continue;
      const { allocation, offsets } = access;
      for (const lane of lanesOf(access.lanes)) {
        data.set(bytesAt(allocation, lane, offsets[lane], count), lane * size);
        marks[lane] = readMarks(allocation, markPlace(allocation, lane, offsets[lane]), count);
      }
      access.publish(warp, readings[count], 0, 0);
    }
    const { copies, committed } = inFlightOf(warp);
    for (let rest = warp.active; rest !== 0; rest &= ~access.lanes) {
      if (!access.decode(warp, writings[0], rest)) continue;
      const { allocation, offsets } = access;
      // The hardware copies asynchronously only into shared memory.
      const isAsync = allocation.space === "shared";
      for (const lane of lanesOf(access.lanes)) {
        const thread = warp.index * WARP_SIZE + lane;
        const copy: Copy = {
          block: (warp as DeviceWarp).block,
          thread,
          allocation,
          offset: offsets[lane],
          size,
          bytes: data.subarray(lane * size, (lane + 1) * size),
          marks: marks[lane] ?? 0,
          group: committed[thread],
          clock: warp.clock,
          hasLanded: false,
        };
        if (isAsync) copies[thread].push(copy);
        else land(warp, copy);
      }
      access.publish(warp, writings[Number(isAsync)], 0, 0);
    }
  };
}

function forEachThread(
  act: (warp: MachineWarp, site: BuiltinSite, lane: number, thread: number) => void,
): Intrinsics[string] {
  return (site) => (warp) => {
    for (const lane of lanesOf(warp.active)) act(warp, site, lane, warp.index * WARP_SIZE + lane);
  };
}

function barrierKey(warp: MachineWarp, { args }: BuiltinSite, lane: number): string {
  const { id, offset } = warp.pointer(args[0].start, lane);
  return `${id} ${offset}`;
}

export const ASYNC_COPIES: Intrinsics = {
  ...Object.fromEntries(
    [1, 4, 8, 16].map((size) => [`async.copy.${size}`, (site: BuiltinSite) => startCopy(site, size)]),
  ),
  "async.commit": forEachThread((warp, _site, _lane, thread) => void inFlightOf(warp).committed[thread]++),
  "async.wait": forEachThread((warp, { args }, lane, thread) => {
    const { copies, committed } = inFlightOf(warp);
    const firstLeft = committed[thread] - (warp.words[args[0].start + lane] >>> 0);
    while (copies[thread].length > 0 && copies[thread][0].group < firstLeft) {
      const copy = copies[thread].shift()!;
      copy.clock = warp.clock;
      land(warp, copy);
    }
  }),
  "async.tie": forEachThread((warp, site, lane, thread) => {
    const { copies, tied } = inFlightOf(warp);
    const key = barrierKey(warp, site, lane);
    const waiting = tied.get(key) ?? [];
    tied.set(key, waiting);
    copies[thread] = copies[thread].filter(({ hasLanded }) => !hasLanded);
    for (const copy of copies[thread]) {
      // A copy that is tied to an earlier barrier keeps that barrier's clock.
      if (!copy.isTied) copy.clock = warp.clock;
      copy.isTied = true;
      waiting.push(copy);
    }
  }),
  "async.land": forEachThread((warp, site, lane) => {
    for (const copy of inFlightOf(warp)
      .tied.get(barrierKey(warp, site, lane))
      ?.splice(0) ?? [])
      land(warp, copy);
  }),
};
