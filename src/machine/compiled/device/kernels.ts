// The kernels of a run that have been compiled, and what lasts from one of their launches to the next.
import type { IrFunction } from "../../../ir/program.ts";
import type { Machine } from "../../machine.ts";
import type { MachineAllocation } from "../../memory/allocation.ts";
import type { Storage } from "../../memory/linear-memory.ts";
import { type Position, WARP_SIZE } from "../../views.ts";
import { LANE_BITS, LANE_NUMBERS, THREAD_INDEX, THREAD_INDEX_AXIS } from "../runtime/layout.ts";
import type { Toolkit } from "../toolkit.ts";
import { resolveAccesses } from "./accesses.ts";
import { flatten } from "./flatten.ts";
import { kernelText } from "./kernel-code.ts";
import { NotCompilable } from "./lane-ir.ts";

/** A block that overwrites more than this cannot be taken back. Only the part that is used costs memory. */
const UNDO_BYTES = 1 << 25;

export interface SharedVariable {
  /** Into the program's globals. */
  readonly global: number;
  // What blocks have found out about its use.
  recordsReads: boolean;
  cellShift: number;
}

export interface CompiledKernel {
  readonly run: (frame: number) => number;
  /** For each warp. */
  readonly frameBytes: number;
  readonly shared: readonly SharedVariable[];
  readonly notedPlaces: readonly (() => Position)[];
  /** By piece. */
  readonly starts: readonly ((() => Position) | undefined)[];
}

/** The cells of runtime/owners.ts for one allocation. */
export interface OwnerCells {
  readonly storage: Storage;
  readonly shift: number;
}

export class Kernels {
  readonly owners = new Map<MachineAllocation, OwnerCells>();
  private readonly machine: Machine;
  private readonly toolkit: Toolkit;
  private readonly compiled = new Map<IrFunction, CompiledKernel | undefined>();
  private undoLog: Storage | undefined = undefined;
  private threadCoordinates: readonly Int32Array[] | undefined = undefined;

  constructor(machine: Machine, toolkit: Toolkit) {
    this.machine = machine;
    this.toolkit = toolkit;
    for (let lane = 0; lane < WARP_SIZE; lane++) {
      toolkit.set(LANE_BITS + 4 * lane, 1 << lane);
      toolkit.set(LANE_NUMBERS + 4 * lane, lane);
    }
  }

  of(source: IrFunction): CompiledKernel | undefined {
    this.undoLog ??= this.toolkit.linear.createHere(UNDO_BYTES);
    if (!this.undoLog) return undefined;
    this.toolkit.runtime.provideUndoLog(this.undoLog.address, UNDO_BYTES);
    if (!this.compiled.has(source)) this.compiled.set(source, this.compile(source));
    return this.compiled.get(source);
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

  private compile(source: IrFunction): CompiledKernel | undefined {
    const { machine } = this;
    const optimised = machine.routines.get(machine.program.functions.indexOf(source)).source;
    try {
      const kernel = flatten(machine, optimised, machine.waitingLoops.mayWait(source));
      resolveAccesses(kernel);
      const run = this.toolkit.compile(kernelText(kernel, this.toolkit));
      return {
        run,
        frameBytes: 16 * Math.ceil(kernel.frameBytes / 16),
        shared: kernel.sharedGlobals.map((global) => ({ global, recordsReads: false, cellShift: 2 })),
        notedPlaces: kernel.notedPlaces,
        starts: kernel.pieces.map(({ start }) => start),
      };
    } catch (thrown) {
      if (thrown instanceof NotCompilable) return undefined;
      throw thrown;
    }
  }
}
