// The last lines that threads have run, kept so that a step back seldom needs a replay to find out where to go.
import type { IrFunction } from "../../ir/program.ts";
import type { Machine } from "../../machine/machine.ts";
import type { MachineWarp } from "../../machine/warp.ts";
import { pointBefore } from "../points.ts";

/** For each side. When there are twice as many, the older half goes. */
const KEPT = 1 << 16;

/** A warp was about to begin this instruction of the written code, after this many steps of the run. */
export interface Sighting {
  readonly warp: MachineWarp;
  readonly lanes: number;
  readonly steps: number;
  readonly code: IrFunction;
  readonly index: number;
  readonly depth: number;
}

export interface SightingSink {
  add(sighting: Sighting): void;
  /** Compiled code has run on the host, so what was seen of the host before no longer leads up to the present. */
  forgetHost(): void;
}

/** Passes on the instructions that matter to a step back: those that begin a statement, make a call or return. */
export class Lookout {
  private readonly sink: SightingSink;
  private nextHostClock = 0;

  constructor(sink: SightingSink) {
    this.sink = sink;
  }

  /** Before each instruction that is interpreted. */
  see(warp: MachineWarp): void {
    const { machine } = warp;
    if (warp === machine.main) {
      this.catchUp(machine);
      this.nextHostClock++;
    }
    const { code, index, depth, begins } = pointBefore(warp);
    const { startsStatement, op } = code.code[index];
    if (begins && (startsStatement || op === "call" || op === "return"))
      this.sink.add({ warp, lanes: warp.active, steps: machine.instructions, code, index, depth });
  }

  catchUp({ main }: Machine): void {
    if (main.clock !== this.nextHostClock) this.sink.forgetHost();
    this.nextHostClock = main.clock;
  }
}

export class Journal implements SightingSink {
  readonly lookout = new Lookout(this);
  private readonly sides = { host: [] as Sighting[], device: [] as Sighting[] };
  /** By side, the steps from which on nothing is missing. A device thread's block is interpreted whole or not at all. */
  private readonly completeFrom = { host: 0, device: 0 };

  /** For a replay that was not watched up to here. */
  beginAt(steps: number): void {
    this.completeFrom.device = steps;
  }

  add(sighting: Sighting): void {
    const side = sighting.warp.block ? "device" : "host";
    const kept = this.sides[side];
    if (kept.push(sighting) < 2 * KEPT) return;
    kept.splice(0, KEPT);
    this.completeFrom[side] = kept[0].steps;
  }

  forgetHost(): void {
    this.sides.host.length = 0;
    this.completeFrom.host = Infinity;
  }

  /** Oldest first. They are `complete` if they hold all that the warp has ever run. */
  read(machine: Machine, { block }: Pick<MachineWarp, "block">): { sightings: readonly Sighting[]; complete: boolean } {
    this.lookout.catchUp(machine);
    const side = block ? "device" : "host";
    return { sightings: this.sides[side], complete: this.completeFrom[side] <= (block?.firstInstruction ?? 0) };
  }
}
