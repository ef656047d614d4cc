// The counters of a profiled launch in the linear memory. The runtime copies them whenever a block ends. Only that copy
// reaches the launch's counts, and a block that is taken back gets it again in place of its own.
import type { CountedSpace, InstructionCounts, RequestCounts } from "../../counting/counts.ts";
import { BANK_BYTES } from "../../counting/request-costs.ts";
import type { MachineLaunch } from "../../launch.ts";
import { type Position, WARP_SIZE } from "../../views.ts";
import { MEMO_BYTES, SIMPLE_ATOMIC, SIMPLE_EXCESS_SHIFT, TOTALS_BYTES } from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";
import { type CountedAccess, type CountingPlan, LANES, PARTINGS, RUNS } from "./counting-code.ts";

/** In the order of a site's totals. */
const SPACES: readonly CountedSpace[] = ["global", "shared"];

export const roomForCounters = ({ counterBytes, accesses }: CountingPlan): number =>
  2 * counterBytes + accesses.length * MEMO_BYTES;

export class Counters {
  private readonly toolkit: Toolkit;
  private readonly plan: CountingPlan;
  private readonly launch: MachineLaunch;
  private readonly address: number;
  private readonly offsets = new Int32Array(WARP_SIZE);
  /** By site and then by space, kept here to save a look-up for each new pattern. */
  private readonly known: RequestCounts[] = [];

  /** `address` is that of `roomForCounters` zeroed bytes. */
  constructor(toolkit: Toolkit, plan: CountingPlan, launch: MachineLaunch, address: number) {
    this.toolkit = toolkit;
    this.plan = plan;
    this.launch = launch;
    this.address = address;
    toolkit.runtime.provideCounters(address, plan.counterBytes);
    toolkit.priceRequest = this.price.bind(this);
  }

  dropRunningBlock(): void {
    const kept = this.address + this.plan.counterBytes;
    this.toolkit.bytes.copyWithin(this.address, kept, kept + this.plan.counterBytes);
  }

  /** Moves the counts of the blocks that have ended to the launch. */
  handOver(): void {
    const { plan } = this;
    const length = plan.counterBytes / 8;
    const all = new Float64Array(this.toolkit.bytes.buffer, this.address, 2 * length);
    const kept = all.subarray(length);
    for (const { counter, positions, branch } of plan.pieces.values()) {
      const at = counter / 8;
      if (kept[at + RUNS] === 0) continue;
      for (const position of positions) {
        const each = this.countsAt(position);
        each.runs += kept[at + RUNS];
        each.lanes += kept[at + LANES];
      }
      if (branch) this.countsAt(branch).partings += kept[at + PARTINGS];
    }
    for (const access of plan.accesses)
      SPACES.forEach((_, space) => {
        const at = (access.counter + space * TOTALS_BYTES) / 8;
        if (kept[at] === 0) return;
        const totals = { requests: kept[at], cost: kept[at + 1], least: kept[at + 2], bytes: kept[at + 3] };
        this.requestsOf(access, space).add(totals);
      });
    for (let at = 0; at < length; at++) all[at] -= kept[at];
    kept.fill(0);
  }

  private countsAt(position: Position): InstructionCounts {
    return this.launch.counts!.at(this.launch.place(position));
  }

  private requestsOf({ index, position, kind }: CountedAccess, space: number): RequestCounts {
    return (this.known[2 * index + space] ??= this.countsAt(position).requestsOf(SPACES[space], kind));
  }

  private price(site: number, isShared: number, plane: number, lanes: number, answer: number): number {
    const { words } = this.toolkit;
    const { offsets } = this;
    const access = this.plan.accesses[site];
    for (let lane = 0; lane < WARP_SIZE; lane++) offsets[lane] = words[(plane >>> 2) + lane];
    const counts = this.requestsOf(access, isShared ? 1 : 0);
    const { requests, cost, least, bytes } = counts.price(access, lanes, offsets);
    const at = answer >>> 2;
    words[at] = requests;
    words[at + 1] = cost;
    words[at + 2] = least;
    words[at + 3] = bytes;
    const worst = counts.worst!;
    if (access.kind === "atomic") return access.size | SIMPLE_ATOMIC;
    const isSimple = requests === 1 && (!isShared || access.size <= BANK_BYTES);
    return isSimple ? access.size | ((worst.cost - worst.least) << SIMPLE_EXCESS_SHIFT) : 0;
  }
}
