import type { Instruction } from "../ir/instructions.ts";
import { MEMORY_SIZE } from "../ir/layout.ts";
import type { IrFunction } from "../ir/program.ts";
import { Liveness } from "../ir/flow.ts";
import type { FrameLayout } from "./frame-layout.ts";
import type { Frame } from "./frame.ts";
import type { Op } from "./warp.ts";

export type LoadOrStore = Extract<Instruction, { op: "load" | "store" }>;

/** A function made ready to run. */
export class Routine {
  readonly source: IrFunction;
  readonly layout: FrameLayout;
  /** One for each of `source.code`. */
  readonly ops: readonly Op[];
  /** The same, except that the compiled tier puts in ops that run on through many instructions. */
  readonly fastOps: Op[];
  /** The indices of the branches that decide whether a barrier is reached. */
  readonly barrierBranches: ReadonlySet<number>;
  readonly spareFrames: Frame[] = [];
  frameCount = 0;
  /** By the interpreter. */
  calls = 0;
  private knownLiveness: Liveness | undefined = undefined;

  constructor(source: IrFunction, layout: FrameLayout, ops: readonly Op[], barrierBranches: ReadonlySet<number>) {
    this.barrierBranches = barrierBranches;
    this.source = source;
    this.layout = layout;
    this.ops = ops;
    this.fastOps = [...ops];
  }

  get liveness(): Liveness {
    return (this.knownLiveness ??= new Liveness(this.source));
  }
}

/** Where in a lane's slots a load or store goes, if it needs no check. */
export function slotPlace(source: IrFunction, layout: FrameLayout, { address, type }: LoadOrStore): number | undefined {
  if (address.kind !== "slot") return undefined;
  const size = MEMORY_SIZE[type];
  const inside = address.offset >= 0 && address.offset + size <= source.slots[address.index].layout.size;
  return inside && address.offset % size === 0 ? layout.slotPlaces[address.index] + address.offset : undefined;
}
