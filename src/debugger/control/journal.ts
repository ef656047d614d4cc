// What threads have run lately, kept so that going back seldom needs a replay to find out where to go.
import type { IrFunction } from "../../ir/program.ts";
import type { Attention, CompiledRun } from "../../machine/debug-control.ts";
import type { Machine } from "../../machine/machine.ts";
import type { Observer } from "../../machine/observer.ts";
import type { Launch } from "../../machine/views.ts";
import type { Symbols } from "../symbols.ts";
import { type DeviceThread, laneOf } from "../threads.ts";
import type { Breakpoints } from "./breakpoints.ts";
import { LineStarts } from "./line-starts.ts";
import { Lookout, type Sighting, type SightingSink, type Skipped } from "./lookout.ts";

/** Of the device's sightings. When there are twice as many, the older half goes. */
const KEPT = 1 << 16;

/** A thread was last at a breakpoint after this many steps. Where that is not certain, it has been at none since. */
export interface LastHit {
  readonly steps: number;
  readonly isCertain: boolean;
}

export const NO_HIT: LastHit = { steps: -1, isCertain: true };

const laterHit = (a: LastHit, b: LastHit): LastHit => (b.steps > a.steps ? b : a);

export interface Past {
  readonly lines: LineStarts;
  readonly lastHit: LastHit;
}

function hitAt(breakpoints: Breakpoints, code: IrFunction, index: number, steps: number): LastHit {
  const here = breakpoints.at(code, index);
  // A condition can be tested only on a machine that stands there.
  return here ? { steps, isCertain: here.some(({ condition }) => !condition) } : NO_HIT;
}

export class Journal implements SightingSink, Observer {
  readonly lookout = new Lookout(this);
  private readonly symbols: Symbols;
  private readonly hostLines: LineStarts;
  /** When the host last ran each instruction that was sighted, each compiled region, and code of which nothing is known. */
  private readonly hostSteps = new Map<IrFunction, number[]>();
  private readonly regionSteps = new Map<CompiledRun["region"], number>();
  private unknownUpTo = -1;
  private readonly onDevice: Sighting[] = [];
  /** The steps from which on no sighting of the device is missing. A block is interpreted whole or not at all. */
  private deviceCompleteFrom = 0;
  /** By kernel, its last launch and the steps at which that ended. */
  private readonly launchEnds = new Map<IrFunction, { launch: Launch; steps: number }>();
  private readonly machine: () => Machine;

  constructor(symbols: Symbols, machine: () => Machine) {
    this.symbols = symbols;
    this.machine = machine;
    this.hostLines = new LineStarts(symbols, "host", true);
  }

  add(sighting: Sighting): void {
    const { warp, code, index, steps } = sighting;
    const { onDevice, hostSteps } = this;
    if (!warp.block) {
      this.hostLines.add(sighting);
      if (!hostSteps.has(code)) hostSteps.set(code, []);
      hostSteps.get(code)![index] = steps;
    } else if (onDevice.push(sighting) === 2 * KEPT) {
      onDevice.splice(0, KEPT);
      this.deviceCompleteFrom = onDevice[0].steps;
    }
  }

  skipHost(skipped: Skipped | undefined): void {
    this.hostLines.skip(skipped);
    if (skipped) this.regionSteps.set(skipped.run.region, skipped.steps + skipped.run.steps - 1);
    else this.unknownUpTo = this.machine().instructions;
  }

  launchStart(launch: Launch): void {
    this.launchEnds.set(launch.kernel, { launch, steps: Infinity });
  }

  launchEnd(launch: Launch): void {
    const steps = this.machine().instructions;
    if (this.launchEnds.get(launch.kernel)!.launch === launch) this.launchEnds.set(launch.kernel, { launch, steps });
  }

  /** The steps since which no kernel has run that has the attention. */
  lastLaunched(attention: Attention): number {
    const wanted = [...this.launchEnds.values()].filter(({ launch }) => attention.blocks(launch).length > 0);
    return Math.min(Math.max(-1, ...wanted.map(({ steps }) => steps)), this.machine().instructions);
  }

  ofHost(breakpoints: Breakpoints): Past {
    this.lookout.catchUp(this.machine());
    const sighted = [...this.hostSteps].flatMap(([code, byIndex]) =>
      byIndex.flatMap((steps, index) => hitAt(breakpoints, code, index, steps)),
    );
    const compiled = [...this.regionSteps].flatMap(([region, steps]) =>
      region.hasAny(breakpoints.attention) ? steps : [],
    );
    const unseen = { steps: Math.max(this.unknownUpTo, ...compiled), isCertain: false };
    return { lines: this.hostLines, lastHit: [...sighted, unseen].reduce(laterHit, NO_HIT) };
  }

  ofDevice(thread: DeviceThread, breakpoints: Breakpoints): Past {
    const firstInstruction = laneOf(this.machine(), thread)?.warp.block?.firstInstruction ?? 0;
    const lines = new LineStarts(this.symbols, thread, this.deviceCompleteFrom <= firstInstruction);
    let lastHit = NO_HIT;
    for (const each of this.onDevice)
      if (lines.add(each)) lastHit = laterHit(lastHit, hitAt(breakpoints, each.code, each.index, each.steps));
    return { lines, lastHit };
  }
}
