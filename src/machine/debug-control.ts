import type { IrFunction } from "../ir/program.ts";
import type { Allowance } from "./fuel.ts";
import { KernelKill } from "./halt.ts";
import type { Machine } from "./machine.ts";
import type { Launch } from "./views.ts";
import type { MachineWarp } from "./warp.ts";

/** The code that a debugger must see instruction by instruction. The rest may run compiled. */
export interface Attention {
  /** Whether that includes any of `source.code[start]` up to but not including `source.code[end]`. */
  hostCode(source: IrFunction, start: number, end: number): boolean;
  /** By index. It is asked again whenever the interpreter has run a block. */
  blocks(launch: Launch): readonly number[] | "all";
}

export const EVERYTHING: Attention = { hostCode: () => true, blocks: () => "all" };
export const NOTHING: Attention = { hostCode: () => false, blocks: () => [] };

/** What a debugger may do to a machine beyond running it. */
export class DebugControl {
  /** Asked before every instruction that is interpreted. Whatever leads to a finding is. */
  pausesBefore: ((warp: MachineWarp) => boolean) | undefined = undefined;
  attention = NOTHING;
  /** To be set before the run. Compiled host code then also keeps variables that the program will not read again. */
  showsVariables = false;
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** Lets `act` run warps out of their turn, within the allowance. */
  intervene(allowance: Allowance, act: () => void): void {
    const { machine } = this;
    machine.fuel.allow(allowance);
    try {
      act();
    } catch (thrown) {
      if (!(thrown instanceof KernelKill)) return machine.halt(thrown);
      machine.queue.running!.kill = thrown;
      machine.run({ instructions: machine.instructions });
    }
  }
}
