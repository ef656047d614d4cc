// Some kernels share global memory between blocks, by fences and flags or by mistake, which the owners' cells cannot
// judge. Their blocks are still compiled, but leave a trace (runtime/trace.ts) from which racecheck then hears of each
// access to memory that the launch may write, just as it would have from the interpreter.
import { countBits } from "../../../ir/operations/support.ts";
import type { MachineLaunch } from "../../launch.ts";
import { NOWHERE } from "../../memory/memory.ts";
import type { Observer, WarpAccess } from "../../observer.ts";
import {
  type Block,
  coordinates,
  type DeviceWarp,
  type Exit,
  lowestLane,
  type Position,
  WARP_SIZE,
} from "../../views.ts";
import * as layout from "../runtime/layout.ts";
import type { TracedSite } from "./lane-ir.ts";
import type { Loans } from "./loans.ts";

class TracedWarp implements DeviceWarp {
  readonly block: Block;
  readonly index: number;
  readonly existing: number;
  active = 0;
  alive = 0;
  clock = 0;
  place!: Position;

  constructor(block: Block, index: number) {
    this.block = block;
    this.index = index;
    this.existing = (-1 >>> Math.max(WARP_SIZE * (index + 1) - block.launch.threadsPerBlock, 0)) | 0;
  }

  /** The trace only tells which lanes have exited. */
  get exits(): Exit[] {
    return [{ lanes: this.existing & ~this.alive, position: this.place, clock: this.clock }];
  }

  position(): Position {
    return this.place;
  }

  nextPosition(): Position {
    return this.place;
  }

  iterations(): [] {
    return [];
  }
}

type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

export class TraceReader {
  private readonly launch: MachineLaunch;
  private readonly sites: readonly TracedSite[];
  private readonly loans: Loans;
  private readonly observer: Observer;
  private readonly positions: Position[] = [];
  private readonly left = new Float64Array(WARP_SIZE);
  private readonly access: Writable<WarpAccess>;

  constructor(launch: MachineLaunch, sites: readonly TracedSite[], loans: Loans, observer: Observer) {
    this.launch = launch;
    this.sites = sites;
    this.loans = loans;
    this.observer = observer;
    this.access = {
      warp: undefined!,
      kind: "read",
      allocation: NOWHERE,
      lanes: 0,
      offsets: new Int32Array(WARP_SIZE),
      size: 0,
      volatile: false,
      unchanged: 0,
      operation: "",
      failed: 0,
      found: new Float64Array(WARP_SIZE),
      scope: "device",
      valueAt: (lane) => this.left[lane],
    };
  }

  read(trace: DataView): void {
    for (let start = 0; start < trace.byteLength;) {
      let end = start;
      while (trace.getInt32(end + layout.EVENT_KIND, true) !== layout.TRACED_END) end += sizeOfEvent(trace, end);
      this.readBlock(trace, start, end, trace.getFloat64(end + layout.EVENT_CLOCK, true));
      start = end + layout.EVENT_BYTES;
    }
  }

  private readBlock(trace: DataView, start: number, end: number, index: number): void {
    const { launch, observer } = this;
    const warps: TracedWarp[] = [];
    const block = { launch, index, blockIdx: coordinates(index, launch.gridDim), warps };
    while (warps.length * WARP_SIZE < launch.threadsPerBlock) warps.push(new TracedWarp(block, warps.length));
    observer.blockStart?.(block);
    for (let event = start, meetings = 0; event < end; event += sizeOfEvent(trace, event)) {
      const field = (offset: number): number => trace.getInt32(event + offset, true);
      const [kind, clock] = [field(layout.EVENT_KIND), trace.getFloat64(event + layout.EVENT_CLOCK, true)];
      if (kind === layout.TRACED_BARRIER) {
        observer.barrierMeet?.({ block, index: meetings++, groups: [], divergent: false, deadlock: false, clock });
        continue;
      }
      const warp = warps[field(layout.EVENT_WARP)];
      const site = this.sites[field(layout.EVENT_SITE)];
      warp.active = field(layout.EVENT_LANES);
      warp.alive = field(layout.EVENT_ALIVE);
      warp.clock = clock;
      warp.place = this.positions[field(layout.EVENT_SITE)] ??= launch.place(site.position());
      if (kind === layout.TRACED_FENCE) observer.fence?.(warp, site.scope);
      else if (kind === layout.TRACED_SYNCWARP) observer.warpMeet?.(warp, "syncwarp", warp.active);
      else observer.access?.(this.accessOf(trace, event, warp, site));
    }
    for (const warp of warps) warp.clock = trace.getUint32(end + layout.EVENT_LANES, true);
    observer.blockEnd?.(block);
  }

  private accessOf(trace: DataView, event: number, warp: TracedWarp, site: TracedSite): WarpAccess {
    const { access } = this;
    const wide = (at: number): number => trace.getInt32(at, true) + trace.getInt32(at + 4, true) * 2 ** 32;
    access.warp = warp;
    access.lanes = warp.active;
    access.allocation = this.loans.at(trace.getUint32(event + layout.EVENT_LOAN, true))!.allocation;
    access.kind = site.kind;
    access.size = site.size;
    access.volatile = site.volatile;
    access.operation = site.operation;
    access.scope = site.scope;
    access.unchanged = site.kind === "read" ? 0 : trace.getInt32(event + layout.EVENT_UNCHANGED, true);
    access.failed = site.kind === "read" ? 0 : trace.getInt32(event + layout.EVENT_FAILED, true);
    let record = event + layout.EVENT_BYTES;
    for (let rest = warp.active; rest !== 0; rest &= rest - 1, record += layout.LANE_RECORD_BYTES) {
      const lane = lowestLane(rest);
      access.offsets[lane] = trace.getInt32(record, true);
      if (site.kind === "read") continue;
      access.found[lane] = wide(record + layout.LANE_FOUND);
      this.left[lane] = wide(record + layout.LANE_LEFT);
    }
    return access;
  }
}

function sizeOfEvent(trace: DataView, event: number): number {
  const isAccess = trace.getInt32(event + layout.EVENT_KIND, true) === layout.TRACED_ACCESS;
  return (
    layout.EVENT_BYTES +
    (isAccess ? countBits(trace.getInt32(event + layout.EVENT_LANES, true)) * layout.LANE_RECORD_BYTES : 0)
  );
}
