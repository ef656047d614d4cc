// The kernels of a run that have been compiled, and what lasts from one of their launches to the next.
import type { MachineLaunch } from "../../launch.ts";
import type { Machine } from "../../machine.ts";
import type { MachineAllocation } from "../../memory/allocation.ts";
import type { Storage } from "../../memory/linear-memory.ts";
import type { Routine } from "../../routine.ts";
import { type Launch, type Position, WARP_SIZE } from "../../views.ts";
import { THREAD_INDEX, THREAD_INDEX_AXIS } from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";
import { resolveAccesses } from "./accesses.ts";
import { CountingPlan } from "./counting-code.ts";
import { Divergence } from "./divergence.ts";
import { flatten, type Plans } from "./flatten.ts";
import { hoistInvariants } from "./hoisting.ts";
import { kernelText } from "./kernel-code.ts";
import { NotCompilable, type TracedSite, type Variant } from "./lane-ir.ts";
import { useRamps } from "./ramps.ts";
import { IdleLaunches } from "./repeats.ts";
import { SamplingPlan } from "./sampling.ts";

/**
 * Of the undo log and of the trace. Only the part that is used costs memory, but V8 counts all of it and collects garbage
 * the sooner, so both start small. A block that overwrites more than the large log holds cannot be taken back.
 */
const LOG_BYTES = { small: 1 << 18, large: 1 << 26 } as const;
/** In characters. An engine takes seconds to optimise this much, and Node cannot exit until it has. */
const LONGEST_TEXT = 4_000_000;

export interface SharedVariable {
  /** Into the program's globals. */
  readonly global: number;
  // What blocks have found out about its use.
  recordsAll: boolean;
  cellShift: number;
}

/** What changes when a kernel is compiled again, with fewer rules for ramps or fewer checks. */
interface Build {
  readonly variant: Variant;
  /** How many checks the machine had dropped. */
  readonly droppedChecks: number;
  readonly run: (frame: number) => number;
  /** For each warp. */
  readonly frameBytes: number;
  /** By piece. */
  readonly starts: readonly ((() => Position) | undefined)[];
}

export interface CompiledKernel extends Plans {
  readonly routine: Routine;
  build: Build;
  readonly shared: readonly SharedVariable[];
  readonly notedPlaces: readonly (() => Position)[];
  /** Present if it is traced. */
  readonly sites: readonly TracedSite[] | undefined;
  readonly idleLaunches: IdleLaunches;
}

/** The cells of runtime/owners.ts for one allocation. */
export interface OwnerCells {
  readonly storage: Storage;
  readonly shift: number;
}

function rowsOf({ blockDim: { x, y, z }, threadsPerBlock }: Launch): Pick<Variant, "row" | "ramps"> {
  if (x === threadsPerBlock || x % WARP_SIZE === 0) return { row: WARP_SIZE, ramps: "bold" };
  if (x % 4 !== 0) return { row: 1, ramps: "none" };
  const hasWholeRows = WARP_SIZE % x === 0 && (z === 1 || (x * y) % WARP_SIZE === 0);
  return hasWholeRows ? { row: x, ramps: "bold" } : { row: 4, ramps: "none" };
}

export class Kernels {
  readonly owners = new Map<MachineAllocation, OwnerCells>();
  trace: Storage | undefined = undefined;
  private readonly machine: Machine;
  private readonly toolkit: Toolkit;
  private readonly compiled = new Map<string, CompiledKernel | undefined>();
  private undoLog: Storage | undefined = undefined;
  private threadCoordinates: readonly Int32Array[] | undefined = undefined;

  constructor(machine: Machine, toolkit: Toolkit) {
    this.machine = machine;
    this.toolkit = toolkit;
  }

  of(launch: MachineLaunch, isTraced: boolean): CompiledKernel | undefined {
    if (isTraced) this.trace ??= this.toolkit.linear.createHere(LOG_BYTES.small);
    if (isTraced && !this.trace) return undefined;
    const { stackBytes } = launch;
    const rows = rowsOf(launch);
    const index = this.machine.program.functions.indexOf(launch.kernel);
    const key = `${index} ${rows.row} ${rows.ramps} ${isTraced} ${stackBytes}`;
    const routine = this.machine.routines.get(index);
    if (!this.compiled.has(key))
      this.compiled.set(
        key,
        this.compile(routine, { ...rows, isTraced, stackBytes, findsUnset: this.machine.tier.findsUnset }),
      );
    return this.compiled.get(key);
  }

  /** Between blocks. False if the kernel is too large in that form. */
  rebuild(kernel: CompiledKernel, changes: Partial<Pick<Variant, "ramps" | "findsUnset">>): boolean {
    const again = this.compile(kernel.routine, { ...kernel.build.variant, ...changes });
    if (again) kernel.build = again.build;
    return again !== undefined;
  }

  growUndoLog(bytes: number): void {
    const size = Object.values(LOG_BYTES).find((each) => each >= bytes);
    const larger = size && this.toolkit.linear.createHere(size);
    if (!larger) return;
    this.toolkit.runtime.provideUndoLog(larger.address, larger.size);
    this.undoLog?.release();
    this.undoLog = larger;
  }

  /** Between blocks, when the trace has been read. False if it cannot be larger. */
  growTrace(): boolean {
    const larger = this.trace!.size < LOG_BYTES.large && this.toolkit.linear.createHere(LOG_BYTES.large);
    if (!larger) return false;
    this.toolkit.runtime.provideTrace(larger.address, larger.size);
    this.trace!.release();
    this.trace = larger;
    return true;
  }

  useThreadCoordinates(axes: readonly Int32Array[]): void {
    if (axes === this.threadCoordinates) return;
    this.threadCoordinates = axes;
    axes.forEach((values, axis) => this.toolkit.words.set(values, (THREAD_INDEX + axis * THREAD_INDEX_AXIS) / 4));
  }

  dropOwners(allocation: MachineAllocation): void {
    this.owners.get(allocation)?.storage.release();
    this.owners.delete(allocation);
  }

  private compile(routine: Routine, variant: Variant): CompiledKernel | undefined {
    try {
      const counting = this.machine.isCounting ? new CountingPlan() : undefined;
      const sampling = this.machine.isSampling ? new SamplingPlan() : undefined;
      const kernel = flatten(this.machine, routine, variant, { counting, sampling });
      resolveAccesses(kernel, variant);
      if (variant.ramps !== "none") useRamps(kernel, new Divergence(kernel, this.toolkit.deviceForms), variant);
      hoistInvariants(kernel);
      const text = kernelText(kernel, this.toolkit, variant.row);
      if (text.body.length > LONGEST_TEXT) return undefined;
      const run = this.toolkit.compile(text);
      const starts = kernel.pieces.map(({ start }) => start);
      return {
        routine,
        build: {
          variant,
          droppedChecks: this.machine.failedChecks.dropped.size,
          run,
          frameBytes: 16 * Math.ceil(kernel.frameBytes / 16),
          starts,
        },
        shared: kernel.sharedGlobals.map((global) => ({ global, recordsAll: false, cellShift: 2 })),
        notedPlaces: kernel.notedPlaces,
        sites: variant.isTraced ? kernel.sites : undefined,
        idleLaunches: new IdleLaunches(routine.source),
        counting,
        sampling,
      };
    } catch (thrown) {
      if (thrown instanceof NotCompilable) return undefined;
      throw thrown;
    }
  }
}
