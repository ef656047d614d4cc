import { userRange } from "../checks/threads.ts";
import type { SourceRange } from "../ir/source.ts";
import type { InvalidAccess, Observer, Report, Transfer, WarpAccess } from "../machine/observer.ts";
import { type Allocation, type DeviceWarp, type Launch, lowestLane, type Position } from "../machine/views.ts";
import type { Line } from "./call-text.ts";

/** Stands for the dynamic shared memory among the names of parameters. */
export const DYNAMIC_SHARED = "(shared)";

/** The bytes of one buffer that the user's code reached for, inside it or not. */
export interface Touch {
  low: number;
  high: number;
  /** The buffer's own length. */
  readonly size: number;
  written: boolean;
  /** Where it first went outside. */
  strayedAt?: SourceRange;
}

/** Watches a trial run for what it does with the memory that the written main gave it. */
export class Touches implements Observer {
  readonly byParameter = new Map<string, Touch>();
  /** The accesses and barriers that some thread came to. */
  readonly reached = new Set<Position>();
  /** The number of threads in a block, for each launch. */
  readonly blockSizes = new Set<number>();
  /** The size of a block that overran a shared array with fewer elements than it has threads. */
  crowdedBlock: number | undefined;
  private readonly file: string;
  private readonly lines: readonly Line[];

  constructor(file: string, lines: readonly Line[]) {
    this.file = file;
    this.lines = lines;
  }

  private touchOf(allocation: Allocation | undefined): Touch | undefined {
    if (!allocation) return undefined;
    const { range, origin, size } = allocation;
    const isOurs = range?.file === this.file && (origin === "runtime" || origin === "heap");
    const name = origin === "dynamic-shared" ? DYNAMIC_SHARED : isOurs && this.lines[range.line - 1]?.allocates;
    if (!name) return undefined;
    if (!this.byParameter.has(name)) this.byParameter.set(name, { low: 0, high: 0, size, written: false });
    return this.byParameter.get(name);
  }

  launchStart({ threadsPerBlock }: Launch): void {
    this.blockSizes.add(threadsPerBlock);
  }

  barrierArrive(warp: DeviceWarp): void {
    this.reached.add(warp.position());
  }

  access({ warp, allocation, lanes, offsets, size, kind }: WarpAccess): void {
    this.reached.add(warp.position());
    const touch = this.touchOf(allocation);
    if (!touch) return;
    touch.written ||= kind !== "read";
    for (let rest = lanes; rest !== 0; rest &= rest - 1)
      touch.high = Math.max(touch.high, offsets[lowestLane(rest)] + size);
  }

  transfer({ task, to, from, size }: Transfer): void {
    if (userRange(task.queuedAt).file === this.file) return;
    for (const region of [to, from].filter((side) => side !== undefined)) {
      const touch = this.touchOf(region.allocation);
      if (!touch) continue;
      touch.high = Math.max(touch.high, region.offset + size);
      touch.written ||= region === to;
    }
  }

  invalidAccess({ warp, faults, size, position }: InvalidAccess): void {
    for (const { cause, allocation, offset } of faults) {
      if (cause !== "out-of-bounds" || offset === undefined) continue;
      const threads = warp.block?.launch.threadsPerBlock ?? 0;
      if (allocation?.space === "shared" && allocation.size / size < threads) this.crowdedBlock = threads;
      const touch = this.touchOf(allocation);
      if (!touch) continue;
      touch.low = Math.min(touch.low, offset);
      touch.high = Math.max(touch.high, offset + size);
      touch.strayedAt ??= userRange(position);
    }
  }

  /** A copy or memset that is too long is refused without a word of how long. */
  report(report: Report, warp: InvalidAccess["warp"]): void {
    if (report.kind !== "api-error" || report.sticky || !/^cudaMem(cpy|set)/.test(report.call)) return;
    const touch = report.name === "cudaErrorInvalidValue" ? this.touchOf(report.allocation) : undefined;
    if (!touch || report.reason?.key.endsWith(":reversed")) return;
    touch.high = Math.max(touch.high, touch.size * 8);
    touch.strayedAt ??= userRange(warp.position());
  }
}
